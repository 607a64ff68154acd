//! Finds out how the next BLAS takes integers and returns results, by calling it on tiny operands.
//!
//! A program calls us as it would call that BLAS. Forwarding needs none of this, since it passes every register on.

use std::cell::Cell;
use std::ffi::{CStr, c_int, c_void};
use std::mem::transmute;

use super::naming::Naming;
use crate::os::process::loader::{definition_beside, other_definition};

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
    /// As gfortran does, with the integers that its name promises.
    Usual,
    /// A `REAL` result is returned as a double, as f2c does.
    RealAsDouble,
    /// A complex result is stored through an extra first argument, as MKL and f2c do.
    ResultFirst,
    /// Integers have 64 bits, though the name does not say so.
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
pub unsafe fn probe(function: *const c_void, naming: Naming, class: ResultClass, arguments: usize) -> Dialect {
    IS_PROBING.set(true);
    // SAFETY: by this function's contract.
    let dialect = unsafe {
        match class {
            _ if naming == Naming::PLAIN && has_wide_integers(function) => Dialect::WideIntegers,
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

/// An integer of 64 bits, or of 32 if only its first half is read.
#[repr(C, align(8))]
#[derive(Clone, Copy)]
struct Integer([c_int; 2]);

const ZERO: Integer = Integer([0, 0]);
const ONE: Integer = Integer([1, 0]);

/// Asks the library of `function` itself if that has a function to tell by, and otherwise the process's first BLAS.
fn has_wide_integers(function: *const c_void) -> bool {
    width_by(|name| definition_beside(function, name)).or_else(|| width_by(other_definition)).unwrap_or(false)
}

/// Whether the integers of the functions that `find` gives are wide, or `None` if it gives none.
fn width_by(find: impl Fn(&CStr) -> Option<*const c_void>) -> Option<bool> {
    // The length is 2 as a 32-bit integer, and negative as a 64-bit one.
    let (length, x) = (Integer([2, -1]), [0.0f64, 1.0]);
    let [n, x, increment] = [address(&length), address(&x), address(&ONE)];
    // SAFETY: IDAMAX reads two elements at most.
    let by_blas = || find(c"idamax_").map(|idamax| unsafe { call::<c_int>(idamax, [n, x, increment, n, n, n]) } == 0);
    let by_cblas = || {
        let [n, increment] = [(-1i64 << 32) | 2, 1].map(|value| std::ptr::without_provenance(value as usize));
        // SAFETY: the same, and an integer is passed in the register that an address would take.
        find(c"cblas_idamax").map(|idamax| unsafe { call::<c_int>(idamax, [n, x, increment, n, n, n]) } == 0)
    };
    let by_lapack = || {
        let (ilaver, mut version) = (find(c"ilaver_")?, [Integer([-1, -1]); 3]);
        let [major, minor, patch] = version.each_mut().map(|part| std::ptr::from_mut(part).cast_const().cast());
        // SAFETY: ILAVER writes three integers.
        unsafe { call::<()>(ilaver, [major, minor, patch, n, n, n]) };
        Some(version[0].0[1] != -1)
    };
    by_blas().or_else(by_cblas).or_else(by_lapack)
}

/// # Safety
/// `function` is one of the `REAL` functions of the BLAS, which their number of arguments tells apart.
unsafe fn returns_double(function: *const c_void, arguments: usize) -> bool {
    let (one, x) = (address(&ONE), address(&[1.0f32, 0.0]));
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
    // The function takes the first argument either for a length of -1, or for the place of a result that will be 0.
    let mut slot = Slot([-1; 4]);
    let (zero, one) = (address(&ZERO), address(&ONE));
    // SAFETY: the length is not positive in either reading, so no vector is read. A result in registers is ignored.
    unsafe { call::<()>(function, [(&raw mut slot).cast(), zero, one, one, one, one]) };
    slot.0[1] == 0
}
