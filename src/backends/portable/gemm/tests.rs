//! Every family's tiles on the test device, and the plans that shapes and rows lead to.
//!
//! Entries are small integers, so any order of summation gives exactly the same result.

use half::f16;
use num_complex::{Complex32, Complex64};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR, ClMem};

use super::*;
use crate::backends::{Backend, Tunable};
use crate::cl::{Device, DeviceKind};
use crate::plan::{Plan, Problem, Tuning, Values};
use crate::runtime::{Stream, scratch_limit};
use crate::types::{Batch, Bounds, Element, Layout, Mem, MemberList, Precision, Scalar, Structure, Triangle};

const VENDORS: [&str; 6] = ["NVIDIA", "AMD", "Intel", "Apple", "ARM", "QUALCOMM"];
const MEMBERS: usize = 3;
const OTHER_SCRATCH_BYTES: usize = (2 << 20) + 1;

fn gpu(vendor: &str) -> Device {
    Device::described(DeviceKind::Gpu, vendor, "", "Card")
}

/// Each kind is a program of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Plain,
    Strided,
    Listed,
    Triangle,
    TrianglesPlusTransposes,
    Zeros,
    Hermitian,
}

/// Members in reverse order at odd offsets, of which one only scales its `C`.
struct Listed([usize; 3]);

impl MemberList for Listed {
    fn count(&self) -> usize {
        MEMBERS
    }

    fn offset(&self, member: usize, operand: usize) -> usize {
        (MEMBERS - 1 - member) * self.0[operand]
    }

    fn scalars(&self, member: usize) -> Option<[Scalar; 2]> {
        Some([(member as f64 - 1.0).into(), (member as f64 + 1.0).into()])
    }
}

/// Plans a product in some other way than its back end would.
struct Forced<'a>(&'a Product<'a>, &'a dyn Fn(&Product, &mut Planner) -> Planned);

impl Problem for Forced<'_> {
    fn plan(&self, planner: &mut Planner) -> Planned {
        self.1(self.0, planner)
    }
}

struct Rig {
    device: Device,
    queue: CommandQueue,
    context: Context,
}

#[derive(Clone, Copy, Debug)]
struct Case {
    kind: Kind,
    sizes: [usize; 3],
    layouts: [Layout; 2],
    is_aligned: bool,
}

impl Rig {
    fn new() -> Self {
        let device = Device::select(None).expect("the tests need an OpenCL device");
        let context = Context::from_device(&device.id().into()).unwrap();
        Self { queue: CommandQueue::create_default(&context, 0).unwrap(), context, device }
    }

    fn check(&self, precision: Precision, case: Case, plan: &dyn Fn(&Product, &mut Planner) -> Planned) {
        let check = match precision {
            Precision::Half => Self::check_in::<f16>,
            Precision::Single => Self::check_in::<f32>,
            Precision::Double => Self::check_in::<f64>,
            Precision::ComplexSingle => Self::check_in::<Complex32>,
            Precision::ComplexDouble => Self::check_in::<Complex64>,
        };
        check(self, case, plan);
    }

    fn check_in<T: Element>(&self, case: Case, plan: &dyn Fn(&Product, &mut Planner) -> Planned) {
        let Case { kind, sizes: [m, n, k], layouts, is_aligned } = case;
        let (n, k) = match kind {
            Kind::Triangle | Kind::TrianglesPlusTransposes => (m, k),
            Kind::Hermitian => (n, m),
            _ => (n, k),
        };
        let placed = |layout, shape| {
            let tight = View::tight(Mem::NONE, usize::from(!is_aligned), layout, shape);
            View { ld: tight.ld.next_multiple_of(4) + tight.offset, ..tight }
        };
        let mut views = [placed(layouts[0], (m, k)), placed(layouts[1], (k, n)), placed(Layout::ColumnMajor, (m, n))];
        let (triangle, zeros) = (if is_aligned { Triangle::Lower } else { Triangle::Upper }, Bounds::ALL);
        let zeros = if kind == Kind::Zeros { Bounds { lowest: -3, ..zeros } } else { zeros };
        match kind {
            Kind::Triangle | Kind::TrianglesPlusTransposes => views[2].structure = Structure::Symmetric(triangle),
            Kind::Hermitian => views[0].structure = Structure::Hermitian(Triangle::Lower),
            _ => views[0].conjugate = true,
        }
        let strides = views.map(|view| view.ld * view.lines().0 + view.offset);
        let index = |view: View, row: usize, col: usize| view.offset + row * view.steps().0 + col * view.steps().1;
        let within = |bounds: Bounds, row: usize, col: usize| {
            (bounds.lowest..=bounds.highest).contains(&(row as i64 - col as i64))
        };
        let cells = |view: View| (0..view.rows).flat_map(move |row| (0..view.cols).map(move |col| (row, col)));

        // Whatever is not an entry is NaN, and must stay out of the sums.
        let mut data = strides.map(|stride| vec![T::narrow(f64::NAN.into()); MEMBERS * stride]);
        for (operand, view) in views.into_iter().enumerate() {
            for (row, col) in cells(view).filter(|&(row, col)| within(view.bounds(), row, col)) {
                for at in (0..MEMBERS).map(|member| index(view, row, col) + member * strides[operand]) {
                    let [re, im] = [7919, 104_729].map(|prime| ((at + operand) * at * prime % 1009 % 5) as f64 - 2.0);
                    let is_zero = operand == 0 && !within(zeros, row, col);
                    data[operand][at] = T::narrow(if is_zero { Scalar::ZERO } else { Scalar::new(re, im) });
                }
            }
        }
        let buffers = data.each_mut().map(|values| {
            // SAFETY: the driver copies that many values before it returns.
            unsafe {
                Buffer::<T>::create(&self.context, CL_MEM_COPY_HOST_PTR, values.len(), values.as_mut_ptr().cast())
            }
            .unwrap()
        });
        // SAFETY: the buffers outlive the product.
        let [a, b, c] = [0, 1, 2].map(|at| View { buffer: unsafe { Mem::borrow(buffers[at].get()) }, ..views[at] });
        let (alpha, listed) = (T::narrow(Scalar::new(2.0, -1.0)).widen(), Listed(strides));
        let mut product = Product::new(alpha, a, b, (-1.0).into(), c);
        product = match kind {
            Kind::Strided | Kind::TrianglesPlusTransposes => {
                product.batched(Batch::Strided { count: MEMBERS, strides: &strides })
            }
            Kind::Listed => product.batched(Batch::Listed(&listed)),
            Kind::Zeros => product.with_zeros_outside(zeros),
            _ => product,
        };
        product.plus_transpose = kind == Kind::TrianglesPlusTransposes;

        let entry = |operand: usize, view: View, row: usize, col: usize| {
            let is_stored = within(view.bounds(), row, col);
            let value = data[operand][if is_stored { index(view, row, col) } else { index(view, col, row) }].widen();
            let value = if view.is_hermitian() && row == col { value.re.into() } else { value };
            if view.conjugate == is_stored { value.conj() } else { value }
        };
        let mut expected = data[2].clone();
        for Product { alpha, a, b, beta, c, plus_transpose, .. } in product.members() {
            let sum = |row, col| (0..k).map(|term| entry(0, a, row, term) * entry(1, b, col, term)).sum::<Scalar>();
            for (row, col) in cells(c).filter(|&(row, col)| within(c.bounds(), row, col)) {
                let (at, sum) =
                    (index(c, row, col), sum(row, col) + if plus_transpose { sum(col, row) } else { Scalar::ZERO });
                expected[at] = T::narrow(alpha * sum + beta * data[2][at].widen());
            }
        }

        let mut stream = Stream::new(&self.queue).unwrap().with_backend(Backend::Portable).with_strict(true);
        let mut found = data[2].clone();
        // SAFETY: the views lie inside their buffers, and the read blocks.
        unsafe {
            stream.dispatch(T::PRECISION, &Forced(&product, plan)).unwrap();
            self.queue.enqueue_read_buffer(&buffers[2], 1, 0, &mut found, &[]).unwrap();
        }
        for (at, (found, expected)) in
            found.iter().map(|x| x.widen()).zip(expected.iter().map(|x| x.widen())).enumerate()
        {
            assert!(
                found == expected || (found.is_nan() && expected.is_nan()),
                "{case:?}: {found} at {at}, not {expected}"
            );
        }
    }

    /// Runs a tile whole, with every tile split, and with the last two split into more parts than they have steps.
    fn check_tile(&self, tile: Tile, precision: Precision, kind: Kind) {
        let Some(tile) = tile.fitted(&self.device, precision).filter(|_| self.device.supports(precision)) else {
            return;
        };
        println!("{precision:?} {kind:?} {tile:?}");
        let depth = tile.depth(precision);
        let sizes = [tile.rows + 5, tile.cols + 3, 2 * depth + 3];
        let [down, across] = [Layout::ColumnMajor, Layout::RowMajor];
        // Each orientation of an unstaged tile would be another program.
        let others = if tile.is_staged() { [across, across] } else { [down, down] };
        for (layouts, is_aligned, most_split, parts) in [
            ([down, down], true, 0, 1),
            (others, true, usize::MAX, 2),
            ([down, down], false, 2, 5),
            (others, false, 0, 1),
        ] {
            self.check(precision, Case { kind, sizes, layouts, is_aligned }, &|product, planner| {
                let whole = Model::new(product, planner).best([tile].into_iter(), 0).unwrap();
                let split_tiles = whole.whole_tiles.min(most_split);
                let schedule = Schedule { whole_tiles: whole.whole_tiles - split_tiles, split_tiles, parts, ..whole };
                // The parts then lie at an offset, in a buffer that the pool never has to replace.
                planner.reserve(OTHER_SCRATCH_BYTES)?;
                direct::plan(product, &schedule, kind == Kind::Hermitian, planner)
            });
        }
    }
}

/// The distinct tiles of all families, with each list's precision. Halves and singles take theirs in turn.
fn all_tiles() -> Vec<(Tile, Precision)> {
    let mut all: Vec<(Tile, Precision)> = Vec::new();
    for &precision in &Precision::ALL[1..] {
        for device in VENDORS.map(gpu).into_iter().chain([Device::cpu(32, 1 << 20)]) {
            for tile in Profile::of(&device).tiles_for(&device, precision) {
                if !all
                    .iter()
                    .any(|&(known, its)| (known.unrolled_at_most(1), its) == (tile.unrolled_at_most(1), precision))
                {
                    all.push((tile, precision));
                }
            }
        }
    }
    all.iter_mut()
        .filter(|each| each.1 == Precision::Single)
        .skip(1)
        .step_by(2)
        .for_each(|each| each.1 = Precision::Half);
    all
}

#[test]
#[ignore = "compiles for minutes on PoCL; `make test-families` runs it"]
fn every_familys_tiles_are_right_however_they_are_split() {
    use Kind::*;
    let (rig, kinds) = (Rig::new(), [Plain, Listed, Triangle, Zeros, Strided, TrianglesPlusTransposes]);
    for ((tile, precision), kind) in all_tiles().into_iter().zip(kinds.into_iter().cycle()) {
        rig.check_tile(tile, precision, kind);
    }
}

#[test]
fn on_the_device_a_staged_tile_takes_listed_halves() {
    Rig::new().check_tile(Tile::staged([16, 8, 16], [4, 4], 4), Precision::Half, Kind::Listed);
}

#[test]
fn on_the_device_a_staged_tile_takes_triangles() {
    let rig = Rig::new();
    rig.check_tile(Tile::staged([16, 16, 8], [4, 4], 1), Precision::Single, Kind::Triangle);
    rig.check_tile(Tile::staged([8, 8, 8], [4, 2], 2), Precision::Double, Kind::TrianglesPlusTransposes);
}

#[test]
fn on_the_device_a_staged_tile_takes_structured_inputs() {
    let rig = Rig::new();
    rig.check_tile(Tile::staged([8, 8, 8], [2, 2], 2), Precision::ComplexSingle, Kind::Hermitian);
    rig.check_tile(Tile::staged([8, 8, 4], [2, 2], 1), Precision::ComplexDouble, Kind::Zeros);
}

#[test]
fn on_the_device_an_unstaged_tile_takes_batches() {
    let rig = Rig::new();
    rig.check_tile(Tile::unstaged([2, 2], 32), Precision::ComplexSingle, Kind::Listed);
    rig.check_tile(Tile::SIMPLEST, Precision::Half, Kind::TrianglesPlusTransposes);
}

fn defaults(device: &Device, precision: Precision) -> impl Iterator<Item = (Values, Origin)> {
    let default = move |tunable: &Tunable| tunable.declaration().default_for(device, precision);
    Tunable::ALL.iter().filter_map(default).map(|values| (values, Origin::Derived))
}

#[test]
fn on_the_device_unstaged_kernels_take_any_orientation_packed_or_not() {
    let (rig, precision) = (Rig::new(), Precision::Single);
    let mali = Device { max_group_items: rig.device.max_group_items, ..gpu("ARM") };
    let tuning = Tuning::new(defaults(&mali, precision));
    let layouts = [Layout::RowMajor; 2];
    let case = Case { kind: Kind::Plain, sizes: [70, 37, 21], layouts, is_aligned: true };
    for add in [plan, packed::plan] {
        for is_aligned in [true, false] {
            rig.check(precision, Case { is_aligned, ..case }, &|product, planner| {
                let target = Target { device: &mali, tuning: &tuning, ..**planner };
                planner.with_target(target, |planner| add(product, planner))
            });
        }
    }
}

fn view(rows: usize, cols: usize) -> View {
    View::tight(Mem::NONE, 0, Layout::ColumnMajor, (rows, cols))
}

fn product([m, n, k]: [usize; 3]) -> Product<'static> {
    Product::new(Scalar::ONE, view(m, k), view(k, n), Scalar::ZERO, view(m, n))
}

fn planned(problem: &dyn Problem, device: &Device, precision: Precision, rows: &[(Values, Origin)]) -> Plan {
    let (tuning, mut plan) = (Tuning::new(rows.iter().cloned().chain(defaults(device, precision))), Plan::default());
    let target =
        Target { kernels: Backend::Portable.kernels(), is_fallback: false, device, precision, tuning: &tuning };
    Planner::new(target, scratch_limit(), &mut plan).add(problem).unwrap();
    plan
}

fn kernels(plan: &Plan) -> Vec<&str> {
    plan.launches().iter().map(|launch| launch.program.family.entry.to_str().unwrap()).collect()
}

fn define(plan: &Plan, name: &str) -> Option<usize> {
    let defines = plan.launches().iter().flat_map(|launch| &launch.program.defines);
    defines.into_iter().find(|define| define.0 == name).map(|define| define.1)
}

#[test]
fn a_products_shape_chooses_its_kernels() {
    let device = Device::nvidia(90);
    for precision in Precision::ALL {
        let plan = |sizes| planned(&product(sizes), &device, precision, &[]);
        assert_eq!(kernels(&plan([100; 3])), ["gemm_staged"]);
        assert!(kernels(&plan([6000; 3])).contains(&"gemm_tiled") || precision == Precision::Half);
        assert_eq!(define(&plan([5000, 7, 3000]), "TILE_N"), Some(8));
        assert_eq!(define(&plan([7, 5000, 3000]), "TILE_M"), Some(8));
        assert_eq!([[1, 900, 700], [900, 1, 700]].map(|sizes| kernels(&plan(sizes))[0] == "matvec"), [true; 2]);
        for k in [50_000, 2_000_000_000] {
            let deep = plan([70, 50, k]);
            assert_eq!(kernels(&deep), ["gemm_staged", "add_parts"]);
            assert!(deep.launches()[0].groups * 4 >= device.compute_units * 3 && deep.scratch_bytes() <= 64 << 20);
        }
    }
}

#[test]
fn a_batch_takes_at_most_two_launches_and_tiny_members_share_groups() {
    for device in VENDORS.map(gpu) {
        for (side, count) in [(3, 50_000), (40, 900), (3000, 5)] {
            let batch = product([side; 3]).batched(Batch::Strided { count, strides: &[0, 0, 1 << 24] });
            let plan = planned(&batch, &device, Precision::Single, &[]);
            assert!(plan.launches().len() <= 2 && (side > 3 || plan.launches()[0].groups * 16 < count));
        }
    }
}

#[test]
fn mali_and_adreno_get_no_kernel_that_stages() {
    for device in [gpu("ARM"), gpu("QUALCOMM")] {
        for sizes in [[20; 3], [2000; 3], [4000, 8, 4000], [30, 30, 100_000]] {
            let plan = planned(&product(sizes), &device, Precision::Single, &[]);
            assert!(!kernels(&plan).contains(&"gemm_staged"));
            assert!(["SA", "SB", "STAGED"].iter().all(|name| define(&plan, name).unwrap_or(0) == 0));
        }
    }
}

#[test]
fn tiles_shrink_to_any_limits() {
    for (vendor, precision) in
        VENDORS.into_iter().flat_map(|vendor| Precision::ALL.map(|precision| (vendor, precision)))
    {
        for (max_group_items, local_bytes, sum_bytes) in
            [(256, 32 << 10, 512), (192, 16 << 10, 128), (64, 16 << 10, 64), (32, 4 << 10, 64), (1, 1 << 10, 64)]
        {
            let device = Device { max_group_items, local_bytes, sum_bytes, ..gpu(vendor) };
            let tiles: Vec<Tile> = Profile::of(&device).tiles_for(&device, precision).collect();
            assert!(!tiles.is_empty() && XGEMM.default_for(&device, precision).is_some(), "{vendor} {precision:?}");
            for tile in tiles {
                assert!(tile.items() <= max_group_items && tile.local_bytes(precision) <= local_bytes, "{tile:?}");
                assert!(tile.sum_bytes(precision) <= sum_bytes && tile.is_sound(precision), "{tile:?}");
            }
        }
    }
}

#[test]
fn a_row_for_the_device_sets_the_tile_where_it_suits_and_a_vendors_default_never() {
    let device = Device::nvidia(75);
    let plan = |sizes, values: &Values, origin| {
        planned(&product(sizes), &device, Precision::Single, &[(values.clone(), origin)])
    };
    let direct = Values::new(&XGEMM_DIRECT, vec![2, 12, 12, 12, 12, 1, 1, 4, 4, 48]);
    let follows = |sizes, origin| define(&plan(sizes, &direct, origin), "TILE_M") == Some(48);
    for origin in [Origin::Override, Origin::TuningFile, Origin::Device] {
        assert!(follows([140; 3], origin) && follows([528; 3], origin), "{origin}");
        assert_eq!(follows([5000, 7, 3000], origin), origin == Origin::Override);
    }
    assert!(!follows([140; 3], Origin::Vendor) && !follows([140; 3], Origin::Architecture));

    let tiled = Values::new(&XGEMM, vec![0, 1, 16, 2, 16, 16, 96, 8, 8, 64, 1, 1, 1, 1, 2, 4]);
    assert_eq!(define(&plan([3000; 3], &tiled, Origin::Device), "MWG"), Some(96));
    assert_eq!(define(&plan([64, 64, 1 << 20], &tiled, Origin::Device), "MWG"), None);

    let packs = |sizes, threshold| {
        let plan = plan(sizes, &Values::new(&GEMM_ROUTINE, vec![threshold]), Origin::TuningFile);
        kernels(&plan).contains(&"gemm_tiled")
    };
    assert!(packs([200; 3], 192) && !packs([6000; 3], 8000) && !packs([64, 64, 1 << 20], 192));
}

#[test]
fn a_large_product_asks_for_scratch_memory_and_a_small_one_for_none() {
    for device in VENDORS.map(gpu) {
        let bytes = |side| planned(&product([side; 3]), &device, Precision::Single, &[]).scratch_bytes();
        assert!(bytes(16) == 0 && [512, 1000, 1024].map(bytes).iter().all(|&bytes| bytes > 0), "{}", device.vendor);
    }
}
