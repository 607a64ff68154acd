//! The rows that are shipped in `database/`, and those of the user's tuning file.

use std::path::{Path, PathBuf};

use once_cell::sync::Lazy;

use super::{ParameterFile, Row};
use crate::log::explain;

macro_rules! embedded {
    ($($name:literal),*) => { [$((Path::new($name), include_str!(concat!("../../database/", $name)))),*] };
}

/// The rows that the library was built with.
pub fn shipped_rows() -> &'static [Row] {
    static ROWS: Lazy<Vec<Row>> = Lazy::new(|| {
        let parse = |(name, text)| ParameterFile::parse(name, text).expect("the tests parse every embedded file").rows;
        embedded!["clblast.tsv", "ferroblas.tsv"].into_iter().flat_map(parse).collect()
    });
    &ROWS
}

/// Read once in a process. A broken file must not stop a BLAS call, so it counts as empty.
pub fn user_rows() -> &'static [Row] {
    static ROWS: Lazy<Vec<Row>> = Lazy::new(|| {
        let load = |path: PathBuf| {
            ParameterFile::load(&path).inspect_err(|error| explain(format_args!("ignored: {error}"))).ok()
        };
        ParameterFile::user_path().and_then(load).map_or_else(Vec::new, |file| file.rows)
    });
    &ROWS
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cl::Device;

    #[test]
    fn every_shipped_row_is_valid_on_a_large_device_and_stands_once() {
        let (device, rows) =
            (Device { max_group_items: 4096, local_bytes: 1 << 20, ..Device::plain_gpu() }, shipped_rows());
        assert_eq!(rows.iter().filter(|row| row.source == "CLBlast project").count(), 85);
        for (index, row) in rows.iter().enumerate() {
            assert_eq!(row.set.check(&device, row.precision), Ok(()), "{row:?}");
            assert!(
                !row.source.is_empty() && !rows[..index].iter().any(|earlier| earlier.competes_with(row)),
                "{row:?}"
            );
        }
    }
}
