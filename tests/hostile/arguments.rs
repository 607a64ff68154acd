//! Ordinary and extreme values for each kind of argument.

use ferroblas::f16;
use ferroblas::opencl3::memory::ClMem;

use super::prototypes::Parameter;
use super::world::World;

const HUGE: [u64; 9] =
    [1 << 31, (1 << 32) - 1, 1 << 32, (1 << 32) + 1, 1 << 61, 1 << 62, (1 << 63) - 1, 1 << 63, u64::MAX - 99_999];
const WILD_INTS: [i32; 5] = [i32::MAX, i32::MIN, i32::MIN + 1, 1 << 30, -(1 << 30)];
const WILD_ENUMS: [i32; 8] = [-1, 3, 78, 100, 114, 256 + 101, i32::MAX, i32::MIN];

static ONE_OFFSET: [u64; 1] = [1];
static HUGE_OFFSETS: [u64; 9] = HUGE;
static SCALARS: [f64; 2] = [2.5; 2];

fn address<T>(value: *const T) -> u128 {
    value as usize as u128
}

fn is_dimension(name: &str) -> bool {
    let others = ["channels", "height", "width", "num_kernels", "nb_elem", "sx", "sy", "nx", "ny", "rows", "columns"];
    ["m", "n", "k"].contains(&name.to_lowercase().as_str()) || others.contains(&name)
}

/// A valid value, for operands whose every dimension is `size`. `slot` numbers the call's buffers.
pub fn ordinary(world: &World, Parameter { kind, name }: &Parameter, size: u128, slot: usize) -> u128 {
    let bits = |re: u64, im: u64, width: u32| u128::from(re) | u128::from(im) << width;
    match (kind.as_str(), name.as_str()) {
        ("cl_mem", _) => address(world.buffers[slot].get()),
        ("cl_command_queue*", _) => address(&world.queue),
        ("cl_command_queue", _) => address(world.queue),
        ("cl_context", _) => address(world.rig.context.get()),
        ("cl_device_id", _) => address(world.rig.device.id()),
        ("cl_event*", _) | (_, "numEventsInWaitList") => 0,
        ("void*", _) => address(world.host()),
        ("size_t*", _) if name.ends_with("offsets") => address(&ONE_OFFSET),
        ("size_t*" | "cl_int*" | "cl_uint*" | "clblasStatus*", _) => address(world.answer.as_ptr()),
        (_, "alphas" | "betas") => address(&SCALARS),
        ("float" | "cl_float2" | "FloatComplex", _) => bits(2f32.to_bits().into(), 0, 32),
        ("double" | "cl_double2" | "DoubleComplex", _) => bits(2f64.to_bits(), 0, 64),
        ("cl_half", _) => f16::from_f32(2.0).to_bits().into(),
        ("CLBlastLayout", _) => 102,
        ("CLBlastTranspose", _) => 111,
        ("CLBlastTriangle", _) => 121,
        ("CLBlastDiagonal", _) => 131,
        ("CLBlastSide", _) => 141,
        ("CLBlastKernelMode", _) => 151,
        ("clblasTranspose", _) => 0,
        (_, "element_size" | "elemsize") => 4,
        _ if is_dimension(name) => size,
        _ if name.starts_with("ld") || name.ends_with("ld") || name.starts_with("nr") || name.starts_with("nc") => 5,
        _ if name.starts_with("pad_") => 0,
        _ => 1,
    }
}

/// A value that must be refused unless it makes no difference. `None` where only the caller can
/// know what is valid, as with the extent of the host's memory.
pub fn extreme(
    world: &World,
    function: &str,
    Parameter { kind, name }: &Parameter,
    random: &mut fastrand::Rng,
) -> Option<u128> {
    let on_host = |side: char| name.ends_with(side) && name.len() > 1;
    if name.ends_with("_host")
        || function.contains("Write") && on_host('A')
        || function.contains("Read") && on_host('B')
    {
        return None;
    }
    // A large device has room for the lesser sizes, and would read that much of the host's memory.
    let least = if function.ends_with("FromHost") { 1 << 61 } else { 0 };
    let huge = u128::from(random.choice(HUGE)?.max(least));
    let int = |value: i32| u128::from(value as u32);
    Some(match (kind.as_str(), name.as_str()) {
        ("cl_mem", _) => random.choice([0, address(world.foreign_buffer.get())])?,
        ("cl_command_queue*", _) => random.choice([0, address(&world.no_queue), address(&world.foreign_queue)])?,
        ("cl_command_queue", _) => random.choice([0, address(world.foreign_queue)])?,
        ("size_t*", _) if name.ends_with("offsets") => {
            HUGE_OFFSETS.get(random.usize(..=HUGE.len())).map_or(0, |offset| address(offset))
        }
        ("cl_event*", _) => return None,
        (_, "numCommandQueues") | ("cl_context" | "cl_device_id", _) => 0,
        (_, "numEventsInWaitList") => int(random.choice(WILD_INTS)?),
        _ if kind.ends_with('*') => 0,
        // The arrays of a listed batch hold one call, so only counts that no array can hold are fair.
        (_, "batch_count") if !function.contains("Strided") && function.contains("Batched") => {
            random.choice([0, 1 << 32, 1 << 63])?
        }
        ("size_t" | "cl_ulong", _) if name.ends_with("inc") || name.ends_with("_ld") || name.starts_with("ld") => {
            random.choice([0, huge, huge])?
        }
        ("size_t" | "cl_ulong", _) => huge,
        ("int", _) => int(random.choice(WILD_INTS)?),
        _ if kind.to_lowercase().starts_with("clblas") => int(random.choice(WILD_ENUMS)?),
        _ => return None,
    })
}
