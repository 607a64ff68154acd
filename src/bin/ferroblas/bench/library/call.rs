//! A call of a C function whose signature is put together at run time.

use std::ffi::c_void;
use std::time::Instant;

use anyhow::{Result, ensure};
use ferroblas::{Complex64, Precision, f16};
use libffi::middle::{Arg, Cif, CodePtr, Type};

use crate::bench::routine::Parameter;

/// An argument or a result, aligned for any of them.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub struct Value(pub [u8; 16]);

impl Value {
    fn of(bytes: &[u8]) -> Self {
        let mut value = Self::default();
        value.0[..bytes.len()].copy_from_slice(bytes);
        value
    }

    pub fn scalar(precision: Precision, value: Complex64) -> Self {
        match precision.real() {
            Precision::Half => Self::of(&f16::from_f64(value.re).to_ne_bytes()),
            Precision::Single => Self::of([value.re as f32, value.im as f32].map(f32::to_ne_bytes).as_flattened()),
            _ => Self::of([value.re, value.im].map(f64::to_ne_bytes).as_flattened()),
        }
    }
}

/// The precision of a parameter that is a scalar, in a routine of `precision`.
pub fn scalar_precision(parameter: Parameter, precision: Precision) -> Option<Precision> {
    match parameter {
        Parameter::Alpha | Parameter::Beta => Some(precision),
        Parameter::RealAlpha | Parameter::RealBeta | Parameter::Cos | Parameter::Sin => Some(precision.real()),
        _ => None,
    }
}

pub fn scalar_type(precision: Precision) -> Type {
    match precision {
        Precision::Half => Type::u16(),
        Precision::Single => Type::f32(),
        Precision::Double => Type::f64(),
        complex => Type::structure([scalar_type(complex.real()), scalar_type(complex.real())]),
    }
}

#[derive(Default)]
pub struct Call {
    types: Vec<Type>,
    values: Vec<Value>,
    /// What the pointers among the values point to.
    arrays: Vec<Vec<Value>>,
}

impl Call {
    pub fn int(&mut self, value: usize) {
        self.push(Type::c_int(), Value::of(&(value as i32).to_ne_bytes()));
    }

    pub fn size(&mut self, value: usize) {
        self.push(Type::usize(), Value::of(&value.to_ne_bytes()));
    }

    pub fn pointer(&mut self, address: usize) {
        self.push(Type::pointer(), Value::of(&address.to_ne_bytes()));
    }

    pub fn scalar(&mut self, precision: Precision, value: Complex64) {
        self.push(scalar_type(precision), Value::scalar(precision, value));
    }

    /// A pointer to `count` copies of a scalar.
    pub fn scalars(&mut self, precision: Precision, value: Complex64, count: usize) {
        self.array(&Value::scalar(precision, value).0[..precision.bytes()].repeat(count));
    }

    /// A pointer to a copy of `bytes`.
    pub fn array(&mut self, bytes: &[u8]) {
        let copy: Vec<Value> = bytes.chunks(size_of::<Value>()).map(Value::of).collect();
        self.pointer(copy.as_ptr().expose_provenance());
        self.arrays.push(copy);
    }

    fn push(&mut self, kind: Type, value: Value) {
        self.types.push(kind);
        self.values.push(value);
    }

    /// Makes `calls` calls, passing each result to `accept`, and then `wait`s. Returns the seconds that this took.
    ///
    /// # Safety
    /// `function` has these parameters and that result, and the values suit it.
    pub unsafe fn time(
        &self,
        function: *const c_void,
        result: Type,
        calls: usize,
        mut accept: impl FnMut(Value) -> Result<()>,
        wait: impl FnOnce() -> Result<()>,
    ) -> Result<f64> {
        let cif = Cif::new(self.types.iter().cloned(), result);
        let arguments: Vec<Arg> = self.values.iter().map(Arg::new).collect();
        let start = Instant::now();
        for _ in 0..calls {
            let mut returned = Value::default();
            // SAFETY: by this function's contract; a `Value` has room for any of the results.
            unsafe {
                cif.call_return_into(CodePtr::from_ptr(function), &arguments, libffi::middle::ret(&mut returned))
            };
            accept(returned)?;
        }
        wait()?;
        Ok(start.elapsed().as_secs_f64())
    }

    /// The same for a function that returns a status.
    ///
    /// # Safety
    /// As for [`Self::time`].
    pub unsafe fn time_status(
        &self,
        name: &str,
        function: *const c_void,
        calls: usize,
        wait: impl FnOnce() -> Result<()>,
    ) -> Result<f64> {
        let accept = |Value(bytes)| {
            // libffi widens an integer result to a whole register.
            let status = isize::from_ne_bytes(*bytes.first_chunk().expect("a register fits a value")) as i32;
            ensure!(status == 0, "{name} returned {status}");
            Ok(())
        };
        // SAFETY: by this function's contract.
        unsafe { self.time(function, Type::c_int(), calls, accept, wait) }
    }
}
