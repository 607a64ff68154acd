//! The five element types.

use half::f16;
use num_complex::{Complex32, Complex64};

/// The type of a matrix's elements. Each variant's value is CLBlast's number for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Precision {
    /// IEEE binary16, summed in single precision.
    Half = 16,
    /// `f32`.
    Single = 32,
    /// `f64`.
    Double = 64,
    /// Pairs of `f32`.
    ComplexSingle = 3232,
    /// Pairs of `f64`.
    ComplexDouble = 6464,
}

impl Precision {
    /// Every precision.
    pub const ALL: [Self; 5] = [Self::Half, Self::Single, Self::Double, Self::ComplexSingle, Self::ComplexDouble];

    /// The size of one element in a buffer.
    pub const fn bytes(self) -> usize {
        match self {
            Self::Half => 2,
            Self::Single => 4,
            Self::Double | Self::ComplexSingle => 8,
            Self::ComplexDouble => 16,
        }
    }

    /// Whether elements have an imaginary part.
    pub const fn is_complex(self) -> bool {
        matches!(self, Self::ComplexSingle | Self::ComplexDouble)
    }

    /// Whether elements are made of `f64`.
    pub const fn is_double(self) -> bool {
        matches!(self, Self::Double | Self::ComplexDouble)
    }

    /// The letter that BLAS names start with.
    pub const fn letter(self) -> char {
        match self {
            Self::Half => 'h',
            Self::Single => 's',
            Self::Double => 'd',
            Self::ComplexSingle => 'c',
            Self::ComplexDouble => 'z',
        }
    }

    /// The precision of an element's real part.
    pub const fn real(self) -> Self {
        match self {
            Self::ComplexSingle => Self::Single,
            Self::ComplexDouble => Self::Double,
            real => real,
        }
    }

    /// A value as kernels take it, in the first `number_bytes` bytes.
    pub(crate) fn encode(self, value: Scalar) -> [u8; 16] {
        let mut bytes = [0; 16];
        if self.is_double() {
            bytes.copy_from_slice([value.re, value.im].map(f64::to_ne_bytes).as_flattened());
        } else {
            bytes[..8].copy_from_slice([value.re as f32, value.im as f32].map(f32::to_ne_bytes).as_flattened());
        }
        bytes
    }

    /// The reverse of [`Self::encode`].
    #[cfg(feature = "netlib")]
    pub(crate) fn decode(self, bytes: [u8; 16]) -> Scalar {
        let part = |index: usize| match self.is_double() {
            true => f64::from_ne_bytes(bytes.as_chunks().0[index]),
            false => f32::from_ne_bytes(bytes.as_chunks().0[index]).into(),
        };
        Scalar::new(part(0), if self.is_complex() { part(1) } else { 0.0 })
    }

    /// The size of a real number in a kernel's arithmetic.
    pub(crate) const fn real_bytes(self) -> usize {
        if self.is_double() { 8 } else { 4 }
    }

    pub(crate) const fn parts(self) -> usize {
        if self.is_complex() { 2 } else { 1 }
    }

    /// The size of an element in a kernel's arithmetic.
    pub(crate) const fn number_bytes(self) -> usize {
        self.real_bytes() * self.parts()
    }
}

/// Reads CLBlast's number for a precision, its letter, or its name.
impl std::str::FromStr for Precision {
    type Err = super::Error;

    fn from_str(text: &str) -> super::Result<Self> {
        let names = |precision: Self| [precision.letter().into(), format!("{precision:?}")];
        // A spreadsheet may have written 32 as 32.0.
        let is_number = |precision: Self| text.parse() == Ok(f64::from(precision as i32));
        let found = Self::ALL.into_iter().find(|&precision| {
            is_number(precision) || names(precision).iter().any(|name| name.eq_ignore_ascii_case(text))
        });
        let refusal = || format!("{text:?} is not a precision: 16, 32, 64, 3232, 6464, or h, s, d, c, z");
        found.ok_or_else(|| super::Error::InvalidValue(refusal()))
    }
}

/// A value of any precision, held exactly.
pub type Scalar = Complex64;

mod sealed {
    pub trait Sealed {}
}

/// A type that matrices can hold: `f16`, `f32`, `f64`, `Complex32` or `Complex64`.
pub trait Element: sealed::Sealed + Copy + Default + Send + Sync + 'static {
    /// The precision of this type.
    const PRECISION: Precision;

    /// The type of its real part.
    type Part: Element;

    /// The same value in the widest type.
    fn widen(self) -> Complex64;

    /// The nearest value of this type. A real type drops the imaginary part.
    fn narrow(value: Complex64) -> Self;
}

/// An element type in which triangular systems can be solved: any but `f16`.
pub trait Solvable: Element {}

/// An element type in which rotations can be made: `f32` or `f64`.
pub trait Real: Solvable {}

macro_rules! element {
    ($type:ty, $part:ty, $precision:ident, $widen:expr, $narrow:expr) => {
        impl sealed::Sealed for $type {}

        impl Element for $type {
            const PRECISION: Precision = Precision::$precision;
            type Part = $part;

            #[inline]
            fn widen(self) -> Complex64 {
                $widen(self)
            }

            #[inline]
            fn narrow(value: Complex64) -> Self {
                $narrow(value)
            }
        }
    };
}

element!(f16, f16, Half, |x: f16| x.to_f64().into(), |z: Complex64| f16::from_f64(z.re));
element!(f32, f32, Single, |x: f32| f64::from(x).into(), |z: Complex64| z.re as f32);
element!(f64, f64, Double, Complex64::from, |z: Complex64| z.re);
element!(Complex32, f32, ComplexSingle, |z: Complex32| Complex64::new(z.re.into(), z.im.into()), |z: Complex64| {
    Complex32::new(z.re as f32, z.im as f32)
});
element!(Complex64, f64, ComplexDouble, |z| z, |z| z);

impl Solvable for f32 {}
impl Solvable for f64 {}
impl Solvable for Complex32 {}
impl Solvable for Complex64 {}
impl Real for f32 {}
impl Real for f64 {}
