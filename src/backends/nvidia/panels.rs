//! The panels of LU and QR, each in one launch whose groups hold it in their registers.

use once_cell::sync::Lazy;

use super::tile::local_limit;
use crate::host_settings::{number, or_ignore};
use crate::plan::places::{arrays, long, stack};
use crate::plan::{Argument, Family, Planned, Planner, Product, Unsupported, require};
use crate::types::{Arrays, Batch, Scalar, Stack};

static LU_PANEL: Family = Family::new(c"nvidia_lu_panel", &["nvidia/lu_panel.cl"]);
static LU_BESIDE: Family = Family::new(c"nvidia_lu_beside", &["nvidia/lu_beside.cl"]);
static QR_PANEL: Family = Family::new(c"nvidia_qr_panel", &["nvidia/qr_panel.cl"]);

const WARP: usize = 32;
/// The registers that an item gives to the panel.
const ITEM_BYTES: usize = 256;
const SMALL_MEMBER_ITEM_BYTES: usize = 448;
const USUAL_GROUP: usize = 256;
/// A large group takes longer over a step, but not as long as two take to meet, or as many take to hear from each other.
const LARGE_GROUP: usize = 512;
const MOST_USUAL_SHARES: usize = 16;
/// An upper bound on the local memory of LU, beside that for its items.
const LIST_BYTES: usize = 24 << 10;

const BESIDE_ITEMS: usize = 128;
const BESIDE_COLS_PER_WARP: usize = 4;
/// LU takes panels of this width at any height, and wider ones while all their updates stay in the second-level cache.
const LEAST_WIDTH: usize = 128;
const MOST_CACHED_BYTES: usize = 16 << 20;
/// Members of this height would leave half a warp idle, and several share one in the portable kernel.
const MOST_TINY_ROWS: usize = 16;

/// This many looks take about ten milliseconds.
const USUAL_PATIENCE: usize = 20_000;

/// How often a group looks for the others before it works alone. The kernel counts them in an `int`.
static PATIENCE: Lazy<usize> =
    Lazy::new(|| or_ignore(number("FERROBLAS_PATIENCE", 0)).unwrap_or(USUAL_PATIENCE).min(i32::MAX as usize));

/// How groups share a panel, as `kernels/nvidia/meeting.cl` has it.
#[derive(Clone, Copy)]
struct Meeting {
    items: usize,
    shares: usize,
    members: usize,
}

impl Meeting {
    /// Declines a panel whose groups would not all be on an idle card at once.
    fn of(rows: usize, members: usize, most_items: usize, planner: &Planner) -> Planned<Self> {
        let items = match rows {
            // Only a batch has enough work in a small size to be worth a program of its own.
            ..=USUAL_GROUP if members > 1 => rows.next_power_of_two().max(WARP),
            _ if rows <= USUAL_GROUP => USUAL_GROUP,
            _ if rows <= LARGE_GROUP || members * rows > MOST_USUAL_SHARES * USUAL_GROUP => most_items,
            _ => USUAL_GROUP,
        };
        let shares = rows.div_ceil(items);
        require(shares == 1 || members * shares <= planner.device.compute_units)?;
        Ok(Self { items, shares, members })
    }

    fn launch(
        self,
        (family, cols): (&'static Family, usize),
        a: Stack,
        arguments: &[&[Argument]],
        planner: &mut Planner,
    ) -> Planned {
        let Self { items, shares, members } = self;
        // A hall has four counters, and two sets of letters that are twice the size of their numbers.
        let hall = 4 + 2 * (shares + 1) * cols * 2 * planner.precision.bytes() / size_of::<u32>();
        let counters = if shares > 1 { planner.counters(members * hall) } else { Argument::Unused };
        let program = planner.program(family, items, [("ITEMS", items), ("COLS", cols)]);
        let meeting = [long(shares), long(*PATIENCE), counters];
        planner.launch(&program, members * shares, a.view.buffer, &[&arguments.concat(), &meeting])
    }
}

fn panel_cols(planner: &Planner) -> usize {
    WARP.min(ITEM_BYTES / planner.precision.bytes())
}

pub fn qr(a: Stack, count: usize, tau: Arrays, planner: &mut Planner) -> Planned {
    let (m, n) = a.view.shape();
    require(n <= panel_cols(planner))?;
    let meeting = Meeting::of(m, count, LARGE_GROUP, planner)?;
    meeting.launch((&QR_PANEL, panel_cols(planner)), a, &[&[m, n].map(long), &stack(a), &arrays(tau)], planner)
}

/// Goes through the panel from left to right, with three launches for each kernel's width.
pub fn lu(a: Stack, count: usize, first_column: usize, [pivots, info]: [Arrays; 2], planner: &mut Planner) -> Planned {
    let ((m, n), bytes) = (a.view.shape(), planner.precision.bytes());
    require(count == 1 || first_column + m > MOST_TINY_ROWS)?;
    // A batch's small members are taken whole, by a kernel of about their width.
    let whole = n.next_multiple_of(8);
    let is_small = count > 1 && m <= 2 * WARP && whole < 2 * WARP && whole * bytes <= SMALL_MEMBER_ITEM_BYTES;
    let cols = if is_small { whole } else { panel_cols(planner) };
    require(n <= LEAST_WIDTH || count.saturating_mul(m * n * bytes) <= MOST_CACHED_BYTES)?;
    let has_room = |items: &usize| items * panel_cols(planner) * bytes + LIST_BYTES <= local_limit(planner);
    let most_items = [LARGE_GROUP, USUAL_GROUP].into_iter().find(has_room).ok_or(Unsupported)?;
    let defines = [("ITEMS", BESIDE_ITEMS), ("COLS", cols), ("EACH", BESIDE_COLS_PER_WARP)];
    let beside = planner.program(&LU_BESIDE, BESIDE_ITEMS, defines);

    (0..n).step_by(cols).try_for_each(|first| {
        let end = n.min(first + cols);
        let (panel, meeting) = (a.block(first..m, first..end), Meeting::of(m - first, count, most_items, planner)?);
        let head = [m - first, end - first, first_column + first].map(long);
        meeting.launch((&LU_PANEL, cols), a, &[&head, &stack(panel), &arrays(pivots), &arrays(info)], planner)?;
        if end - first < n {
            let groups = count * (n - (end - first)).div_ceil(BESIDE_ITEMS / WARP * BESIDE_COLS_PER_WARP);
            let head = [n, first, end - first, first_column].map(long);
            planner.launch(&beside, groups, a.view.buffer, &[&head, &stack(a), &arrays(pivots)])?;
        }
        if end == n {
            return Ok(());
        }
        let [l, u, rest] =
            [(end..m, first..end), (first..end, end..n), (end..m, end..n)].map(|(i, j)| a.block(i, j).view);
        let batch = Batch::Strided { count, strides: &[a.stride; 3] };
        planner.add(&Product::new((-1.0).into(), l, u, Scalar::ONE, rest).batched(batch))
    })
}
