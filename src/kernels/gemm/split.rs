//! Deals k out to several groups for each tile, when the tiles alone cannot fill the device.

use super::{Form, Product};
use crate::kernels::Target;
use crate::kernels::arguments::{bounds, dense, long};
use crate::kernels::pieces::share_size;
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Batch, Layout, Precision, Scalar};

static ADD_PARTS: Family = family!(c"add_parts": "common/each_position.cl", "extra/add_parts.cl");

/// Shallower parts would spend their time filling the pipeline.
const LEAST_DEPTH: usize = 128;
/// A multiple of every tile's depth.
const DEPTH_UNIT: usize = 64;
/// Small groups spread few sums over the device, but are slow to start by the thousand.
const FEW_ITEMS: usize = 64;
const MANY_ITEMS: usize = 256;

/// The most parts that the product can be split into. Half precision would round their sums.
pub fn most_parts(product: &Product, target: &Target) -> usize {
    if !matches!(product.form, Form::Plain | Form::TriangleOfC) || target.precision == Precision::Half || target.frugal
    {
        return 1;
    }
    let [m, n, k] = product.sizes();
    (k / LEAST_DEPTH).min(target.room() / target.precision.bytes() / target.aligned_ld(m) / n).max(1)
}

/// Has `multiply` make up to `parts` partial products in scratch memory, and adds them up.
pub fn plan(
    product: &Product,
    parts: usize,
    target: &Target,
    plan: &mut Plan,
    multiply: impl FnOnce(&Product, &mut Plan),
) {
    let [m, n, k] = product.sizes();
    let depth = share_size(k, parts, DEPTH_UNIT);
    let (count, mut target) = (k.div_ceil(depth), *target);
    let first = target.reserve_matrix(Layout::ColumnMajor, (m, n * count), plan).block(0..m, 0..n);
    let batch = Batch::Strided { count, strides: [depth, 0, n * first.ld] };
    multiply(
        &Product {
            alpha: Scalar::ONE,
            beta: Scalar::ZERO,
            c: first,
            form: Form::Split,
            batch,
            swapped: false,
            ..*product
        },
        plan,
    );

    let head = [long(m), long(count), long(n * first.ld)];
    let scalars = [product.alpha, product.beta].map(Argument::Scalar);
    let items = if m >= 2 * MANY_ITEMS { MANY_ITEMS } else { FEW_ITEMS };
    let program = target.program(&ADD_PARTS, items, [("ITEMS", items), ("RUN", 1), product.real_diagonal(&target)]);
    plan.launch(
        program,
        n * m.div_ceil(items),
        &[&head, &bounds(product.bounds), &scalars, &dense(first), &dense(product.c)],
    );
}
