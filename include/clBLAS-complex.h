/* ferroblas: the complex types of clBLAS.
 *
 * SPDX-License-Identifier: Apache-2.0 */
#ifndef CLBLAS_COMPLEX_H_
#define CLBLAS_COMPLEX_H_

#ifdef __APPLE__
#include <OpenCL/cl.h>
#else
#include <CL/cl.h>
#endif

typedef cl_float2 FloatComplex;
typedef cl_double2 DoubleComplex;

#define CREAL(z) ((z).s[0])
#define CIMAG(z) ((z).s[1])

static __inline FloatComplex floatComplex(float real, float imaginary) {
  FloatComplex z;
  CREAL(z) = real;
  CIMAG(z) = imaginary;
  return z;
}

static __inline DoubleComplex doubleComplex(double real, double imaginary) {
  DoubleComplex z;
  CREAL(z) = real;
  CIMAG(z) = imaginary;
  return z;
}

#endif
