//! GER, SYR and their kin, with a group for each tile of the matrix, and their parameters.

use super::MOST_LOADS_PER_ITEM;
use crate::backends::common::{Ranges, rank_update};
use crate::plan::places::long;
use crate::plan::{Demand, Family, Parameters, Planned, Planner, RankUpdate, Work};

static RANK_UPDATE: Family = Family::new(c"rank_update", &["portable/rank_update.cl"]);

/// An item keeps its part of the vector for this many lines.
const LINES_PER_ITEM: usize = 2;

pub static XGER: Parameters = Parameters {
    kernel: "Xger",
    timed_on: Some(Work::Ger),
    names: &["WGS1", "WGS2", "WPT"],
    demand: |values, _| {
        Ranges::COUNTS.check(values)?;
        let [along, across, batch] = values.get(["WGS1", "WGS2", "WPT"]);
        values.require(batch <= MOST_LOADS_PER_ITEM, "WPT is too large")?;
        Ok(Demand { items: along * across, local_bytes: 0 })
    },
    defaults: |_, _| [(64, 4), (16, 4), (16, 1), (1, 1)].map(|(along, across)| vec![along, across, 4]).into(),
    moves: &["WPT", "WGS1", "WGS2"],
};

pub fn plan(update: &RankUpdate, planner: &mut Planner) -> Planned {
    let ([along, across, batch], (lines, length)) = (planner.get(&XGER, ["WGS1", "WGS2", "WPT"])?, update.a.lines());
    let shape = [("ALONG", along), ("ACROSS", across), ("LANES", 1), ("BATCH", batch), ("LINES_EACH", LINES_PER_ITEM)];
    let tiles_along = length.div_ceil(along * batch);
    let groups = tiles_along * lines.div_ceil(across * LINES_PER_ITEM);
    rank_update::plan(
        update,
        planner.program(&RANK_UPDATE, along * across, shape),
        groups,
        &[long(tiles_along)],
        planner,
    )
}
