use std::ops::Range;

use super::halves;
use crate::kernels::arguments::{dense, flag, long, stepped, strided};
use crate::kernels::extra::launch_over_lines;
use crate::kernels::pieces::{panel_size, pieces};
use crate::kernels::{MatrixCopy, Problem, Product, Target};
use crate::runtime::{Argument, Family, Plan};
use crate::types::{Scalar, View};

static REPAIR: Family = family!(c"trmm_repair": "common/strided.cl", "common/each_position.cl", "extra/trmm_repair.cl");
static DIRECT: Family = family!(c"trmm_direct": "common/strided.cl", "level2/team.cl", "portable/trmm_direct.cl");

/// The direct kernel's shapes: the most rows, and the items. The small one makes do with fewer.
const SMALL_SHAPE: (usize, usize) = (96, 256);
const LARGE_SHAPE: (usize, usize) = (512, 1024);
const DIRECT_TEAM: usize = 8;
/// One row of a group's columns.
const DIRECT_ROW_BYTES: usize = 32;
/// Starting a group costs as much as a triangle of this size, and the other way's three more launches as one of that.
const GROUP_SIDE: usize = 96;
const LAUNCHES_SIDE: usize = 480;

/// `X = alpha T X` for a triangular `T`. Unless it is small, panels of both are copied, and a product skips the zeros.
#[derive(Clone, Copy)]
pub struct TriangularProduct {
    pub alpha: Scalar,
    pub t: View,
    pub x: View,
}

impl TriangularProduct {
    /// The half whose rows read the other's goes first.
    fn plan_halves(&self, [low, high]: [Range<usize>; 2], target: &Target, plan: &mut Plan) -> Option<()> {
        let Self { alpha, t, x } = *self;
        let (first, second) = if t.is_upper() { (low, high) } else { (high, low) };
        let [reader, read] = [&first, &second].map(|rows| Self {
            alpha,
            t: t.block(rows.clone(), rows.clone()),
            x: x.block(rows.clone(), 0..x.cols),
        });
        reader.plan(target, plan)?;
        Product::new(alpha, t.block(first, second), read.x, Scalar::ONE, reader.x).plan(target, plan)?;
        read.plan(target, plan)
    }

    /// Adds nothing if it returns `None`.
    fn plan_direct(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        let (Self { alpha, t, x }, device) = (*self, target.device);
        let small = (SMALL_SHAPE.0, (1 << device.max_group_items.ilog2()).clamp(DIRECT_TEAM, SMALL_SHAPE.1));
        let (most_rows, items) = [small, LARGE_SHAPE].into_iter().find(|&(most_rows, _)| t.rows <= most_rows)?;
        let cols = DIRECT_ROW_BYTES / target.precision.number_bytes();
        let groups = x.cols.div_ceil(cols);
        let cost = groups.div_ceil(device.compute_units).saturating_mul(t.rows.pow(2) + GROUP_SIDE.pow(2));
        let fits = items <= device.max_group_items && (most_rows + items) * DIRECT_ROW_BYTES <= device.local_bytes;
        (fits && cost <= LAUNCHES_SIDE.pow(2) && !target.is_cpu() && !target.frugal).then(|| {
            let batch = if cols > 2 { 8 } else { 4 };
            let defines =
                [("ITEMS", items), ("TEAM", DIRECT_TEAM), ("MOST_ROWS", most_rows), ("COLS", cols), ("BATCH", batch)];
            let head = [long(t.rows), long(x.cols), Argument::Scalar(alpha), flag(t.is_upper()), flag(t.is_unit())];
            plan.launch(
                target.program(&DIRECT, items, defines),
                groups,
                &[&head, &strided(t), &stepped(x, false, false)],
            );
        })
    }
}

impl Problem for TriangularProduct {
    fn plan(&self, target: &Target, plan: &mut Plan) -> Option<()> {
        if self.plan_direct(target, plan).is_some() {
            return Some(());
        }
        let Self { alpha, t, x } = *self;
        let (m, lines) = (t.rows, target.room_for_copies() / 2 / target.aligned_ld(t.rows));
        if let Some(halves) = halves(m, lines, target) {
            return self.plan_halves(halves, target, plan);
        }
        let (height, width) = (panel_size(m, lines)?, panel_size(x.cols, lines)?);
        let mut target = *target;
        let t_space = target.reserve_matrix(x.layout, (height, m), plan);
        let b_space = target.reserve_matrix(x.layout, (m, width), plan);

        for cols in pieces(x.cols, width) {
            let (b, x) = (b_space.block(0..m, 0..cols.len()), x.block(0..m, cols.clone()));
            MatrixCopy { alpha: Scalar::ONE, a: x, corner: (0, 0), b }.plan(&target, plan)?;
            for rows in pieces(m, height) {
                let terms = if t.is_upper() { rows.start..m } else { 0..rows.end };
                let panel = t_space.block(0..rows.len(), 0..terms.len());
                if cols.start == 0 || height < m {
                    MatrixCopy { alpha: Scalar::ONE, a: t, corner: (rows.start, terms.start), b: panel }
                        .plan(&target, plan)?;
                }
                let nonzero = t.bounds().within(rows.start, terms.start);
                let product =
                    Product::new(alpha, panel, b.block(terms, 0..b.cols), Scalar::ZERO, x.block(rows, 0..x.cols));
                product.with_zeros_outside(nonzero).plan(&target, plan)?;
            }
            let sizes = [long(m), long(x.lines().1), flag(x.is_row_major())];
            let triangle = [Argument::Scalar(alpha), flag(t.is_upper()), flag(t.is_unit())];
            launch_over_lines(
                &REPAIR,
                x.lines(),
                &[&sizes, &triangle, &strided(t), &strided(b), &dense(x)],
                &target,
                plan,
            );
        }
        Some(())
    }

    fn multiplies(&self) -> bool {
        true
    }
}
