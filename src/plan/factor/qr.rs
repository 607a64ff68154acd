//! Householder QR, and products with its `Q` a block of reflectors at a time.

use std::ops::Range;

use super::{Members, Step, bisected};
use crate::plan::pieces::{piece_size, pieces};
use crate::plan::{Planned, Planner, Problem, SCRATCH_ALIGNMENT, require};
use crate::types::{Arrays, Diagonal, Mem, Scalar, Stack, Structure, Triangle, View};

/// A block of this many reflectors makes products deep enough to be fast.
const MOST_REFLECTORS: usize = 128;

/// The reflectors under the diagonal of `a`, whose product is `Q`. Conjugated ones stand for its conjugate.
#[derive(Clone, Copy)]
struct Reflectors {
    count: usize,
    a: Stack,
    tau: Arrays,
}

impl Reflectors {
    fn part(self, cols: Range<usize>) -> Self {
        Self { a: self.a.block(cols.start..self.a.view.rows, cols.clone()), tau: self.tau.shifted(cols.start), ..self }
    }

    /// The blocks whose copies fit half of the scratch memory, which leaves the rest for their products.
    fn blocks(self, planner: &Planner) -> Planned<impl DoubleEndedIterator<Item = Range<usize>> + use<>> {
        let (m, k) = self.a.view.shape();
        let fitting = planner.room_for_copies() / 4 / planner.aligned_ld(m);
        require(fitting > 0)?;
        Ok(pieces(k, fitting.min(MOST_REFLECTORS)))
    }

    /// `C = Q C`, or `C = Qᴴ C`.
    fn apply(self, adjoint: bool, c: Stack, planner: &mut Planner) -> Planned {
        let mut blocks = self.blocks(planner)?;
        let each = |cols: Range<usize>| {
            self.part(cols.clone()).apply_block(adjoint, c.rows(cols.start..c.view.rows), None, planner)
        };
        if adjoint { blocks.try_for_each(each) } else { blocks.rev().try_for_each(each) }
    }

    /// The same for one block. With `V` the reflectors and `D` their tau, `Q = I - V T Vᴴ`, where `T` solves
    /// `(I + D U) T = D` and `U` is the part of `Vᴴ V` above the diagonal. So `T` is never formed: a solve applies it.
    ///
    /// `identity` is filled with that matrix, from its last rows up, once the reflectors have been copied.
    fn apply_block(self, adjoint: bool, c: Stack, identity: Option<Stack>, planner: &mut Planner) -> Planned {
        planner.attempt(|planner| {
            let ((m, k), bytes) = (self.a.view.shape(), planner.precision.bytes());
            let room = planner.room_for_copies().saturating_sub(3 * SCRATCH_ALIGNMENT / bytes);
            let (copy, line) = (2 * k * planner.aligned_ld(m), planner.aligned_ld(k));
            let width = piece_size(c.view.cols, (room.saturating_sub(copy) / line).saturating_sub(k), 1)?;
            let together = piece_size(self.count, room / (copy + line * (k + width)), 1)?;
            let mut reserve = |rows, cols| Members(together).reserve((rows, cols), planner);
            let (copies, gram, products) = (reserve(m, 2 * k)?, reserve(k, k)?, reserve(k, width)?);
            let (v, scaled) = (copies.columns(0..k), copies.columns(k..2 * k).adjoint());
            let triangle = if adjoint { Triangle::Lower } else { Triangle::Upper };
            let conjugate_tau = adjoint == self.a.view.conjugate;

            for own in pieces(self.count, together) {
                let (members, a, tau) = (Members(own.len()), self.a.skip(own.start), self.tau.skip(own.start));
                members.step(Step::ExpandReflectors { a, tau, conjugate_tau, v: copies }, planner)?;
                if let Some(a) = identity {
                    members.step(Step::Identity { a: a.skip(own.start), diagonal: a.view.rows - m }, planner)?;
                }
                members.multiply(1.0, [scaled, v], Scalar::ZERO, gram, planner)?;
                for cols in pieces(c.view.cols, width) {
                    let (w, c) = (products.columns(0..cols.len()), c.skip(own.start).columns(cols));
                    members.multiply(1.0, [scaled, c], Scalar::ZERO, w, planner)?;
                    members.solve(gram.with_structure(Structure::Triangular(triangle, Diagonal::Unit)), w, planner)?;
                    members.multiply(-1.0, [v, w], Scalar::ONE, c, planner)?;
                }
            }
            Ok(())
        })
    }
}

/// `A = Q R`, with `R` and the reflectors overwriting `A`.
#[derive(Clone, Copy)]
pub struct Qr {
    pub count: usize,
    pub a: Stack,
    pub tau: Arrays,
}

impl Qr {
    fn reflectors(&self, cols: Range<usize>) -> Reflectors {
        Reflectors { count: self.count, a: self.a, tau: self.tau }.part(cols)
    }

    /// Factors some columns that all earlier ones have updated.
    fn plan_columns(&self, cols: Range<usize>, planner: &mut Planner) -> Planned {
        let Reflectors { count, a, tau } = self.reflectors(cols.clone());
        let in_copy = |a, planner: &mut Planner| Self { count, a, tau }.plan_columns(0..cols.len(), planner);
        let copied = Members(count).in_column_major(a, planner, in_copy);
        if copied.or_else(|_| Members(count).step(Step::QrPanel { a, tau }, planner)).is_ok() {
            return Ok(());
        }
        let [first, second] = bisected(cols)?;
        self.plan_columns(first.clone(), planner)?;
        self.plan_update(first, second.clone(), planner)?;
        self.plan_columns(second, planner)
    }

    /// Applies the `factored` columns' reflectors to `later` ones.
    fn plan_update(&self, factored: Range<usize>, later: Range<usize>, planner: &mut Planner) -> Planned {
        if later.is_empty() {
            return Ok(());
        }
        let c = self.a.block(factored.start..self.a.view.rows, later);
        self.reflectors(factored).apply(true, c, planner)
    }
}

impl Problem for Qr {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let (m, n) = self.a.view.shape();
        pieces(m.min(n), MOST_REFLECTORS).try_for_each(|cols| {
            self.plan_columns(cols.clone(), planner)?;
            self.plan_update(cols.clone(), cols.end..n, planner)
        })
    }

    fn multiplies(&self) -> bool {
        true
    }
}

/// `B = Q B`, or `B = Qᴴ B`, for the `Q` of the reflectors in `a`. Conjugated ones stand for its conjugate.
pub struct MultiplyByQ {
    pub count: usize,
    pub a: Stack,
    pub tau: Arrays,
    pub adjoint: bool,
    pub b: Stack,
}

impl Problem for MultiplyByQ {
    fn plan(&self, planner: &mut Planner) -> Planned {
        Reflectors { count: self.count, a: self.a, tau: self.tau }.apply(self.adjoint, self.b, planner)
    }

    fn multiplies(&self) -> bool {
        true
    }
}

/// Overwrites `A` with the first columns of the `Q` of the reflectors in its first `k` columns.
#[derive(Clone, Copy)]
pub struct FormQ {
    pub count: usize,
    pub a: Stack,
    pub k: usize,
    pub tau: Arrays,
}

impl Problem for FormQ {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let (Self { count, a, k, tau }, (m, n)) = (*self, self.a.view.shape());
        if k < n {
            Members(count).step(Step::Identity { a: a.columns(k..n), diagonal: k }, planner)?;
        }
        // From the last block back, each one's columns become those of the identity as soon as it has been copied.
        let all = Reflectors { count, a: a.map(|view| View { cols: k, ..view }), tau };
        all.blocks(planner)?.rev().try_for_each(|cols| {
            let (c, own) = (a.block(cols.start..m, cols.start..n), a.columns(cols.clone()));
            all.part(cols).apply_block(false, c, Some(own), planner)
        })
    }

    fn multiplies(&self) -> bool {
        true
    }
}

/// Overwrites `A`, which is no wider than it is tall, with its QR factors, and the first rows of `B` with the `X` that
/// makes `A X - B` least.
pub struct LeastSquares {
    pub count: usize,
    pub a: Stack,
    pub b: Stack,
    pub info: Arrays,
}

impl Problem for LeastSquares {
    fn plan(&self, planner: &mut Planner) -> Planned {
        let n = self.a.view.cols;
        let together = piece_size(self.count, planner.room_for_copies() / 8 / n, 1)?;
        let offset = planner.reserve_array(together * n, planner.precision.bytes())?;
        let tau = Arrays { buffer: Mem::SCRATCH, offset, stride: n };
        pieces(self.count, together).try_for_each(|own| {
            let (count, a, b) = (own.len(), self.a.skip(own.start), self.b.skip(own.start));
            planner.add(&Qr { count, a, tau })?;
            planner.add(&MultiplyByQ { count, a, tau, adjoint: true, b })?;
            let r = a.rows(0..n).with_structure(Structure::Triangular(Triangle::Upper, Diagonal::NonUnit));
            Members(count).step(Step::FindZeroPivot { a: r, info: self.info.skip(own.start) }, planner)?;
            Members(count).solve(r, b.rows(0..n), planner)
        })
    }

    fn multiplies(&self) -> bool {
        true
    }
}
