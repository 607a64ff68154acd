//! Each tile and storage of the portable back end's substitution kernel, in strict mode.

mod common;

use common::properties::level2::solve_in_form;
use common::{Form, Kind, Op, Placement, Rig, Storage, Stored, Trial, Trsm, entries, types};
use ferroblas::{Backend, Complex64, Diagonal, Layout, Solvable, Triangle};

/// More than a group holds at a time on any device, and no whole number of steps.
const UNKNOWNS: usize = 277;

/// The right-hand sides for each compute unit choose the tile. A test of the plans holds these to every tile.
fn each_tile<T: Solvable>() {
    let rig = Rig::shared();
    let shapes = [(UNKNOWNS, 1), (UNKNOWNS, 2), (UNKNOWNS, 4), (UNKNOWNS, 7), (UNKNOWNS, 9), (70, 17), (21, 17)];
    for (index, (unknowns, per_unit)) in shapes.into_iter().enumerate() {
        let sides = per_unit * rig.device.compute_units - usize::from(per_unit > 2 && rig.device.compute_units > 1);
        let (op, diagonal) =
            (Op::all::<T>()[index % Op::all::<T>().len()], [Diagonal::NonUnit, Diagonal::Unit][index / 2 % 2]);
        // The two sides read the triangle along its columns and along its rows.
        for case in Trsm::new(unknowns, sides, Placement::TIGHT).in_four_ways().skip(index % 2).step_by(2) {
            Trsm { op, diagonal, ..case }.check::<T>(rig, Backend::Portable);
        }
    }
}

#[test]
fn each_tile_in_single_precision() {
    each_tile::<types::s>();
}

#[test]
fn each_tile_in_complex_double_precision() {
    if !Rig::shared().backends_for::<types::z>().is_empty() {
        each_tile::<types::z>();
    }
}

#[test]
fn alpha_is_applied_once_across_diagonal_blocks() {
    for case in Trsm::new(801, 2, Placement::ODD).in_four_ways() {
        case.check::<f32>(Rig::shared(), Backend::Portable);
    }
}

/// A later chunk starts in the middle of the storage, and an upper triangle is walked backwards from there.
#[test]
fn vector_solves_in_chunks_find_their_place_in_every_storage() {
    let n = 801;
    Trial::run(Rig::shared(), Backend::Portable, 12, n, |trial| {
        let (triangle, layout) = (trial.each(&[Triangle::Lower, Triangle::Upper]), trial.layout());
        let band = if triangle == Triangle::Lower { Storage::Band(780, 0) } else { Storage::Band(0, 780) };
        let (storage, kind) =
            (trial.each(&[Storage::Dense, Storage::Packed, band]), Kind::Triangular(Diagonal::NonUnit));
        let form = Form { storage, kind, triangle, ..trial.general(layout, Op::Plain, n, n) };
        solve_in_form::<f32>(trial, form, Op::Plain, |value, row, col| entries::well_conditioned(n)(value, row == col));
    });
}

#[test]
fn an_infinity_does_not_leave_a_band_without_off_diagonals() {
    let (rig, placement) = (Rig::shared(), Placement::ODD);
    let right_hand_side = |row: usize| if row % 37 == 3 { f64::INFINITY } else { 6.0 };
    for layout in [Layout::ColumnMajor, Layout::RowMajor] {
        let (storage, kind) = (Storage::Band(0, 0), Kind::Triangular(Diagonal::NonUnit));
        let placement = placement.with_layout(layout);
        let form = Form { rows: UNKNOWNS, cols: UNKNOWNS, storage, kind, triangle: Triangle::Lower, placement };
        let a = Stored::<f32>::new(rig, form, |_, _| Complex64::from(2.0));
        let x = rig.vector::<f32>(&(0..UNKNOWNS).map(right_hand_side).collect::<Vec<_>>());
        ferroblas::trsv(&mut rig.stream(Backend::Portable), a.triangular(Op::Plain), x.vector()).unwrap();
        assert_eq!(x.reals(rig), (0..UNKNOWNS).map(|row| right_hand_side(row) / 2.0).collect::<Vec<_>>());
    }
}
