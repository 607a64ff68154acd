//! The structured products, each built on GEMM.

mod rank_k;
mod symmetric;
mod triangular;

use std::ops::Range;

pub use rank_k::RankK;
pub use symmetric::SymmetricProduct;
pub use triangular::TriangularProduct;

use super::Target;
use crate::types::Precision;

/// Where to cut a structured matrix of which scratch memory holds only some `lines`, since thin
/// panels would be copied over and over. Half precision keeps them, so that it rounds only once.
fn halves(size: usize, lines: usize, target: &Target) -> Option<[Range<usize>; 2]> {
    let middle = (size / 2).next_multiple_of(128);
    (lines < size && (1..size).contains(&middle) && target.precision != Precision::Half)
        .then_some([0..middle, middle..size])
}
