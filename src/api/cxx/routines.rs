//! Each routine's mangled names.

use super::forward::{cxx_type, forward};
use crate::api::clblast::{
    CLBlastDiagonal as Diagonal, CLBlastKernelMode as KernelMode, CLBlastLayout as Layout, CLBlastSide as Side,
    CLBlastTranspose as Transpose, CLBlastTriangle as Triangle, *,
};

forward! {
    (Slot Slot Slot Slot Queue Event)
    CLBlastSrotg: f32 = "_ZN7clblast4RotgIfEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event",
    CLBlastDrotg: f64 = "_ZN7clblast4RotgIdEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Slot Slot Slot Slot Slot Queue Event)
    CLBlastSrotmg: f32 = "_ZN7clblast5RotmgIfEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event",
    CLBlastDrotmg: f64 = "_ZN7clblast5RotmgIdEENS_10StatusCodeEP7_cl_memmS3_mS3_mS3_mS3_mPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Strided Strided Scalar Scalar Queue Event)
    CLBlastSrot: f32 = "_ZN7clblast3RotIfEENS_10StatusCodeEmP7_cl_memmmS3_mmT_S4_PP17_cl_command_queuePP9_cl_event",
    CLBlastDrot: f64 = "_ZN7clblast3RotIdEENS_10StatusCodeEmP7_cl_memmmS3_mmT_S4_PP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Strided Strided Slot Queue Event)
    CLBlastSrotm: f32 = "_ZN7clblast4RotmIfEENS_10StatusCodeEmP7_cl_memmmS3_mmS3_mPP17_cl_command_queuePP9_cl_event",
    CLBlastDrotm: f64 = "_ZN7clblast4RotmIdEENS_10StatusCodeEmP7_cl_memmmS3_mmS3_mPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Strided Strided Queue Event)
    CLBlastSswap: f32 = "_ZN7clblast4SwapIfEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDswap: f64 = "_ZN7clblast4SwapIdEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCswap: ClFloat2 = "_ZN7clblast4SwapISt7complexIfEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZswap: ClDouble2 = "_ZN7clblast4SwapISt7complexIdEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHswap: ClHalf = "_ZN7clblast4SwapItEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Scalar Strided Queue Event)
    CLBlastSscal: f32 = "_ZN7clblast4ScalIfEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event",
    CLBlastDscal: f64 = "_ZN7clblast4ScalIdEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event",
    CLBlastCscal: ClFloat2 = "_ZN7clblast4ScalISt7complexIfEEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event",
    CLBlastZscal: ClDouble2 = "_ZN7clblast4ScalISt7complexIdEEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event",
    CLBlastHscal: ClHalf = "_ZN7clblast4ScalItEENS_10StatusCodeEmT_P7_cl_memmmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Strided Strided Queue Event)
    CLBlastScopy: f32 = "_ZN7clblast4CopyIfEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDcopy: f64 = "_ZN7clblast4CopyIdEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCcopy: ClFloat2 = "_ZN7clblast4CopyISt7complexIfEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZcopy: ClDouble2 = "_ZN7clblast4CopyISt7complexIdEEENS_10StatusCodeEmP7_cl_memmmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHcopy: ClHalf = "_ZN7clblast4CopyItEENS_10StatusCodeEmP7_cl_memmmS3_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Scalar Strided Strided Queue Event)
    CLBlastSaxpy: f32 = "_ZN7clblast4AxpyIfEENS_10StatusCodeEmT_P7_cl_memmmS4_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDaxpy: f64 = "_ZN7clblast4AxpyIdEENS_10StatusCodeEmT_P7_cl_memmmS4_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCaxpy: ClFloat2 = "_ZN7clblast4AxpyISt7complexIfEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZaxpy: ClDouble2 = "_ZN7clblast4AxpyISt7complexIdEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHaxpy: ClHalf = "_ZN7clblast4AxpyItEENS_10StatusCodeEmT_P7_cl_memmmS4_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Slot Strided Strided Queue Event)
    CLBlastSdot: f32 = "_ZN7clblast3DotIfEENS_10StatusCodeEmP7_cl_memmS3_mmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDdot: f64 = "_ZN7clblast3DotIdEENS_10StatusCodeEmP7_cl_memmS3_mmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHdot: ClHalf = "_ZN7clblast3DotItEENS_10StatusCodeEmP7_cl_memmS3_mmS3_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Slot Strided Strided Queue Event)
    CLBlastCdotu: ClFloat2 = "_ZN7clblast4DotuISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZdotu: ClDouble2 = "_ZN7clblast4DotuISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Slot Strided Strided Queue Event)
    CLBlastCdotc: ClFloat2 = "_ZN7clblast4DotcISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZdotc: ClDouble2 = "_ZN7clblast4DotcISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastSnrm2: f32 = "_ZN7clblast4Nrm2IfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDnrm2: f64 = "_ZN7clblast4Nrm2IdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastScnrm2: ClFloat2 = "_ZN7clblast4Nrm2ISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDznrm2: ClDouble2 = "_ZN7clblast4Nrm2ISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHnrm2: ClHalf = "_ZN7clblast4Nrm2ItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastSasum: f32 = "_ZN7clblast4AsumIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDasum: f64 = "_ZN7clblast4AsumIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastScasum: ClFloat2 = "_ZN7clblast4AsumISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDzasum: ClDouble2 = "_ZN7clblast4AsumISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHasum: ClHalf = "_ZN7clblast4AsumItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastSsum: f32 = "_ZN7clblast3SumIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDsum: f64 = "_ZN7clblast3SumIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastScsum: ClFloat2 = "_ZN7clblast3SumISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDzsum: ClDouble2 = "_ZN7clblast3SumISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHsum: ClHalf = "_ZN7clblast3SumItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastiSamax: f32 = "_ZN7clblast4AmaxIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiDamax: f64 = "_ZN7clblast4AmaxIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiCamax: ClFloat2 = "_ZN7clblast4AmaxISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiZamax: ClDouble2 = "_ZN7clblast4AmaxISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiHamax: ClHalf = "_ZN7clblast4AmaxItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastiSamin: f32 = "_ZN7clblast4AminIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiDamin: f64 = "_ZN7clblast4AminIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiCamin: ClFloat2 = "_ZN7clblast4AminISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiZamin: ClDouble2 = "_ZN7clblast4AminISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiHamin: ClHalf = "_ZN7clblast4AminItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastiSmax: f32 = "_ZN7clblast3MaxIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiDmax: f64 = "_ZN7clblast3MaxIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiCmax: ClFloat2 = "_ZN7clblast3MaxISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiZmax: ClDouble2 = "_ZN7clblast3MaxISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiHmax: ClHalf = "_ZN7clblast3MaxItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Slot Strided Queue Event)
    CLBlastiSmin: f32 = "_ZN7clblast3MinIfEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiDmin: f64 = "_ZN7clblast3MinIdEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiCmin: ClFloat2 = "_ZN7clblast3MinISt7complexIfEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiZmin: ClDouble2 = "_ZN7clblast3MinISt7complexIdEEENS_10StatusCodeEmP7_cl_memmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastiHmin: ClHalf = "_ZN7clblast3MinItEENS_10StatusCodeEmP7_cl_memmS3_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Transpose usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSgemv: f32 = "_ZN7clblast4GemvIfEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDgemv: f64 = "_ZN7clblast4GemvIdEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCgemv: ClFloat2 = "_ZN7clblast4GemvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZgemv: ClDouble2 = "_ZN7clblast4GemvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHgemv: ClHalf = "_ZN7clblast4GemvItEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Transpose usize usize usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSgbmv: f32 = "_ZN7clblast4GbmvIfEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDgbmv: f64 = "_ZN7clblast4GbmvIdEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCgbmv: ClFloat2 = "_ZN7clblast4GbmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZgbmv: ClDouble2 = "_ZN7clblast4GbmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHgbmv: ClHalf = "_ZN7clblast4GbmvItEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastChemv: ClFloat2 = "_ZN7clblast4HemvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZhemv: ClDouble2 = "_ZN7clblast4HemvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastChbmv: ClFloat2 = "_ZN7clblast4HbmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZhbmv: ClDouble2 = "_ZN7clblast4HbmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Scalar Slot Strided Scalar Strided Queue Event)
    CLBlastChpmv: ClFloat2 = "_ZN7clblast4HpmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZhpmv: ClDouble2 = "_ZN7clblast4HpmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSsymv: f32 = "_ZN7clblast4SymvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDsymv: f64 = "_ZN7clblast4SymvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHsymv: ClHalf = "_ZN7clblast4SymvItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSsbmv: f32 = "_ZN7clblast4SbmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDsbmv: f64 = "_ZN7clblast4SbmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHsbmv: ClHalf = "_ZN7clblast4SbmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Scalar Slot Strided Scalar Strided Queue Event)
    CLBlastSspmv: f32 = "_ZN7clblast4SpmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDspmv: f64 = "_ZN7clblast4SpmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHspmv: ClHalf = "_ZN7clblast4SpmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle Transpose Diagonal usize Strided Strided Queue Event)
    CLBlastStrmv: f32 = "_ZN7clblast4TrmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDtrmv: f64 = "_ZN7clblast4TrmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCtrmv: ClFloat2 = "_ZN7clblast4TrmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZtrmv: ClDouble2 = "_ZN7clblast4TrmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHtrmv: ClHalf = "_ZN7clblast4TrmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle Transpose Diagonal usize usize Strided Strided Queue Event)
    CLBlastStbmv: f32 = "_ZN7clblast4TbmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDtbmv: f64 = "_ZN7clblast4TbmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCtbmv: ClFloat2 = "_ZN7clblast4TbmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZtbmv: ClDouble2 = "_ZN7clblast4TbmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHtbmv: ClHalf = "_ZN7clblast4TbmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle Transpose Diagonal usize Slot Strided Queue Event)
    CLBlastStpmv: f32 = "_ZN7clblast4TpmvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDtpmv: f64 = "_ZN7clblast4TpmvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCtpmv: ClFloat2 = "_ZN7clblast4TpmvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZtpmv: ClDouble2 = "_ZN7clblast4TpmvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHtpmv: ClHalf = "_ZN7clblast4TpmvItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle Transpose Diagonal usize Strided Strided Queue Event)
    CLBlastStrsv: f32 = "_ZN7clblast4TrsvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDtrsv: f64 = "_ZN7clblast4TrsvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCtrsv: ClFloat2 = "_ZN7clblast4TrsvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZtrsv: ClDouble2 = "_ZN7clblast4TrsvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle Transpose Diagonal usize usize Strided Strided Queue Event)
    CLBlastStbsv: f32 = "_ZN7clblast4TbsvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDtbsv: f64 = "_ZN7clblast4TbsvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCtbsv: ClFloat2 = "_ZN7clblast4TbsvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZtbsv: ClDouble2 = "_ZN7clblast4TbsvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmmP7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle Transpose Diagonal usize Slot Strided Queue Event)
    CLBlastStpsv: f32 = "_ZN7clblast4TpsvIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDtpsv: f64 = "_ZN7clblast4TpsvIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCtpsv: ClFloat2 = "_ZN7clblast4TpsvISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZtpsv: ClDouble2 = "_ZN7clblast4TpsvISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeENS_8DiagonalEmP7_cl_memmS9_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout usize usize Scalar Strided Strided Strided Queue Event)
    CLBlastSger: f32 = "_ZN7clblast3GerIfEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDger: f64 = "_ZN7clblast3GerIdEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHger: ClHalf = "_ZN7clblast3GerItEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS5_mmS5_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout usize usize Scalar Strided Strided Strided Queue Event)
    CLBlastCgeru: ClFloat2 = "_ZN7clblast4GeruISt7complexIfEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZgeru: ClDouble2 = "_ZN7clblast4GeruISt7complexIdEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout usize usize Scalar Strided Strided Strided Queue Event)
    CLBlastCgerc: ClFloat2 = "_ZN7clblast4GercISt7complexIfEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZgerc: ClDouble2 = "_ZN7clblast4GercISt7complexIdEEENS_10StatusCodeENS_6LayoutEmmT_P7_cl_memmmS7_mmS7_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Real Strided Strided Queue Event)
    CLBlastCher: ClFloat2 = "_ZN7clblast3HerIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZher: ClDouble2 = "_ZN7clblast3HerIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Real Strided Slot Queue Event)
    CLBlastChpr: ClFloat2 = "_ZN7clblast3HprIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event",
    CLBlastZhpr: ClDouble2 = "_ZN7clblast3HprIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Strided Queue Event)
    CLBlastCher2: ClFloat2 = "_ZN7clblast4Her2ISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZher2: ClDouble2 = "_ZN7clblast4Her2ISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Slot Queue Event)
    CLBlastChpr2: ClFloat2 = "_ZN7clblast4Hpr2ISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mPP17_cl_command_queuePP9_cl_event",
    CLBlastZhpr2: ClDouble2 = "_ZN7clblast4Hpr2ISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS8_mmS8_mPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Queue Event)
    CLBlastSsyr: f32 = "_ZN7clblast3SyrIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDsyr: f64 = "_ZN7clblast3SyrIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHsyr: ClHalf = "_ZN7clblast3SyrItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Scalar Strided Slot Queue Event)
    CLBlastSspr: f32 = "_ZN7clblast3SprIfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event",
    CLBlastDspr: f64 = "_ZN7clblast3SprIdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event",
    CLBlastHspr: ClHalf = "_ZN7clblast3SprItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Strided Queue Event)
    CLBlastSsyr2: f32 = "_ZN7clblast4Syr2IfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDsyr2: f64 = "_ZN7clblast4Syr2IdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHsyr2: ClHalf = "_ZN7clblast4Syr2ItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle usize Scalar Strided Strided Slot Queue Event)
    CLBlastSspr2: f32 = "_ZN7clblast4Spr2IfEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mPP17_cl_command_queuePP9_cl_event",
    CLBlastDspr2: f64 = "_ZN7clblast4Spr2IdEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mPP17_cl_command_queuePP9_cl_event",
    CLBlastHspr2: ClHalf = "_ZN7clblast4Spr2ItEENS_10StatusCodeENS_6LayoutENS_8TriangleEmT_P7_cl_memmmS6_mmS6_mPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Side Triangle usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSsymm: f32 = "_ZN7clblast4SymmIfEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDsymm: f64 = "_ZN7clblast4SymmIdEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCsymm: ClFloat2 = "_ZN7clblast4SymmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZsymm: ClDouble2 = "_ZN7clblast4SymmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHsymm: ClHalf = "_ZN7clblast4SymmItEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Side Triangle usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastChemm: ClFloat2 = "_ZN7clblast4HemmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZhemm: ClDouble2 = "_ZN7clblast4HemmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle Transpose usize usize Scalar Strided Scalar Strided Queue Event)
    CLBlastSsyrk: f32 = "_ZN7clblast4SyrkIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDsyrk: f64 = "_ZN7clblast4SyrkIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCsyrk: ClFloat2 = "_ZN7clblast4SyrkISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_S9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZsyrk: ClDouble2 = "_ZN7clblast4SyrkISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_S9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHsyrk: ClHalf = "_ZN7clblast4SyrkItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle Transpose usize usize Real Strided Real Strided Queue Event)
    CLBlastCherk: ClFloat2 = "_ZN7clblast4HerkIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZherk: ClDouble2 = "_ZN7clblast4HerkIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS5_S7_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle Transpose usize usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastSsyr2k: f32 = "_ZN7clblast5Syr2kIfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDsyr2k: f64 = "_ZN7clblast5Syr2kIdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCsyr2k: ClFloat2 = "_ZN7clblast5Syr2kISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZsyr2k: ClDouble2 = "_ZN7clblast5Syr2kISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmS7_S9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHsyr2k: ClHalf = "_ZN7clblast5Syr2kItEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS7_mmS5_S7_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Triangle Transpose usize usize Scalar Strided Strided Real Strided Queue Event)
    CLBlastCher2k: ClFloat2 = "_ZN7clblast5Her2kISt7complexIfEfEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmT0_S9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZher2k: ClDouble2 = "_ZN7clblast5Her2kISt7complexIdEdEENS_10StatusCodeENS_6LayoutENS_8TriangleENS_9TransposeEmmT_P7_cl_memmmS9_mmT0_S9_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Side Triangle Transpose Diagonal usize usize Scalar Strided Strided Queue Event)
    CLBlastStrmm: f32 = "_ZN7clblast4TrmmIfEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDtrmm: f64 = "_ZN7clblast4TrmmIdEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCtrmm: ClFloat2 = "_ZN7clblast4TrmmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZtrmm: ClDouble2 = "_ZN7clblast4TrmmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHtrmm: ClHalf = "_ZN7clblast4TrmmItEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Side Triangle Transpose Diagonal usize usize Scalar Strided Strided Queue Event)
    CLBlastStrsm: f32 = "_ZN7clblast4TrsmIfEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDtrsm: f64 = "_ZN7clblast4TrsmIdEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmS9_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCtrsm: ClFloat2 = "_ZN7clblast4TrsmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZtrsm: ClDouble2 = "_ZN7clblast4TrsmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_4SideENS_8TriangleENS_9TransposeENS_8DiagonalEmmT_P7_cl_memmmSB_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Scalar Strided Strided Scalar Strided Queue Event)
    CLBlastShad: f32 = "_ZN7clblast3HadIfEENS_10StatusCodeEmT_P7_cl_memmmS4_mmS2_S4_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDhad: f64 = "_ZN7clblast3HadIdEENS_10StatusCodeEmT_P7_cl_memmmS4_mmS2_S4_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastChad: ClFloat2 = "_ZN7clblast3HadISt7complexIfEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZhad: ClDouble2 = "_ZN7clblast3HadISt7complexIdEEENS_10StatusCodeEmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHhad: ClHalf = "_ZN7clblast3HadItEENS_10StatusCodeEmT_P7_cl_memmmS4_mmS2_S4_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Transpose usize usize Scalar Strided Strided Queue Event)
    CLBlastSomatcopy: f32 = "_ZN7clblast8OmatcopyIfEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDomatcopy: f64 = "_ZN7clblast8OmatcopyIdEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastComatcopy: ClFloat2 = "_ZN7clblast8OmatcopyISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZomatcopy: ClDouble2 = "_ZN7clblast8OmatcopyISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHomatcopy: ClHalf = "_ZN7clblast8OmatcopyItEENS_10StatusCodeENS_6LayoutENS_9TransposeEmmT_P7_cl_memmmS6_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (KernelMode usize usize usize usize usize usize usize usize usize usize usize Slot Slot Queue Event)
    CLBlastSim2col: f32 = "_ZN7clblast6Im2colIfEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event",
    CLBlastDim2col: f64 = "_ZN7clblast6Im2colIdEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event",
    CLBlastCim2col: ClFloat2 = "_ZN7clblast6Im2colISt7complexIfEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event",
    CLBlastZim2col: ClDouble2 = "_ZN7clblast6Im2colISt7complexIdEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event",
    CLBlastHim2col: ClHalf = "_ZN7clblast6Im2colItEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (KernelMode usize usize usize usize usize usize usize usize usize usize usize Slot Slot Queue Event)
    CLBlastScol2im: f32 = "_ZN7clblast6Col2imIfEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event",
    CLBlastDcol2im: f64 = "_ZN7clblast6Col2imIdEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event",
    CLBlastCcol2im: ClFloat2 = "_ZN7clblast6Col2imISt7complexIfEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event",
    CLBlastZcol2im: ClDouble2 = "_ZN7clblast6Col2imISt7complexIdEEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS6_mPP17_cl_command_queuePP9_cl_event",
    CLBlastHcol2im: ClHalf = "_ZN7clblast6Col2imItEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmP7_cl_memmS4_mPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (KernelMode usize usize usize usize usize usize usize usize usize usize usize usize usize Slot Slot Slot Queue
     Event)
    CLBlastSconvgemm: f32 = "_ZN7clblast8ConvgemmIfEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmmmP7_cl_memmS4_mS4_mPP17_cl_command_queuePP9_cl_event",
    CLBlastDconvgemm: f64 = "_ZN7clblast8ConvgemmIdEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmmmP7_cl_memmS4_mS4_mPP17_cl_command_queuePP9_cl_event",
    CLBlastHconvgemm: ClHalf = "_ZN7clblast8ConvgemmItEENS_10StatusCodeENS_10KernelModeEmmmmmmmmmmmmmP7_cl_memmS4_mS4_mPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (usize Scalars ClMem Offsets usize ClMem Offsets usize usize Queue Event)
    CLBlastSaxpyBatched: f32 = "_ZN7clblast11AxpyBatchedIfEENS_10StatusCodeEmPKT_P7_cl_memPKmmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDaxpyBatched: f64 = "_ZN7clblast11AxpyBatchedIdEENS_10StatusCodeEmPKT_P7_cl_memPKmmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCaxpyBatched: ClFloat2 = "_ZN7clblast11AxpyBatchedISt7complexIfEEENS_10StatusCodeEmPKT_P7_cl_memPKmmS8_SA_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZaxpyBatched: ClDouble2 = "_ZN7clblast11AxpyBatchedISt7complexIdEEENS_10StatusCodeEmPKT_P7_cl_memPKmmS8_SA_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHaxpyBatched: ClHalf = "_ZN7clblast11AxpyBatchedItEENS_10StatusCodeEmPKT_P7_cl_memPKmmS6_S8_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Transpose Transpose usize usize usize Scalars ClMem Offsets usize ClMem Offsets usize Scalars ClMem Offsets
     usize usize Queue Event)
    CLBlastSgemmBatched: f32 = "_ZN7clblast11GemmBatchedIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmPKT_P7_cl_memPKmmS8_SA_mS6_S8_SA_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastDgemmBatched: f64 = "_ZN7clblast11GemmBatchedIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmPKT_P7_cl_memPKmmS8_SA_mS6_S8_SA_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastCgemmBatched: ClFloat2 = "_ZN7clblast11GemmBatchedISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmPKT_P7_cl_memPKmmSA_SC_mS8_SA_SC_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastZgemmBatched: ClDouble2 = "_ZN7clblast11GemmBatchedISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmPKT_P7_cl_memPKmmSA_SC_mS8_SA_SC_mmPP17_cl_command_queuePP9_cl_event",
    CLBlastHgemmBatched: ClHalf = "_ZN7clblast11GemmBatchedItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmPKT_P7_cl_memPKmmS8_SA_mS6_S8_SA_mmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Transpose Transpose usize usize usize Scalar Strided usize Strided usize Scalar Strided usize usize Queue
     Event)
    CLBlastSgemmStridedBatched: f32 = "_ZN7clblast18GemmStridedBatchedIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmmS6_mmmS4_S6_mmmmPP17_cl_command_queuePP9_cl_event",
    CLBlastDgemmStridedBatched: f64 = "_ZN7clblast18GemmStridedBatchedIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmmS6_mmmS4_S6_mmmmPP17_cl_command_queuePP9_cl_event",
    CLBlastCgemmStridedBatched: ClFloat2 = "_ZN7clblast18GemmStridedBatchedISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmmS8_mmmS6_S8_mmmmPP17_cl_command_queuePP9_cl_event",
    CLBlastZgemmStridedBatched: ClDouble2 = "_ZN7clblast18GemmStridedBatchedISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmmS8_mmmS6_S8_mmmmPP17_cl_command_queuePP9_cl_event",
    CLBlastHgemmStridedBatched: ClHalf = "_ZN7clblast18GemmStridedBatchedItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmmS6_mmmS4_S6_mmmmPP17_cl_command_queuePP9_cl_event",
}

forward! {
    (Layout Transpose Transpose usize usize usize Scalar Strided Strided Scalar Strided Queue Event ClMem)
    CLBlastSgemmWithTempBuffer: f32 = "_ZN7clblast4GemmIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_eventS6_",
    CLBlastDgemmWithTempBuffer: f64 = "_ZN7clblast4GemmIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_eventS6_",
    CLBlastCgemmWithTempBuffer: ClFloat2 = "_ZN7clblast4GemmISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_eventS8_",
    CLBlastZgemmWithTempBuffer: ClDouble2 = "_ZN7clblast4GemmISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmT_P7_cl_memmmS8_mmS6_S8_mmPP17_cl_command_queuePP9_cl_eventS8_",
    CLBlastHgemmWithTempBuffer: ClHalf = "_ZN7clblast4GemmItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmT_P7_cl_memmmS6_mmS4_S6_mmPP17_cl_command_queuePP9_cl_eventS6_",
}

forward! {
    (Layout Transpose Transpose usize usize usize usize usize usize usize usize usize Queue Size)
    CLBlastSGemmTempBufferSize: f32 = "_ZN7clblast18GemmTempBufferSizeIfEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmmmmmmmPP17_cl_command_queueRm",
    CLBlastDGemmTempBufferSize: f64 = "_ZN7clblast18GemmTempBufferSizeIdEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmmmmmmmPP17_cl_command_queueRm",
    CLBlastCGemmTempBufferSize: ClFloat2 = "_ZN7clblast18GemmTempBufferSizeISt7complexIfEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmmmmmmmPP17_cl_command_queueRm",
    CLBlastZGemmTempBufferSize: ClDouble2 = "_ZN7clblast18GemmTempBufferSizeISt7complexIdEEENS_10StatusCodeENS_6LayoutENS_9TransposeES5_mmmmmmmmmPP17_cl_command_queueRm",
    CLBlastHGemmTempBufferSize: ClHalf = "_ZN7clblast18GemmTempBufferSizeItEENS_10StatusCodeENS_6LayoutENS_9TransposeES3_mmmmmmmmmPP17_cl_command_queueRm",
}
