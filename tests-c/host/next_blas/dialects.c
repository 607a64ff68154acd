/* A BLAS of the functions whose calling convention varies. dialects.h gives the convention. */
#include "dialects.h"

#include <math.h>
#include <stddef.h>

int calls;
void* caller;

#define ENTER() (calls++, caller = __builtin_return_address(0))
#define SUM(type, term) \
  ({ \
    type sum = 0; \
    for (Integer i = 0; i < *n; i++) sum += (term); \
    ENTER(), sum; \
  })

#ifdef RESULT_FIRST
#define DOT(name, type, left) \
  void name(type* result, const Integer* n, const type* x, const Integer* x_inc, const type* y, const Integer* y_inc) { \
    *result = SUM(type, left(x[i * *x_inc]) * y[i * *y_inc]); \
  }
#else
#define DOT(name, type, left) \
  type name(const Integer* n, const type* x, const Integer* x_inc, const type* y, const Integer* y_inc) { \
    return SUM(type, left(x[i * *x_inc]) * y[i * *y_inc]); \
  }
#endif
DOT(cdotu_, float complex, +)
DOT(cdotc_, float complex, conjf)
DOT(zdotu_, double complex, +)
DOT(zdotc_, double complex, conj)

static float abs1(float complex z) { return fabsf(crealf(z)) + fabsf(cimagf(z)); }

Real sdot_(const Integer* n, const float* x, const Integer* x_inc, const float* y, const Integer* y_inc) {
  return SUM(float, x[i * *x_inc] * y[i * *y_inc]);
}
Real sdsdot_(const Integer* n, const float* b, const float* x, const Integer* x_inc, const float* y, const Integer* y_inc) {
  return *b + SUM(float, x[i * *x_inc] * y[i * *y_inc]);
}
Real sasum_(const Integer* n, const float* x, const Integer* inc) { return SUM(float, fabsf(x[i * *inc])); }
Real scasum_(const Integer* n, const float complex* x, const Integer* inc) { return SUM(float, abs1(x[i * *inc])); }
Real snrm2_(const Integer* n, const float* x, const Integer* inc) { return sqrtf(SUM(float, x[i * *inc] * x[i * *inc])); }
Real scnrm2_(const Integer* n, const float complex* x, const Integer* inc) {
  return sqrtf(SUM(float, crealf(x[i * *inc] * conjf(x[i * *inc]))));
}
Real scabs1_(const float complex* z) { return ENTER(), abs1(*z); }

Integer idamax_(const Integer* n, const double* x, const Integer* inc) {
  Integer best = 0;
  for (Integer i = 0; i < *n; i++) best = i == 0 || fabs(x[i * *inc]) > fabs(x[(best - 1) * *inc]) ? i + 1 : best;
  return ENTER(), best;
}

double cblas_ddot(Integer count, const double* x, Integer x_inc, const double* y, Integer y_inc) {
  const Integer* n = &count;
  return SUM(double, x[i * x_inc] * y[y_inc < 0 ? (i + 1 - count) * y_inc : i * y_inc]);
}

/* It computes nothing, and shows what followed the usual arguments. */
size_t lengths[4];
void dtrsm_(void* side, void* triangle, void* op, void* diagonal, void* m, void* n, void* alpha, void* a, void* a_ld, void* b,
            void* b_ld, size_t first, size_t second, size_t third, size_t fourth) {
  (void)side, (void)triangle, (void)op, (void)diagonal, (void)m, (void)n, (void)alpha, (void)a, (void)a_ld, (void)b, (void)b_ld;
  ENTER(), lengths[0] = first, lengths[1] = second, lengths[2] = third, lengths[3] = fourth;
}
