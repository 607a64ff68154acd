/* Loads a BLAS as Python would, and makes some products with whichever dgemm_ the loader gives it.
 * Usage: calls BLAS [COUNT ORDER]... */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdlib.h>

typedef void Gemm(const char*, const char*, const int*, const int*, const int*, const double*, const double*, const int*, const double*,
                  const int*, const double*, double*, const int*);

int main(int argc, char** argv) {
  static double a[200 * 200], c[200 * 200];
  void* library = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL);
  Gemm* gemm = dlsym(RTLD_DEFAULT, "dgemm_") ?: dlsym(library, "dgemm_");
  for (int next = 2; next + 1 < argc; next += 2) {
    const int n = atoi(argv[next + 1]);
    for (int call = atoi(argv[next]); call > 0; call--) gemm("N", "N", &n, &n, &n, &(double){1}, a, &n, a, &n, &(double){0}, c, &n);
  }
  return 0;
}
