// ferroblas: the C++ interface of CLBlast.
//
// Offsets, increments and leading dimensions count elements. A routine enqueues its work on *queue
// and returns without waiting. On success *event, unless event is null, receives an event for all
// of that work, which the caller releases. A call that refuses its arguments changes nothing.
// The types that a template exists for follow it; `half` is in clblast_half.h.
//
// SPDX-License-Identifier: Apache-2.0
#ifndef CLBLAST_CLBLAST_H_
#define CLBLAST_CLBLAST_H_

#include <cstdlib>
#include <string>
#include <unordered_map>

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 110
#endif
#ifdef __APPLE__
#include <OpenCL/opencl.h>
#else
#include <CL/opencl.h>
#endif

/* The release of CLBlast whose interface this is. */
#define CLBLAST_VERSION_MAJOR 1
#define CLBLAST_VERSION_MINOR 7
#define CLBLAST_VERSION_PATCH 0

namespace clblast {

enum class StatusCode {
  kSuccess = 0,
  kOpenCLCompilerNotAvailable = -3,
  kTempBufferAllocFailure = -4,
  kOpenCLOutOfResources = -5,
  kOpenCLOutOfHostMemory = -6,
  kOpenCLBuildProgramFailure = -11,
  kInvalidValue = -30,
  kInvalidCommandQueue = -36,
  kInvalidMemObject = -38,
  kInvalidBinary = -42,
  kInvalidBuildOptions = -43,
  kInvalidProgram = -44,
  kInvalidProgramExecutable = -45,
  kInvalidKernelName = -46,
  kInvalidKernelDefinition = -47,
  kInvalidKernel = -48,
  kInvalidArgIndex = -49,
  kInvalidArgValue = -50,
  kInvalidArgSize = -51,
  kInvalidKernelArgs = -52,
  kInvalidLocalNumDimensions = -53,
  kInvalidLocalThreadsTotal = -54,
  kInvalidLocalThreadsDim = -55,
  kInvalidGlobalOffset = -56,
  kInvalidEventWaitList = -57,
  kInvalidEvent = -58,
  kInvalidOperation = -59,
  kInvalidBufferSize = -61,
  kInvalidGlobalWorkSize = -63,
  kNotImplemented = -1024,
  kInvalidMatrixA = -1022,
  kInvalidMatrixB = -1021,
  kInvalidMatrixC = -1020,
  kInvalidVectorX = -1019,
  kInvalidVectorY = -1018,
  kInvalidDimension = -1017,
  kInvalidLeadDimA = -1016,
  kInvalidLeadDimB = -1015,
  kInvalidLeadDimC = -1014,
  kInvalidIncrementX = -1013,
  kInvalidIncrementY = -1012,
  kInsufficientMemoryA = -1011,
  kInsufficientMemoryB = -1010,
  kInsufficientMemoryC = -1009,
  kInsufficientMemoryX = -1008,
  kInsufficientMemoryY = -1007,
  kInsufficientMemoryTemp = -2050,
  kInvalidBatchCount = -2049,
  kInvalidOverrideKernel = -2048,
  kMissingOverrideParameter = -2047,
  kInvalidLocalMemUsage = -2046,
  kNoHalfPrecision = -2045,
  kNoDoublePrecision = -2044,
  kInvalidVectorScalar = -2043,
  kInsufficientMemoryScalar = -2042,
  kDatabaseError = -2041,
  kUnknownError = -2040,
  kUnexpectedError = -2039,
  kInvalidVectorZ = -2038,
  kInvalidIncrementZ = -2037,
  kInsufficientMemoryZ = -2036
};
enum class Layout { kRowMajor = 101, kColMajor = 102 };
enum class Transpose { kNo = 111, kYes = 112, kConjugate = 113 };
enum class Triangle { kUpper = 121, kLower = 122 };
enum class Diagonal { kNonUnit = 131, kUnit = 132 };
enum class Side { kLeft = 141, kRight = 142 };
enum class KernelMode { kCrossCorrelation = 151, kConvolution = 152 };
enum class Precision {
  kHalf = 16,
  kSingle = 32,
  kDouble = 64,
  kComplexSingle = 3232,
  kComplexDouble = 6464,
  kAny = -1
};

template <typename T>  // float, double
StatusCode Rotg(cl_mem sa_buffer, size_t sa_offset, cl_mem sb_buffer, size_t sb_offset, cl_mem sc_buffer,
    size_t sc_offset, cl_mem ss_buffer, size_t ss_offset, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double
StatusCode Rotmg(cl_mem sd1_buffer, size_t sd1_offset, cl_mem sd2_buffer, size_t sd2_offset, cl_mem sx1_buffer,
    size_t sx1_offset, cl_mem sy1_buffer, size_t sy1_offset, cl_mem sparam_buffer, size_t sparam_offset,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double
StatusCode Rot(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    T cos, T sin, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double
StatusCode Rotm(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_mem sparam_buffer, size_t sparam_offset, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Swap(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Scal(size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Copy(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Axpy(size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, half
StatusCode Dot(size_t n, cl_mem dot_buffer, size_t dot_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // complex<float>, complex<double>
StatusCode Dotu(size_t n, cl_mem dot_buffer, size_t dot_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // complex<float>, complex<double>
StatusCode Dotc(size_t n, cl_mem dot_buffer, size_t dot_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Nrm2(size_t n, cl_mem nrm2_buffer, size_t nrm2_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Asum(size_t n, cl_mem asum_buffer, size_t asum_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Sum(size_t n, cl_mem sum_buffer, size_t sum_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Amax(size_t n, cl_mem imax_buffer, size_t imax_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Amin(size_t n, cl_mem imin_buffer, size_t imin_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Max(size_t n, cl_mem imax_buffer, size_t imax_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Min(size_t n, cl_mem imin_buffer, size_t imin_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Gemv(Layout layout, Transpose a_transpose, size_t m, size_t n, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Gbmv(Layout layout, Transpose a_transpose, size_t m, size_t n, size_t kl, size_t ku, T alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // complex<float>, complex<double>
StatusCode Hemv(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // complex<float>, complex<double>
StatusCode Hbmv(Layout layout, Triangle triangle, size_t n, size_t k, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // complex<float>, complex<double>
StatusCode Hpmv(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem ap_buffer, size_t ap_offset,
    cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, half
StatusCode Symv(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, half
StatusCode Sbmv(Layout layout, Triangle triangle, size_t n, size_t k, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, half
StatusCode Spmv(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem ap_buffer, size_t ap_offset,
    cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Trmv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Tbmv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, size_t k,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Tpmv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, cl_mem ap_buffer,
    size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>
StatusCode Trsv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>
StatusCode Tbsv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, size_t k,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>
StatusCode Tpsv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, cl_mem ap_buffer,
    size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, half
StatusCode Ger(Layout layout, size_t m, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // complex<float>, complex<double>
StatusCode Geru(Layout layout, size_t m, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // complex<float>, complex<double>
StatusCode Gerc(Layout layout, size_t m, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double
StatusCode Her(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double
StatusCode Hpr(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // complex<float>, complex<double>
StatusCode Her2(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // complex<float>, complex<double>
StatusCode Hpr2(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, half
StatusCode Syr(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, half
StatusCode Spr(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, half
StatusCode Syr2(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, half
StatusCode Spr2(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Symm(Layout layout, Side side, Triangle triangle, size_t m, size_t n, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta, cl_mem c_buffer,
    size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // complex<float>, complex<double>
StatusCode Hemm(Layout layout, Side side, Triangle triangle, size_t m, size_t n, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta, cl_mem c_buffer,
    size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Syrk(Layout layout, Triangle triangle, Transpose a_transpose, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, T beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double
StatusCode Herk(Layout layout, Triangle triangle, Transpose a_transpose, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, T beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Syr2k(Layout layout, Triangle triangle, Transpose ab_transpose, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta, cl_mem c_buffer,
    size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T, typename U>  // complex<float>, complex<double>
StatusCode Her2k(Layout layout, Triangle triangle, Transpose ab_transpose, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, U beta, cl_mem c_buffer,
    size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Trmm(Layout layout, Side side, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t m,
    size_t n, T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>
StatusCode Trsm(Layout layout, Side side, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t m,
    size_t n, T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Had(size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, T beta, cl_mem z_buffer, size_t z_offset, size_t z_inc, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Omatcopy(Layout layout, Transpose a_transpose, size_t m, size_t n, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Im2col(KernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem im_buffer, size_t im_offset, cl_mem col_buffer, size_t col_offset, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Col2im(KernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem col_buffer, size_t col_offset, cl_mem im_buffer, size_t im_offset, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, half
StatusCode Convgemm(KernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    size_t num_kernels, size_t batch_count, cl_mem im_buffer, size_t im_offset, cl_mem kernel_buffer,
    size_t kernel_offset, cl_mem result_buffer, size_t result_offset, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode AxpyBatched(size_t n, const T* alphas, cl_mem x_buffer, const size_t* x_offsets, size_t x_inc,
    cl_mem y_buffer, const size_t* y_offsets, size_t y_inc, size_t batch_count, cl_command_queue* queue,
    cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode GemmBatched(Layout layout, Transpose a_transpose, Transpose b_transpose, size_t m, size_t n, size_t k,
    const T* alphas, cl_mem a_buffer, const size_t* a_offsets, size_t a_ld, cl_mem b_buffer, const size_t* b_offsets,
    size_t b_ld, const T* betas, cl_mem c_buffer, const size_t* c_offsets, size_t c_ld, size_t batch_count,
    cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode GemmStridedBatched(Layout layout, Transpose a_transpose, Transpose b_transpose, size_t m, size_t n, size_t k,
    T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, size_t a_stride, cl_mem b_buffer, size_t b_offset,
    size_t b_ld, size_t b_stride, T beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, size_t c_stride,
    size_t batch_count, cl_command_queue* queue, cl_event* event = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode Gemm(Layout layout, Transpose a_transpose, Transpose b_transpose, size_t m, size_t n, size_t k, T alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta,
    cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event = nullptr,
    cl_mem temp_buffer = nullptr);

template <typename T>  // float, double, complex<float>, complex<double>, half
StatusCode GemmTempBufferSize(Layout layout, Transpose a_transpose, Transpose b_transpose, size_t m, size_t n, size_t k,
    size_t a_offset, size_t a_ld, size_t b_offset, size_t b_ld, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    size_t& temp_buffer_size);

// Releases every program, scratch buffer and context that the library holds. Overrides stay.
StatusCode ClearCache();

// Compiles the programs of the common routines, in every precision that the device has.
StatusCode FillCache(cl_device_id device);

// Merges the values that are in force for a kernel into the map.
StatusCode RetrieveParameters(cl_device_id device, const std::string& kernel_name, Precision precision,
    std::unordered_map<std::string, size_t>& parameters);

// Sets all parameters of one kernel for a device and precision, in the whole process.
StatusCode OverrideParameters(cl_device_id device, const std::string& kernel_name, Precision precision,
    const std::unordered_map<std::string, size_t>& parameters);

// Each of these times a kernel on the given sizes, in any of the five types, and merges its best values
// into the map without applying them. A fraction between 0 and 1 shortens the search.
template <typename T>
StatusCode TuneXaxpy(cl_command_queue* queue, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneXdot(cl_command_queue* queue, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneXgemv(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneXger(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneXgemm(cl_command_queue* queue, size_t m, size_t n, size_t k, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneXgemmDirect(cl_command_queue* queue, size_t m, size_t n, size_t k, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneCopy(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TunePad(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneTranspose(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TunePadtranspose(cl_command_queue* queue, size_t m, size_t n, double fraction,
    std::unordered_map<std::string, size_t>& parameters);
template <typename T>
StatusCode TuneInvert(cl_command_queue* queue, size_t m, size_t n, size_t k, double fraction,
    std::unordered_map<std::string, size_t>& parameters);

}  // namespace clblast

// The library holds these functions for libstdc++ on 64-bit Linux. Elsewhere, or if the program defines
// CLBLAST_INLINE, they are compiled into the program and call the C interface.
#if defined(CLBLAST_INLINE) || !(defined(__linux__) && !defined(__ANDROID__) && defined(__LP64__) && \
                                 defined(_GLIBCXX_USE_CXX11_ABI) && _GLIBCXX_USE_CXX11_ABI)
#include "clblast_inline.h"
#endif

#endif
