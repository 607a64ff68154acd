//! What the device tests share. They run on `FERROBLAS_DEVICE`, else a GPU, else any device.

// Each test program uses its own part of this module.
#![allow(dead_code, unused_imports, unused_macros)]

mod gemm;
mod host;
mod operand;
pub mod properties;
mod stored;
mod trial;
mod trsm;

pub use gemm::Gemm;
pub use host::Host;
pub use operand::{Op, Operand, Placement, bytes};
pub use stored::{Form, Kind, Storage, Stored};
pub use trial::Trial;
pub use trsm::{Trsm, entries};

use std::ffi::OsString;
use std::sync::LazyLock;

use ferroblas::opencl3::command_queue::CommandQueue;
use ferroblas::opencl3::context::Context;
use ferroblas::opencl3::memory::{Buffer, CL_MEM_COPY_HOST_PTR};
use ferroblas::opencl3::types::CL_BLOCKING;
use ferroblas::{Backend, Complex64, Device, Element, Stream};

/// What a child process needs to find the same devices, since Khronos's loader cuts `OCL_ICD_FILENAMES` short in place.
pub static FIRST_ENVIRONMENT: LazyLock<Vec<(OsString, OsString)>> = LazyLock::new(|| std::env::vars_os().collect());

pub struct Rig {
    pub device: Device,
    pub queue: CommandQueue,
    pub context: Context,
}

impl Rig {
    /// A context of its own.
    pub fn new() -> Self {
        LazyLock::force(&FIRST_ENVIRONMENT);
        let device = Device::select(None).expect("the tests need an OpenCL device");
        let context = Context::from_device(&device.id().into()).unwrap();
        Self { queue: CommandQueue::create_default(&context, 0).unwrap(), context, device }
    }

    /// The context that most tests share, so that each program is built once.
    pub fn shared() -> &'static Self {
        static RIG: LazyLock<Rig> = LazyLock::new(Rig::new);
        &RIG
    }

    pub fn backends(&self) -> Vec<Backend> {
        Backend::available(&self.device)
    }

    /// The same, or none if the device lacks the precision, which it must then refuse.
    pub fn backends_for<T: Element>(&self) -> Vec<Backend> {
        if self.device.supports(T::PRECISION) {
            return self.backends();
        }
        let outcome =
            ferroblas::scal(&mut self.stream(Backend::Portable), T::default(), self.vector::<T>(&[1.0]).vector());
        assert_eq!(outcome, Err(ferroblas::Error::NoDoublePrecision));
        Vec::new()
    }

    pub fn stream(&self, backend: Backend) -> Stream<'_> {
        Stream::new(&self.queue).unwrap().with_backend(backend)
    }

    pub fn upload<T: Element>(&self, values: &[T]) -> Buffer<T> {
        let (count, start) = (values.len(), values.as_ptr().cast_mut().cast());
        // SAFETY: OpenCL only reads the values, and has copied them when it returns.
        unsafe { Buffer::create(&self.context, CL_MEM_COPY_HOST_PTR, count, start) }.unwrap()
    }

    /// Room for pivots or `info`.
    pub fn indices(&self, count: usize) -> Buffer<i32> {
        // SAFETY: OpenCL has copied the zeros when it returns.
        unsafe { Buffer::create(&self.context, CL_MEM_COPY_HOST_PTR, count, vec![0i32; count].as_mut_ptr().cast()) }
            .unwrap()
    }

    /// A vector of exactly these values.
    pub fn vector<T: Element>(&self, values: &[f64]) -> Stored<T> {
        let (storage, kind, triangle) = (Storage::Vector(1), Kind::General, ferroblas::Triangle::Upper);
        let form = Form { rows: values.len(), cols: 1, storage, kind, triangle, placement: Placement::TIGHT };
        Stored::new(self, form, |index, _| values[index].into())
    }

    pub fn download<T: Element>(&self, buffer: &Buffer<T>, start: usize, count: usize) -> Vec<T> {
        let mut values = vec![T::default(); count];
        // SAFETY: the read blocks, so `values` outlives it.
        unsafe { self.queue.enqueue_read_buffer(buffer, CL_BLOCKING, start * size_of::<T>(), &mut values, &[]) }
            .unwrap();
        values
    }
}

/// A number from the environment.
pub fn setting(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |text| text.parse().unwrap())
}

/// The unit roundoff of the arithmetic, which for half precision is single.
pub fn roundoff<T: Element>() -> f64 {
    if T::PRECISION.is_double() { f64::EPSILON / 2.0 } else { f64::from(f32::EPSILON) / 2.0 }
}

/// `value` as the precision holds it.
pub fn rounded<T: Element>(value: impl Into<Complex64>) -> Complex64 {
    T::narrow(value.into()).widen()
}

pub fn uniform(random: &mut fastrand::Rng) -> Complex64 {
    Complex64::new(random.f64() * 2.0 - 1.0, random.f64() * 2.0 - 1.0)
}

/// Makes a test of `function::<T>(rig, backend)` for each precision, on every back end of the device.
macro_rules! in_precisions {
    ($function:ident: $($precision:ident)*) => {
        mod $function {
            $(
                #[test]
                fn $precision() {
                    let rig = crate::common::Rig::shared();
                    for backend in rig.backends_for::<crate::common::types::$precision>() {
                        super::$function::<crate::common::types::$precision>(rig, backend);
                    }
                }
            )*
        }
    };
}
pub(crate) use in_precisions;

/// The same for a property, which gets a [`Trial`] with this many rounds and sizes up to `largest`.
macro_rules! property {
    ($module:ident::$function:ident($rounds:literal, $largest:literal): $($precision:ident)*) => {
        mod $function {
            $(
                #[test]
                fn $precision() {
                    let rig = crate::common::Rig::shared();
                    for backend in rig.backends_for::<crate::common::types::$precision>() {
                        let property = crate::common::properties::$module::$function::<crate::common::types::$precision>;
                        crate::common::Trial::run(rig, backend, $rounds, $largest, property);
                    }
                }
            )*
        }
    };
}
pub(crate) use property;

#[allow(non_camel_case_types)]
pub mod types {
    pub type h = ferroblas::f16;
    pub type s = f32;
    pub type d = f64;
    pub type c = ferroblas::Complex32;
    pub type z = ferroblas::Complex64;
}
