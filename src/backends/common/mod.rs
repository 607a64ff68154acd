//! The launches of the kernels in `kernels/common/`, which serve several back ends with work-groups of different shapes.

pub mod copy;
pub mod elementwise;
pub mod factor;
mod lines;
pub mod map;
pub mod matvec;
pub mod members;
mod ranges;
pub mod rank_update;
pub mod reduce;
pub mod rotation;
pub mod tiny_products;
pub mod trsv;

pub use lines::Lines;
pub use ranges::Ranges;
pub use trsv::TRSV_ROUTINE;
