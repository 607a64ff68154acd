//! The launch of `kernels/common/map.cl`.

use crate::plan::pieces::share_size;
use crate::plan::places::{NO_VECTOR, long, members, vector};
use crate::plan::{Argument, Family, Map, MapOperation, Planned, Planner};
use crate::types::{Mem, Member, VectorView};

static MAP: Family = Family::new(c"map", &["common/map.cl"]);

/// How the elements are dealt out.
pub struct Shape {
    pub items: usize,
    /// The adjacent elements of one access.
    pub lanes: usize,
    /// The accesses that an item has in flight.
    pub batch: usize,
    pub most_groups: usize,
    /// Whether a launch is quicker with small arguments.
    pub prefers_compact: bool,
}

#[inline(always)]
pub fn plan(map: &Map, shape: Shape, planner: &mut Planner) -> Planned {
    let (x, calls) = (map.vectors[0], map.batch.map_or(1, |batch| batch.count()));
    let written = || map.vectors.iter().zip(map.operation.writes()).filter_map(|(view, writes)| writes.then_some(view));
    // An output with an increment of 0 must be written in order.
    let Shape { items, lanes, batch, most_groups, prefers_compact } = match written().any(|view| view.step == 0) {
        true => Shape { items: 1, lanes: 1, batch: 1, most_groups: 1, ..shape },
        false => shape,
    };
    let share = share_size(x.len, most_groups.div_ceil(calls), items * lanes * batch);
    let output = written().map(|view| view.buffer).find(|&buffer| buffer != Mem::SCRATCH).unwrap_or(Mem::SCRATCH);

    let listed = map.batch.is_some();
    let is_bare = |view: &VectorView| view.offset == 0 && view.step == 1 && !view.conjugate;
    let is_one_group = share >= x.len && !listed;
    let compact =
        prefers_compact && is_one_group && map.operation <= MapOperation::Axpy && map.vectors.iter().all(is_bare);
    let defines = [
        ("OPERATION", map.operation as usize),
        ("ITEMS", items),
        ("LANES", lanes),
        ("BATCH", batch),
        ("LISTED", listed.into()),
        ("COMPACT", compact.into()),
    ];
    let program = planner.program(&MAP, items, defines);
    if compact {
        let y = map.vectors.get(1).map_or(Argument::Unused, |y| Argument::Buffer(y.buffer));
        let arguments = [long(x.len), Argument::Scalar(map.alpha), Argument::Buffer(x.buffer), y];
        return planner.launch(&program, 1, output, &[&arguments]);
    }
    let [y, z] = [1, 2].map(|index| map.vectors.get(index).map_or(NO_VECTOR, |&view| vector(view)));
    let head = [long(x.len), long(share), Argument::Scalar(map.alpha), Argument::Scalar(map.beta)];
    let row = |member: Member| ([0, 1, 2].map(|operand| member.offset(operand)), member.scalars([map.alpha, map.beta]));
    let table = map.batch.map_or(Ok(Argument::Unused), |batch| members(batch.members().map(row), planner))?;
    // Most operations do without the last two buffers.
    let rare: &[_] = if listed || map.operation >= MapOperation::Rotm { &[z[0], table] } else { &[] };
    planner.launch(&program, calls * x.len.div_ceil(share), output, &[&head, &vector(x), &y, &z[1..], rare])
}
