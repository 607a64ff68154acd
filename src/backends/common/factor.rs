//! The launches of the factorisations' own kernels.

use super::elementwise;
use super::members::{Teams, substitution};
use crate::plan::factor::{NARROW, Step};
use crate::plan::places::{arrays, flag, long, stack};
use crate::plan::{Argument, Family, Planned, Planner, Program, require};
use crate::types::{Arrays, Mem, Scalar, Stack};

static CHOLESKY_PANEL: Family = Family::new(c"cholesky_panel", &["common/cholesky_panel.cl"]);
static LU_IN_REGISTERS: Family = Family::new(c"lu_in_registers", &["common/lu_in_registers.cl"]);
static LU_IN_MEMORY: Family = Family::new(c"lu_in_memory", &["common/lu_in_memory.cl"]);
static EXCHANGE_ROWS: Family = Family::new(c"exchange_rows", &["common/exchange_rows.cl"]);
static QR_PANEL: Family = Family::new(c"qr_panel", &["common/qr_panel.cl"]);
static EXPAND_REFLECTORS: Family = Family::new(c"expand_reflectors", &["common/expand_reflectors.cl"]);
static IDENTITY: Family = Family::new(c"identity", &["common/identity.cl"]);
static FIND_ZERO_PIVOT: Family = Family::new(c"find_zero_pivot", &["common/find_zero_pivot.cl"]);
static SUBSTITUTE_BATCH: Family = Family::new(c"substitute_batch", &["common/substitute_batch.cl"]);

/// The registers that an item gives to its rows.
const ROW_BYTES: usize = 256;
const MOST_COLS: usize = 32;
/// A single item's panel stays in the cache only if it is narrow.
const SINGLE_ITEM_COLS: usize = 8;
/// Teams for small members come together in groups of this size.
const SMALL_GROUP: usize = 64;
const USUAL_GROUP: usize = 256;
/// `2 * RUN` of `kernels/common/exchange_rows.cl`.
const EXCHANGED_ROWS: usize = 64;
const EXCHANGED_COLS_PER_ITEM: usize = 8;
/// A single item takes more, so that it moves long runs of a row-major matrix.
const SINGLE_ITEM_EXCHANGED_COLS: usize = 64;
/// One group takes a whole panel while each of its items has no more entries than this. Beyond that, a launch for each
/// column is the faster.
const MOST_ENTRIES_PER_ITEM: usize = 32;
/// Groups that share a panel have at least this many entries for each item.
const LEAST_ENTRIES_PER_ITEM: usize = 8;

/// How a back end runs these kernels.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The largest group whose items have the registers for a row each; a power of two.
    pub most_items: usize,
    pub elementwise: elementwise::Shape,
}

impl Shape {
    pub fn plan(self, step: &Step, count: usize, planner: &mut Planner) -> Planned {
        match *step {
            Step::CholeskyColumns { a, first_column, info } => {
                self.teams().cholesky(a, count, first_column, info, planner)
            }
            Step::CholeskyPanel { a, first_column, info, keeps_square } => {
                self.cholesky(a, count, Some((first_column, info)), keeps_square, planner)
            }
            Step::CholeskySquares { a } => self.cholesky(a, count, None, false, planner),
            Step::LuPanel { a, first_column, pivots, info } => self.lu(a, count, first_column, [pivots, info], planner),
            Step::ExchangeRows { a, pivots, first, end, skipped, backwards } => {
                let items = if self.most_items >= EXCHANGED_ROWS { self.most_items.min(USUAL_GROUP) } else { 1 };
                let each = if items == 1 { SINGLE_ITEM_EXCHANGED_COLS } else { EXCHANGED_COLS_PER_ITEM };
                let width = items.div_ceil(EXCHANGED_ROWS) * each;
                let program = planner.program(&EXCHANGE_ROWS, items, [("ITEMS", items), ("EACH", each)]);
                let head = [a.view.rows, a.view.cols, first, end, skipped, backwards.into()].map(long);
                let groups = count * (a.view.cols - skipped).div_ceil(width);
                planner.launch(&program, groups, a.view.buffer, &[&head, &stack(a), &arrays(pivots)])
            }
            Step::QrPanel { a, tau } => self.qr(a, count, tau, planner),
            Step::ExpandReflectors { a, tau, conjugate_tau, v } => {
                let ((m, n), conjugates) = (a.view.shape(), [a.view.conjugate, conjugate_tau].map(flag));
                let arguments: [&[Argument]; 5] = [&[m, n].map(long), &conjugates, &stack(a), &arrays(tau), &stack(v)];
                self.elementwise.launch(&EXPAND_REFLECTORS, [], (count * n, m), v.view.buffer, &arguments, planner)
            }
            Step::Identity { a, diagonal } => {
                // The kernel runs down the columns, so they should be the contiguous lines.
                let (a, sign) = if a.view.is_row_major() { (a.transposed(), -1) } else { (a, 1) };
                let ((m, n), diagonal) = (a.view.shape(), Argument::Long(sign * diagonal as i64));
                let arguments: [&[Argument]; 2] = [&[long(m), long(n), diagonal], &stack(a)];
                self.elementwise.launch(&IDENTITY, [], (count * n, m), a.view.buffer, &arguments, planner)
            }
            Step::FindZeroPivot { a, info } => {
                let arguments: [&[Argument]; 3] = [&[count, a.view.rows].map(long), &stack(a), &arrays(info)];
                self.elementwise.for_long_positions().launch(
                    &FIND_ZERO_PIVOT,
                    [],
                    (1, count),
                    info.buffer,
                    &arguments,
                    planner,
                )
            }
            Step::Substitute { alpha, t, x } => self.substitute(alpha, [t, x], count, planner),
        }
    }

    fn teams(self) -> Teams {
        Teams { most_items: self.most_items, row_bytes: ROW_BYTES }
    }

    /// The most columns of a panel.
    fn most_cols(self, planner: &Planner) -> usize {
        if self.most_items == 1 {
            SINGLE_ITEM_COLS
        } else {
            MOST_COLS.min(ROW_BYTES / planner.precision.number_bytes())
        }
    }

    /// The columns to build a kernel for. Only a batch has enough work in a small size to be worth a program of its own.
    fn cols_for(self, needed: usize, count: usize, planner: &Planner) -> Planned<usize> {
        let most = self.most_cols(planner);
        require(needed <= most)?;
        Ok(if count > 1 { needed.next_power_of_two().clamp(SINGLE_ITEM_COLS, most) } else { most })
    }

    fn cholesky(
        self,
        a: Stack,
        count: usize,
        info: Option<(usize, Arrays)>,
        keeps_square: bool,
        planner: &mut Planner,
    ) -> Planned {
        let ((m, n), bytes) = (a.view.shape(), planner.precision.number_bytes());
        let cols = if info.is_some() && m == n { self.cols_for(n, count, planner)? } else { self.most_cols(planner) };
        require(n == cols || (m == n && n < cols))?;
        require(cols * (cols + 2) * bytes <= planner.device.local_bytes)?;
        let team = self.most_items.min(if count > 1 { 2 * SMALL_GROUP } else { USUAL_GROUP });
        let shares = if keeps_square { (m - n).div_ceil(team).min(planner.device.compute_units).max(2) } else { 1 };

        let program = planner.program(&CHOLESKY_PANEL, team, [("TEAM", team), ("COLS", cols)]);
        let head = [m, n, shares, (m - n).div_ceil(shares)].map(long);
        let (first_column, info) = match info {
            Some((first_column, info)) => (long(first_column), arrays(info)),
            None => (Argument::Long(-1), [Argument::Unused, long(0), long(0)]),
        };
        planner.launch(&program, count * shares, a.view.buffer, &[&head, &[first_column], &stack(a), &info])
    }

    fn lu(
        self,
        a: Stack,
        count: usize,
        first_column: usize,
        [pivots, info]: [Arrays; 2],
        planner: &mut Planner,
    ) -> Planned {
        let ((m, n), most_cols) = (a.view.shape(), self.most_cols(planner));
        let head = [count, m, n, first_column].map(long);
        let arguments = [&head[..], &stack(a), &arrays(pivots), &arrays(info)].concat();
        // A taller panel gives each item more rows, and so must be narrower.
        let rows = m.div_ceil(self.most_items).next_power_of_two();
        if self.most_items == 1 || most_cols / rows < 2 * NARROW {
            require(n <= most_cols)?;
            let team = self.most_items.min(USUAL_GROUP);
            let program = planner.program(&LU_IN_MEMORY, team, [("TEAM", team), ("COLS", most_cols)]);
            return in_steps(&program, a, count, (team, most_cols + 2), &arguments, planner);
        }
        // The team suits the whole matrix, so that all its panels use one program.
        let height = (m + first_column).next_power_of_two().max(if count > 1 { SINGLE_ITEM_COLS } else { SMALL_GROUP });
        let team = height.min(self.most_items);
        let cols = (most_cols / rows).min(team);
        require(n <= cols)?;
        let items = team.max(SMALL_GROUP).min(self.most_items);
        let program = planner.program(
            &LU_IN_REGISTERS,
            items,
            [("ITEMS", items), ("TEAM", team), ("ROWS", rows), ("COLS", cols)],
        );
        planner.launch(&program, count.div_ceil(items / team), a.view.buffer, &[&arguments])
    }

    fn qr(self, a: Stack, count: usize, tau: Arrays, planner: &mut Planner) -> Planned {
        let (m, n) = a.view.shape();
        let cols = self.cols_for(n, count, planner)?;
        let team = self.most_items.min(if count > 1 && m <= SMALL_GROUP { SMALL_GROUP } else { 2 * USUAL_GROUP });
        let program = planner.program(&QR_PANEL, team, [("TEAM", team), ("COLS", cols)]);
        let arguments = [&[m, n].map(long)[..], &stack(a), &arrays(tau)].concat();
        in_steps(&program, a, count, (cols.max(team * LEAST_ENTRIES_PER_ITEM / cols), cols + 1), &arguments, planner)
    }

    fn substitute(self, alpha: Scalar, [t, x]: [Stack; 2], count: usize, planner: &mut Planner) -> Planned {
        if self.teams().substitute(alpha, [t, x], count, planner).is_ok() {
            return Ok(());
        }
        // Without groups, each item reads the triangle for itself.
        let (cols, arguments) = (self.cols_for(x.view.rows, count, planner)?, substitution(alpha, [t, x], count));
        let shape = self.elementwise.for_long_positions();
        shape.launch(
            &SUBSTITUTE_BATCH,
            [("COLS", cols)],
            (1, count * x.view.cols),
            x.view.buffer,
            &[&arguments],
            planner,
        )
    }
}

/// Launches a kernel that takes a panel column by column: all at once with a group for each member, or if the panel is
/// tall and the batch small, with several groups and a launch for each column. Each of those has at least `least_rows`,
/// and passes `offer` numbers on to the next launch.
fn in_steps(
    program: &Program,
    a: Stack,
    count: usize,
    (least_rows, offer): (usize, usize),
    arguments: &[Argument],
    planner: &mut Planner,
) -> Planned {
    let ((m, n), items) = (a.view.shape(), program.group_items);
    let is_tall = items > 1 && m * n > MOST_ENTRIES_PER_ITEM * items;
    let most_shares = if is_tall { (planner.device.compute_units / count).max(1) } else { 1 };
    let share = m.div_ceil(most_shares).max(least_rows).max(n);
    let shares = m.div_ceil(share);
    let scratch = match shares {
        1 => [Argument::Unused, long(0)],
        _ => {
            let bytes = count * 2 * (shares + 1) * offer * planner.precision.number_bytes();
            [Argument::Buffer(Mem::SCRATCH), long(planner.reserve(bytes)?)]
        }
    };
    let steps_each = if shares == 1 { n + 1 } else { 1 };
    (-1..n as i64).step_by(steps_each).try_for_each(|first| {
        let steps = [first, first + steps_each as i64].map(Argument::Long);
        planner.launch(
            program,
            count * shares,
            a.view.buffer,
            &[arguments, &steps, &[shares, share].map(long), &scratch],
        )
    })
}
