//! The vector routines, with a group for each core that is worth waking.

use super::{lanes, threads_for};
use crate::backends::common::{map, reduce};
use crate::plan::{Map, Planned, Planner, Reduce};

pub fn map(map: &Map, planner: &mut Planner) -> Planned {
    let (lanes, most_groups) = (lanes(planner), threads_for(map.vectors[0].len, planner));
    map::plan(map, map::Shape { items: 1, lanes, batch: 2, most_groups, prefers_compact: true }, planner)
}

pub fn reduce(reduce: &Reduce, planner: &mut Planner) -> Planned {
    let lanes = if reduce.reduction.is_search() { 1 } else { lanes(planner) };
    let groups = threads_for(reduce.x.len, planner);
    reduce::plan(reduce, reduce::Shape { items: 1, lanes, batch: 4, groups, fused: None }, planner)
}
