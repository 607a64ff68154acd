//! Decodes the arguments of either convention, and refuses the first that reference BLAS would.

use std::ffi::{c_int, c_void};
use std::ops::RangeInclusive;

use num_complex::Complex32;

use crate::api::c_types::{ClMem, Means, Operation};
use crate::api::operands::Stored;
use crate::offload::{HostMatrix, HostVector, Outcome, Stop};
use crate::types::{Diagonal, Element, Layout, Precision, Result, Scalar, Side, Triangle, View};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Convention {
    Cblas,
    Fortran,
}

/// An argument as it was passed. Making one does no arithmetic, which the caller's floating-point modes could affect.
#[derive(Clone, Copy)]
pub enum Raw {
    /// Of an `int`, only the low 32 bits mean anything.
    Int(isize),
    Single(f32),
    Double(f64),
    Address(*const c_void),
}

macro_rules! raw {
    ($($type:ty => $variant:ident $convert:expr),*) => {
        $(impl From<$type> for Raw {
            fn from(value: $type) -> Self {
                Self::$variant($convert(value))
            }
        })*
    };
}
raw!(c_int => Int |narrow| narrow as isize, isize => Int isize::from, f32 => Single f32::from, f64 => Double f64::from);

impl<T> From<*const T> for Raw {
    fn from(address: *const T) -> Self {
        Self::Address(address.cast())
    }
}

impl<T> From<*mut T> for Raw {
    fn from(address: *mut T) -> Self {
        address.cast_const().into()
    }
}

macro_rules! means_itself {
    ($($type:ty),*) => {
        $(impl Means<$type> for $type {
            fn decode(self) -> Result<$type> {
                Ok(self)
            }
        })*
    };
}
means_itself!(Layout, Operation, Triangle, Diagonal, Side);

/// Decodes arguments from first to last.
pub struct Reader<'a> {
    arguments: &'a [Raw],
    /// The position, from 1, of the last argument that was read.
    position: usize,
    convention: Convention,
    precision: Precision,
    /// Whether integers have 64 bits.
    is_wide: bool,
}

impl<'a> Reader<'a> {
    /// # Safety
    /// The arguments are of the kinds that are read, and keep the contract of this module's parent
    /// for as long as anything that is read from them is used.
    pub unsafe fn new(arguments: &'a [Raw], convention: Convention, precision: Precision, is_wide: bool) -> Self {
        Self { arguments, position: 0, convention, precision, is_wide }
    }

    pub fn layout(&mut self) -> Outcome<Layout> {
        match self.convention {
            Convention::Fortran => Ok(Layout::ColumnMajor),
            Convention::Cblas => self.choice(101, &[(b'R', Layout::RowMajor), (b'C', Layout::ColumnMajor)]),
        }
    }

    pub fn operation(&mut self) -> Outcome<Operation> {
        self.choice(111, &[(b'N', Operation::None), (b'T', Operation::Transpose), (b'C', Operation::Adjoint)])
    }

    /// An operation that must not be `refused`, if the precision is complex.
    fn operation_except(&mut self, refused: Operation) -> Outcome<Operation> {
        let operation = self.operation()?;
        if operation == refused && self.precision.is_complex() {
            Err(Stop::Argument(self.position))
        } else {
            Ok(operation)
        }
    }

    pub fn transposition(&mut self) -> Outcome<Operation> {
        self.operation_except(Operation::Adjoint)
    }

    pub fn adjunction(&mut self) -> Outcome<Operation> {
        self.operation_except(Operation::Transpose)
    }

    pub fn triangle(&mut self) -> Outcome<Triangle> {
        self.choice(121, &[(b'U', Triangle::Upper), (b'L', Triangle::Lower)])
    }

    pub fn diagonal(&mut self) -> Outcome<Diagonal> {
        self.choice(131, &[(b'N', Diagonal::NonUnit), (b'U', Diagonal::Unit)])
    }

    pub fn side(&mut self) -> Outcome<Side> {
        self.choice(141, &[(b'L', Side::Left), (b'R', Side::Right)])
    }

    /// Whether a filter is flipped. CLBlast's two headers give the other mode different numbers.
    pub fn kernel_mode(&mut self) -> Outcome<bool> {
        Ok(self.int()? == 152)
    }

    pub fn size(&mut self) -> Outcome<usize> {
        usize::try_from(self.int()?).map_err(|_| Stop::Argument(self.position))
    }

    /// A size of level 1, where a negative one means none.
    pub fn count(&mut self) -> Outcome<usize> {
        Ok(usize::try_from(self.int()?).unwrap_or(0))
    }

    /// A size that another one bounds.
    pub fn extent(&mut self) -> Outcome<Step> {
        self.step()
    }

    /// An increment, a leading dimension or the length of a workspace.
    pub fn step(&mut self) -> Outcome<Step> {
        Ok(Step { value: self.int()?, position: self.position })
    }

    pub fn scalar(&mut self) -> Outcome<Scalar> {
        self.number(self.precision)
    }

    pub fn real(&mut self) -> Outcome<Scalar> {
        self.number(self.precision.real())
    }

    pub fn input(&mut self) -> Outcome<Array> {
        self.array(self.precision)
    }

    pub fn output(&mut self) -> Outcome<Array> {
        self.array(self.precision)
    }

    pub fn real_output(&mut self) -> Outcome<Array> {
        self.array(self.precision.real())
    }

    pub fn integers(&mut self) -> Outcome<Integers> {
        Ok(Integers { start: self.array(self.precision)?.start, is_wide: self.is_wide })
    }

    /// LAPACK's last argument, whatever has been read so far.
    pub fn info(&mut self) -> Outcome<Integers> {
        self.position = self.arguments.len() - 1;
        self.integers()
    }

    pub fn skip(&mut self) {
        self.next();
    }

    fn next(&mut self) -> Raw {
        self.position += 1;
        self.arguments[self.position - 1]
    }

    fn read<T>(&self, address: *const c_void) -> Outcome<T> {
        // SAFETY: by `new`'s contract, the address is that of a `T` unless it is null.
        (!address.is_null())
            .then(|| unsafe { address.cast::<T>().read_unaligned() })
            .ok_or(Stop::Argument(self.position))
    }

    fn int(&mut self) -> Outcome<isize> {
        match (self.next(), self.is_wide) {
            (Raw::Int(value), true) => Ok(value),
            (Raw::Int(value), false) => Ok(value as c_int as isize),
            (Raw::Address(address), true) => self.read(address),
            (Raw::Address(address), false) => self.read(address).map(|value: c_int| value as isize),
            _ => unreachable!("an integer is expected"),
        }
    }

    fn number(&mut self, precision: Precision) -> Outcome<Scalar> {
        match (self.next(), precision) {
            (Raw::Single(value), _) => Ok(value.widen()),
            (Raw::Double(value), _) => Ok(value.widen()),
            (Raw::Address(address), Precision::Single) => self.read(address).map(f32::widen),
            (Raw::Address(address), Precision::Double) => self.read(address).map(f64::widen),
            (Raw::Address(address), Precision::ComplexSingle) => self.read(address).map(Complex32::widen),
            (Raw::Address(address), Precision::ComplexDouble) => self.read(address),
            _ => unreachable!("a number is expected"),
        }
    }

    fn array(&mut self, precision: Precision) -> Outcome<Array> {
        let Raw::Address(start) = self.next() else { unreachable!("an array is expected") };
        Ok(Array { start: start.cast_mut().cast(), element_bytes: precision.bytes() })
    }

    /// CBLAS numbers the choices from `first`, and Fortran gives their letters.
    fn choice<T: Copy>(&mut self, first: isize, choices: &[(u8, T)]) -> Outcome<T> {
        let found = match self.next() {
            Raw::Int(number) => usize::try_from(number.wrapping_sub(first)).ok().and_then(|index| choices.get(index)),
            Raw::Address(address) => {
                let letter = self.read::<u8>(address)?.to_ascii_uppercase();
                choices.iter().find(|choice| choice.0 == letter)
            }
            _ => unreachable!("a choice is expected"),
        };
        found.map(|choice| choice.1).ok_or(Stop::Argument(self.position))
    }
}

#[derive(Clone, Copy)]
pub struct Step {
    pub value: isize,
    position: usize,
}

impl Step {
    /// This leading dimension, in the form that [`crate::api::operands`] makes views from.
    pub fn stored(self) -> Stored {
        (ClMem(std::ptr::null_mut()), 0, self.value.max(0) as usize)
    }

    /// Level 2 refuses an increment of 0.
    pub fn nonzero(self) -> Outcome<Self> {
        if self.value == 0 { Err(Stop::Argument(self.position)) } else { Ok(self) }
    }

    pub fn within(self, allowed: RangeInclusive<usize>) -> Outcome<usize> {
        usize::try_from(self.value).ok().filter(|value| allowed.contains(value)).ok_or(Stop::Argument(self.position))
    }
}

/// One of the caller's arrays.
#[derive(Clone, Copy)]
pub struct Array {
    start: *mut u8,
    element_bytes: usize,
}

impl Array {
    pub fn matrix(self, ld: Step, view: impl FnOnce(Stored) -> Result<View>) -> Outcome<HostMatrix> {
        let view = view(ld.stored()).map_err(Stop::Failed)?;
        if view.ld < view.least_ld().max(1) { Err(Stop::Argument(ld.position)) } else { Ok(self.holding(view)) }
    }

    pub fn holding(self, view: View) -> HostMatrix {
        // SAFETY: by the contract of `Reader::new`, since the view is the one that the other arguments describe.
        unsafe { HostMatrix::new(self.start, self.element_bytes, view) }
    }

    pub fn vector(self, len: usize, increment: Step) -> HostVector {
        // SAFETY: as in `holding`.
        unsafe { HostVector::new(self.start, self.element_bytes, len, increment.value) }
    }

    pub fn adjacent(self, len: usize) -> HostVector {
        self.vector(len, Step { value: 1, position: 0 })
    }
}

/// One of the caller's arrays of integers. The device's have 32 bits.
#[derive(Clone, Copy)]
pub struct Integers {
    start: *mut u8,
    is_wide: bool,
}

impl Integers {
    /// A value that does not fit becomes 0.
    pub fn load(self, len: usize) -> Vec<i32> {
        // SAFETY: by the contract of `Reader::new`, since the other arguments give the length.
        let value = |index| unsafe {
            if self.is_wide {
                i32::try_from(self.start.cast::<i64>().add(index).read_unaligned()).unwrap_or(0)
            } else {
                self.start.cast::<i32>().add(index).read_unaligned()
            }
        };
        (0..len).map(value).collect()
    }

    pub fn store(self, values: &[i32]) {
        for (index, &value) in values.iter().enumerate() {
            // SAFETY: as in `load`.
            unsafe {
                if self.is_wide {
                    self.start.cast::<i64>().add(index).write_unaligned(value.into());
                } else {
                    self.start.cast::<i32>().add(index).write_unaligned(value);
                }
            }
        }
    }
}
