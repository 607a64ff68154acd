/* The host BLAS serves a Fortran call and a CBLAS call. There is no other BLAS to forward them to. */
#include <clblast_netlib_c.h>

double ddot_(const int* n, const double* x, const int* x_step, const double* y, const int* y_step);

int main(void) {
  const double x[] = {1, 2, 3}, y[] = {4, 5, 6};
  const int n = 3, step = 1;
  return ddot_(&n, x, &step, y, &step) != 32 || cblas_ddot(n, x, step, x, step) != 14;
}
