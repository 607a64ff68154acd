/* Matrices with an inaccessible page after each column, beside the plain values that they stand for. */
#ifndef GUARDED_H
#define GUARDED_H

#define _GNU_SOURCE
#include <clblast_netlib_c.h>
#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define CHECK(condition) \
  do { \
    if (!(condition)) { \
      fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition); \
      _exit(1); \
    } \
  } while (0)
#define EACH(i, j, rows, cols) \
  for (int j = 0; j < (cols); j++) \
    for (int i = 0; i < (rows); i++)
#define AT(m, i, j) (m).values[(i) + (size_t)(j) * (m).ld]

typedef double complex Value;

/* Column-major. */
typedef struct {
  int rows, cols, ld;
  Value* values;
} Matrix;

static inline Matrix plain(int rows, int cols) { return (Matrix){rows, cols, rows, calloc((size_t)rows * cols, sizeof(Value))}; }

/* Small integers, so that results are exact. */
static inline Matrix random_matrix(int rows, int cols) {
  Matrix m = plain(rows, cols);
  EACH(i, j, rows, cols) AT(m, i, j) = CMPLX(rand() % 5 - 2, rand() % 5 - 2);
  return m;
}

static inline Matrix applied(CBLAS_TRANSPOSE op, Matrix a) {
  if (op == CblasNoTrans) return a;
  Matrix m = plain(a.cols, a.rows);
  EACH(i, j, m.rows, m.cols) AT(m, i, j) = op == CblasTrans ? AT(a, j, i) : conj(AT(a, j, i));
  return m;
}

static inline Matrix product(Value alpha, Matrix a, Matrix b, Value beta, Matrix c) {
  Matrix m = plain(a.rows, b.cols);
  EACH(i, j, m.rows, m.cols) AT(m, i, j) = beta * AT(c, i, j);
  EACH(k, j, b.rows, b.cols) {
    const Value factor = alpha * AT(b, k, j);
    for (int i = 0; i < m.rows; i++) AT(m, i, j) += AT(a, i, k) * factor;
  }
  return m;
}

/* Whether an entry lies in a triangle, or in any case if `uplo` is 0. */
static inline int is_stored(int uplo, int i, int j) { return !uplo || i == j || (i < j) == (uplo == CblasUpper); }

/* A copy in which each column ends a page. The other triangle holds NaN. */
static inline Matrix guarded(Matrix a, int uplo, int protection) {
  const size_t page = sysconf(_SC_PAGESIZE), bytes = a.rows * sizeof(Value), open = (bytes + page - 1) / page * page;
  char* start = mmap(NULL, (open + page) * a.cols, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  CHECK(start != MAP_FAILED);
  Matrix m = {a.rows, a.cols, (open + page) / sizeof(Value), (Value*)(start + open - bytes)};
  EACH(i, j, a.rows, a.cols) AT(m, i, j) = is_stored(uplo, i, j) ? AT(a, i, j) : NAN;
  for (int j = 0; j < a.cols; j++) {
    CHECK(mprotect(start + j * (open + page), open, protection) == 0);
    CHECK(mprotect(start + j * (open + page) + open, page, PROT_NONE) == 0);
  }
  return m;
}

static inline Matrix input(Matrix a, int uplo) { return guarded(a, uplo, PROT_READ); }
static inline Matrix output(Matrix a, int uplo) { return guarded(a, uplo, PROT_READ | PROT_WRITE); }

static inline int holds(Matrix m, Matrix wanted, int uplo) {
  EACH(i, j, m.rows, m.cols) {
    if (is_stored(uplo, i, j) ? AT(m, i, j) != AT(wanted, i, j) : !isnan(creal(AT(m, i, j)))) return 0;
  }
  return 1;
}

#endif
