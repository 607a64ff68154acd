use std::path::PathBuf;

/// The path in `variable`, else `name` under the XDG folder in `base` or at `home_base` in the home
/// folder. `None` if the variable is empty or `off`, or if there is no home.
pub fn user_path(variable: &str, base: &str, home_base: &str, name: &str) -> Option<PathBuf> {
    if let Some(value) = std::env::var_os(variable) {
        return (!value.is_empty() && !value.eq_ignore_ascii_case("off")).then(|| value.into());
    }
    let absolute = |variable| std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    Some(absolute(base).or_else(|| Some(absolute("HOME")?.join(home_base)))?.join(name))
}
