//! Plain values that every layer shares.

mod batch;
mod convolution;
mod error;
mod layout;
mod mem;
mod precision;
mod rules;
mod stack;
mod structure;
mod vector;
mod view;

pub use batch::{Batch, Member, MemberList};
pub use convolution::{Axis, Convolution};
pub use error::{Error, Operand, Result};
pub use layout::{Diagonal, Layout, Side, Triangle};
pub use mem::Mem;
pub use precision::{Element, Precision, Real, Scalar, Solvable};
pub use rules::Rules;
pub use stack::{Arrays, Stack};
pub use structure::{Bounds, Storage, Structure};
pub use vector::VectorView;
pub use view::View;
