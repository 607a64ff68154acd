//! Finds out how the next BLAS takes integers and returns results, by calling it on tiny operands.
//!
//! A program calls us as it would call that BLAS. Forwarding needs none of this, since it passes every register on.

use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::mem::transmute;

use crate::os::process::loader::other_definition;

/// The types of result on which Fortran compilers disagree.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ResultClass {
    Real,
    Complex,
    Other,
}

/// How one function of the next BLAS is called.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    /// As gfortran does, with 32-bit integers.
    Usual,
    /// A `REAL` result is returned as a double, as f2c does.
    RealAsDouble,
    /// A complex result is stored through an extra first argument, as MKL and f2c do.
    ResultFirst,
    /// Integers have 64 bits.
    WideIntegers,
}

impl Dialect {
    pub const ALL: [Self; 4] = [Self::Usual, Self::RealAsDouble, Self::ResultFirst, Self::WideIntegers];
}

thread_local! {
    static IS_PROBING: Cell<bool> = const { Cell::new(false) };
}

/// Whether the current call comes from the next BLAS, on behalf of [`probe`].
pub fn is_probing() -> bool {
    IS_PROBING.get()
}

/// # Safety
/// `function` is a function of a BLAS. Unless `class` is `Other`, it is a Fortran function with that class of result,
/// which reference BLAS declares with this many `arguments`.
pub unsafe fn probe(function: *const c_void, class: ResultClass, arguments: usize) -> Dialect {
    IS_PROBING.set(true);
    // SAFETY: by this function's contract, and the later probes run only if integers have 32 bits.
    let dialect = unsafe {
        match class {
            _ if has_wide_integers() => Dialect::WideIntegers,
            ResultClass::Real if returns_double(function, arguments) => Dialect::RealAsDouble,
            ResultClass::Complex if takes_result_first(function) => Dialect::ResultFirst,
            _ => Dialect::Usual,
        }
    };
    IS_PROBING.set(false);
    dialect
}

fn address<T>(value: &T) -> *const c_void {
    std::ptr::from_ref(value).cast()
}

/// # Safety
/// The function takes at most six addresses, these are valid for it, and it does no harm to read its result as a `T`.
unsafe fn call<T>(function: *const c_void, [a, b, c, d, e, f]: [*const c_void; 6]) -> T {
    type Address = *const c_void;
    type Function<T> = unsafe extern "C" fn(Address, Address, Address, Address, Address, Address) -> T;
    // SAFETY: by this function's contract. In C's calling convention, arguments that are not expected do no harm.
    unsafe { transmute::<Address, Function<T>>(function)(a, b, c, d, e, f) }
}

fn has_wide_integers() -> bool {
    #[repr(C, align(8))]
    struct Integer([c_int; 2]);
    // The length is 1 as a 32-bit integer, and negative as a 64-bit one. The increment is 1 as either.
    let (length, increment) = (Integer([1, -1]), Integer([1, 0]));
    let [n, x, increment] = [address(&length), address(&1.0f64), address(&increment)];
    // SAFETY: IDAMAX reads one element at most.
    other_definition(c"idamax_").is_some_and(|idamax| unsafe { call::<c_int>(idamax, [n, x, increment, n, n, n]) } == 0)
}

/// # Safety
/// `function` is one of the `REAL` functions of the BLAS, which their number of arguments tells apart.
unsafe fn returns_double(function: *const c_void, arguments: usize) -> bool {
    let (one, x) = (address::<c_int>(&1), address(&[1.0f32, 0.0]));
    let arguments = match arguments {
        // SCABS1 takes one number, and SDSDOT takes one between its length and its vectors.
        1 => [x; 6],
        6 => [one, x, x, one, x, one],
        _ => [one, x, one, x, one, one],
    };
    // The result is 1 or 2. Its low 32 bits are all 0 if it is a double, and are the whole of it if it is a float.
    // SAFETY: every vector has one element, and both types of result come in the same register.
    unsafe { call::<f64>(function, arguments) }.to_bits() as u32 == 0
}

/// # Safety
/// `function` is a complex inner product.
unsafe fn takes_result_first(function: *const c_void) -> bool {
    #[repr(C, align(16))]
    struct Slot([c_int; 4]);
    // The function takes the first argument either for a length of 0, or for the place of a result that will be 0.
    let mut slot = Slot([0, 1, 1, 1]);
    let (zero, one) = (address::<c_int>(&0), address::<c_int>(&1));
    // SAFETY: the length is 0 in either reading, so no vector is read. A result in registers is ignored.
    unsafe { call::<()>(function, [(&raw mut slot).cast(), zero, one, one, one, one]) };
    slot.0[1] == 0
}
