//! The structured products, each built on GEMM.

mod rank_k;
mod symmetric;
mod triangular;

pub use rank_k::RankK;
pub use symmetric::SymmetricProduct;
pub use triangular::TriangularProduct;
