/* A program keeps its floating-point modes and flags, and OpenBLAS serves the calls that a device would get wrong. */
#define _GNU_SOURCE
#include <clblast_netlib_c.h>
#include <fenv.h>
#include <float.h>
#include <math.h>

#include "../shim/shim.h"
#include "cases.h"

#ifdef __x86_64__
#include <xmmintrin.h>
enum { FLUSH_RESULTS = 1 << 15, FLUSH_INPUTS = 1 << 6 };
static void set_control_bits(unsigned bits) { _mm_setcsr(_mm_getcsr() | bits); }
#else
enum { FLUSH_RESULTS = 1 << 24, FLUSH_INPUTS = 1 << 24 };
static void set_control_bits(unsigned bits) { __builtin_aarch64_set_fpcr(__builtin_aarch64_get_fpcr() | bits); }
#endif

void dgemm_(const char*, const char*, const int*, const int*, const int*, const double*, const double*, const int*, const double*,
            const int*, const double*, double*, const int*);

static double product(double a, double b, double c, double d) {
  const int one = 1, two = 2;
  double result = 0;
  dgemm_("N", "N", &one, &one, &two, &(double){1}, (double[]){a, b}, &one, (double[]){c, d}, &two, &(double){0}, &result, &one);
  return result;
}

/* Whether a routine of each level gives `wanted` for a b + c d. */
static int all_give(double wanted, double a, double b, double c, double d) {
  const double x[] = {a, c}, y[] = {b, d};
  double by_gemv = 0;
  cblas_dgemv(CblasColMajor, CblasNoTrans, 1, 2, 1, x, 1, y, 1, 0, &by_gemv, 1);
  const double results[] = {cblas_ddot(2, x, 1, y, 1), by_gemv, product(a, c, b, d)};
  /* The processor's comparison would take a subnormal number for 0. */
  for (int i = 0; i < 3; i++) {
    if (__builtin_memcmp(&results[i], &wanted, sizeof wanted)) return 0;
  }
  return 1;
}

static void directed_rounding_is_kept(int rounding) {
  load("libopenblas.so.0");
  REQUIRE(fesetround(rounding) == 0);
  if (rounding == FE_UPWARD) REQUIRE(all_give(1 + 0x1p-52, 1, 1, 0x1p-53, 0x1p-53));
  else REQUIRE(all_give(1 - 0x1p-53, 1, 1, 0x1p-53, -0x1p-53));
  float sum = 1;
  cblas_saxpy(1, 1, &(float){rounding == FE_UPWARD ? 0x1p-40f : -0x1p-40f}, 1, &sum, 1);
  REQUIRE(sum != 1 && fegetround() == rounding && shim_counts().calls == 0);
  /* The modes are those of each call. */
  REQUIRE(fesetround(FE_TONEAREST) == 0 && product(1, 0x1p-53, 1, 0x1p-53) == 1 && shim_counts().launches > 0);
}

static void flushing_is_kept(unsigned bits, double a, double b) {
  load("libopenblas.so.0");
  set_control_bits(bits);
  REQUIRE(all_give(0, a, b, 0, 0) && shim_counts().calls == 0);
}

static void traps_are_kept(int exception) {
  load("libopenblas.so.0");
  /* Most Arm processors have no traps. */
  if (feenableexcept(exception) < 0) return;
  REQUIRE(all_give(14, 1, 2, 3, 4) && fegetexcept() == exception && shim_counts().calls == 0);
}

static void the_library_raises_and_clears_no_flag(void) {
  feclearexcept(FE_ALL_EXCEPT), feraiseexcept(FE_DIVBYZERO);
  REQUIRE(product(1, 3, 2, 4) == 14 && fetestexcept(FE_ALL_EXCEPT) == FE_DIVBYZERO);
}

static void choosing_a_side_raises_no_flag(void) {
  enum { N = 200 };
  static double a[N * N], c[N * N];
  load("libopenblas.so.0");
  feclearexcept(FE_ALL_EXCEPT);
  cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, N, N, N, 1, a, N, a, N, 0, c, N);
  REQUIRE(fetestexcept(FE_ALL_EXCEPT) == 0);
}

/* The driver's threads start during this call, and must not inherit its modes. */
static void with_no_other_blas_the_device_rounds_to_nearest(void) {
  REQUIRE(fesetround(FE_UPWARD) == 0);
  const int traps = feenableexcept(FE_ALL_EXCEPT) < 0 ? 0 : FE_ALL_EXCEPT;
  REQUIRE(product(1, 0x1p-53, 1, 0x1p-53) == 1 && fegetround() == FE_UPWARD && fegetexcept() == traps);
}

int main(int argc, char** argv) {
  REQUIRE(argc == 1);
  setenv("OPENBLAS_NUM_THREADS", "1", 1);
  const int roundings[] = {FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
  const int exceptions[] = {FE_INVALID, FE_DIVBYZERO, FE_OVERFLOW, FE_UNDERFLOW, FE_INEXACT};
  for (int i = 0; i < 3; i++) CASE("always", directed_rounding_is_kept(roundings[i]));
  for (int i = 0; i < 5; i++) CASE("always", traps_are_kept(exceptions[i]));
  CASE("always", flushing_is_kept(FLUSH_RESULTS, DBL_MIN, 0.3));
  CASE("always", flushing_is_kept(FLUSH_INPUTS, 0x1p-1030, 0x1p100));
  CASE("always", the_library_raises_and_clears_no_flag());
  CASE("auto", choosing_a_side_raises_no_flag());
  CASE("auto", with_no_other_blas_the_device_rounds_to_nearest());
  puts("floating_point: ok");
  return 0;
}
