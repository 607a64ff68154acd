//! Where the values of tuning parameters come from: overrides, the user's tuning file, shipped rows and defaults.

mod database;
mod file;
mod overrides;
mod row;
mod search;
mod set;

pub use database::shipped_rows;
pub use file::ParameterFile;
pub use overrides::{override_generation, override_parameters, try_as_row};
pub use row::{Row, Scope};
#[cfg(feature = "cxx")]
pub use search::trying;
pub use search::{Choice, choose, look_up};
pub use set::ParameterSet;

pub use crate::backends::Tunable;
pub use crate::plan::Origin;
