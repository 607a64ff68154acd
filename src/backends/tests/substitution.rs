//! The plans of the portable solves.

use std::collections::HashSet;

use super::*;

fn solve(unknowns: usize, sides: usize) -> System {
    let square = system(unknowns, Side::Left, Triangle::Lower, Diagonal::NonUnit);
    System { x: view(Layout::ColumnMajor, unknowns, sides), ..square }
}

#[test]
fn the_device_tests_reach_every_tile() {
    let device = Device::plain_gpu();
    for precision in [Precision::Single, Precision::ComplexDouble] {
        let tile = |(unknowns, per_unit): (usize, usize)| {
            let plan = plan(&solve(unknowns, per_unit * device.compute_units), &device, precision, false);
            let [launch] = plan.launches() else { panic!("{unknowns} unknowns take several launches") };
            launch.program.options()
        };
        let tested = [(277, 1), (277, 2), (277, 4), (277, 7), (277, 9), (70, 17), (21, 17)].map(tile);
        let all = [1, 32, 33, 700].into_iter().flat_map(|unknowns| (1..100).map(move |per_unit| (unknowns, per_unit)));
        assert_eq!(all.map(tile).collect::<HashSet<_>>(), tested.into());
    }
}

#[test]
fn a_solve_has_a_diagonal_block_for_every_few_hundred_unknowns() {
    for (unknowns, blocks) in [(767, 1), (768, 2), (1500, 3), (2000, 4), (5760, 12)] {
        let plan = plan(&solve(unknowns, 300), &Device::plain_gpu(), Precision::Double, false);
        let substitutions = plan.launches().iter().filter(|launch| launch.program.family.entry == c"substitute");
        assert_eq!(substitutions.count(), blocks, "{unknowns}");
    }
}

#[test]
fn small_devices_get_a_solve_within_their_limits() {
    for (max_group_items, local_bytes) in
        [(1024, 16 << 10), (96, 16 << 10), (3, 16 << 10), (1, 1 << 10), (256, 1 << 10)]
    {
        let device = Device { max_group_items, local_bytes, ..Device::plain_gpu() };
        for (precision, sides) in Precision::ALL[1..].iter().flat_map(|&each| [(each, 1), (each, 5000)]) {
            let plan = plan(&solve(100, sides), &device, precision, false);
            let program = &plan.launches()[0].program;
            let define = |name| program.defines.iter().find(|define| define.0 == name).unwrap().1;
            let [items, rows, cols, depth] = ["ITEMS", "ROWS", "COLS", "DEPTH"].map(define);
            assert!(items <= max_group_items && (depth + 2) * items * precision.number_bytes() <= local_bytes);
            assert!(items % depth == 0 && depth % rows == 0 && rows * cols <= items, "{}", program.options());
        }
    }
}
