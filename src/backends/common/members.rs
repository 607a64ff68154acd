//! Cholesky and triangular solves for batches of small members, with a team of items for each.

use crate::plan::places::{arrays, flag, long, stack, stepped};
use crate::plan::{Argument, Family, Planned, Planner, Program, require};
use crate::types::{Arrays, Scalar, Stack};

static CHOLESKY: Family = Family::new(c"cholesky_members", &["common/cholesky_members.cl"]);
static SUBSTITUTE: Family = Family::new(c"substitute_members", &["common/substitute_members.cl"]);

/// Kernels are built for multiples of this size, so that one more row never costs much more time.
const SIZE_STEP: usize = 8;
const MOST_SIZE: usize = 56;
const MOST_ITEMS: usize = 128;

/// What a back end can give to a member.
#[derive(Clone, Copy)]
pub struct Teams {
    pub most_items: usize,
    /// The registers that an item may give to its row or right-hand side.
    pub row_bytes: usize,
}

impl Teams {
    /// The program for members of this size, the items in its teams, and the teams in its groups.
    fn program(self, family: &'static Family, size: usize, planner: &Planner) -> Planned<(Program, usize, usize)> {
        let (cols, bytes) = (size.next_multiple_of(SIZE_STEP), planner.precision.number_bytes());
        require(cols <= MOST_SIZE.min(self.row_bytes / bytes))?;
        // A team has a padded square, and two numbers for each column.
        let fitting = planner.device.local_bytes / ((cols * (cols + 4) + 4) * bytes);
        let teams = fitting.min(self.most_items.min(MOST_ITEMS) / cols);
        require(teams > 0)?;
        Ok((planner.program(family, teams * cols, [("ITEMS", teams * cols), ("COLS", cols)]), cols, teams))
    }

    pub fn cholesky(self, a: Stack, count: usize, first_column: usize, info: Arrays, planner: &mut Planner) -> Planned {
        let (m, n) = a.view.shape();
        require(m == n && count > 1)?;
        let (program, _, teams) = self.program(&CHOLESKY, n, planner)?;
        let head = [count, n, first_column].map(long);
        planner.launch(&program, count.div_ceil(teams), a.view.buffer, &[&head, &stack(a), &arrays(info)])
    }

    pub fn substitute(self, alpha: Scalar, [t, x]: [Stack; 2], count: usize, planner: &mut Planner) -> Planned {
        let (program, cols, teams) = self.program(&SUBSTITUTE, x.view.rows, planner)?;
        let groups = (count * x.view.cols.div_ceil(cols)).div_ceil(teams);
        planner.launch(&program, groups, x.view.buffer, &[&substitution(alpha, [t, x], count)])
    }
}

/// The arguments of both kernels that substitute in a batch.
pub fn substitution(alpha: Scalar, [t, x]: [Stack; 2], count: usize) -> Vec<Argument> {
    let ((unknowns, sides), upper) = (x.view.shape(), t.view.is_upper());
    let head = [long(count), long(unknowns), long(sides), Argument::Scalar(alpha)];
    let flags = [t.view.is_unit(), t.view.conjugate].map(flag);
    let (triangle, sides_of) = (stepped(t.view, upper, upper), stepped(x.view, upper, false));
    [&head[..], &flags, &triangle, &[long(t.stride)], &sides_of, &[long(x.stride)]].concat()
}
