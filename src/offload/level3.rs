//! Splits each matrix-matrix routine into steps on tiles that fit the device.

use std::ops::Range;

use super::host_call::{Demand, HostCall};
use super::operand::HostMatrix;
use super::outcome::Outcome;
use super::tiles::Tiles;
use crate::types::{Result, Scalar, Side, Structure, View};

impl HostCall {
    /// GEMM, or GEMMT if `c` is symmetric.
    pub fn gemm(&mut self, alpha: Scalar, [a, b]: [HostMatrix; 2], beta: Scalar, c: HostMatrix) -> Outcome {
        let depth = a.view().cols;
        if c.view().is_empty() || alpha == Scalar::ZERO || depth == 0 {
            return self.scale(beta, c);
        }
        let stored_fraction = if c.view().structure == Structure::General { 1.0 } else { 0.5 };
        self.in_tiles(stored_fraction * area(c) * depth as f64, &[a, b, c], |tiles| {
            for (rows, cols) in stored_tiles(tiles, c) {
                tiles.begin(c.block(&rows, &cols), beta != Scalar::ZERO)?;
                for terms in tiles.cut(depth) {
                    multiply(
                        tiles,
                        alpha,
                        [a.block(&rows, &terms), b.block(&terms, &cols)],
                        beta_of_step(&terms, beta),
                    )?;
                }
            }
            Ok(())
        })
    }

    /// SYMM and HEMM.
    pub fn symm(&mut self, side: Side, alpha: Scalar, [a, b]: [HostMatrix; 2], beta: Scalar, c: HostMatrix) -> Outcome {
        if c.view().is_empty() || alpha == Scalar::ZERO {
            return self.scale(beta, c);
        }
        let [s, b, c] = [a, b, c].map(|matrix| matrix.transposed_if(side == Side::Right));
        let order = s.view().rows;
        self.in_tiles(area(c) * order as f64, &[s, b, c], |tiles| {
            for (rows, cols) in stored_tiles(tiles, c) {
                tiles.begin(c.block(&rows, &cols), beta != Scalar::ZERO)?;
                for terms in tiles.cut(order) {
                    let (b, beta) = (b.block(&terms, &cols), beta_of_step(&terms, beta));
                    if terms == rows {
                        tiles.step([s.block(&rows, &rows), b], |call, inputs, c| {
                            call.symm(Side::Left, alpha, inputs, beta, c)
                        })?;
                    } else if is_stored(s, &rows, &terms) {
                        multiply(tiles, alpha, [s.block(&rows, &terms), b], beta)?;
                    } else {
                        multiply(
                            tiles,
                            alpha,
                            [s.block(&terms, &rows).transposed().conjugated_if(s.view().is_hermitian()), b],
                            beta,
                        )?;
                    }
                }
            }
            Ok(())
        })
    }

    /// SYR2K and HER2K; or with no `b`, SYRK and HERK.
    pub fn rank_k(
        &mut self,
        alpha: Scalar,
        a: HostMatrix,
        b: Option<HostMatrix>,
        beta: Scalar,
        c: HostMatrix,
    ) -> Outcome {
        let (depth, is_hermitian) = (a.view().cols, c.view().is_hermitian());
        if c.view().is_empty() || alpha == Scalar::ZERO || depth == 0 {
            return self.scale(beta, c);
        }
        let operands: Vec<HostMatrix> = [a, c].into_iter().chain(b).collect();
        self.in_tiles(area(c) * depth as f64 / if b.is_some() { 1.0 } else { 2.0 }, &operands, |tiles| {
            for (rows, cols) in stored_tiles(tiles, c) {
                tiles.begin(c.block(&rows, &cols), beta != Scalar::ZERO)?;
                for terms in tiles.cut(depth) {
                    let (beta, other) = (beta_of_step(&terms, beta), b.unwrap_or(a));
                    let factors = |x: HostMatrix, y: HostMatrix| {
                        [x.block(&rows, &terms), y.block(&cols, &terms).transposed().conjugated_if(is_hermitian)]
                    };
                    if rows == cols {
                        let inputs = [a, other].map(|factor| factor.block(&rows, &terms));
                        tiles.step(inputs, |call, [a, other], c| call.rank_k(alpha, a, b.map(|_| other), beta, c))?;
                        continue;
                    }
                    multiply(tiles, alpha, factors(a, other), beta)?;
                    if let Some(b) = b {
                        multiply(tiles, if is_hermitian { alpha.conj() } else { alpha }, factors(b, a), Scalar::ONE)?;
                    }
                }
            }
            Ok(())
        })
    }

    pub fn trmm(&mut self, side: Side, alpha: Scalar, a: HostMatrix, b: HostMatrix) -> Outcome {
        self.with_triangle(side, alpha, [a, b], |tiles, [t, x], cols, order| {
            // The rows go backwards, so that a tile changes only after every step that reads it.
            for (index, rows) in order.iter().enumerate().rev() {
                tiles.begin(x.block(rows, cols), true)?;
                tiles.step([t.block(rows, rows)], |call, [t], x| call.trmm(Side::Left, alpha, t, x))?;
                for terms in &order[..index] {
                    multiply(tiles, alpha, [t.block(rows, terms), x.block(terms, cols)], Scalar::ONE)?;
                }
            }
            Ok(())
        })
    }

    pub fn trsm(&mut self, side: Side, alpha: Scalar, a: HostMatrix, b: HostMatrix) -> Outcome {
        self.with_triangle(side, alpha, [a, b], |tiles, [t, x], cols, order| {
            for (index, rows) in order.iter().enumerate() {
                tiles.begin(x.block(rows, cols), true)?;
                let mut factor = alpha;
                for terms in &order[..index] {
                    multiply(tiles, -Scalar::ONE, [t.block(rows, terms), x.block(terms, cols)], factor)?;
                    factor = Scalar::ONE;
                }
                tiles.step([t.block(rows, rows)], |call, [t], x| call.trsm(Side::Left, factor, t, x))?;
            }
            Ok(())
        })
    }

    /// `panel` gets the operands with the triangle on the left, some columns, and the rows in the order of substitution.
    fn with_triangle(
        &mut self,
        side: Side,
        alpha: Scalar,
        operands: [HostMatrix; 2],
        panel: impl Fn(&mut Tiles, [HostMatrix; 2], &Range<usize>, &[Range<usize>]) -> Result<()>,
    ) -> Outcome {
        let [t, x] = operands.map(|matrix| matrix.transposed_if(side == Side::Right));
        if x.view().is_empty() || alpha == Scalar::ZERO {
            return self.scale(alpha, x);
        }
        self.in_tiles(area(x) * t.view().rows as f64 / 2.0, &[t, x], |tiles| {
            let mut order = tiles.cut(t.view().rows);
            if t.view().is_upper() {
                order.reverse();
            }
            tiles.cut(x.view().cols).iter().try_for_each(|cols| panel(tiles, [t, x], cols, &order))
        })
    }

    /// `C = factor C`, as a product of no terms.
    fn scale(&mut self, factor: Scalar, c: HostMatrix) -> Outcome {
        if c.view().is_empty() || factor == Scalar::ONE {
            return Ok(());
        }
        self.in_tiles(area(c), &[c], |tiles| {
            stored_tiles(tiles, c).iter().try_for_each(|(rows, cols)| {
                tiles.begin(c.block(rows, cols), factor != Scalar::ZERO)?;
                tiles.step([], |call, [], c| match c.structure {
                    Structure::General => {
                        call.gemm(Scalar::ZERO, View { cols: 0, ..c }, View { rows: 0, ..c }, factor, c)
                    }
                    _ => {
                        call.rank_k(Scalar::ZERO, View { cols: 0, structure: Structure::General, ..c }, None, factor, c)
                    }
                })
            })
        })
    }

    fn in_tiles(
        &mut self,
        multiplications: f64,
        operands: &[HostMatrix],
        job: impl FnOnce(&mut Tiles) -> Result<()>,
    ) -> Outcome {
        let demand = Demand { multiplications, operands, is_whole: false, programs: 1 };
        self.run_if_faster(demand, |device| job(&mut Tiles::new(device, operands)))
    }
}

fn area(matrix: HostMatrix) -> f64 {
    matrix.view().rows as f64 * matrix.view().cols as f64
}

/// Only the first step on a tile scales it.
fn beta_of_step(terms: &Range<usize>, beta: Scalar) -> Scalar {
    if terms.start == 0 { beta } else { Scalar::ONE }
}

fn multiply(tiles: &mut Tiles, alpha: Scalar, factors: [HostMatrix; 2], beta: Scalar) -> Result<()> {
    tiles.step(factors, |call, [a, b], c| call.gemm(alpha, a, b, beta, c))
}

fn is_stored(matrix: HostMatrix, rows: &Range<usize>, cols: &Range<usize>) -> bool {
    let view = matrix.view();
    view.structure == Structure::General || rows == cols || view.is_upper() == (rows.start < cols.start)
}

/// The rows and columns of each tile that holds stored entries, in column-major order.
fn stored_tiles(tiles: &Tiles, matrix: HostMatrix) -> Vec<(Range<usize>, Range<usize>)> {
    let column = |cols: Range<usize>| tiles.cut(matrix.view().rows).into_iter().map(move |rows| (rows, cols.clone()));
    tiles
        .cut(matrix.view().cols)
        .into_iter()
        .flat_map(column)
        .filter(|(rows, cols)| is_stored(matrix, rows, cols))
        .collect()
}
