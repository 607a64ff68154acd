/* A library under the names of namings.h. It computes nothing, and shows who called it and one of the integers. */
#include "namings.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"

void* caller;
int64_t last_integer;

#define ENTER(integer) (caller = __builtin_return_address(0), last_integer = (integer))

void NAMED(dgetrf_)(const Integer* m, const Integer* n, double* a, const Integer* lda, Integer* pivots, Integer* info) { ENTER(*lda); }

void NAMED(cblas_dgemm)(int layout, int op_a, int op_b, Integer m, Integer n, Integer k, double alpha, const double* a, Integer lda,
                        const double* b, Integer ldb, double beta, double* c, Integer ldc) {
  ENTER(ldc);
}

/* These are the only functions that can show the width of the integers, and each library has one. */
#ifdef CBLAS_ONLY
Integer NAMED(cblas_idamax)(Integer n, const double* x, Integer inc) { return n > 1 && x[inc] > x[0]; }
#else
void NAMED(ilaver_)(Integer* major, Integer* minor, Integer* patch) { *major = 3, *minor = 12, *patch = 1; }
#endif
