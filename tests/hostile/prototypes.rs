//! The functions of the C headers, and calls of them that are put together at run time.

use std::ffi::c_void;

use libffi::middle::{Arg, Cif, CodePtr, Type};
use libloading::Library;

pub struct Parameter {
    /// Without `const` and spaces.
    pub kind: String,
    pub name: String,
}

pub struct Prototype {
    pub name: String,
    pub result: String,
    pub parameters: Vec<Parameter>,
    address: *mut c_void,
}

pub fn all() -> Vec<Prototype> {
    let beside_test = std::env::current_exe().unwrap().with_file_name("libferroblas.so");
    // SAFETY: it is our own library, and is never unloaded.
    let library = Box::leak(Box::new(unsafe { Library::new(beside_test) }.unwrap()));
    let headers = [
        include_str!("../../include/clblast_c.h"),
        include_str!("../../include/clBLAS.h"),
        include_str!("../../include/ferroblas.h"),
    ]
    .concat();
    let declarations = headers.split("*/\n").filter_map(|text| text.split_once(");")?.0.split_once('('));
    let prototype = |(head, list): (&str, &str)| {
        let (result, name) = head
            .split_once(' ')
            .filter(|(_, name)| name.to_lowercase().starts_with("clblas") || name.starts_with("Ferroblas"))?;
        let parameter = |text: &str| {
            let (kind, name) = text.trim().split_at(text.trim().rfind([' ', '*'])? + 1);
            Some(Parameter { kind: kind.replace("const", "").replace(' ', ""), name: name.into() })
        };
        // SAFETY: only the address is taken.
        let address = *unsafe { library.get::<*mut c_void>(name) }.unwrap();
        Some(Prototype {
            name: name.into(),
            result: result.into(),
            parameters: list.split(',').filter_map(parameter).collect(),
            address,
        })
    };
    declarations.filter_map(prototype).collect()
}

fn passed_as(kind: &str) -> Type {
    match kind {
        "float" => Type::f32(),
        "double" => Type::f64(),
        "cl_half" => Type::u16(),
        "cl_float2" | "FloatComplex" => Type::structure([Type::f32(), Type::f32()]),
        "cl_double2" | "DoubleComplex" => Type::structure([Type::f64(), Type::f64()]),
        "int" | "cl_uint" => Type::i32(),
        _ if !kind.ends_with('*') && kind.to_lowercase().starts_with("clblas") => Type::i32(),
        _ => Type::u64(),
    }
}

impl Prototype {
    /// # Safety
    /// The low bytes of each value are a valid argument.
    pub unsafe fn call(&self, values: &[u128]) -> u64 {
        let cif = Cif::new(self.parameters.iter().map(|parameter| passed_as(&parameter.kind)), Type::u64());
        let arguments: Vec<Arg> = values.iter().map(Arg::new).collect();
        // SAFETY: by this function's contract; the types are the header's.
        let result: u64 = unsafe { cif.call(CodePtr(self.address), &arguments) };
        match self.result.as_str() {
            "void" => 0,
            "cl_mem" | "cl_ulong" => result,
            _ => u64::from(result as u32),
        }
    }
}
