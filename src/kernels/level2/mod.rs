mod lines;
mod matvec;
mod matvec_shape;
mod mirrored;
mod rank_update;
mod solve;

pub use matvec::MatVec;
pub use rank_update::RankUpdate;
pub use solve::VectorSystem;
