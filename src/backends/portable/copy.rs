//! The matrix copy, through squares in local memory, and its parameters.

use crate::backends::common::{Ranges, copy};
use crate::plan::{Demand, Family, MatrixCopy, Parameters, Planned, Planner, Work};

static COPY: Family = Family::new(c"copy_matrix", &["portable/copy_matrix.cl"]);

pub static PADTRANSPOSE: Parameters = Parameters {
    kernel: "Padtranspose",
    timed_on: Some(Work::Transpose),
    names: &["PADTRA_PAD", "PADTRA_TILE", "PADTRA_WPT"],
    demand: |values, precision| {
        Ranges { paddings: &["PADTRA_PAD"], ..Ranges::COUNTS }.check(values)?;
        let [pad, tile, per_item] = values.get(["PADTRA_PAD", "PADTRA_TILE", "PADTRA_WPT"]);
        let side = tile * per_item;
        Ok(Demand { items: tile * tile, local_bytes: side * (side + pad) * precision.number_bytes() })
    },
    defaults: |_, precision| {
        let largest = (16, if precision.number_bytes() == 4 { 4 } else { 2 });
        [largest, (16, 2), (8, 2), (4, 2), (1, 4)].map(|(tile, per_item)| vec![1, tile, per_item]).into()
    },
    moves: &["PADTRA_WPT", "PADTRA_TILE", "PADTRA_PAD"],
};

pub fn plan(copy: &MatrixCopy, planner: &mut Planner) -> Planned {
    let values = planner.values(&PADTRANSPOSE)?;
    let [items, per_item] = values.get(["PADTRA_TILE", "PADTRA_WPT"]);
    copy::plan(copy, planner.program(&COPY, items * items, values.pairs()), items * per_item, planner)
}
