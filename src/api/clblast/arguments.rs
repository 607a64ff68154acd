//! The C types of the arguments, and their translation.
//!
//! An enum from C may hold any integer, so none is a Rust `enum`. `cbindgen.toml` declares them.

use cl3::types::cl_mem;
use half::f16;
use num_complex::{Complex32, Complex64};

use crate::types::{Diagonal, Element, Error, Layout, Mem, Precision, Result, Scalar, Side, Triangle};

macro_rules! c_enum {
    ($(#[$doc:meta])* $name:ident -> $meaning:ty { $($constant:ident = $value:literal => $variant:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(transparent)]
        pub struct $name(pub libc::c_int);

        #[allow(missing_docs)]
        impl $name {
            $(pub const $constant: Self = Self($value);)*

            pub(super) fn decode(self) -> Result<$meaning> {
                match self {
                    $(Self::$constant => Ok($variant),)*
                    Self(other) => Err(Error::InvalidValue(format!("{other} is not a {}", stringify!($name)))),
                }
            }
        }
    };
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Operation {
    None,
    Transpose,
    Adjoint,
}

c_enum! {
    /// How matrices lie in memory.
    CLBlastLayout -> Layout {
        ROW_MAJOR = 101 => Layout::RowMajor,
        COL_MAJOR = 102 => Layout::ColumnMajor,
    }
}
c_enum! {
    /// What is applied to a stored matrix.
    CLBlastTranspose -> Operation {
        NO = 111 => Operation::None,
        YES = 112 => Operation::Transpose,
        CONJUGATE = 113 => Operation::Adjoint,
    }
}
c_enum! {
    /// The stored half of a triangular matrix.
    CLBlastTriangle -> Triangle {
        UPPER = 121 => Triangle::Upper,
        LOWER = 122 => Triangle::Lower,
    }
}
c_enum! {
    /// Whether a triangle's diagonal is all ones.
    CLBlastDiagonal -> Diagonal {
        NON_UNIT = 131 => Diagonal::NonUnit,
        UNIT = 132 => Diagonal::Unit,
    }
}
c_enum! {
    /// The side on which a triangle stands.
    CLBlastSide -> Side {
        LEFT = 141 => Side::Left,
        RIGHT = 142 => Side::Right,
    }
}
c_enum! {
    /// An element type.
    CLBlastPrecision -> Precision {
        HALF = 16 => Precision::Half,
        SINGLE = 32 => Precision::Single,
        DOUBLE = 64 => Precision::Double,
        COMPLEX_SINGLE = 3232 => Precision::ComplexSingle,
        COMPLEX_DOUBLE = 6464 => Precision::ComplexDouble,
    }
}

c_enum! {
    /// Whether a filter's taps are reversed.
    CLBlastKernelMode -> bool {
        CROSS_CORRELATION = 151 => false,
        CONVOLUTION = 152 => true,
    }
}

/// `cl_mem`.
#[derive(Clone, Copy, Debug)]
#[repr(transparent)]
pub struct ClMem(pub cl_mem);

impl ClMem {
    pub(super) fn mem(self) -> Mem {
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
pub(super) trait CScalar: Copy {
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
