/* Times dgemm_ and dtrsm_ from ordinary memory, through the host library and on the next BLAS alone.
 *
 * Usage: host_blas NEXT_BLAS HOST_LIBRARY SIZE...
 *
 * The two sides take turns at bursts of about 10 ms or one call, after a second's warm-up in which
 * FERROBLAS_OFFLOAD=auto makes its choice. Each figure is a median: of the bursts, or of the ratios of
 * neighbouring bursts, which share the machine's slow spells. The program first idles, since `auto` spares a short
 * one the device. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { LEAST_TURNS = 7, MOST_TURNS = 51, ENOUGH_SECONDS = 2, WARM_CALLS = 4, IDLE_SECONDS = 12 };

typedef void Gemm(const char*, const char*, const int*, const int*, const int*, const double*, const double*, const int*,
                  const double*, const int*, const double*, double*, const int*);
typedef void Trsm(const char*, const char*, const char*, const char*, const int*, const int*, const double*, const double*,
                  const int*, double*, const int*);

typedef struct {
  Gemm* gemm;
  Trsm* trsm;
} Library;

/* A is close to the identity, so that repeated solves neither overflow nor underflow. */
typedef struct {
  int solves, n;
  double *a, *b, *c;
} Problem;

static void fail(const char* why) {
  fprintf(stderr, "host_blas: %s\n", why);
  exit(1);
}

static Library load(const char* path) {
  void* library = dlopen(path, RTLD_NOW);
  if (!library) fail(dlerror());
  const Library loaded = {(Gemm*)dlsym(library, "dgemm_"), (Trsm*)dlsym(library, "dtrsm_")};
  if (!loaded.gemm || !loaded.trsm) fail("a library lacks dgemm_ or dtrsm_");
  return loaded;
}

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + 1e-9 * time.tv_nsec;
}

static double* random_matrix(int n, double scale) {
  double* values = malloc(sizeof(double) * n * n);
  if (!values) fail("out of memory");
  for (size_t i = 0; i < (size_t)n * n; i++) values[i] = scale * (2 * drand48() - 1);
  return values;
}

/* Seconds per call. C starts as B. */
static double burst(Library library, Problem p, long calls) {
  const double one = 1;
  memcpy(p.c, p.b, sizeof(double) * p.n * p.n);
  const double start = now();
  for (long call = 0; call < calls; call++) {
    if (p.solves) library.trsm("L", "L", "N", "N", &p.n, &p.n, &one, p.a, &p.n, p.c, &p.n);
    else library.gemm("N", "N", &p.n, &p.n, &p.n, &one, p.a, &p.n, p.b, &p.n, &one, p.c, &p.n);
  }
  return (now() - start) / calls;
}

/* Recomputes one entry in each column. */
static void check(Library library, Problem p) {
  burst(library, p, 1);
  for (size_t n = p.n, j = 0; j < n; j++) {
    const size_t i = lrand48() % n;
    long double sum = p.solves ? -p.b[i + j * n] : p.b[i + j * n] - (long double)p.c[i + j * n], size = fabs(p.b[i + j * n]);
    for (size_t k = 0; k < (p.solves ? i + 1 : n); k++) {
      const long double term = (long double)p.a[i + k * n] * (p.solves ? p.c : p.b)[k + j * n];
      sum += term, size += fabsl(term);
    }
    if (!(fabsl(sum) <= (8 + 2 * sqrt(n)) * DBL_EPSILON * size)) fail("a result is wrong");
  }
}

static int ascending(const void* a, const void* b) { return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b); }

static double median(double* values, int count) {
  qsort(values, count, sizeof(double), ascending);
  return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

static void compare(const Library sides[2], Problem p) {
  double seconds[2][MOST_TURNS], ratios[MOST_TURNS], start = now();
  for (int call = 0; call < WARM_CALLS || now() - start < 1; call++) burst(sides[1], p, 1);
  const long calls = ceil(0.01 / burst(sides[1], p, p.n < 200 ? 100 : 1));
  int turns = 0;
  for (start = now(); turns < MOST_TURNS && (turns < LEAST_TURNS || now() - start < ENOUGH_SECONDS); turns++) {
    for (int side = 0; side < 2; side++) seconds[side][turns] = burst(sides[side], p, calls);
    ratios[turns] = seconds[0][turns] / seconds[1][turns];
  }
  for (int side = 0; side < 2; side++) check(sides[side], p);
  printf("%s %6d %14.3f %14.3f %7.3f\n", p.solves ? "dtrsm_" : "dgemm_", p.n, 1e6 * median(seconds[0], turns),
         1e6 * median(seconds[1], turns), median(ratios, turns));
  fflush(stdout);
}

int main(int argc, char** argv) {
  if (argc < 4) fail("usage: host_blas NEXT_BLAS HOST_LIBRARY SIZE...");
  const Library next = load(argv[1]), sides[] = {next, load(argv[2])};
  sleep(IDLE_SECONDS);
  puts("         size       alone us   ferroblas us   ratio");
  for (int argument = 3; argument < argc; argument++) {
    const int n = atoi(argv[argument]);
    if (n < 1) fail("a size must be a number from 1 up");
    Problem p = {0, n, random_matrix(n, 1e-6 / n), random_matrix(n, 1), random_matrix(n, 1)};
    for (size_t i = 0; i < (size_t)n; i++) p.a[i * (n + 1)] += 1;
    for (; p.solves < 2; p.solves++) compare(sides, p);
    free(p.a), free(p.b), free(p.c);
  }
  return 0;
}
