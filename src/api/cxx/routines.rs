//! Each function's names under libstdc++ and under MSVC.
//!
//! MSVC's names show which parameters are `const`, so they follow CLBlast's header and not ours.

use super::forward::{cxx_type, forward};
use crate::api::clblast::{
    CLBlastDiagonal as Diagonal, CLBlastKernelMode as KernelMode, CLBlastLayout as Layout, CLBlastSide as Side,
    CLBlastTranspose as Transpose, CLBlastTriangle as Triangle, *,
};

#[cfg_attr(libstdcxx, unsafe(export_name = "_ZN7clblast10ClearCacheEv"))]
#[cfg_attr(windows, unsafe(export_name = "?ClearCache@clblast@@YA?AW4StatusCode@1@XZ"))]
extern "C" fn clear_cache() -> CLBlastStatusCode {
    CLBlastClearCache()
}

#[cfg_attr(libstdcxx, unsafe(export_name = "_ZN7clblast9FillCacheEP13_cl_device_id"))]
#[cfg_attr(windows, unsafe(export_name = "?FillCache@clblast@@YA?AW4StatusCode@1@QEAU_cl_device_id@@@Z"))]
unsafe extern "C" fn fill_cache(device: cl3::types::cl_device_id) -> CLBlastStatusCode {
    // SAFETY: the two functions have one contract.
    unsafe { CLBlastFillCache(device) }
}

forward! {
    (Slot Slot Slot Slot Queue Event)
    CLBlastSrotg: f32 = "_ZN7clblast4RotgIfEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event"
        | "??$Rotg@M@clblast@@YA?AW4StatusCode@0@PEAU_cl_mem@@_K010101PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDrotg: f64 = "_ZN7clblast4RotgIdEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event"
        | "??$Rotg@N@clblast@@YA?AW4StatusCode@0@PEAU_cl_mem@@_K010101PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Slot Slot Slot Slot Slot Queue Event)
    CLBlastSrotmg: f32 = "_ZN7clblast5RotmgIfEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event"
        | "??$Rotmg@M@clblast@@YA?AW4StatusCode@0@PEAU_cl_mem@@_K0101QEAU2@101PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDrotmg: f64 = "_ZN7clblast5RotmgIdEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event"
        | "??$Rotmg@N@clblast@@YA?AW4StatusCode@0@PEAU_cl_mem@@_K0101QEAU2@101PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Strided Strided Scalar Scalar Queue Event)
    CLBlastSrot: f32 = "_ZN7clblast3RotIfEENS_10StatusCodeEmP7_cl_memmmS3_mmT_S4_PP17_cl_command_queuePP9_cl_event"
        | "??$Rot@M@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@00100MMPEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDrot: f64 = "_ZN7clblast3RotIdEENS_10StatusCodeEmP7_cl_memmmS3_mmT_S4_PP17_cl_command_queuePP9_cl_event"
        | "??$Rot@N@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@00100NNPEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Strided Strided Slot Queue Event)
    CLBlastSrotm: f32 = "_ZN7clblast4RotmIfEENS_10StatusCodeEmP7_cl_memmmS3_mmS3_mPP17_cl_command_queuePP9_cl_event"
        | "??$Rotm@M@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0010010PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDrotm: f64 = "_ZN7clblast4RotmIdEENS_10StatusCodeEmP7_cl_memmmS3_mmS3_mPP17_cl_command_queuePP9_cl_event"
        | "??$Rotm@N@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0010010PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Strided Strided Queue Event)
    CLBlastSswap: f32 = "_ZN7clblast4SwapIfEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Swap@M@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@00100PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDswap: f64 = "_ZN7clblast4SwapIdEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Swap@N@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@00100PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCswap: ClFloat2 = "_ZN7clblast4SwapISt7complexIfEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Swap@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@00100PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZswap: ClDouble2 = "_ZN7clblast4SwapISt7complexIdEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Swap@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@00100PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHswap: ClHalf = "_ZN7clblast4SwapItEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Swap@G@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@00100PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Scalar Strided Queue Event)
    CLBlastSscal: f32 = "_ZN7clblast4ScalIfEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event"
        | "??$Scal@M@clblast@@YA?AW4StatusCode@0@_KMPEAU_cl_mem@@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDscal: f64 = "_ZN7clblast4ScalIdEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event"
        | "??$Scal@N@clblast@@YA?AW4StatusCode@0@_KNPEAU_cl_mem@@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCscal: ClFloat2 = "_ZN7clblast4ScalISt7complexIfEEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event"
        | "??$Scal@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KV?$complex@M@std@@PEAU_cl_mem@@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZscal: ClDouble2 = "_ZN7clblast4ScalISt7complexIdEEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event"
        | "??$Scal@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KV?$complex@N@std@@PEAU_cl_mem@@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHscal: ClHalf = "_ZN7clblast4ScalItEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event"
        | "??$Scal@G@clblast@@YA?AW4StatusCode@0@_KGPEAU_cl_mem@@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Strided Strided Queue Event)
    CLBlastScopy: f32 = "_ZN7clblast4CopyIfEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Copy@M@clblast@@YA?AW4StatusCode@0@_KQEAU_cl_mem@@00PEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDcopy: f64 = "_ZN7clblast4CopyIdEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Copy@N@clblast@@YA?AW4StatusCode@0@_KQEAU_cl_mem@@00PEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCcopy: ClFloat2 = "_ZN7clblast4CopyISt7complexIfEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Copy@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KQEAU_cl_mem@@00PEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZcopy: ClDouble2 = "_ZN7clblast4CopyISt7complexIdEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Copy@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KQEAU_cl_mem@@00PEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHcopy: ClHalf = "_ZN7clblast4CopyItEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Copy@G@clblast@@YA?AW4StatusCode@0@_KQEAU_cl_mem@@00PEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Scalar Strided Strided Queue Event)
    CLBlastSaxpy: f32 = "_ZN7clblast4AxpyIfEENS_10StatusCodeEmT_P7_cl_memmmS4_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Axpy@M@clblast@@YA?AW4StatusCode@0@_KMQEAU_cl_mem@@00PEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDaxpy: f64 = "_ZN7clblast4AxpyIdEENS_10StatusCodeEmT_P7_cl_memmmS4_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Axpy@N@clblast@@YA?AW4StatusCode@0@_KNQEAU_cl_mem@@00PEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCaxpy: ClFloat2 = "_ZN7clblast4AxpyISt7complexIfEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Axpy@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KV?$complex@M@std@@QEAU_cl_mem@@00PEAU4@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZaxpy: ClDouble2 = "_ZN7clblast4AxpyISt7complexIdEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Axpy@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KV?$complex@N@std@@QEAU_cl_mem@@00PEAU4@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHaxpy: ClHalf = "_ZN7clblast4AxpyItEENS_10StatusCodeEmT_P7_cl_memmmS4_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Axpy@G@clblast@@YA?AW4StatusCode@0@_KGQEAU_cl_mem@@00PEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Slot Strided Strided Queue Event)
    CLBlastSdot: f32 = "_ZN7clblast3DotIfEENS_10StatusCodeEmP7_cl_memmS3_mmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Dot@M@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00200PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDdot: f64 = "_ZN7clblast3DotIdEENS_10StatusCodeEmP7_cl_memmS3_mmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Dot@N@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00200PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHdot: ClHalf = "_ZN7clblast3DotItEENS_10StatusCodeEmP7_cl_memmS3_mmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Dot@G@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00200PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Slot Strided Strided Queue Event)
    CLBlastCdotu: ClFloat2 = "_ZN7clblast4DotuISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Dotu@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00200PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZdotu: ClDouble2 = "_ZN7clblast4DotuISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Dotu@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00200PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Slot Strided Strided Queue Event)
    CLBlastCdotc: ClFloat2 = "_ZN7clblast4DotcISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Dotc@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00200PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZdotc: ClDouble2 = "_ZN7clblast4DotcISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Dotc@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00200PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastSnrm2: f32 = "_ZN7clblast4Nrm2IfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Nrm2@M@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDnrm2: f64 = "_ZN7clblast4Nrm2IdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Nrm2@N@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastScnrm2: ClFloat2 = "_ZN7clblast4Nrm2ISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Nrm2@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDznrm2: ClDouble2 = "_ZN7clblast4Nrm2ISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Nrm2@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHnrm2: ClHalf = "_ZN7clblast4Nrm2ItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Nrm2@G@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastSasum: f32 = "_ZN7clblast4AsumIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Asum@M@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDasum: f64 = "_ZN7clblast4AsumIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Asum@N@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastScasum: ClFloat2 = "_ZN7clblast4AsumISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Asum@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDzasum: ClDouble2 = "_ZN7clblast4AsumISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Asum@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHasum: ClHalf = "_ZN7clblast4AsumItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Asum@G@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastSsum: f32 = "_ZN7clblast3SumIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Sum@M@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDsum: f64 = "_ZN7clblast3SumIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Sum@N@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastScsum: ClFloat2 = "_ZN7clblast3SumISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Sum@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDzsum: ClDouble2 = "_ZN7clblast3SumISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Sum@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHsum: ClHalf = "_ZN7clblast3SumItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Sum@G@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastiSamax: f32 = "_ZN7clblast4AmaxIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Amax@M@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiDamax: f64 = "_ZN7clblast4AmaxIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Amax@N@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiCamax: ClFloat2 = "_ZN7clblast4AmaxISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Amax@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiZamax: ClDouble2 = "_ZN7clblast4AmaxISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Amax@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiHamax: ClHalf = "_ZN7clblast4AmaxItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Amax@G@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastiSamin: f32 = "_ZN7clblast4AminIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Amin@M@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiDamin: f64 = "_ZN7clblast4AminIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Amin@N@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiCamin: ClFloat2 = "_ZN7clblast4AminISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Amin@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiZamin: ClDouble2 = "_ZN7clblast4AminISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Amin@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiHamin: ClHalf = "_ZN7clblast4AminItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Amin@G@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastiSmax: f32 = "_ZN7clblast3MaxIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Max@M@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiDmax: f64 = "_ZN7clblast3MaxIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Max@N@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiCmax: ClFloat2 = "_ZN7clblast3MaxISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Max@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiZmax: ClDouble2 = "_ZN7clblast3MaxISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Max@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiHmax: ClHalf = "_ZN7clblast3MaxItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Max@G@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastiSmin: f32 = "_ZN7clblast3MinIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Min@M@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiDmin: f64 = "_ZN7clblast3MinIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Min@N@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiCmin: ClFloat2 = "_ZN7clblast3MinISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Min@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiZmin: ClDouble2 = "_ZN7clblast3MinISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Min@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastiHmin: ClHalf = "_ZN7clblast3MinItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Min@G@clblast@@YA?AW4StatusCode@0@_KPEAU_cl_mem@@0QEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Transpose usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSgemv: f32 = "_ZN7clblast4GemvIfEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gemv@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K2MQEAU_cl_mem@@22322MPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDgemv: f64 = "_ZN7clblast4GemvIdEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gemv@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K2NQEAU_cl_mem@@22322NPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCgemv: ClFloat2 = "_ZN7clblast4GemvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gemv@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K2V?$complex@M@std@@QEAU_cl_mem@@224223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZgemv: ClDouble2 = "_ZN7clblast4GemvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gemv@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K2V?$complex@N@std@@QEAU_cl_mem@@224223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHgemv: ClHalf = "_ZN7clblast4GemvItEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gemv@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K2GQEAU_cl_mem@@22322GPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Transpose usize usize usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSgbmv: f32 = "_ZN7clblast4GbmvIfEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gbmv@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K222MQEAU_cl_mem@@22322MPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDgbmv: f64 = "_ZN7clblast4GbmvIdEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gbmv@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K222NQEAU_cl_mem@@22322NPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCgbmv: ClFloat2 = "_ZN7clblast4GbmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gbmv@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K222V?$complex@M@std@@QEAU_cl_mem@@224223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZgbmv: ClDouble2 = "_ZN7clblast4GbmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gbmv@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K222V?$complex@N@std@@QEAU_cl_mem@@224223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHgbmv: ClHalf = "_ZN7clblast4GbmvItEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gbmv@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K222GQEAU_cl_mem@@22322GPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastChemv: ClFloat2 = "_ZN7clblast4HemvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Hemv@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KV?$complex@M@std@@QEAU_cl_mem@@224223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZhemv: ClDouble2 = "_ZN7clblast4HemvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Hemv@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KV?$complex@N@std@@QEAU_cl_mem@@224223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastChbmv: ClFloat2 = "_ZN7clblast4HbmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Hbmv@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_K2V?$complex@M@std@@QEAU_cl_mem@@224223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZhbmv: ClDouble2 = "_ZN7clblast4HbmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Hbmv@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_K2V?$complex@N@std@@QEAU_cl_mem@@224223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Scalar Slot Strided Scalar Strided Queue Event)
    CLBlastChpmv: ClFloat2 = "_ZN7clblast4HpmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Hpmv@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KV?$complex@M@std@@QEAU_cl_mem@@24223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZhpmv: ClDouble2 = "_ZN7clblast4HpmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Hpmv@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KV?$complex@N@std@@QEAU_cl_mem@@24223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSsymv: f32 = "_ZN7clblast4SymvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Symv@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KMQEAU_cl_mem@@22322MPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDsymv: f64 = "_ZN7clblast4SymvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Symv@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KNQEAU_cl_mem@@22322NPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHsymv: ClHalf = "_ZN7clblast4SymvItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Symv@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KGQEAU_cl_mem@@22322GPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSsbmv: f32 = "_ZN7clblast4SbmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Sbmv@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_K2MQEAU_cl_mem@@22322MPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDsbmv: f64 = "_ZN7clblast4SbmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Sbmv@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_K2NQEAU_cl_mem@@22322NPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHsbmv: ClHalf = "_ZN7clblast4SbmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Sbmv@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_K2GQEAU_cl_mem@@22322GPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Scalar Slot Strided Scalar Strided Queue Event)
    CLBlastSspmv: f32 = "_ZN7clblast4SpmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Spmv@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KMQEAU_cl_mem@@2322MPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDspmv: f64 = "_ZN7clblast4SpmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Spmv@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KNQEAU_cl_mem@@2322NPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHspmv: ClHalf = "_ZN7clblast4SpmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Spmv@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KGQEAU_cl_mem@@2322GPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle Transpose Diagonal usize Strided Strided Queue Event)
    CLBlastStrmv: f32 = "_ZN7clblast4TrmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trmv@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDtrmv: f64 = "_ZN7clblast4TrmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trmv@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCtrmv: ClFloat2 = "_ZN7clblast4TrmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trmv@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZtrmv: ClDouble2 = "_ZN7clblast4TrmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trmv@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHtrmv: ClHalf = "_ZN7clblast4TrmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trmv@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle Transpose Diagonal usize usize Strided Strided Queue Event)
    CLBlastStbmv: f32 = "_ZN7clblast4TbmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tbmv@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K4QEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDtbmv: f64 = "_ZN7clblast4TbmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tbmv@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K4QEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCtbmv: ClFloat2 = "_ZN7clblast4TbmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tbmv@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K4QEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZtbmv: ClDouble2 = "_ZN7clblast4TbmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tbmv@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K4QEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHtbmv: ClHalf = "_ZN7clblast4TbmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tbmv@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K4QEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle Transpose Diagonal usize Slot Strided Queue Event)
    CLBlastStpmv: f32 = "_ZN7clblast4TpmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tpmv@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@4PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDtpmv: f64 = "_ZN7clblast4TpmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tpmv@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@4PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCtpmv: ClFloat2 = "_ZN7clblast4TpmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tpmv@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@4PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZtpmv: ClDouble2 = "_ZN7clblast4TpmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tpmv@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@4PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHtpmv: ClHalf = "_ZN7clblast4TpmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tpmv@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@4PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle Transpose Diagonal usize Strided Strided Queue Event)
    CLBlastStrsv: f32 = "_ZN7clblast4TrsvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trsv@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDtrsv: f64 = "_ZN7clblast4TrsvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trsv@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCtrsv: ClFloat2 = "_ZN7clblast4TrsvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trsv@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZtrsv: ClDouble2 = "_ZN7clblast4TrsvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trsv@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle Transpose Diagonal usize usize Strided Strided Queue Event)
    CLBlastStbsv: f32 = "_ZN7clblast4TbsvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tbsv@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K4QEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDtbsv: f64 = "_ZN7clblast4TbsvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tbsv@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K4QEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCtbsv: ClFloat2 = "_ZN7clblast4TbsvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tbsv@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K4QEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZtbsv: ClDouble2 = "_ZN7clblast4TbsvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tbsv@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K4QEAU_cl_mem@@44PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle Transpose Diagonal usize Slot Strided Queue Event)
    CLBlastStpsv: f32 = "_ZN7clblast4TpsvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tpsv@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@4PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDtpsv: f64 = "_ZN7clblast4TpsvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tpsv@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@4PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCtpsv: ClFloat2 = "_ZN7clblast4TpsvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tpsv@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@4PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZtpsv: ClDouble2 = "_ZN7clblast4TpsvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Tpsv@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_KQEAU_cl_mem@@4PEAU6@44PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout usize usize Scalar Strided Strided Strided Queue Event)
    CLBlastSger: f32 = "_ZN7clblast3GerIfEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Ger@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@_K1MQEAU_cl_mem@@11211PEAU3@11PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDger: f64 = "_ZN7clblast3GerIdEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Ger@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@_K1NQEAU_cl_mem@@11211PEAU3@11PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHger: ClHalf = "_ZN7clblast3GerItEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Ger@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@_K1GQEAU_cl_mem@@11211PEAU3@11PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout usize usize Scalar Strided Strided Strided Queue Event)
    CLBlastCgeru: ClFloat2 = "_ZN7clblast4GeruISt7complexIfEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Geru@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@_K1V?$complex@M@std@@QEAU_cl_mem@@11311PEAU5@11PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZgeru: ClDouble2 = "_ZN7clblast4GeruISt7complexIdEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Geru@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@_K1V?$complex@N@std@@QEAU_cl_mem@@11311PEAU5@11PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout usize usize Scalar Strided Strided Strided Queue Event)
    CLBlastCgerc: ClFloat2 = "_ZN7clblast4GercISt7complexIfEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gerc@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@_K1V?$complex@M@std@@QEAU_cl_mem@@11311PEAU5@11PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZgerc: ClDouble2 = "_ZN7clblast4GercISt7complexIdEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Gerc@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@_K1V?$complex@N@std@@QEAU_cl_mem@@11311PEAU5@11PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Real Strided Strided Queue Event)
    CLBlastCher: ClFloat2 = "_ZN7clblast3HerIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Her@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KMQEAU_cl_mem@@22PEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZher: ClDouble2 = "_ZN7clblast3HerIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Her@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KNQEAU_cl_mem@@22PEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Real Strided Slot Queue Event)
    CLBlastChpr: ClFloat2 = "_ZN7clblast3HprIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Hpr@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KMQEAU_cl_mem@@22PEAU4@2PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZhpr: ClDouble2 = "_ZN7clblast3HprIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Hpr@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KNQEAU_cl_mem@@22PEAU4@2PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Strided Queue Event)
    CLBlastCher2: ClFloat2 = "_ZN7clblast4Her2ISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Her2@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KV?$complex@M@std@@QEAU_cl_mem@@22422PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZher2: ClDouble2 = "_ZN7clblast4Her2ISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Her2@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KV?$complex@N@std@@QEAU_cl_mem@@22422PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Slot Queue Event)
    CLBlastChpr2: ClFloat2 = "_ZN7clblast4Hpr2ISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mPP17_cl_command_queuePP9_cl_event"
        | "??$Hpr2@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KV?$complex@M@std@@QEAU_cl_mem@@22422PEAU6@2PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZhpr2: ClDouble2 = "_ZN7clblast4Hpr2ISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mPP17_cl_command_queuePP9_cl_event"
        | "??$Hpr2@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KV?$complex@N@std@@QEAU_cl_mem@@22422PEAU6@2PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Queue Event)
    CLBlastSsyr: f32 = "_ZN7clblast3SyrIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syr@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KMQEAU_cl_mem@@22PEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDsyr: f64 = "_ZN7clblast3SyrIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syr@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KNQEAU_cl_mem@@22PEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHsyr: ClHalf = "_ZN7clblast3SyrItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syr@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KGQEAU_cl_mem@@22PEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Scalar Strided Slot Queue Event)
    CLBlastSspr: f32 = "_ZN7clblast3SprIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Spr@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KMQEAU_cl_mem@@22PEAU4@2PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDspr: f64 = "_ZN7clblast3SprIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Spr@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KNQEAU_cl_mem@@22PEAU4@2PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHspr: ClHalf = "_ZN7clblast3SprItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Spr@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KGQEAU_cl_mem@@22PEAU4@2PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Strided Queue Event)
    CLBlastSsyr2: f32 = "_ZN7clblast4Syr2IfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syr2@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KMQEAU_cl_mem@@22322PEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDsyr2: f64 = "_ZN7clblast4Syr2IdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syr2@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KNQEAU_cl_mem@@22322PEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHsyr2: ClHalf = "_ZN7clblast4Syr2ItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syr2@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KGQEAU_cl_mem@@22322PEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Slot Queue Event)
    CLBlastSspr2: f32 = "_ZN7clblast4Spr2IfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Spr2@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KMQEAU_cl_mem@@22322PEAU4@2PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDspr2: f64 = "_ZN7clblast4Spr2IdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Spr2@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KNQEAU_cl_mem@@22322PEAU4@2PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHspr2: ClHalf = "_ZN7clblast4Spr2ItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Spr2@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@_KGQEAU_cl_mem@@22322PEAU4@2PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Side Triangle usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSsymm: f32 = "_ZN7clblast4SymmIfEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Symm@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@_K3MQEAU_cl_mem@@33433MPEAU5@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDsymm: f64 = "_ZN7clblast4SymmIdEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Symm@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@_K3NQEAU_cl_mem@@33433NPEAU5@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCsymm: ClFloat2 = "_ZN7clblast4SymmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Symm@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@_K3V?$complex@M@std@@QEAU_cl_mem@@335334PEAU7@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZsymm: ClDouble2 = "_ZN7clblast4SymmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Symm@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@_K3V?$complex@N@std@@QEAU_cl_mem@@335334PEAU7@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHsymm: ClHalf = "_ZN7clblast4SymmItEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Symm@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@_K3GQEAU_cl_mem@@33433GPEAU5@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Side Triangle usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastChemm: ClFloat2 = "_ZN7clblast4HemmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Hemm@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@_K3V?$complex@M@std@@QEAU_cl_mem@@335334PEAU7@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZhemm: ClDouble2 = "_ZN7clblast4HemmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Hemm@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@_K3V?$complex@N@std@@QEAU_cl_mem@@335334PEAU7@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle Transpose usize usize Scalar Strided Scalar Strided Queue Event)
    CLBlastSsyrk: f32 = "_ZN7clblast4SyrkIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syrk@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3MQEAU_cl_mem@@33MPEAU5@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDsyrk: f64 = "_ZN7clblast4SyrkIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syrk@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3NQEAU_cl_mem@@33NPEAU5@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCsyrk: ClFloat2 = "_ZN7clblast4SyrkISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_S9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syrk@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3V?$complex@M@std@@QEAU_cl_mem@@334PEAU7@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZsyrk: ClDouble2 = "_ZN7clblast4SyrkISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_S9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syrk@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3V?$complex@N@std@@QEAU_cl_mem@@334PEAU7@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHsyrk: ClHalf = "_ZN7clblast4SyrkItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syrk@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3GQEAU_cl_mem@@33GPEAU5@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle Transpose usize usize Real Strided Real Strided Queue Event)
    CLBlastCherk: ClFloat2 = "_ZN7clblast4HerkIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Herk@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3MQEAU_cl_mem@@33MPEAU5@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZherk: ClDouble2 = "_ZN7clblast4HerkIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Herk@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3NQEAU_cl_mem@@33NPEAU5@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle Transpose usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSsyr2k: f32 = "_ZN7clblast5Syr2kIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syr2k@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3MQEAU_cl_mem@@33433MPEAU5@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDsyr2k: f64 = "_ZN7clblast5Syr2kIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syr2k@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3NQEAU_cl_mem@@33433NPEAU5@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCsyr2k: ClFloat2 = "_ZN7clblast5Syr2kISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syr2k@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3V?$complex@M@std@@QEAU_cl_mem@@335334PEAU7@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZsyr2k: ClDouble2 = "_ZN7clblast5Syr2kISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syr2k@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3V?$complex@N@std@@QEAU_cl_mem@@335334PEAU7@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHsyr2k: ClHalf = "_ZN7clblast5Syr2kItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Syr2k@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3GQEAU_cl_mem@@33433GPEAU5@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Triangle Transpose usize usize Scalar Strided Strided Real Strided Queue Event)
    CLBlastCher2k: ClFloat2 = "_ZN7clblast5Her2kISt7complexIfEfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmT0_S9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Her2k@V?$complex@M@std@@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3V?$complex@M@std@@QEAU_cl_mem@@33533MPEAU7@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZher2k: ClDouble2 = "_ZN7clblast5Her2kISt7complexIdEdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmT0_S9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Her2k@V?$complex@N@std@@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Triangle@0@W4Transpose@0@_K3V?$complex@N@std@@QEAU_cl_mem@@33533NPEAU7@33PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Side Triangle Transpose Diagonal usize usize Scalar Strided Strided Queue Event)
    CLBlastStrmm: f32 = "_ZN7clblast4TrmmIfEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trmm@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K5MQEAU_cl_mem@@55PEAU7@55PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDtrmm: f64 = "_ZN7clblast4TrmmIdEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trmm@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K5NQEAU_cl_mem@@55PEAU7@55PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCtrmm: ClFloat2 = "_ZN7clblast4TrmmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trmm@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K5V?$complex@M@std@@QEAU_cl_mem@@55PEAU9@55PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZtrmm: ClDouble2 = "_ZN7clblast4TrmmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trmm@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K5V?$complex@N@std@@QEAU_cl_mem@@55PEAU9@55PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHtrmm: ClHalf = "_ZN7clblast4TrmmItEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trmm@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K5GQEAU_cl_mem@@55PEAU7@55PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Side Triangle Transpose Diagonal usize usize Scalar Strided Strided Queue Event)
    CLBlastStrsm: f32 = "_ZN7clblast4TrsmIfEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trsm@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K5MQEAU_cl_mem@@55PEAU7@55PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDtrsm: f64 = "_ZN7clblast4TrsmIdEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trsm@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K5NQEAU_cl_mem@@55PEAU7@55PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCtrsm: ClFloat2 = "_ZN7clblast4TrsmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trsm@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K5V?$complex@M@std@@QEAU_cl_mem@@55PEAU9@55PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZtrsm: ClDouble2 = "_ZN7clblast4TrsmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Trsm@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Side@0@W4Triangle@0@W4Transpose@0@W4Diagonal@0@_K5V?$complex@N@std@@QEAU_cl_mem@@55PEAU9@55PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastShad: f32 = "_ZN7clblast3HadIfEENS_10StatusCodeEmT_P7_cl_memmmS4_mmS2_S4_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Had@M@clblast@@YA?AW4StatusCode@0@_KMQEAU_cl_mem@@00100MPEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDhad: f64 = "_ZN7clblast3HadIdEENS_10StatusCodeEmT_P7_cl_memmmS4_mmS2_S4_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Had@N@clblast@@YA?AW4StatusCode@0@_KNQEAU_cl_mem@@00100NPEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastChad: ClFloat2 = "_ZN7clblast3HadISt7complexIfEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Had@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KV?$complex@M@std@@QEAU_cl_mem@@002001PEAU4@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZhad: ClDouble2 = "_ZN7clblast3HadISt7complexIdEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Had@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KV?$complex@N@std@@QEAU_cl_mem@@002001PEAU4@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHhad: ClHalf = "_ZN7clblast3HadItEENS_10StatusCodeEmT_P7_cl_memmmS4_mmS2_S4_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Had@G@clblast@@YA?AW4StatusCode@0@_KGQEAU_cl_mem@@00100GPEAU2@00PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Transpose usize usize Scalar Strided Strided Queue Event)
    CLBlastSomatcopy: f32 = "_ZN7clblast8OmatcopyIfEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Omatcopy@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K2MQEAU_cl_mem@@22PEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDomatcopy: f64 = "_ZN7clblast8OmatcopyIdEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Omatcopy@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K2NQEAU_cl_mem@@22PEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastComatcopy: ClFloat2 = "_ZN7clblast8OmatcopyISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Omatcopy@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K2V?$complex@M@std@@QEAU_cl_mem@@22PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZomatcopy: ClDouble2 = "_ZN7clblast8OmatcopyISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Omatcopy@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K2V?$complex@N@std@@QEAU_cl_mem@@22PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHomatcopy: ClHalf = "_ZN7clblast8OmatcopyItEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event"
        | "??$Omatcopy@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@_K2GQEAU_cl_mem@@22PEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (KernelMode usize usize usize usize usize usize usize usize usize usize usize Slot Slot Queue Event)
    CLBlastSim2col: f32 = "_ZN7clblast6Im2colIfEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event"
        | "??$Im2col@M@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K1111111111QEAU_cl_mem@@1PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDim2col: f64 = "_ZN7clblast6Im2colIdEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event"
        | "??$Im2col@N@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K1111111111QEAU_cl_mem@@1PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCim2col: ClFloat2 = "_ZN7clblast6Im2colISt7complexIfEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Im2col@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K1111111111QEAU_cl_mem@@1PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZim2col: ClDouble2 = "_ZN7clblast6Im2colISt7complexIdEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Im2col@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K1111111111QEAU_cl_mem@@1PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHim2col: ClHalf = "_ZN7clblast6Im2colItEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event"
        | "??$Im2col@G@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K1111111111QEAU_cl_mem@@1PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (KernelMode usize usize usize usize usize usize usize usize usize usize usize Slot Slot Queue Event)
    CLBlastScol2im: f32 = "_ZN7clblast6Col2imIfEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event"
        | "??$Col2im@M@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K1111111111QEAU_cl_mem@@1PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDcol2im: f64 = "_ZN7clblast6Col2imIdEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event"
        | "??$Col2im@N@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K1111111111QEAU_cl_mem@@1PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCcol2im: ClFloat2 = "_ZN7clblast6Col2imISt7complexIfEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Col2im@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K1111111111QEAU_cl_mem@@1PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZcol2im: ClDouble2 = "_ZN7clblast6Col2imISt7complexIdEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event"
        | "??$Col2im@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K1111111111QEAU_cl_mem@@1PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHcol2im: ClHalf = "_ZN7clblast6Col2imItEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event"
        | "??$Col2im@G@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K1111111111QEAU_cl_mem@@1PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (KernelMode usize usize usize usize usize usize usize usize usize usize usize usize usize Slot Slot Slot Queue
     Event)
    CLBlastSconvgemm: f32 = "_ZN7clblast8ConvgemmIfEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmmmP7_cl_memmS4_mS4_mPP17_cl_command_queuePP9_cl_event"
        | "??$Convgemm@M@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K111111111111QEAU_cl_mem@@121PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDconvgemm: f64 = "_ZN7clblast8ConvgemmIdEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmmmP7_cl_memmS4_mS4_mPP17_cl_command_queuePP9_cl_event"
        | "??$Convgemm@N@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K111111111111QEAU_cl_mem@@121PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHconvgemm: ClHalf = "_ZN7clblast8ConvgemmItEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmmmP7_cl_memmS4_mS4_mPP17_cl_command_queuePP9_cl_event"
        | "??$Convgemm@G@clblast@@YA?AW4StatusCode@0@W4KernelMode@0@_K111111111111QEAU_cl_mem@@121PEAU3@1PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (usize Scalars ClMem Offsets usize ClMem Offsets usize usize Queue Event)
    CLBlastSaxpyBatched: f32 = "_ZN7clblast11AxpyBatchedIfEENS_10StatusCodeEmPKT_P7_cl_memPKmmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$AxpyBatched@M@clblast@@YA?AW4StatusCode@0@_KPEBMQEAU_cl_mem@@PEB_K0PEAU2@300PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDaxpyBatched: f64 = "_ZN7clblast11AxpyBatchedIdEENS_10StatusCodeEmPKT_P7_cl_memPKmmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$AxpyBatched@N@clblast@@YA?AW4StatusCode@0@_KPEBNQEAU_cl_mem@@PEB_K0PEAU2@300PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCaxpyBatched: ClFloat2 = "_ZN7clblast11AxpyBatchedISt7complexIfEEENS_10StatusCodeEmPKT_P7_cl_memPKmmS8_SA_mmPP17_cl_command_queuePP9_cl_event"
        | "??$AxpyBatched@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@_KPEBV?$complex@M@std@@QEAU_cl_mem@@PEB_K0PEAU4@300PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZaxpyBatched: ClDouble2 = "_ZN7clblast11AxpyBatchedISt7complexIdEEENS_10StatusCodeEmPKT_P7_cl_memPKmmS8_SA_mmPP17_cl_command_queuePP9_cl_event"
        | "??$AxpyBatched@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@_KPEBV?$complex@N@std@@QEAU_cl_mem@@PEB_K0PEAU4@300PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHaxpyBatched: ClHalf = "_ZN7clblast11AxpyBatchedItEENS_10StatusCodeEmPKT_P7_cl_memPKmmS6_S8_mmPP17_cl_command_queuePP9_cl_event"
        | "??$AxpyBatched@G@clblast@@YA?AW4StatusCode@0@_KPEBGQEAU_cl_mem@@PEB_K0PEAU2@300PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Transpose Transpose usize usize usize Scalars ClMem Offsets usize ClMem Offsets usize Scalars ClMem Offsets
     usize usize Queue Event)
    CLBlastSgemmBatched: f32 = "_ZN7clblast11GemmBatchedIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmPKT_P7_cl_memPKmmS8_SA_mS6_S8_SA_mmPP17_cl_command_queuePP9_cl_event"
        | "??$GemmBatched@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22PEBMQEAU_cl_mem@@PEB_K24523PEAU4@522PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDgemmBatched: f64 = "_ZN7clblast11GemmBatchedIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmPKT_P7_cl_memPKmmS8_SA_mS6_S8_SA_mmPP17_cl_command_queuePP9_cl_event"
        | "??$GemmBatched@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22PEBNQEAU_cl_mem@@PEB_K24523PEAU4@522PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCgemmBatched: ClFloat2 = "_ZN7clblast11GemmBatchedISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmPKT_P7_cl_memPKmmSA_SC_mS8_SA_SC_mmPP17_cl_command_queuePP9_cl_event"
        | "??$GemmBatched@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22PEBV?$complex@M@std@@QEAU_cl_mem@@PEB_K24523PEAU6@522PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZgemmBatched: ClDouble2 = "_ZN7clblast11GemmBatchedISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmPKT_P7_cl_memPKmmSA_SC_mS8_SA_SC_mmPP17_cl_command_queuePP9_cl_event"
        | "??$GemmBatched@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22PEBV?$complex@N@std@@QEAU_cl_mem@@PEB_K24523PEAU6@522PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHgemmBatched: ClHalf = "_ZN7clblast11GemmBatchedItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmPKT_P7_cl_memPKmmS8_SA_mS6_S8_SA_mmPP17_cl_command_queuePP9_cl_event"
        | "??$GemmBatched@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22PEBGQEAU_cl_mem@@PEB_K24523PEAU4@522PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Transpose Transpose usize usize usize Scalar Strided usize Strided usize Scalar Strided usize usize Queue
     Event)
    CLBlastSgemmStridedBatched: f32 = "_ZN7clblast18GemmStridedBatchedIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmmS6_mmmS4_S6_mmmmPP17_cl_command_queuePP9_cl_event"
        | "??$GemmStridedBatched@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22MQEAU_cl_mem@@2223222MPEAU4@2222PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastDgemmStridedBatched: f64 = "_ZN7clblast18GemmStridedBatchedIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmmS6_mmmS4_S6_mmmmPP17_cl_command_queuePP9_cl_event"
        | "??$GemmStridedBatched@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22NQEAU_cl_mem@@2223222NPEAU4@2222PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastCgemmStridedBatched: ClFloat2 = "_ZN7clblast18GemmStridedBatchedISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmmS8_mmmS6_S8_mmmmPP17_cl_command_queuePP9_cl_event"
        | "??$GemmStridedBatched@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22V?$complex@M@std@@QEAU_cl_mem@@22242223PEAU6@2222PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastZgemmStridedBatched: ClDouble2 = "_ZN7clblast18GemmStridedBatchedISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmmS8_mmmS6_S8_mmmmPP17_cl_command_queuePP9_cl_event"
        | "??$GemmStridedBatched@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22V?$complex@N@std@@QEAU_cl_mem@@22242223PEAU6@2222PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
    CLBlastHgemmStridedBatched: ClHalf = "_ZN7clblast18GemmStridedBatchedItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmmS6_mmmS4_S6_mmmmPP17_cl_command_queuePP9_cl_event"
        | "??$GemmStridedBatched@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22GQEAU_cl_mem@@2223222GPEAU4@2222PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@@Z",
}

forward! {
    (Layout Transpose Transpose usize usize usize Scalar Strided Strided Scalar Strided Queue Event ClMem)
    CLBlastSgemmWithTempBuffer: f32 = "_ZN7clblast4GemmIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_eventS6_"
        | "??$Gemm@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22MQEAU_cl_mem@@22322MPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@4@Z",
    CLBlastDgemmWithTempBuffer: f64 = "_ZN7clblast4GemmIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_eventS6_"
        | "??$Gemm@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22NQEAU_cl_mem@@22322NPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@4@Z",
    CLBlastCgemmWithTempBuffer: ClFloat2 = "_ZN7clblast4GemmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_eventS8_"
        | "??$Gemm@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22V?$complex@M@std@@QEAU_cl_mem@@224223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@5@Z",
    CLBlastZgemmWithTempBuffer: ClDouble2 = "_ZN7clblast4GemmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_eventS8_"
        | "??$Gemm@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22V?$complex@N@std@@QEAU_cl_mem@@224223PEAU6@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@5@Z",
    CLBlastHgemmWithTempBuffer: ClHalf = "_ZN7clblast4GemmItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_eventS6_"
        | "??$Gemm@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22GQEAU_cl_mem@@22322GPEAU4@22PEAPEAU_cl_command_queue@@PEAPEAU_cl_event@@4@Z",
}

forward! {
    (Layout Transpose Transpose usize usize usize usize usize usize usize usize usize Queue Size)
    CLBlastSGemmTempBufferSize: f32 = "_ZN7clblast18GemmTempBufferSizeIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmmmmmmmPP17_cl_command_queueRm"
        | "??$GemmTempBufferSize@M@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22222222PEAPEAU_cl_command_queue@@AEA_K@Z",
    CLBlastDGemmTempBufferSize: f64 = "_ZN7clblast18GemmTempBufferSizeIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmmmmmmmPP17_cl_command_queueRm"
        | "??$GemmTempBufferSize@N@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22222222PEAPEAU_cl_command_queue@@AEA_K@Z",
    CLBlastCGemmTempBufferSize: ClFloat2 = "_ZN7clblast18GemmTempBufferSizeISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmmmmmmmPP17_cl_command_queueRm"
        | "??$GemmTempBufferSize@V?$complex@M@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22222222PEAPEAU_cl_command_queue@@AEA_K@Z",
    CLBlastZGemmTempBufferSize: ClDouble2 = "_ZN7clblast18GemmTempBufferSizeISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmmmmmmmPP17_cl_command_queueRm"
        | "??$GemmTempBufferSize@V?$complex@N@std@@@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22222222PEAPEAU_cl_command_queue@@AEA_K@Z",
    CLBlastHGemmTempBufferSize: ClHalf = "_ZN7clblast18GemmTempBufferSizeItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmmmmmmmPP17_cl_command_queueRm"
        | "??$GemmTempBufferSize@G@clblast@@YA?AW4StatusCode@0@W4Layout@0@W4Transpose@0@1_K22222222PEAPEAU_cl_command_queue@@AEA_K@Z",
}
