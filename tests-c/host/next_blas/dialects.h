/* The calling convention that a stand-in BLAS and its caller are compiled for: GFORTRAN, MKL, F2C or ILP64. */
#include <complex.h>
#include <stdint.h>

#if defined MKL || defined F2C
#define RESULT_FIRST
#endif

#ifdef F2C
typedef double Real;
#else
typedef float Real;
#endif

#ifdef ILP64
typedef int64_t Integer;
#else
typedef int Integer;
#endif
