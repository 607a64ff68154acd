//! A large product with the tiled kernel, on pieces of its inputs that are first packed into whole, aligned tiles.

use super::{Profile, SHORT_DEPTH, XGEMM, is_chosen_by_user};
use crate::backends::portable::PADTRANSPOSE;
use crate::plan::pieces::{piece_size, pieces};
use crate::plan::places::{dense, long, strided};
use crate::plan::{Argument, Family, LEAST_SUM_BYTES, Planned, Planner, Product, Program, SCRATCH_ALIGNMENT, require};
use crate::types::{Mem, Precision, View};

static TILED: Family = Family::new(c"gemm_tiled", &["portable/gemm_tiled.cl"]);
static PAD_TRANSPOSE: Family = Family::new(c"pad_transpose", &["portable/pad_transpose.cl"]);

/// Deeper copies would leave too few rows in scratch memory to fill a device.
const MOST_COPIED_DEPTH: usize = 4096;
/// Bounds the kernel's 32-bit index within one tile's depth.
const MOST_COPIED_ROWS: usize = 1 << 20;

/// Works through pieces of A and B that fit in scratch memory together.
pub fn plan(product: &Product, planner: &mut Planner) -> Planned {
    let values = planner.values(&XGEMM)?;
    let [tile_rows, tile_cols, kwg, kreg, down, across] = values.get(["MWG", "NWG", "KWG", "KREG", "MDIMC", "NDIMC"]);
    let ([m, n, k], tile_depth, precision) = (product.sizes(), kwg * kreg, planner.precision);

    // A driver need not unroll anything, and then each term takes a turn for each of an item's sums and loads.
    let turns_per_term = (tile_rows / down + 2) * (tile_cols / across + 2);
    let longest_sum = if planner.device.cuts_loops_short() { SHORT_DEPTH / turns_per_term } else { usize::MAX };
    // Between pieces of k the sums pass through C, which half precision would round.
    let is_half = precision == Precision::Half;
    let depth = piece_size(k, if is_half { longest_sum } else { longest_sum.min(MOST_COPIED_DEPTH) }, tile_depth)?;
    require(!is_half || depth >= k)?;
    let line_bytes = depth * precision.number_bytes();
    let lines = planner.room().saturating_sub(SCRATCH_ALIGNMENT) / line_bytes;
    // A buffer over the host's memory may be aligned only for its elements, and these are vector loads.
    let may_skip_copies = !planner.device.claims_host_memory;
    let [a_width, b_width] = values.get(["VWM", "VWN"]);
    let is_ready = |view: View, tile: usize, width: usize| {
        let is_plain = matches!(precision, Precision::Single | Precision::Double) && !view.is_row_major();
        let multiples = [(view.rows, tile), (view.cols, tile_depth), (view.offset, width), (view.ld, width)];
        may_skip_copies
            && is_plain
            && view.ld <= MOST_COPIED_ROWS
            && multiples.iter().all(|&(size, unit)| size.is_multiple_of(unit))
    };
    let (a_is_ready, b_is_ready) = (is_ready(product.a, tile_rows, a_width), is_ready(product.b, tile_cols, b_width));
    let share = |other: usize| (lines / 2).max(lines.saturating_sub(other)).min(MOST_COPIED_ROWS);
    let rows = if a_is_ready {
        m
    } else {
        piece_size(m, share(if b_is_ready { 0 } else { n.next_multiple_of(tile_cols) }), tile_rows)?
    };
    let cols = if b_is_ready { n } else { piece_size(n, share(if a_is_ready { 0 } else { rows }), tile_cols)? };
    let mut space = |is_ready: bool, lines: usize| {
        (!is_ready)
            .then(|| planner.reserve_array(lines * depth * precision.parts(), precision.real_bytes()))
            .transpose()
    };
    let (a_space, b_space) = (space(a_is_ready, rows)?, space(b_is_ready, cols)?);

    let program = planner.program(&TILED, down * across, values.pairs().chain(product.defines()));
    let sum_bytes = tile_rows * tile_cols / (down * across) * precision.number_bytes();
    let program = Program { can_shrink: sum_bytes > LEAST_SUM_BYTES && !is_chosen_by_user(&XGEMM, planner), ..program };
    for ks in pieces(k, depth) {
        let padded_depth = ks.len().next_multiple_of(tile_depth);
        for ns in pieces(n, cols) {
            for ms in pieces(m, rows) {
                let part = product.part(ms.clone(), ns.clone(), ks.clone());
                let a = Piece { view: part.a, tile: tile_rows, padded_depth, space: a_space };
                let b = Piece { view: part.b, tile: tile_cols, padded_depth, space: b_space };
                if ms.start == 0 {
                    b.copy(planner)?;
                }
                if ns.start == 0 || rows < m {
                    a.copy(planner)?;
                }
                let head = part.with_inputs([View { cols: padded_depth, ..part.a }, part.b]).head(planner)?;
                let arguments: [&[Argument]; 4] = [&head, &a.arguments(), &b.arguments(), &dense(part.c)];
                planner.launch(&program, part.tiles(tile_rows, tile_cols), part.c.buffer, &arguments)?;
            }
        }
    }
    Ok(())
}

/// A piece of an input, as the tiled kernel reads it.
struct Piece {
    view: View,
    tile: usize,
    padded_depth: usize,
    /// Where its copy starts in scratch memory, in real numbers. `None` if it has that form already.
    space: Option<usize>,
}

impl Piece {
    fn padded_rows(&self) -> usize {
        self.view.rows.next_multiple_of(self.tile)
    }

    fn arguments(&self) -> [Argument; 3] {
        self.space
            .map_or(dense(self.view), |start| [Argument::Buffer(Mem::SCRATCH), long(start), long(self.padded_rows())])
    }

    fn copy(&self, planner: &mut Planner) -> Planned {
        let Some(start) = self.space else { return Ok(()) };
        let values = planner.values(&PADTRANSPOSE)?;
        let [items, per_item] = values.get(["PADTRA_TILE", "PADTRA_WPT"]);
        let (rows, depth, side) = (self.padded_rows(), self.padded_depth, items * per_item);
        let sizes = [self.view.rows, self.view.cols].map(long);
        let to = [long(rows), long(depth), Argument::Buffer(Mem::SCRATCH), long(start)];
        let staged = ("STAGED", Profile::of(planner.device).stages.into());
        let program = planner.program(&PAD_TRANSPOSE, items * items, values.pairs().chain([staged]));
        let groups = rows.div_ceil(side) * depth.div_ceil(side);
        planner.launch(&program, groups, Mem::SCRATCH, &[&sizes, &strided(self.view), &to])
    }
}
