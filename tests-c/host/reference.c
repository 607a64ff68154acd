/* Reference BLAS's answers where Netlib's testers do not look: searches that meet a NaN, and GEMMTR under all its names. */
#define _GNU_SOURCE
#include <clblast_netlib_c.h>
#include <complex.h>
#include <math.h>
#include <string.h>

#include "cases.h"

static const char PRECISIONS[] = "sdcz";

typedef union {
  float s[8];
  double d[8];
  float complex c[8];
  double complex z[8];
} Array;

/* A real precision takes the real parts. */
static Array array(char precision, int count, const double complex* values) {
  Array a;
  memset(&a, 0, sizeof a);
  for (int i = 0; i < count; i++) {
    if (precision == 's') a.s[i] = creal(values[i]);
    if (precision == 'd') a.d[i] = creal(values[i]);
    if (precision == 'c') a.c[i] = values[i];
    if (precision == 'z') a.z[i] = values[i];
  }
  return a;
}
#define ARRAY(precision, ...) array(precision, sizeof(double complex[]){__VA_ARGS__} / sizeof(double complex), (double complex[]){__VA_ARGS__})

static void* function(const char* prefix, char precision, const char* stem, const char* suffix) {
  char name[32];
  snprintf(name, sizeof name, "%s%c%s%s", prefix, precision, stem, suffix);
  void* address = dlsym(RTLD_DEFAULT, name);
  REQUIRE(address);
  return address;
}

static void a_first_nan_wins_and_a_later_one_is_skipped(char p) {
  int (*fortran)(const int*, const void*, const int*) = function("i", p, "amax", "_");
  const int three = 3, one = 1, two = 2;
  const Array first = ARRAY(p, NAN, 0, 7, -9, 8), later = ARRAY(p, 1, NAN, 7), imaginary = ARRAY(p, CMPLX(1, NAN), 0, 7);
  REQUIRE(fortran(&three, &first, &one) == 1 && fortran(&three, &first, &two) == 1 && fortran(&three, &later, &one) == 3);
  REQUIRE(fortran(&three, &imaginary, &one) == (p == 'c' || p == 'z' ? 1 : 3));
  const char* searches[] = {"amax", "amin", "max", "min"};
  for (int i = 0; i < 4; i++) {
    int (*cblas)(int, const void*, int) = function("cblas_i", p, searches[i], "");
    REQUIRE(cblas(3, &first, 1) == 0 && cblas(2, &first, 4) == 0);
  }
}

#define CBLAS_GEMMT(Factor) \
  ((void (*)(int, int, int, int, int, int, Factor, const void*, int, const void*, int, Factor, void*, int))function("cblas_", p, stem, ""))

/* The upper triangle of (1, 2)^T (3, 4) in Fortran, and the same memory as a lower one in row-major CBLAS. */
static void gemmtr_writes_one_triangle(char p, const char* stem) {
  const Array x = ARRAY(p, 1, 2), y = ARRAY(p, 3, 4), unit = ARRAY(p, 1), zero = ARRAY(p, 0), wanted = ARRAY(p, 3, 99, 4, 8);
  const int one = 1, two = 2;
  Array c = ARRAY(p, NAN, 99, NAN, NAN);
  void (*fortran)(const char*, const char*, const char*, const int*, const int*, const void*, const void*, const int*, const void*,
                  const int*, const void*, void*, const int*) = function("", p, stem, "_");
  fortran("U", "N", "N", &two, &one, &unit, &x, &two, &y, &one, &zero, &c, &two);
  REQUIRE(memcmp(&c, &wanted, sizeof c) == 0);

  c = ARRAY(p, NAN, 99, NAN, NAN);
  if (p == 's') CBLAS_GEMMT(float)(CblasRowMajor, CblasLower, CblasNoTrans, CblasNoTrans, 2, 1, 1, &y, 1, &x, 2, 0, &c, 2);
  else if (p == 'd') CBLAS_GEMMT(double)(CblasRowMajor, CblasLower, CblasNoTrans, CblasNoTrans, 2, 1, 1, &y, 1, &x, 2, 0, &c, 2);
  else CBLAS_GEMMT(const void*)(CblasRowMajor, CblasLower, CblasNoTrans, CblasNoTrans, 2, 1, &unit, &y, 1, &x, 2, &zero, &c, 2);
  REQUIRE(memcmp(&c, &wanted, sizeof c) == 0);
}

int main(void) {
  setenv("FERROBLAS_OFFLOAD", "always", 1);
  REQUIRE(cblas_idamax(3, (double[]){NAN, 0, 7}, 1) == 0);
  for (const char* p = PRECISIONS; *p; p++) {
    a_first_nan_wins_and_a_later_one_is_skipped(*p);
    gemmtr_writes_one_triangle(*p, "gemmtr");
    gemmtr_writes_one_triangle(*p, "gemmt");
  }
  puts("reference: ok");
  return 0;
}
