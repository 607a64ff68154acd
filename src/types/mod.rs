//! Plain values that every layer shares.

mod error;
mod layout;
mod precision;
mod view;

pub use error::{Error, Operand, Result};
pub use layout::{Diagonal, Layout, Side, Triangle};
pub use precision::{Element, Precision, Scalar, Solvable};
pub use view::{Mem, TriangularView, View};
