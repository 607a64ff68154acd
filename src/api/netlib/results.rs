//! Turns what a routine computes into what its exported function returns.

use num_complex::{Complex32, Complex64};

use super::dialect::{Dialect, ResultClass};
use crate::types::{Element, Scalar};

/// What the body of a routine gives. A double holds any index exactly.
pub trait Value {
    fn value(self) -> Scalar;
}

impl Value for () {
    fn value(self) -> Scalar {
        Scalar::ZERO
    }
}

impl Value for i32 {
    fn value(self) -> Scalar {
        f64::from(self).into()
    }
}

impl Value for Scalar {
    fn value(self) -> Scalar {
        self
    }
}

/// What an exported function returns.
pub trait Returned {
    const CLASS: ResultClass;

    fn of(value: Scalar, dialect: Dialect) -> Self;
}

macro_rules! returned {
    ($($type:ty: $class:ident => $convert:expr),*) => {
        $(impl Returned for $type {
            const CLASS: ResultClass = ResultClass::$class;

            fn of(value: Scalar, _: Dialect) -> Self {
                $convert(value)
            }
        })*
    };
}
returned!(
    (): Other => |_| (),
    isize: Other => |value: Scalar| value.re as isize,
    usize: Other => |value: Scalar| value.re as usize,
    f32: Other => f32::narrow,
    f64: Other => f64::narrow,
    Complex32: Complex => Complex32::narrow,
    Complex64: Complex => Complex64::narrow
);

/// The register that returns a Fortran `REAL`: either a float in its low half, or the double that f2c returns.
#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
#[repr(transparent)]
pub struct FortranReal(f64);

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
impl Returned for FortranReal {
    const CLASS: ResultClass = ResultClass::Real;

    fn of(value: Scalar, dialect: Dialect) -> Self {
        let single = f32::narrow(value);
        Self(if dialect == Dialect::RealAsDouble { single.into() } else { f64::from_bits(single.to_bits().into()) })
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
pub type FortranReal = f32;
