//! The vector routines and their parameters.

use super::{Extensions, GROUP_SIZES, MOST_LOADS_PER_ITEM};
use crate::backends::common::{Ranges, map, reduce};
use crate::plan::{Demand, Map, Parameters, Planned, Planner, Reduce, Work};

/// Keeps a launch within what 32-bit devices can index.
const MOST_GROUPS: usize = 1 << 20;

pub static XAXPY: Parameters = Parameters {
    kernel: "Xaxpy",
    timed_on: Some(Work::Axpy),
    names: &["VW", "WGS", "WPT"],
    demand: |values, _| {
        Ranges { widths: &["VW"], ..Ranges::COUNTS }.check(values)?;
        let [lanes, items, batch] = values.get(["VW", "WGS", "WPT"]);
        values.require(lanes * batch <= MOST_LOADS_PER_ITEM, "VW times WPT is too large")?;
        Ok(Demand { items, local_bytes: 0 })
    },
    defaults: |_, _| GROUP_SIZES.map(|items| vec![1, items, 4]).into(),
    moves: &["WPT", "WGS", "VW"],
};

pub static XDOT: Parameters = Parameters {
    kernel: "Xdot",
    timed_on: Some(Work::Dot),
    names: &["WGS1", "WGS2"],
    demand: |values, _| {
        Ranges::COUNTS.check(values)?;
        let [items, finishers] = values.get(["WGS1", "WGS2"]);
        values
            .require(items.is_power_of_two() && finishers.is_power_of_two(), "WGS1 and WGS2 must be powers of two")?;
        Ok(Demand { items, local_bytes: items * reduce::TALLY_BYTES })
    },
    defaults: |device, _| GROUP_SIZES.map(|items| vec![items, 1 << (4 * device.compute_units).ilog2().min(10)]).into(),
    moves: &["WGS2", "WGS1"],
};

pub fn map(map: &Map, planner: &mut Planner) -> Planned {
    let [lanes, items, batch] = planner.get(&XAXPY, ["VW", "WGS", "WPT"])?;
    map::plan(map, map::Shape { items, lanes, batch, most_groups: MOST_GROUPS, prefers_compact: false }, planner)
}

pub fn reduce(reduce: &Reduce, extensions: &Extensions, planner: &mut Planner) -> Planned {
    let ([items, finishers], fused) = (planner.get(&XDOT, ["WGS1", "WGS2"])?, extensions.fused_reduce);
    // One group does it all if that takes no more rounds of loads than adding up several groups' tallies would cost.
    let (bytes_per_round, most_rounds) = if fused.is_some() { (64, 2) } else { (32, 4) };
    let batch = (bytes_per_round / planner.precision.number_bytes()).max(4);
    let groups = if reduce.x.len <= most_rounds * items * batch { 1 } else { 2 * finishers };
    reduce::plan(reduce, reduce::Shape { items, lanes: 1, batch, groups, fused }, planner)
}
