//! The seeded choices of a property test.

use ferroblas::{Backend, Complex64, Diagonal, Element, Layout, Side, Stream, Triangle};

use super::{Form, Kind, Op, Placement, Rig, Storage, Stored, rounded, uniform};

pub struct Trial<'rig> {
    pub rig: &'rig Rig,
    pub backend: Backend,
    pub random: fastrand::Rng,
    round: usize,
    /// What the round's number still has to say about the cases that `each` goes through.
    digits: usize,
    largest: usize,
}

impl<'rig> Trial<'rig> {
    /// `FERROBLAS_TEST_SEED` draws other cases.
    pub fn run(rig: &'rig Rig, backend: Backend, rounds: usize, largest: usize, property: impl Fn(&mut Self)) {
        let seed = super::setting("FERROBLAS_TEST_SEED", 0);
        for round in 0..rounds {
            println!("{backend}, round {round}");
            let random = fastrand::Rng::with_seed(seed << 32 | round as u64);
            property(&mut Self { rig, backend, random, round, digits: round, largest });
        }
    }

    pub fn stream(&self) -> Stream<'rig> {
        self.rig.stream(self.backend)
    }

    /// Successive rounds go through every combination of these choices, the first one fastest.
    pub fn each<V: Copy>(&mut self, values: &[V]) -> V {
        let value = values[self.digits % values.len()];
        self.digits /= values.len();
        value
    }

    pub fn any<V: Copy>(&mut self, values: &[V]) -> V {
        values[self.random.usize(..values.len())]
    }

    /// Near the largest in every fifth round, and otherwise as often tiny as not.
    pub fn size(&mut self) -> usize {
        let largest = self.largest as f64;
        if self.round.is_multiple_of(5) {
            self.largest - self.random.usize(..=self.largest / 8)
        } else {
            largest.powf(self.random.f64()) as usize
        }
    }

    pub fn scalar<T: Element>(&mut self) -> Complex64 {
        let ordinary = uniform(&mut self.random) + 1.5;
        rounded::<T>(self.any(&[ordinary, ordinary, -ordinary, Complex64::ONE, Complex64::ZERO]))
    }

    pub fn layout(&mut self) -> Layout {
        self.each(&[Layout::ColumnMajor, Layout::RowMajor])
    }

    pub fn side(&mut self) -> Side {
        self.each(&[Side::Left, Side::Right])
    }

    pub fn op<T: Element>(&mut self) -> Op {
        self.each(Op::all::<T>())
    }

    /// A buffer of exactly the needed size half of the time.
    pub fn placement(&mut self, layout: Layout) -> Placement {
        Placement {
            tail: self.any(&[0, 40]),
            ..self.any(&[Placement::TIGHT, Placement::ODD, Placement::ALIGNED]).with_layout(layout)
        }
    }

    /// A dense matrix that is rows x cols once `op` is applied.
    pub fn general(&mut self, layout: Layout, op: Op, rows: usize, cols: usize) -> Form {
        let (rows, cols) = if op == Op::Plain { (rows, cols) } else { (cols, rows) };
        Form {
            rows,
            cols,
            storage: Storage::Dense,
            kind: Kind::General,
            triangle: Triangle::Upper,
            placement: self.placement(layout),
        }
    }

    pub fn vector(&mut self, len: usize) -> Form {
        Form {
            storage: Storage::Vector(self.any(&[1, 1, 1, 2, -1, -3])),
            ..self.general(Layout::ColumnMajor, Op::Plain, len, 1)
        }
    }

    pub fn array(&mut self, len: usize) -> Form {
        Form { storage: Storage::Vector(1), ..self.vector(len) }
    }

    /// A band may be wider than its matrix.
    pub fn band_width(&mut self, n: usize) -> usize {
        let partial = self.random.usize(..=n);
        self.any(&[0, 1, partial, partial, n + 2])
    }

    /// One triangle of an n x n matrix, in one of the first `storages` of dense, packed and banded.
    pub fn half(&mut self, layout: Layout, n: usize, kind: Kind, storages: usize) -> Form {
        let (triangle, width) = (self.each(&[Triangle::Lower, Triangle::Upper]), self.band_width(n));
        let band = if triangle == Triangle::Lower { Storage::Band(width, 0) } else { Storage::Band(0, width) };
        let storage = self.each(&[Storage::Dense, Storage::Packed, band][..storages]);
        Form { storage, kind, triangle, ..self.general(layout, Op::Plain, n, n) }
    }

    pub fn triangular(&mut self) -> Kind {
        Kind::Triangular(self.any(&[Diagonal::NonUnit, Diagonal::Unit]))
    }

    /// Symmetric or Hermitian, where they differ.
    pub fn mirrored<T: Element>(&mut self) -> Kind {
        self.each(&[Kind::Symmetric, Kind::Hermitian][..if T::PRECISION.is_complex() { 2 } else { 1 }])
    }

    /// Random entries, or NaNs if they are to be multiplied by a `factor` of 0.
    pub fn fill<T: Element>(&mut self, form: Form, factor: Complex64) -> Stored<T> {
        Stored::new(
            self.rig,
            form,
            |_, _| if factor == Complex64::ZERO { f64::NAN.into() } else { uniform(&mut self.random) },
        )
    }

    pub fn random_vector<T: Element>(&mut self, len: usize, factor: Complex64) -> Stored<T> {
        let form = self.vector(len);
        self.fill(form, factor)
    }

    pub fn random_matrix<T: Element>(
        &mut self,
        layout: Layout,
        op: Op,
        (rows, cols): (usize, usize),
        factor: Complex64,
    ) -> Stored<T> {
        let form = self.general(layout, op, rows, cols);
        self.fill(form, factor)
    }

    pub fn random_array<T: Element>(&mut self, len: usize, factor: Complex64) -> Stored<T> {
        let form = self.array(len);
        self.fill(form, factor)
    }
}
