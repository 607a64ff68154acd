// ferroblas: the functions of clblast.h, defined through the C interface. Only clblast.h includes this.
//
// C++ names and the layout of the standard containers differ between toolchains, and these definitions
// depend on neither.
//
// SPDX-License-Identifier: Apache-2.0
#ifndef CLBLAST_CLBLAST_INLINE_H_
#define CLBLAST_CLBLAST_INLINE_H_

#include <complex>
#include <vector>

#include "clblast_c.h"

// What CLBlast's C interface lacks. Each gives `visit` the name and value of each parameter of one kernel.
extern "C" {
typedef void (*ferroblas_visitor)(void* state, const char* name, size_t name_length, size_t value);
CLBLAST_API CLBlastStatusCode ferroblas_retrieve_parameters(cl_device_id device, const char* kernel_name,
    CLBlastPrecision precision, ferroblas_visitor visit, void* state);
CLBLAST_API CLBlastStatusCode ferroblas_tune(cl_command_queue* queue, const char* kernel_name,
    CLBlastPrecision precision, const size_t* sizes, size_t size_count, double fraction, ferroblas_visitor visit,
    void* state);
}

namespace clblast {
namespace detail {

using Parameters = std::unordered_map<std::string, size_t>;

template <typename T> struct Element;
template <> struct Element<float> {
  template <typename S, typename D, typename C, typename Z, typename H> static S of(S s, D, C, Z, H) { return s; }
};
template <> struct Element<double> {
  template <typename S, typename D, typename C, typename Z, typename H> static D of(S, D d, C, Z, H) { return d; }
};
template <> struct Element<std::complex<float>> {
  template <typename S, typename D, typename C, typename Z, typename H> static C of(S, D, C c, Z, H) { return c; }
};
template <> struct Element<std::complex<double>> {
  template <typename S, typename D, typename C, typename Z, typename H> static Z of(S, D, C, Z z, H) { return z; }
};
template <> struct Element<unsigned short> {
  template <typename S, typename D, typename C, typename Z, typename H> static H of(S, D, C, Z, H h) { return h; }
};

// The choice for T among those for float, double, complex<float>, complex<double> and half.
template <typename T, typename... Choices>
auto pick(Choices... choices) -> decltype(Element<T>::of(choices...)) {
  return Element<T>::of(choices...);
}

template <typename T>
T to_c(T value) {
  return value;
}
inline cl_float2 to_c(std::complex<float> value) { return cl_float2{{value.real(), value.imag()}}; }
inline cl_double2 to_c(std::complex<double> value) { return cl_double2{{value.real(), value.imag()}}; }
// The library reads these arrays at any alignment.
inline const void* to_c(const std::complex<float>* values) { return values; }
inline const void* to_c(const std::complex<double>* values) { return values; }

template <typename... Wanted, typename... Given>
StatusCode call(CLBlastStatusCode (*twin)(Wanted...), Given... arguments) {
  return static_cast<StatusCode>(twin(static_cast<Wanted>(detail::to_c(arguments))...));
}

// No exception may cross the library.
inline void merge(void* parameters, const char* name, size_t name_length, size_t value) noexcept {
  (*static_cast<Parameters*>(parameters))[std::string(name, name_length)] = value;
}

template <typename T, size_t kernel_count, size_t size_count>
StatusCode tune(cl_command_queue* queue, const char* const (&kernels)[kernel_count], const size_t (&sizes)[size_count],
    double fraction, Parameters& parameters) {
  const Precision precision = pick<T>(Precision::kSingle, Precision::kDouble, Precision::kComplexSingle,
      Precision::kComplexDouble, Precision::kHalf);
  for (const char* kernel : kernels) {
    const auto status = call(ferroblas_tune, queue, kernel, precision, sizes, size_count, fraction, merge, &parameters);
    if (status != StatusCode::kSuccess) return status;
  }
  return StatusCode::kSuccess;
}

}  // namespace detail

template <typename T>
StatusCode Rotg(cl_mem sa_buffer, size_t sa_offset, cl_mem sb_buffer, size_t sb_offset, cl_mem sc_buffer,
    size_t sc_offset, cl_mem ss_buffer, size_t ss_offset, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSrotg, CLBlastDrotg, nullptr, nullptr, nullptr);
  return detail::call(twin, sa_buffer, sa_offset, sb_buffer, sb_offset, sc_buffer, sc_offset, ss_buffer, ss_offset,
      queue, event);
}

template <typename T>
StatusCode Rotmg(cl_mem sd1_buffer, size_t sd1_offset, cl_mem sd2_buffer, size_t sd2_offset, cl_mem sx1_buffer,
    size_t sx1_offset, cl_mem sy1_buffer, size_t sy1_offset, cl_mem sparam_buffer, size_t sparam_offset,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSrotmg, CLBlastDrotmg, nullptr, nullptr, nullptr);
  return detail::call(twin, sd1_buffer, sd1_offset, sd2_buffer, sd2_offset, sx1_buffer, sx1_offset, sy1_buffer,
      sy1_offset, sparam_buffer, sparam_offset, queue, event);
}

template <typename T>
StatusCode Rot(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    T cos, T sin, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSrot, CLBlastDrot, nullptr, nullptr, nullptr);
  return detail::call(twin, n, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, cos, sin, queue, event);
}

template <typename T>
StatusCode Rotm(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_mem sparam_buffer, size_t sparam_offset, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSrotm, CLBlastDrotm, nullptr, nullptr, nullptr);
  return detail::call(twin, n, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, sparam_buffer, sparam_offset,
      queue, event);
}

template <typename T>
StatusCode Swap(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSswap, CLBlastDswap, CLBlastCswap, CLBlastZswap, CLBlastHswap);
  return detail::call(twin, n, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, queue, event);
}

template <typename T>
StatusCode Scal(size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSscal, CLBlastDscal, CLBlastCscal, CLBlastZscal, CLBlastHscal);
  return detail::call(twin, n, alpha, x_buffer, x_offset, x_inc, queue, event);
}

template <typename T>
StatusCode Copy(size_t n, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastScopy, CLBlastDcopy, CLBlastCcopy, CLBlastZcopy, CLBlastHcopy);
  return detail::call(twin, n, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, queue, event);
}

template <typename T>
StatusCode Axpy(size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSaxpy, CLBlastDaxpy, CLBlastCaxpy, CLBlastZaxpy, CLBlastHaxpy);
  return detail::call(twin, n, alpha, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, queue, event);
}

template <typename T>
StatusCode Dot(size_t n, cl_mem dot_buffer, size_t dot_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSdot, CLBlastDdot, nullptr, nullptr, CLBlastHdot);
  return detail::call(twin, n, dot_buffer, dot_offset, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, queue,
      event);
}

template <typename T>
StatusCode Dotu(size_t n, cl_mem dot_buffer, size_t dot_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(nullptr, nullptr, CLBlastCdotu, CLBlastZdotu, nullptr);
  return detail::call(twin, n, dot_buffer, dot_offset, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, queue,
      event);
}

template <typename T>
StatusCode Dotc(size_t n, cl_mem dot_buffer, size_t dot_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(nullptr, nullptr, CLBlastCdotc, CLBlastZdotc, nullptr);
  return detail::call(twin, n, dot_buffer, dot_offset, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, queue,
      event);
}

template <typename T>
StatusCode Nrm2(size_t n, cl_mem nrm2_buffer, size_t nrm2_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSnrm2, CLBlastDnrm2, CLBlastScnrm2, CLBlastDznrm2, CLBlastHnrm2);
  return detail::call(twin, n, nrm2_buffer, nrm2_offset, x_buffer, x_offset, x_inc, queue, event);
}

template <typename T>
StatusCode Asum(size_t n, cl_mem asum_buffer, size_t asum_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSasum, CLBlastDasum, CLBlastScasum, CLBlastDzasum, CLBlastHasum);
  return detail::call(twin, n, asum_buffer, asum_offset, x_buffer, x_offset, x_inc, queue, event);
}

template <typename T>
StatusCode Sum(size_t n, cl_mem sum_buffer, size_t sum_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSsum, CLBlastDsum, CLBlastScsum, CLBlastDzsum, CLBlastHsum);
  return detail::call(twin, n, sum_buffer, sum_offset, x_buffer, x_offset, x_inc, queue, event);
}

template <typename T>
StatusCode Amax(size_t n, cl_mem imax_buffer, size_t imax_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastiSamax, CLBlastiDamax, CLBlastiCamax, CLBlastiZamax, CLBlastiHamax);
  return detail::call(twin, n, imax_buffer, imax_offset, x_buffer, x_offset, x_inc, queue, event);
}

template <typename T>
StatusCode Amin(size_t n, cl_mem imin_buffer, size_t imin_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastiSamin, CLBlastiDamin, CLBlastiCamin, CLBlastiZamin, CLBlastiHamin);
  return detail::call(twin, n, imin_buffer, imin_offset, x_buffer, x_offset, x_inc, queue, event);
}

template <typename T>
StatusCode Max(size_t n, cl_mem imax_buffer, size_t imax_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastiSmax, CLBlastiDmax, CLBlastiCmax, CLBlastiZmax, CLBlastiHmax);
  return detail::call(twin, n, imax_buffer, imax_offset, x_buffer, x_offset, x_inc, queue, event);
}

template <typename T>
StatusCode Min(size_t n, cl_mem imin_buffer, size_t imin_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastiSmin, CLBlastiDmin, CLBlastiCmin, CLBlastiZmin, CLBlastiHmin);
  return detail::call(twin, n, imin_buffer, imin_offset, x_buffer, x_offset, x_inc, queue, event);
}

template <typename T>
StatusCode Gemv(Layout layout, Transpose a_transpose, size_t m, size_t n, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSgemv, CLBlastDgemv, CLBlastCgemv, CLBlastZgemv, CLBlastHgemv);
  return detail::call(twin, layout, a_transpose, m, n, alpha, a_buffer, a_offset, a_ld, x_buffer, x_offset, x_inc, beta,
      y_buffer, y_offset, y_inc, queue, event);
}

template <typename T>
StatusCode Gbmv(Layout layout, Transpose a_transpose, size_t m, size_t n, size_t kl, size_t ku, T alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSgbmv, CLBlastDgbmv, CLBlastCgbmv, CLBlastZgbmv, CLBlastHgbmv);
  return detail::call(twin, layout, a_transpose, m, n, kl, ku, alpha, a_buffer, a_offset, a_ld, x_buffer, x_offset,
      x_inc, beta, y_buffer, y_offset, y_inc, queue, event);
}

template <typename T>
StatusCode Hemv(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(nullptr, nullptr, CLBlastChemv, CLBlastZhemv, nullptr);
  return detail::call(twin, layout, triangle, n, alpha, a_buffer, a_offset, a_ld, x_buffer, x_offset, x_inc, beta,
      y_buffer, y_offset, y_inc, queue, event);
}

template <typename T>
StatusCode Hbmv(Layout layout, Triangle triangle, size_t n, size_t k, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(nullptr, nullptr, CLBlastChbmv, CLBlastZhbmv, nullptr);
  return detail::call(twin, layout, triangle, n, k, alpha, a_buffer, a_offset, a_ld, x_buffer, x_offset, x_inc, beta,
      y_buffer, y_offset, y_inc, queue, event);
}

template <typename T>
StatusCode Hpmv(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem ap_buffer, size_t ap_offset,
    cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(nullptr, nullptr, CLBlastChpmv, CLBlastZhpmv, nullptr);
  return detail::call(twin, layout, triangle, n, alpha, ap_buffer, ap_offset, x_buffer, x_offset, x_inc, beta, y_buffer,
      y_offset, y_inc, queue, event);
}

template <typename T>
StatusCode Symv(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSsymv, CLBlastDsymv, nullptr, nullptr, CLBlastHsymv);
  return detail::call(twin, layout, triangle, n, alpha, a_buffer, a_offset, a_ld, x_buffer, x_offset, x_inc, beta,
      y_buffer, y_offset, y_inc, queue, event);
}

template <typename T>
StatusCode Sbmv(Layout layout, Triangle triangle, size_t n, size_t k, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSsbmv, CLBlastDsbmv, nullptr, nullptr, CLBlastHsbmv);
  return detail::call(twin, layout, triangle, n, k, alpha, a_buffer, a_offset, a_ld, x_buffer, x_offset, x_inc, beta,
      y_buffer, y_offset, y_inc, queue, event);
}

template <typename T>
StatusCode Spmv(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem ap_buffer, size_t ap_offset,
    cl_mem x_buffer, size_t x_offset, size_t x_inc, T beta, cl_mem y_buffer, size_t y_offset, size_t y_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSspmv, CLBlastDspmv, nullptr, nullptr, CLBlastHspmv);
  return detail::call(twin, layout, triangle, n, alpha, ap_buffer, ap_offset, x_buffer, x_offset, x_inc, beta, y_buffer,
      y_offset, y_inc, queue, event);
}

template <typename T>
StatusCode Trmv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastStrmv, CLBlastDtrmv, CLBlastCtrmv, CLBlastZtrmv, CLBlastHtrmv);
  return detail::call(twin, layout, triangle, a_transpose, diagonal, n, a_buffer, a_offset, a_ld, x_buffer, x_offset,
      x_inc, queue, event);
}

template <typename T>
StatusCode Tbmv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, size_t k,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastStbmv, CLBlastDtbmv, CLBlastCtbmv, CLBlastZtbmv, CLBlastHtbmv);
  return detail::call(twin, layout, triangle, a_transpose, diagonal, n, k, a_buffer, a_offset, a_ld, x_buffer, x_offset,
      x_inc, queue, event);
}

template <typename T>
StatusCode Tpmv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, cl_mem ap_buffer,
    size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastStpmv, CLBlastDtpmv, CLBlastCtpmv, CLBlastZtpmv, CLBlastHtpmv);
  return detail::call(twin, layout, triangle, a_transpose, diagonal, n, ap_buffer, ap_offset, x_buffer, x_offset, x_inc,
      queue, event);
}

template <typename T>
StatusCode Trsv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue,
    cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastStrsv, CLBlastDtrsv, CLBlastCtrsv, CLBlastZtrsv, nullptr);
  return detail::call(twin, layout, triangle, a_transpose, diagonal, n, a_buffer, a_offset, a_ld, x_buffer, x_offset,
      x_inc, queue, event);
}

template <typename T>
StatusCode Tbsv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, size_t k,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastStbsv, CLBlastDtbsv, CLBlastCtbsv, CLBlastZtbsv, nullptr);
  return detail::call(twin, layout, triangle, a_transpose, diagonal, n, k, a_buffer, a_offset, a_ld, x_buffer, x_offset,
      x_inc, queue, event);
}

template <typename T>
StatusCode Tpsv(Layout layout, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t n, cl_mem ap_buffer,
    size_t ap_offset, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastStpsv, CLBlastDtpsv, CLBlastCtpsv, CLBlastZtpsv, nullptr);
  return detail::call(twin, layout, triangle, a_transpose, diagonal, n, ap_buffer, ap_offset, x_buffer, x_offset, x_inc,
      queue, event);
}

template <typename T>
StatusCode Ger(Layout layout, size_t m, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSger, CLBlastDger, nullptr, nullptr, CLBlastHger);
  return detail::call(twin, layout, m, n, alpha, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, a_buffer,
      a_offset, a_ld, queue, event);
}

template <typename T>
StatusCode Geru(Layout layout, size_t m, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(nullptr, nullptr, CLBlastCgeru, CLBlastZgeru, nullptr);
  return detail::call(twin, layout, m, n, alpha, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, a_buffer,
      a_offset, a_ld, queue, event);
}

template <typename T>
StatusCode Gerc(Layout layout, size_t m, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(nullptr, nullptr, CLBlastCgerc, CLBlastZgerc, nullptr);
  return detail::call(twin, layout, m, n, alpha, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, a_buffer,
      a_offset, a_ld, queue, event);
}

template <typename T>
StatusCode Her(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastCher, CLBlastZher, nullptr, nullptr, nullptr);
  return detail::call(twin, layout, triangle, n, alpha, x_buffer, x_offset, x_inc, a_buffer, a_offset, a_ld, queue,
      event);
}

template <typename T>
StatusCode Hpr(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastChpr, CLBlastZhpr, nullptr, nullptr, nullptr);
  return detail::call(twin, layout, triangle, n, alpha, x_buffer, x_offset, x_inc, ap_buffer, ap_offset, queue, event);
}

template <typename T>
StatusCode Her2(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(nullptr, nullptr, CLBlastCher2, CLBlastZher2, nullptr);
  return detail::call(twin, layout, triangle, n, alpha, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, a_buffer,
      a_offset, a_ld, queue, event);
}

template <typename T>
StatusCode Hpr2(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue,
    cl_event* event) {
  const auto twin = detail::pick<T>(nullptr, nullptr, CLBlastChpr2, CLBlastZhpr2, nullptr);
  return detail::call(twin, layout, triangle, n, alpha, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, ap_buffer,
      ap_offset, queue, event);
}

template <typename T>
StatusCode Syr(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSsyr, CLBlastDsyr, nullptr, nullptr, CLBlastHsyr);
  return detail::call(twin, layout, triangle, n, alpha, x_buffer, x_offset, x_inc, a_buffer, a_offset, a_ld, queue,
      event);
}

template <typename T>
StatusCode Spr(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSspr, CLBlastDspr, nullptr, nullptr, CLBlastHspr);
  return detail::call(twin, layout, triangle, n, alpha, x_buffer, x_offset, x_inc, ap_buffer, ap_offset, queue, event);
}

template <typename T>
StatusCode Syr2(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem a_buffer, size_t a_offset, size_t a_ld,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSsyr2, CLBlastDsyr2, nullptr, nullptr, CLBlastHsyr2);
  return detail::call(twin, layout, triangle, n, alpha, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, a_buffer,
      a_offset, a_ld, queue, event);
}

template <typename T>
StatusCode Spr2(Layout layout, Triangle triangle, size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc,
    cl_mem y_buffer, size_t y_offset, size_t y_inc, cl_mem ap_buffer, size_t ap_offset, cl_command_queue* queue,
    cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSspr2, CLBlastDspr2, nullptr, nullptr, CLBlastHspr2);
  return detail::call(twin, layout, triangle, n, alpha, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, ap_buffer,
      ap_offset, queue, event);
}

template <typename T>
StatusCode Symm(Layout layout, Side side, Triangle triangle, size_t m, size_t n, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta, cl_mem c_buffer,
    size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSsymm, CLBlastDsymm, CLBlastCsymm, CLBlastZsymm, CLBlastHsymm);
  return detail::call(twin, layout, side, triangle, m, n, alpha, a_buffer, a_offset, a_ld, b_buffer, b_offset, b_ld,
      beta, c_buffer, c_offset, c_ld, queue, event);
}

template <typename T>
StatusCode Hemm(Layout layout, Side side, Triangle triangle, size_t m, size_t n, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta, cl_mem c_buffer,
    size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(nullptr, nullptr, CLBlastChemm, CLBlastZhemm, nullptr);
  return detail::call(twin, layout, side, triangle, m, n, alpha, a_buffer, a_offset, a_ld, b_buffer, b_offset, b_ld,
      beta, c_buffer, c_offset, c_ld, queue, event);
}

template <typename T>
StatusCode Syrk(Layout layout, Triangle triangle, Transpose a_transpose, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, T beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSsyrk, CLBlastDsyrk, CLBlastCsyrk, CLBlastZsyrk, CLBlastHsyrk);
  return detail::call(twin, layout, triangle, a_transpose, n, k, alpha, a_buffer, a_offset, a_ld, beta, c_buffer,
      c_offset, c_ld, queue, event);
}

template <typename T>
StatusCode Herk(Layout layout, Triangle triangle, Transpose a_transpose, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, T beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastCherk, CLBlastZherk, nullptr, nullptr, nullptr);
  return detail::call(twin, layout, triangle, a_transpose, n, k, alpha, a_buffer, a_offset, a_ld, beta, c_buffer,
      c_offset, c_ld, queue, event);
}

template <typename T>
StatusCode Syr2k(Layout layout, Triangle triangle, Transpose ab_transpose, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta, cl_mem c_buffer,
    size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSsyr2k, CLBlastDsyr2k, CLBlastCsyr2k, CLBlastZsyr2k, CLBlastHsyr2k);
  return detail::call(twin, layout, triangle, ab_transpose, n, k, alpha, a_buffer, a_offset, a_ld, b_buffer, b_offset,
      b_ld, beta, c_buffer, c_offset, c_ld, queue, event);
}

template <typename T, typename U>
StatusCode Her2k(Layout layout, Triangle triangle, Transpose ab_transpose, size_t n, size_t k, T alpha, cl_mem a_buffer,
    size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, U beta, cl_mem c_buffer,
    size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(nullptr, nullptr, CLBlastCher2k, CLBlastZher2k, nullptr);
  return detail::call(twin, layout, triangle, ab_transpose, n, k, alpha, a_buffer, a_offset, a_ld, b_buffer, b_offset,
      b_ld, beta, c_buffer, c_offset, c_ld, queue, event);
}

template <typename T>
StatusCode Trmm(Layout layout, Side side, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t m,
    size_t n, T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastStrmm, CLBlastDtrmm, CLBlastCtrmm, CLBlastZtrmm, CLBlastHtrmm);
  return detail::call(twin, layout, side, triangle, a_transpose, diagonal, m, n, alpha, a_buffer, a_offset, a_ld,
      b_buffer, b_offset, b_ld, queue, event);
}

template <typename T>
StatusCode Trsm(Layout layout, Side side, Triangle triangle, Transpose a_transpose, Diagonal diagonal, size_t m,
    size_t n, T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastStrsm, CLBlastDtrsm, CLBlastCtrsm, CLBlastZtrsm, nullptr);
  return detail::call(twin, layout, side, triangle, a_transpose, diagonal, m, n, alpha, a_buffer, a_offset, a_ld,
      b_buffer, b_offset, b_ld, queue, event);
}

template <typename T>
StatusCode Had(size_t n, T alpha, cl_mem x_buffer, size_t x_offset, size_t x_inc, cl_mem y_buffer, size_t y_offset,
    size_t y_inc, T beta, cl_mem z_buffer, size_t z_offset, size_t z_inc, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastShad, CLBlastDhad, CLBlastChad, CLBlastZhad, CLBlastHhad);
  return detail::call(twin, n, alpha, x_buffer, x_offset, x_inc, y_buffer, y_offset, y_inc, beta, z_buffer, z_offset,
      z_inc, queue, event);
}

template <typename T>
StatusCode Omatcopy(Layout layout, Transpose a_transpose, size_t m, size_t n, T alpha, cl_mem a_buffer, size_t a_offset,
    size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSomatcopy, CLBlastDomatcopy, CLBlastComatcopy, CLBlastZomatcopy,
      CLBlastHomatcopy);
  return detail::call(twin, layout, a_transpose, m, n, alpha, a_buffer, a_offset, a_ld, b_buffer, b_offset, b_ld, queue,
      event);
}

template <typename T>
StatusCode Im2col(KernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem im_buffer, size_t im_offset, cl_mem col_buffer, size_t col_offset, cl_command_queue* queue,
    cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSim2col, CLBlastDim2col, CLBlastCim2col, CLBlastZim2col, CLBlastHim2col);
  return detail::call(twin, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w, stride_h, stride_w,
      dilation_h, dilation_w, im_buffer, im_offset, col_buffer, col_offset, queue, event);
}

template <typename T>
StatusCode Col2im(KernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    cl_mem col_buffer, size_t col_offset, cl_mem im_buffer, size_t im_offset, cl_command_queue* queue,
    cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastScol2im, CLBlastDcol2im, CLBlastCcol2im, CLBlastZcol2im, CLBlastHcol2im);
  return detail::call(twin, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w, stride_h, stride_w,
      dilation_h, dilation_w, col_buffer, col_offset, im_buffer, im_offset, queue, event);
}

template <typename T>
StatusCode Convgemm(KernelMode kernel_mode, size_t channels, size_t height, size_t width, size_t kernel_h,
    size_t kernel_w, size_t pad_h, size_t pad_w, size_t stride_h, size_t stride_w, size_t dilation_h, size_t dilation_w,
    size_t num_kernels, size_t batch_count, cl_mem im_buffer, size_t im_offset, cl_mem kernel_buffer,
    size_t kernel_offset, cl_mem result_buffer, size_t result_offset, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSconvgemm, CLBlastDconvgemm, nullptr, nullptr, CLBlastHconvgemm);
  return detail::call(twin, kernel_mode, channels, height, width, kernel_h, kernel_w, pad_h, pad_w, stride_h, stride_w,
      dilation_h, dilation_w, num_kernels, batch_count, im_buffer, im_offset, kernel_buffer, kernel_offset,
      result_buffer, result_offset, queue, event);
}

template <typename T>
StatusCode AxpyBatched(size_t n, const T* alphas, cl_mem x_buffer, const size_t* x_offsets, size_t x_inc,
    cl_mem y_buffer, const size_t* y_offsets, size_t y_inc, size_t batch_count, cl_command_queue* queue,
    cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSaxpyBatched, CLBlastDaxpyBatched, CLBlastCaxpyBatched, CLBlastZaxpyBatched,
      CLBlastHaxpyBatched);
  return detail::call(twin, n, alphas, x_buffer, x_offsets, x_inc, y_buffer, y_offsets, y_inc, batch_count, queue,
      event);
}

template <typename T>
StatusCode GemmBatched(Layout layout, Transpose a_transpose, Transpose b_transpose, size_t m, size_t n, size_t k,
    const T* alphas, cl_mem a_buffer, const size_t* a_offsets, size_t a_ld, cl_mem b_buffer, const size_t* b_offsets,
    size_t b_ld, const T* betas, cl_mem c_buffer, const size_t* c_offsets, size_t c_ld, size_t batch_count,
    cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSgemmBatched, CLBlastDgemmBatched, CLBlastCgemmBatched, CLBlastZgemmBatched,
      CLBlastHgemmBatched);
  return detail::call(twin, layout, a_transpose, b_transpose, m, n, k, alphas, a_buffer, a_offsets, a_ld, b_buffer,
      b_offsets, b_ld, betas, c_buffer, c_offsets, c_ld, batch_count, queue, event);
}

template <typename T>
StatusCode GemmStridedBatched(Layout layout, Transpose a_transpose, Transpose b_transpose, size_t m, size_t n, size_t k,
    T alpha, cl_mem a_buffer, size_t a_offset, size_t a_ld, size_t a_stride, cl_mem b_buffer, size_t b_offset,
    size_t b_ld, size_t b_stride, T beta, cl_mem c_buffer, size_t c_offset, size_t c_ld, size_t c_stride,
    size_t batch_count, cl_command_queue* queue, cl_event* event) {
  const auto twin = detail::pick<T>(CLBlastSgemmStridedBatched, CLBlastDgemmStridedBatched, CLBlastCgemmStridedBatched,
      CLBlastZgemmStridedBatched, CLBlastHgemmStridedBatched);
  return detail::call(twin, layout, a_transpose, b_transpose, m, n, k, alpha, a_buffer, a_offset, a_ld, a_stride,
      b_buffer, b_offset, b_ld, b_stride, beta, c_buffer, c_offset, c_ld, c_stride, batch_count, queue, event);
}

template <typename T>
StatusCode Gemm(Layout layout, Transpose a_transpose, Transpose b_transpose, size_t m, size_t n, size_t k, T alpha,
    cl_mem a_buffer, size_t a_offset, size_t a_ld, cl_mem b_buffer, size_t b_offset, size_t b_ld, T beta,
    cl_mem c_buffer, size_t c_offset, size_t c_ld, cl_command_queue* queue, cl_event* event, cl_mem temp_buffer) {
  const auto twin = detail::pick<T>(CLBlastSgemmWithTempBuffer, CLBlastDgemmWithTempBuffer, CLBlastCgemmWithTempBuffer,
      CLBlastZgemmWithTempBuffer, CLBlastHgemmWithTempBuffer);
  return detail::call(twin, layout, a_transpose, b_transpose, m, n, k, alpha, a_buffer, a_offset, a_ld, b_buffer,
      b_offset, b_ld, beta, c_buffer, c_offset, c_ld, queue, event, temp_buffer);
}

template <typename T>
StatusCode GemmTempBufferSize(Layout layout, Transpose a_transpose, Transpose b_transpose, size_t m, size_t n, size_t k,
    size_t a_offset, size_t a_ld, size_t b_offset, size_t b_ld, size_t c_offset, size_t c_ld, cl_command_queue* queue,
    size_t& temp_buffer_size) {
  const auto twin = detail::pick<T>(CLBlastSGemmTempBufferSize, CLBlastDGemmTempBufferSize, CLBlastCGemmTempBufferSize,
      CLBlastZGemmTempBufferSize, CLBlastHGemmTempBufferSize);
  return detail::call(twin, layout, a_transpose, b_transpose, m, n, k, a_offset, a_ld, b_offset, b_ld, c_offset, c_ld,
      queue, &temp_buffer_size);
}

inline StatusCode ClearCache() { return detail::call(CLBlastClearCache); }

inline StatusCode FillCache(cl_device_id device) { return detail::call(CLBlastFillCache, device); }

inline StatusCode RetrieveParameters(cl_device_id device, const std::string& kernel_name, Precision precision,
    detail::Parameters& parameters) {
  const char* kernel = kernel_name.c_str();
  return detail::call(ferroblas_retrieve_parameters, device, kernel, precision, detail::merge, &parameters);
}

inline StatusCode OverrideParameters(cl_device_id device, const std::string& kernel_name, Precision precision,
    const detail::Parameters& parameters) {
  std::vector<const char*> names;
  std::vector<size_t> values;
  for (const auto& parameter : parameters) {
    names.push_back(parameter.first.c_str());
    values.push_back(parameter.second);
  }
  return detail::call(CLBlastOverrideParameters, device, kernel_name.c_str(), precision, names.size(), names.data(),
      values.data());
}

template <typename T>
StatusCode TuneXaxpy(cl_command_queue* queue, size_t n, double fraction, detail::Parameters& parameters) {
  return detail::tune<T>(queue, {"Xaxpy"}, {n}, fraction, parameters);
}

template <typename T>
StatusCode TuneXdot(cl_command_queue* queue, size_t n, double fraction, detail::Parameters& parameters) {
  return detail::tune<T>(queue, {"Xdot"}, {n}, fraction, parameters);
}

template <typename T>
StatusCode TuneXgemv(cl_command_queue* queue, size_t m, size_t n, double fraction, detail::Parameters& parameters) {
  return detail::tune<T>(queue, {"Xgemv", "XgemvFast", "XgemvFastRot"}, {m, n}, fraction, parameters);
}

template <typename T>
StatusCode TuneXger(cl_command_queue* queue, size_t m, size_t n, double fraction, detail::Parameters& parameters) {
  return detail::tune<T>(queue, {"Xger"}, {m, n}, fraction, parameters);
}

template <typename T>
StatusCode TuneXgemm(cl_command_queue* queue, size_t m, size_t n, size_t k, double fraction,
    detail::Parameters& parameters) {
  return detail::tune<T>(queue, {"Xgemm"}, {m, n, k}, fraction, parameters);
}

template <typename T>
StatusCode TuneXgemmDirect(cl_command_queue* queue, size_t m, size_t n, size_t k, double fraction,
    detail::Parameters& parameters) {
  return detail::tune<T>(queue, {"XgemmDirect"}, {m, n, k}, fraction, parameters);
}

template <typename T>
StatusCode TuneCopy(cl_command_queue* queue, size_t m, size_t n, double fraction, detail::Parameters& parameters) {
  return detail::tune<T>(queue, {"Copy"}, {m, n}, fraction, parameters);
}

template <typename T>
StatusCode TunePad(cl_command_queue* queue, size_t m, size_t n, double fraction, detail::Parameters& parameters) {
  return detail::tune<T>(queue, {"Pad"}, {m, n}, fraction, parameters);
}

template <typename T>
StatusCode TuneTranspose(cl_command_queue* queue, size_t m, size_t n, double fraction, detail::Parameters& parameters) {
  return detail::tune<T>(queue, {"Transpose"}, {m, n}, fraction, parameters);
}

template <typename T>
StatusCode TunePadtranspose(cl_command_queue* queue, size_t m, size_t n, double fraction,
    detail::Parameters& parameters) {
  return detail::tune<T>(queue, {"Padtranspose"}, {m, n}, fraction, parameters);
}

template <typename T>
StatusCode TuneInvert(cl_command_queue* queue, size_t m, size_t n, size_t k, double fraction,
    detail::Parameters& parameters) {
  return detail::tune<T>(queue, {"Invert"}, {m, n, k}, fraction, parameters);
}

}  // namespace clblast

#endif
