//! Our own C functions by name. The command does not export them, or a peer's calls of itself could land here.

use std::ffi::c_void;

use ferroblas::clblast::*;

macro_rules! by_name {
    ($($function:ident)*) => {
        pub fn own_function(name: &str) -> Option<*const c_void> {
            match name {
                $(stringify!($function) => Some($function as *const c_void),)*
                _ => None,
            }
        }
    };
}

by_name! {
    CLBlastSrotg CLBlastDrotg CLBlastSrotmg CLBlastDrotmg CLBlastSrot CLBlastDrot CLBlastSrotm CLBlastDrotm CLBlastSswap
    CLBlastDswap CLBlastCswap CLBlastZswap CLBlastHswap CLBlastSscal CLBlastDscal CLBlastCscal CLBlastZscal CLBlastHscal
    CLBlastScopy CLBlastDcopy CLBlastCcopy CLBlastZcopy CLBlastHcopy CLBlastSaxpy CLBlastDaxpy CLBlastCaxpy CLBlastZaxpy
    CLBlastHaxpy CLBlastSdot CLBlastDdot CLBlastHdot CLBlastCdotu CLBlastZdotu CLBlastCdotc CLBlastZdotc CLBlastSnrm2
    CLBlastDnrm2 CLBlastScnrm2 CLBlastDznrm2 CLBlastHnrm2 CLBlastSasum CLBlastDasum CLBlastScasum CLBlastDzasum
    CLBlastHasum CLBlastSsum CLBlastDsum CLBlastScsum CLBlastDzsum CLBlastHsum CLBlastiSamax CLBlastiDamax CLBlastiCamax
    CLBlastiZamax CLBlastiHamax CLBlastiSamin CLBlastiDamin CLBlastiCamin CLBlastiZamin CLBlastiHamin CLBlastiSmax
    CLBlastiDmax CLBlastiCmax CLBlastiZmax CLBlastiHmax CLBlastiSmin CLBlastiDmin CLBlastiCmin CLBlastiZmin CLBlastiHmin
    CLBlastSgemv CLBlastDgemv CLBlastCgemv CLBlastZgemv CLBlastHgemv CLBlastSgbmv CLBlastDgbmv CLBlastCgbmv CLBlastZgbmv
    CLBlastHgbmv CLBlastChemv CLBlastZhemv CLBlastChbmv CLBlastZhbmv CLBlastChpmv CLBlastZhpmv CLBlastSsymv CLBlastDsymv
    CLBlastHsymv CLBlastSsbmv CLBlastDsbmv CLBlastHsbmv CLBlastSspmv CLBlastDspmv CLBlastHspmv CLBlastStrmv CLBlastDtrmv
    CLBlastCtrmv CLBlastZtrmv CLBlastHtrmv CLBlastStbmv CLBlastDtbmv CLBlastCtbmv CLBlastZtbmv CLBlastHtbmv CLBlastStpmv
    CLBlastDtpmv CLBlastCtpmv CLBlastZtpmv CLBlastHtpmv CLBlastStrsv CLBlastDtrsv CLBlastCtrsv CLBlastZtrsv CLBlastStbsv
    CLBlastDtbsv CLBlastCtbsv CLBlastZtbsv CLBlastStpsv CLBlastDtpsv CLBlastCtpsv CLBlastZtpsv CLBlastSger CLBlastDger
    CLBlastHger CLBlastCgeru CLBlastZgeru CLBlastCgerc CLBlastZgerc CLBlastCher CLBlastZher CLBlastChpr CLBlastZhpr
    CLBlastCher2 CLBlastZher2 CLBlastChpr2 CLBlastZhpr2 CLBlastSsyr CLBlastDsyr CLBlastHsyr CLBlastSspr CLBlastDspr
    CLBlastHspr CLBlastSsyr2 CLBlastDsyr2 CLBlastHsyr2 CLBlastSspr2 CLBlastDspr2 CLBlastHspr2 CLBlastSgemm CLBlastDgemm
    CLBlastCgemm CLBlastZgemm CLBlastHgemm CLBlastSsymm CLBlastDsymm CLBlastCsymm CLBlastZsymm CLBlastHsymm CLBlastChemm
    CLBlastZhemm CLBlastSsyrk CLBlastDsyrk CLBlastCsyrk CLBlastZsyrk CLBlastHsyrk CLBlastCherk CLBlastZherk
    CLBlastSsyr2k CLBlastDsyr2k CLBlastCsyr2k CLBlastZsyr2k CLBlastHsyr2k CLBlastCher2k CLBlastZher2k CLBlastStrmm
    CLBlastDtrmm CLBlastCtrmm CLBlastZtrmm CLBlastHtrmm CLBlastStrsm CLBlastDtrsm CLBlastCtrsm CLBlastZtrsm CLBlastShad
    CLBlastDhad CLBlastChad CLBlastZhad CLBlastHhad CLBlastSomatcopy CLBlastDomatcopy CLBlastComatcopy CLBlastZomatcopy
    CLBlastHomatcopy CLBlastSim2col CLBlastDim2col CLBlastCim2col CLBlastZim2col CLBlastHim2col CLBlastScol2im
    CLBlastDcol2im CLBlastCcol2im CLBlastZcol2im CLBlastHcol2im CLBlastSconvgemm CLBlastDconvgemm CLBlastHconvgemm
    CLBlastSaxpyBatched CLBlastDaxpyBatched CLBlastCaxpyBatched CLBlastZaxpyBatched CLBlastHaxpyBatched
    CLBlastSgemmBatched CLBlastDgemmBatched CLBlastCgemmBatched CLBlastZgemmBatched CLBlastHgemmBatched
    CLBlastSgemmStridedBatched CLBlastDgemmStridedBatched CLBlastCgemmStridedBatched CLBlastZgemmStridedBatched
    CLBlastHgemmStridedBatched CLBlastSgemmWithTempBuffer CLBlastDgemmWithTempBuffer CLBlastCgemmWithTempBuffer
    CLBlastZgemmWithTempBuffer CLBlastHgemmWithTempBuffer CLBlastSGemmTempBufferSize CLBlastDGemmTempBufferSize
    CLBlastCGemmTempBufferSize CLBlastZGemmTempBufferSize CLBlastHGemmTempBufferSize
}
