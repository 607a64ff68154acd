/* A BLAS of two routines, without transposes, that counts its calls and is as slow as it is told. */
#define _GNU_SOURCE
#include <unistd.h>

int next_blas_calls, next_blas_microseconds;

void dgemm_(const char* op_a, const char* op_b, const int* m, const int* n, const int* k, const double* alpha, const double* a,
            const int* a_ld, const double* b, const int* b_ld, const double* beta, double* c, const int* c_ld) {
  (void)op_a, (void)op_b;
  next_blas_calls++;
  usleep(next_blas_microseconds);
  for (int j = 0; j < *n; j++) {
    for (int i = 0; i < *m; i++) {
      double sum = 0;
      for (int l = 0; l < *k; l++) sum += a[i + l * *a_ld] * b[l + j * *b_ld];
      c[i + j * *c_ld] = *alpha * sum + (*beta == 0 ? 0 : *beta * c[i + j * *c_ld]);
    }
  }
}

/* GEMMTR under OpenBLAS's name, for an upper triangle and a beta of 0. */
void dgemmt_(const char* triangle, const char* op_a, const char* op_b, const int* n, const int* k, const double* alpha,
             const double* a, const int* a_ld, const double* b, const int* b_ld, const double* beta, double* c, const int* c_ld) {
  (void)triangle, (void)op_a, (void)op_b, (void)beta;
  next_blas_calls++;
  usleep(next_blas_microseconds);
  for (int j = 0; j < *n; j++) {
    for (int i = 0; i <= j; i++) {
      c[i + j * *c_ld] = 0;
      for (int l = 0; l < *k; l++) c[i + j * *c_ld] += *alpha * a[i + l * *a_ld] * b[l + j * *b_ld];
    }
  }
}
