mod map;
mod reduce;
mod rotation;

pub use map::{Map, MapOperation};
pub use reduce::{Reduce, Reduction};
pub use rotation::Rotation;
