//! The C types that the interfaces share.

use cl3::types::cl_mem;
use half::f16;
use num_complex::{Complex32, Complex64};

use crate::types::{Element, Mem, Precision, Result, Scalar};

/// An enum from C may hold any integer, so none is a Rust `enum`. The headers' preludes declare them.
#[cfg(feature = "clblast")]
macro_rules! c_enum {
    ($(#[$doc:meta])* $name:ident -> $meaning:ty { $($constant:ident = $value:literal => $variant:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(transparent)]
        pub struct $name(pub libc::c_int);

        #[allow(missing_docs)]
        impl $name {
            $(pub const $constant: Self = Self($value);)*
        }

        impl crate::api::c_types::Means<$meaning> for $name {
            fn decode(self) -> crate::Result<$meaning> {
                match self {
                    $(Self::$constant => Ok($variant),)*
                    Self(other) => Err(crate::Error::InvalidValue(format!("{other} is not a {}", stringify!($name)))),
                }
            }
        }
    };
}

/// The C type of one kind of argument, in the precision whose scalars have the second type.
#[cfg(feature = "clblast")]
macro_rules! c_type {
    (Scalar, $scalar:ident) => { $scalar };
    (Scalars, $scalar:ident) => { *const $scalar };
    (Real, ClFloat2) => { f32 };
    (Real, ClDouble2) => { f64 };
    (Real, $scalar:ident) => { $scalar };
    (Offsets, $scalar:ident) => { *const usize };
    ($plain:ident, $scalar:ident) => { $plain };
}

/// A C enum that stands for a `T`.
pub trait Means<T>: Copy {
    fn decode(self) -> Result<T>;
}

/// What is applied to a stored matrix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    None,
    Transpose,
    Adjoint,
}

/// `cl_mem`.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct ClMem(pub cl_mem);

impl ClMem {
    pub(crate) fn mem(self) -> Mem {
        // SAFETY: these reach us only as arguments of exported functions, whose callers hold them until we return.
        unsafe { Mem::borrow(self.0) }
    }
}

/// `cl_half`: the bits of a binary16 number.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct ClHalf(pub u16);

/// `cl_float2`: a real and an imaginary part.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(8))]
pub struct ClFloat2(pub [f32; 2]);

/// `cl_double2`: a real and an imaginary part. Its alignment matters once it is passed on the stack.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(16))]
pub struct ClDouble2(pub [f64; 2]);

/// The C type of alpha and beta in one precision.
pub trait CScalar: Copy {
    const PRECISION: Precision;
    fn scalar(self) -> Scalar;
}

macro_rules! c_scalar {
    ($type:ty, $element:ty, $convert:expr) => {
        impl CScalar for $type {
            const PRECISION: Precision = <$element as Element>::PRECISION;

            fn scalar(self) -> Scalar {
                <$element as Element>::widen($convert(self))
            }
        }
    };
}

c_scalar!(ClHalf, f16, |ClHalf(bits)| f16::from_bits(bits));
c_scalar!(f32, f32, |x| x);
c_scalar!(f64, f64, |x| x);
c_scalar!(ClFloat2, Complex32, |ClFloat2([re, im])| Complex32::new(re, im));
c_scalar!(ClDouble2, Complex64, |ClDouble2([re, im])| Complex64::new(re, im));
