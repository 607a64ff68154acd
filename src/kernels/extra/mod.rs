mod convolution;
mod copy;
mod scale;

pub use convolution::{Convolve, Fold, Unfold};
pub use copy::MatrixCopy;
pub use scale::Scaling;

use super::Target;
use crate::runtime::{Argument, Family, Plan};

/// Launches a kernel that is built on `kernels/common/each_position.cl`, over `count` lines of `length`.
pub fn launch_over_lines(
    family: &'static Family,
    (count, length): (usize, usize),
    arguments: &[&[Argument]],
    target: &Target,
    plan: &mut Plan,
) {
    let (items, run) =
        if target.is_cpu() || target.frugal { (1, 4096) } else { (target.device.max_group_items.min(128), 8) };
    let program = target.program(family, items, [("ITEMS", items), ("RUN", run)]);
    plan.launch(program, count * length.div_ceil(items * run), arguments);
}
