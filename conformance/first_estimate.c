/* ScaLAPACK 2.2.1's norm estimators branch on an estimate that their callers never set. Its ranks then
 * disagree and hang, whatever the BLAS. Preloaded, this starts each estimate at 0. */
#define _GNU_SOURCE
#include <dlfcn.h>

#define VECTORS void *n, void *v, void *iv, void *jv, void *descv, void *x, void *ix, void *jx, void *descx
#define PASSED_ON n, v, iv, jv, descv, x, ix, jx, descx

/* A `kase` of 0 begins an estimate. */
#define ESTIMATOR(name, parameters, arguments) \
  void name parameters { \
    if (*kase == 0) *estimate = 0; \
    ((__typeof__(&name))dlsym(RTLD_NEXT, #name)) arguments; \
  }

ESTIMATOR(pslacon_, (VECTORS, int* signs, float* estimate, int* kase), (PASSED_ON, signs, estimate, kase))
ESTIMATOR(pdlacon_, (VECTORS, int* signs, double* estimate, int* kase), (PASSED_ON, signs, estimate, kase))
ESTIMATOR(pclacon_, (VECTORS, float* estimate, int* kase), (PASSED_ON, estimate, kase))
ESTIMATOR(pzlacon_, (VECTORS, double* estimate, int* kase), (PASSED_ON, estimate, kase))
