//! Where a user's files live: the XDG folders, `~/Library` on macOS, and `AppData` on Windows.

use std::path::PathBuf;

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

/// One of the folders that the system gives each user.
#[derive(Clone, Copy)]
pub enum Place {
    /// For what can be made again.
    Cache,
    /// For what the user chose.
    Configuration,
}

/// The path in `variable`, else the project's own folder in `place`, followed by `names`. `None` if
/// the variable is empty or `off`, or if there is no home.
pub fn user_path(variable: &str, place: Place, names: &[&str]) -> Option<PathBuf> {
    if let Some(value) = std::env::var_os(variable) {
        return (!value.is_empty() && !value.eq_ignore_ascii_case("off")).then(|| value.into());
    }
    let folders = choose_native_strategy().ok()?;
    let mut path = match place {
        Place::Cache => folders.cache_dir(),
        Place::Configuration => folders.config_dir(),
    };
    path.push("ferroblas");
    path.extend(names);
    path.is_absolute().then_some(path)
}
