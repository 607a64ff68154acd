//! The functions that take libstdc++'s strings and maps.

use cl3::types::{cl_command_queue, cl_device_id};

use super::containers::{Map, Text, merge, pairs, string};
use super::inline::values_in_force;
use crate::api::c_types::Means;
use crate::api::clblast::{CLBlastPrecision, CLBlastStatusCode, on_queue};
use crate::blas::Call;
use crate::cl::Device;
use crate::params::{Tunable, override_parameters};
use crate::tune::tune;
use crate::types::Precision;

#[unsafe(export_name = "_ZN7clblast18OverrideParametersEP13_cl_device_idRKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEENS_9PrecisionERKSt13unordered_mapIS7_mSt4hashIS7_ESt8equal_toIS7_ESaISt4pairIS8_mEEE")]
unsafe extern "C" fn set_parameters(
    device: cl_device_id,
    kernel: *const Text,
    precision: CLBlastPrecision,
    parameters: *const Map,
) -> CLBlastStatusCode {
    CLBlastStatusCode::of("clblast::OverrideParameters", || {
        // SAFETY: by this module's contract.
        let (device, kernel, given) = unsafe { (Device::from_raw(device)?, string(kernel), pairs(parameters)) };
        let given: Vec<(&str, usize)> = given.iter().map(|(name, value)| (name.as_str(), *value)).collect();
        override_parameters(&device, &kernel, precision.decode()?, &given)
    })
}

#[unsafe(export_name = "_ZN7clblast18RetrieveParametersEP13_cl_device_idRKNSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEENS_9PrecisionERSt13unordered_mapIS7_mSt4hashIS7_ESt8equal_toIS7_ESaISt4pairIS8_mEEE")]
unsafe extern "C" fn retrieve_parameters(
    device: cl_device_id,
    kernel: *const Text,
    precision: CLBlastPrecision,
    parameters: *mut Map,
) -> CLBlastStatusCode {
    CLBlastStatusCode::of("clblast::RetrieveParameters", || {
        // SAFETY: by this module's contract.
        let (device, kernel) = unsafe { (Device::from_raw(device)?, string(kernel)) };
        let set = values_in_force(&device, kernel, precision)?;
        // SAFETY: by this module's contract.
        unsafe { merge(parameters, &set) }
    })
}

/// Exports a function that tunes some kernels on these sizes, and merges their best values into a map.
macro_rules! export_tuner {
    ($name:literal $kernels:tt $sizes:tt $($precision:ident = $mangled:literal,)*) => {
        $(export_tuner!(@one $name $kernels $sizes $precision $mangled);)*
    };
    (@one $name:literal [$($kernel:ident)*] ($($size:ident)*) $precision:ident $mangled:literal) => {
        const _: () = {
            #[unsafe(export_name = $mangled)]
            unsafe extern "C" fn function(
                queue: *mut cl_command_queue, $($size: usize,)* fraction: f64, parameters: *mut Map,
            ) -> CLBlastStatusCode {
                let routine = |call: &mut Call| [$(Tunable::$kernel),*].into_iter().try_for_each(|kernel| {
                    let best = tune(call.stream, kernel, Precision::$precision, &[$($size),*], fraction)?;
                    // SAFETY: by this module's contract.
                    unsafe { merge(parameters, &best) }
                });
                // SAFETY: by this module's contract.
                let run = || unsafe { on_queue($name, queue, std::ptr::null_mut(), Precision::$precision, routine) };
                CLBlastStatusCode::of($name, run)
            }
        };
    };
}

export_tuner! {
    "clblast::TuneXaxpy" [Xaxpy] (n)
    Single = "_ZN7clblast9TuneXaxpyIfEENS_10StatusCodeEPP17_cl_command_queuemdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    Double = "_ZN7clblast9TuneXaxpyIdEENS_10StatusCodeEPP17_cl_command_queuemdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    ComplexSingle = "_ZN7clblast9TuneXaxpyISt7complexIfEEENS_10StatusCodeEPP17_cl_command_queuemdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    ComplexDouble = "_ZN7clblast9TuneXaxpyISt7complexIdEEENS_10StatusCodeEPP17_cl_command_queuemdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    Half = "_ZN7clblast9TuneXaxpyItEENS_10StatusCodeEPP17_cl_command_queuemdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
}

export_tuner! {
    "clblast::TuneXdot" [Xdot] (n)
    Single = "_ZN7clblast8TuneXdotIfEENS_10StatusCodeEPP17_cl_command_queuemdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    Double = "_ZN7clblast8TuneXdotIdEENS_10StatusCodeEPP17_cl_command_queuemdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    ComplexSingle = "_ZN7clblast8TuneXdotISt7complexIfEEENS_10StatusCodeEPP17_cl_command_queuemdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    ComplexDouble = "_ZN7clblast8TuneXdotISt7complexIdEEENS_10StatusCodeEPP17_cl_command_queuemdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    Half = "_ZN7clblast8TuneXdotItEENS_10StatusCodeEPP17_cl_command_queuemdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
}

export_tuner! {
    "clblast::TuneXgemv" [Xgemv XgemvFast XgemvFastRot] (m n)
    Single = "_ZN7clblast9TuneXgemvIfEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    Double = "_ZN7clblast9TuneXgemvIdEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    ComplexSingle = "_ZN7clblast9TuneXgemvISt7complexIfEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    ComplexDouble = "_ZN7clblast9TuneXgemvISt7complexIdEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    Half = "_ZN7clblast9TuneXgemvItEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
}

export_tuner! {
    "clblast::TuneXger" [Xger] (m n)
    Single = "_ZN7clblast8TuneXgerIfEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    Double = "_ZN7clblast8TuneXgerIdEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    ComplexSingle = "_ZN7clblast8TuneXgerISt7complexIfEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    ComplexDouble = "_ZN7clblast8TuneXgerISt7complexIdEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    Half = "_ZN7clblast8TuneXgerItEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
}

export_tuner! {
    "clblast::TuneXgemm" [Xgemm] (m n k)
    Single = "_ZN7clblast9TuneXgemmIfEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    Double = "_ZN7clblast9TuneXgemmIdEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    ComplexSingle = "_ZN7clblast9TuneXgemmISt7complexIfEEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    ComplexDouble = "_ZN7clblast9TuneXgemmISt7complexIdEEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    Half = "_ZN7clblast9TuneXgemmItEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
}

export_tuner! {
    "clblast::TuneXgemmDirect" [XgemmDirect] (m n k)
    Single = "_ZN7clblast15TuneXgemmDirectIfEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    Double = "_ZN7clblast15TuneXgemmDirectIdEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    ComplexSingle = "_ZN7clblast15TuneXgemmDirectISt7complexIfEEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    ComplexDouble = "_ZN7clblast15TuneXgemmDirectISt7complexIdEEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    Half = "_ZN7clblast15TuneXgemmDirectItEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
}

export_tuner! {
    "clblast::TuneCopy" [Copy] (m n)
    Single = "_ZN7clblast8TuneCopyIfEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    Double = "_ZN7clblast8TuneCopyIdEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    ComplexSingle = "_ZN7clblast8TuneCopyISt7complexIfEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    ComplexDouble = "_ZN7clblast8TuneCopyISt7complexIdEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    Half = "_ZN7clblast8TuneCopyItEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
}

export_tuner! {
    "clblast::TunePad" [Pad] (m n)
    Single = "_ZN7clblast7TunePadIfEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    Double = "_ZN7clblast7TunePadIdEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    ComplexSingle = "_ZN7clblast7TunePadISt7complexIfEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    ComplexDouble = "_ZN7clblast7TunePadISt7complexIdEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    Half = "_ZN7clblast7TunePadItEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
}

export_tuner! {
    "clblast::TuneTranspose" [Transpose] (m n)
    Single = "_ZN7clblast13TuneTransposeIfEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    Double = "_ZN7clblast13TuneTransposeIdEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    ComplexSingle = "_ZN7clblast13TuneTransposeISt7complexIfEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    ComplexDouble = "_ZN7clblast13TuneTransposeISt7complexIdEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    Half = "_ZN7clblast13TuneTransposeItEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
}

export_tuner! {
    "clblast::TunePadtranspose" [Padtranspose] (m n)
    Single = "_ZN7clblast16TunePadtransposeIfEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    Double = "_ZN7clblast16TunePadtransposeIdEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    ComplexSingle = "_ZN7clblast16TunePadtransposeISt7complexIfEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    ComplexDouble = "_ZN7clblast16TunePadtransposeISt7complexIdEEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    Half = "_ZN7clblast16TunePadtransposeItEENS_10StatusCodeEPP17_cl_command_queuemmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
}

export_tuner! {
    "clblast::TuneInvert" [Invert] (m n k)
    Single = "_ZN7clblast10TuneInvertIfEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    Double = "_ZN7clblast10TuneInvertIdEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
    ComplexSingle = "_ZN7clblast10TuneInvertISt7complexIfEEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    ComplexDouble = "_ZN7clblast10TuneInvertISt7complexIdEEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISD_ESt8equal_toISD_ESaISt4pairIKSD_mEEE",
    Half = "_ZN7clblast10TuneInvertItEENS_10StatusCodeEPP17_cl_command_queuemmmdRSt13unordered_mapINSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEEEmSt4hashISB_ESt8equal_toISB_ESaISt4pairIKSB_mEEE",
}
