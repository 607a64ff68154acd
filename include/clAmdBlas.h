/* ferroblas: the older names of clBLAS. This header adds no symbols.
 *
 * SPDX-License-Identifier: Apache-2.0 */
#ifndef CLAMDBLAS_H_
#define CLAMDBLAS_H_

#include "clAmdBlas.version.h"
#include "clBLAS.h"

typedef clblasOrder clAmdBlasOrder;
#define clAmdBlasRowMajor clblasRowMajor
#define clAmdBlasColumnMajor clblasColumnMajor

typedef clblasTranspose clAmdBlasTranspose;
#define clAmdBlasNoTrans clblasNoTrans
#define clAmdBlasTrans clblasTrans
#define clAmdBlasConjTrans clblasConjTrans

typedef clblasUplo clAmdBlasUplo;
#define clAmdBlasUpper clblasUpper
#define clAmdBlasLower clblasLower

typedef clblasDiag clAmdBlasDiag;
#define clAmdBlasUnit clblasUnit
#define clAmdBlasNonUnit clblasNonUnit

typedef clblasSide clAmdBlasSide;
#define clAmdBlasLeft clblasLeft
#define clAmdBlasRight clblasRight

typedef clblasStatus clAmdBlasStatus;
#define clAmdBlasSuccess clblasSuccess
#define clAmdBlasInvalidValue clblasInvalidValue
#define clAmdBlasInvalidCommandQueue clblasInvalidCommandQueue
#define clAmdBlasInvalidContext clblasInvalidContext
#define clAmdBlasInvalidMemObject clblasInvalidMemObject
#define clAmdBlasInvalidDevice clblasInvalidDevice
#define clAmdBlasInvalidEventWaitList clblasInvalidEventWaitList
#define clAmdBlasOutOfResources clblasOutOfResources
#define clAmdBlasOutOfHostMemory clblasOutOfHostMemory
#define clAmdBlasInvalidOperation clblasInvalidOperation
#define clAmdBlasCompilerNotAvailable clblasCompilerNotAvailable
#define clAmdBlasBuildProgramFailure clblasBuildProgramFailure
#define clAmdBlasNotImplemented clblasNotImplemented
#define clAmdBlasNotInitialized clblasNotInitialized
#define clAmdBlasInvalidMatA clblasInvalidMatA
#define clAmdBlasInvalidMatB clblasInvalidMatB
#define clAmdBlasInvalidMatC clblasInvalidMatC
#define clAmdBlasInvalidVecX clblasInvalidVecX
#define clAmdBlasInvalidVecY clblasInvalidVecY
#define clAmdBlasInvalidDim clblasInvalidDim
#define clAmdBlasInvalidLeadDimA clblasInvalidLeadDimA
#define clAmdBlasInvalidLeadDimB clblasInvalidLeadDimB
#define clAmdBlasInvalidLeadDimC clblasInvalidLeadDimC
#define clAmdBlasInvalidIncX clblasInvalidIncX
#define clAmdBlasInvalidIncY clblasInvalidIncY
#define clAmdBlasInsufficientMemMatA clblasInsufficientMemMatA
#define clAmdBlasInsufficientMemMatB clblasInsufficientMemMatB
#define clAmdBlasInsufficientMemMatC clblasInsufficientMemMatC
#define clAmdBlasInsufficientMemVecX clblasInsufficientMemVecX
#define clAmdBlasInsufficientMemVecY clblasInsufficientMemVecY

#define clAmdBlasGetVersion clblasGetVersion
#define clAmdBlasSetup clblasSetup
#define clAmdBlasTeardown clblasTeardown
#define clAmdBlasAddScratchImage clblasAddScratchImage
#define clAmdBlasRemoveScratchImage clblasRemoveScratchImage
#define clAmdBlasSswap clblasSswap
#define clAmdBlasDswap clblasDswap
#define clAmdBlasCswap clblasCswap
#define clAmdBlasZswap clblasZswap
#define clAmdBlasSscal clblasSscal
#define clAmdBlasDscal clblasDscal
#define clAmdBlasCscal clblasCscal
#define clAmdBlasZscal clblasZscal
#define clAmdBlasCsscal clblasCsscal
#define clAmdBlasZdscal clblasZdscal
#define clAmdBlasScopy clblasScopy
#define clAmdBlasDcopy clblasDcopy
#define clAmdBlasCcopy clblasCcopy
#define clAmdBlasZcopy clblasZcopy
#define clAmdBlasSaxpy clblasSaxpy
#define clAmdBlasDaxpy clblasDaxpy
#define clAmdBlasCaxpy clblasCaxpy
#define clAmdBlasZaxpy clblasZaxpy
#define clAmdBlasSdot clblasSdot
#define clAmdBlasDdot clblasDdot
#define clAmdBlasCdotu clblasCdotu
#define clAmdBlasZdotu clblasZdotu
#define clAmdBlasCdotc clblasCdotc
#define clAmdBlasZdotc clblasZdotc
#define clAmdBlasSrotg clblasSrotg
#define clAmdBlasDrotg clblasDrotg
#define clAmdBlasCrotg clblasCrotg
#define clAmdBlasZrotg clblasZrotg
#define clAmdBlasSrotmg clblasSrotmg
#define clAmdBlasDrotmg clblasDrotmg
#define clAmdBlasSrot clblasSrot
#define clAmdBlasDrot clblasDrot
#define clAmdBlasCsrot clblasCsrot
#define clAmdBlasZdrot clblasZdrot
#define clAmdBlasSrotm clblasSrotm
#define clAmdBlasDrotm clblasDrotm
#define clAmdBlasSnrm2 clblasSnrm2
#define clAmdBlasDnrm2 clblasDnrm2
#define clAmdBlasScnrm2 clblasScnrm2
#define clAmdBlasDznrm2 clblasDznrm2
#define clAmdBlasiSamax clblasiSamax
#define clAmdBlasiDamax clblasiDamax
#define clAmdBlasiCamax clblasiCamax
#define clAmdBlasiZamax clblasiZamax
#define clAmdBlasSasum clblasSasum
#define clAmdBlasDasum clblasDasum
#define clAmdBlasScasum clblasScasum
#define clAmdBlasDzasum clblasDzasum
#define clAmdBlasSgemvEx clblasSgemv
#define clAmdBlasDgemvEx clblasDgemv
#define clAmdBlasCgemvEx clblasCgemv
#define clAmdBlasZgemvEx clblasZgemv
#define clAmdBlasSsymvEx clblasSsymv
#define clAmdBlasDsymvEx clblasDsymv
#define clAmdBlasChemv clblasChemv
#define clAmdBlasZhemv clblasZhemv
#define clAmdBlasStrmv clblasStrmv
#define clAmdBlasDtrmv clblasDtrmv
#define clAmdBlasCtrmv clblasCtrmv
#define clAmdBlasZtrmv clblasZtrmv
#define clAmdBlasStrsv clblasStrsv
#define clAmdBlasDtrsv clblasDtrsv
#define clAmdBlasCtrsv clblasCtrsv
#define clAmdBlasZtrsv clblasZtrsv
#define clAmdBlasSger clblasSger
#define clAmdBlasDger clblasDger
#define clAmdBlasCgeru clblasCgeru
#define clAmdBlasZgeru clblasZgeru
#define clAmdBlasCgerc clblasCgerc
#define clAmdBlasZgerc clblasZgerc
#define clAmdBlasSsyr clblasSsyr
#define clAmdBlasDsyr clblasDsyr
#define clAmdBlasCher clblasCher
#define clAmdBlasZher clblasZher
#define clAmdBlasSsyr2 clblasSsyr2
#define clAmdBlasDsyr2 clblasDsyr2
#define clAmdBlasCher2 clblasCher2
#define clAmdBlasZher2 clblasZher2
#define clAmdBlasStpmv clblasStpmv
#define clAmdBlasDtpmv clblasDtpmv
#define clAmdBlasCtpmv clblasCtpmv
#define clAmdBlasZtpmv clblasZtpmv
#define clAmdBlasStpsv clblasStpsv
#define clAmdBlasDtpsv clblasDtpsv
#define clAmdBlasCtpsv clblasCtpsv
#define clAmdBlasZtpsv clblasZtpsv
#define clAmdBlasSspmv clblasSspmv
#define clAmdBlasDspmv clblasDspmv
#define clAmdBlasChpmv clblasChpmv
#define clAmdBlasZhpmv clblasZhpmv
#define clAmdBlasSspr clblasSspr
#define clAmdBlasDspr clblasDspr
#define clAmdBlasChpr clblasChpr
#define clAmdBlasZhpr clblasZhpr
#define clAmdBlasSspr2 clblasSspr2
#define clAmdBlasDspr2 clblasDspr2
#define clAmdBlasChpr2 clblasChpr2
#define clAmdBlasZhpr2 clblasZhpr2
#define clAmdBlasSgbmv clblasSgbmv
#define clAmdBlasDgbmv clblasDgbmv
#define clAmdBlasCgbmv clblasCgbmv
#define clAmdBlasZgbmv clblasZgbmv
#define clAmdBlasStbmv clblasStbmv
#define clAmdBlasDtbmv clblasDtbmv
#define clAmdBlasCtbmv clblasCtbmv
#define clAmdBlasZtbmv clblasZtbmv
#define clAmdBlasSsbmv clblasSsbmv
#define clAmdBlasDsbmv clblasDsbmv
#define clAmdBlasChbmv clblasChbmv
#define clAmdBlasZhbmv clblasZhbmv
#define clAmdBlasStbsv clblasStbsv
#define clAmdBlasDtbsv clblasDtbsv
#define clAmdBlasCtbsv clblasCtbsv
#define clAmdBlasZtbsv clblasZtbsv
#define clAmdBlasSgemmEx clblasSgemm
#define clAmdBlasDgemmEx clblasDgemm
#define clAmdBlasCgemmEx clblasCgemm
#define clAmdBlasZgemmEx clblasZgemm
#define clAmdBlasStrmmEx clblasStrmm
#define clAmdBlasDtrmmEx clblasDtrmm
#define clAmdBlasCtrmmEx clblasCtrmm
#define clAmdBlasZtrmmEx clblasZtrmm
#define clAmdBlasStrsmEx clblasStrsm
#define clAmdBlasDtrsmEx clblasDtrsm
#define clAmdBlasCtrsmEx clblasCtrsm
#define clAmdBlasZtrsmEx clblasZtrsm
#define clAmdBlasSsyrkEx clblasSsyrk
#define clAmdBlasDsyrkEx clblasDsyrk
#define clAmdBlasCsyrkEx clblasCsyrk
#define clAmdBlasZsyrkEx clblasZsyrk
#define clAmdBlasSsyr2kEx clblasSsyr2k
#define clAmdBlasDsyr2kEx clblasDsyr2k
#define clAmdBlasCsyr2kEx clblasCsyr2k
#define clAmdBlasZsyr2kEx clblasZsyr2k
#define clAmdBlasSsymm clblasSsymm
#define clAmdBlasDsymm clblasDsymm
#define clAmdBlasCsymm clblasCsymm
#define clAmdBlasZsymm clblasZsymm
#define clAmdBlasChemm clblasChemm
#define clAmdBlasZhemm clblasZhemm
#define clAmdBlasCherk clblasCherk
#define clAmdBlasZherk clblasZherk
#define clAmdBlasCher2k clblasCher2k
#define clAmdBlasZher2k clblasZher2k

/* Without "Ex", these routines have no offsets for their matrices. */
#define CLAMDBLAS_QUEUES \
  cl_uint queue_count, cl_command_queue* queues, cl_uint wait_count, const cl_event* waits, cl_event* events
#define CLAMDBLAS_PASS_QUEUES queue_count, queues, wait_count, waits, events

#define CLAMDBLAS_SYMV(P, T) \
  static __inline clblasStatus clAmdBlas##P##symv(clblasOrder order, clblasUplo uplo, size_t N, T alpha, cl_mem A, \
      size_t lda, cl_mem x, size_t offx, int incx, T beta, cl_mem y, size_t offy, int incy, CLAMDBLAS_QUEUES) { \
    return clblas##P##symv(order, uplo, N, alpha, A, 0, lda, x, offx, incx, beta, y, offy, incy, CLAMDBLAS_PASS_QUEUES); \
  }

#define CLAMDBLAS_TRIANGULAR(name, T) \
  static __inline clblasStatus clAmdBlas##name(clblasOrder order, clblasSide side, clblasUplo uplo, clblasTranspose trans, \
      clblasDiag diag, size_t M, size_t N, T alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, CLAMDBLAS_QUEUES) { \
    return clblas##name(order, side, uplo, trans, diag, M, N, alpha, A, 0, lda, B, 0, ldb, CLAMDBLAS_PASS_QUEUES); \
  }

#define CLAMDBLAS_OTHERS(P, T) \
  CLAMDBLAS_TRIANGULAR(P##trmm, T) \
  CLAMDBLAS_TRIANGULAR(P##trsm, T) \
  static __inline clblasStatus clAmdBlas##P##gemv(clblasOrder order, clblasTranspose trans, size_t M, size_t N, T alpha, \
      cl_mem A, size_t lda, cl_mem x, size_t offx, int incx, T beta, cl_mem y, size_t offy, int incy, CLAMDBLAS_QUEUES) { \
    return clblas##P##gemv(order, trans, M, N, alpha, A, 0, lda, x, offx, incx, beta, y, offy, incy, CLAMDBLAS_PASS_QUEUES); \
  } \
  static __inline clblasStatus clAmdBlas##P##gemm(clblasOrder order, clblasTranspose transA, clblasTranspose transB, \
      size_t M, size_t N, size_t K, T alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, T beta, cl_mem C, size_t ldc, \
      CLAMDBLAS_QUEUES) { \
    return clblas##P##gemm(order, transA, transB, M, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc, \
                           CLAMDBLAS_PASS_QUEUES); \
  } \
  static __inline clblasStatus clAmdBlas##P##syrk(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, \
      size_t K, T alpha, cl_mem A, size_t lda, T beta, cl_mem C, size_t ldc, CLAMDBLAS_QUEUES) { \
    return clblas##P##syrk(order, uplo, trans, N, K, alpha, A, 0, lda, beta, C, 0, ldc, CLAMDBLAS_PASS_QUEUES); \
  } \
  static __inline clblasStatus clAmdBlas##P##syr2k(clblasOrder order, clblasUplo uplo, clblasTranspose trans, size_t N, \
      size_t K, T alpha, cl_mem A, size_t lda, cl_mem B, size_t ldb, T beta, cl_mem C, size_t ldc, CLAMDBLAS_QUEUES) { \
    return clblas##P##syr2k(order, uplo, trans, N, K, alpha, A, 0, lda, B, 0, ldb, beta, C, 0, ldc, CLAMDBLAS_PASS_QUEUES); \
  }

CLAMDBLAS_SYMV(S, cl_float)
CLAMDBLAS_SYMV(D, cl_double)
CLAMDBLAS_OTHERS(S, cl_float)
CLAMDBLAS_OTHERS(D, cl_double)
CLAMDBLAS_OTHERS(C, FloatComplex)
CLAMDBLAS_OTHERS(Z, DoubleComplex)

#endif
