//! CLBlast's kernels that have no counterpart here. Programs may ask for their values and set them again.

use crate::backends::common::Ranges;
use crate::plan::{Demand, Parameters, Values};
use crate::types::{Precision, Result};

macro_rules! idle {
    ($($static:ident = $kernel:literal: $($name:literal)*;)*) => {$(
        pub static $static: Parameters = Parameters {
            kernel: $kernel,
            timed_on: None,
            names: &[$($name),*],
            demand,
            defaults: |_, _| vec![vec![1; $static.names.len()]],
            moves: &[],
        };
    )*};
}

idle! {
    XGEMV_FAST = "XgemvFast": "VW2" "WGS2" "WPT2";
    XGEMV_FAST_ROT = "XgemvFastRot": "VW3" "WGS3" "WPT3";
    COPY = "Copy": "COPY_DIMX" "COPY_DIMY" "COPY_VW" "COPY_WPT";
    PAD = "Pad": "PAD_DIMX" "PAD_DIMY" "PAD_WPTX" "PAD_WPTY";
    TRANSPOSE = "Transpose": "TRA_DIM" "TRA_PAD" "TRA_SHUFFLE" "TRA_WPT";
    INVERT = "Invert": "INTERNAL_BLOCK_SIZE" "LOCALPAD" "TMMWGSX" "TMMWGSY";
}

fn demand(values: &Values, _: Precision) -> Result<Demand> {
    let widths = &["VW2", "VW3", "COPY_VW", "TRA_WPT"];
    Ranges { switches: &["TRA_SHUFFLE", "LOCALPAD"], paddings: &["TRA_PAD"], widths }.check(values)?;
    Ok(Demand::default())
}
