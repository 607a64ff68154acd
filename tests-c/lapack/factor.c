/* Calls every function of ferroblas.h, and has reference LAPACK go on from our factors. */
#include "../rig.h"

#include <complex.h>
#include <ferroblas.h>
#include <float.h>
#include <math.h>

enum { N = 37, SIDES = 2, WORK = 64 * N };
#define COLUMNS CLBlastLayoutColMajor
#define END 1, &rig.queue, NULL
#define SIZE(x) cabs((double complex)(x))

static Rig rig;

#define T float
#define NAME(routine) FerroblasS##routine
#define LAPACK(routine) s##routine##_
#define MULTIPLY_BY_Q sormqr_
#define ONE 1
#define ROUNDOFF FLT_EPSILON
#include "factor.inc"

#define T double
#define NAME(routine) FerroblasD##routine
#define LAPACK(routine) d##routine##_
#define MULTIPLY_BY_Q dormqr_
#define ONE 1
#define ROUNDOFF DBL_EPSILON
#include "factor.inc"

#define T float complex
#define NAME(routine) FerroblasC##routine
#define LAPACK(routine) c##routine##_
#define MULTIPLY_BY_Q cunmqr_
#define ONE ((cl_float2){{1, 0}})
#define ROUNDOFF FLT_EPSILON
#include "factor.inc"

#define T double complex
#define NAME(routine) FerroblasZ##routine
#define LAPACK(routine) z##routine##_
#define MULTIPLY_BY_Q zunmqr_
#define ONE ((cl_double2){{1, 0}})
#define ROUNDOFF DBL_EPSILON
#include "factor.inc"

int main(void) {
  rig = open_rig();
  cl_uint doubles;
  CHECK_OK(clGetDeviceInfo(rig.device, CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, sizeof doubles, &doubles, NULL));
  stest_(), ctest_();
  if (doubles) dtest_(), ztest_();
  puts("factor: ok");
  return 0;
}
