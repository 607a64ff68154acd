/* One call of each kernel family, on small integers, so that every back end must give the bits of a plain loop. */
#ifndef ROUTINES_H
#define ROUTINES_H

#include "../rig.h"

#include <clBLAS.h>
#include <ferroblas.h>

enum { GEMM, TRSM, TRMM, SYMM, SYRK, GEMV, SYMV, TRSV, GER, DOT, AXPY, BATCH, OMATCOPY, GETRI, CLBLAS_SCAL, ROUTINES };

/* Column-major n x n matrices. A is symmetric, and I plus a block that squares to 0 in each triangle. C is the output. */
typedef struct {
  size_t n;
  float *a, *b, *c;
  cl_mem buffers[3];
} Problem;

static inline Problem make_problem(Rig rig, size_t n) {
  float* values = calloc(3 * n * n, sizeof(float));
  Problem p = {n, values, values + n * n, values + 2 * n * n, {NULL}};
  for (size_t j = 0; j < n; j++) {
    for (size_t i = 0; i < n; i++) {
      p.a[i + j * n] = i == j ? 1 : (i < n / 2) != (j < n / 2) ? (float)((i + j) % 3) - 1 : 0;
      p.b[i + j * n] = (float)((3 * i + 7 * j + i * j) % 5) - 2;
      p.c[i + j * n] = (float)((i + 2 * j) % 7) - 3;
    }
  }
  for (int i = 0; i < 3; i++) p.buffers[i] = upload(rig, values + i * n * n, n * n * sizeof(float));
  return p;
}

static inline void free_problem(Problem p) {
  for (int i = 0; i < 3; i++) CHECK_OK(clReleaseMemObject(p.buffers[i]));
  free(p.a);
}

static inline void restore_output(Rig rig, Problem p) {
  CHECK_OK(clEnqueueWriteBuffer(rig.queue, p.buffers[2], CL_TRUE, 0, p.n * p.n * sizeof(float), p.c, 0, NULL, NULL));
}

static inline int output_is(Rig rig, Problem p, const float* wanted) {
  float* now = malloc(p.n * p.n * sizeof(float));
  download(rig, p.buffers[2], now, p.n * p.n * sizeof(float));
  int same = 1;
  for (size_t i = 0; i < p.n * p.n; i++) same &= now[i] == wanted[i];
  free(now);
  return same;
}

static inline int enqueue(int routine, Problem p, cl_command_queue* queue, cl_event* event) {
  const size_t n = p.n, halves[] = {0, n * n / 2};
  const cl_mem a = p.buffers[0], b = p.buffers[1], c = p.buffers[2];
  const CLBlastLayout columns = CLBlastLayoutColMajor;
  const CLBlastTranspose no = CLBlastTransposeNo;
  const CLBlastTriangle lower = CLBlastTriangleLower;
  const CLBlastDiagonal stored = CLBlastDiagonalNonUnit;
  switch (routine) {
    case GEMM: return CLBlastSgemm(columns, no, no, n, n, n, 1, a, 0, n, b, 0, n, 2, c, 0, n, queue, event);
    case TRSM: return CLBlastStrsm(columns, CLBlastSideLeft, lower, no, stored, n, n, 1, a, 0, n, c, 0, n, queue, event);
    case TRMM: return CLBlastStrmm(columns, CLBlastSideLeft, lower, no, stored, n, n, 1, a, 0, n, c, 0, n, queue, event);
    case SYMM: return CLBlastSsymm(columns, CLBlastSideLeft, lower, n, n, 1, a, 0, n, b, 0, n, 2, c, 0, n, queue, event);
    case SYRK: return CLBlastSsyrk(columns, lower, no, n, n, 1, b, 0, n, 2, c, 0, n, queue, event);
    case GEMV: return CLBlastSgemv(columns, no, n, n, 1, a, 0, n, b, 0, 1, 2, c, 0, 1, queue, event);
    case SYMV: return CLBlastSsymv(columns, lower, n, 1, a, 0, n, b, 0, 1, 2, c, 0, 1, queue, event);
    case TRSV: return CLBlastStrsv(columns, lower, no, stored, n, a, 0, n, c, 0, 1, queue, event);
    case GER: return CLBlastSger(columns, n, n, 1, a, 0, 1, b, 0, 1, c, 0, n, queue, event);
    case DOT: return CLBlastSdot(n * n, c, 0, a, 0, 1, b, 0, 1, queue, event);
    case AXPY: return CLBlastSaxpy(n * n, 2, b, 0, 1, c, 0, 1, queue, event);
    case BATCH: return CLBlastSaxpyBatched(n * n / 2, (float[]){2, 2}, b, halves, 1, c, halves, 1, 2, queue, event);
    case OMATCOPY: return CLBlastSomatcopy(columns, CLBlastTransposeYes, n, n, 1, b, 0, n, c, 0, n, queue, event);
    /* As pivots, the entries of B name no row. */
    case GETRI: return FerroblasSgetri(columns, n, a, 0, n, 0, b, 0, 0, c, 0, n, 0, 1, queue, event);
    default: return clblasSscal(n * n, 2, c, 0, 1, 1, queue, 0, NULL, event);
  }
}

/* What C holds after the routine, for an even n. */
static inline float* expected(int routine, Problem p) {
  const size_t n = p.n;
  float* wanted = malloc(n * n * sizeof(float));
  for (size_t at = 0; at < n * n; at++) {
    const size_t i = at % n, j = at / n;
    const float old = p.c[at];
    float product = 0, below = 0, square = 0, dot = 0;
    for (size_t k = 0; k < n && routine <= TRSV; k++) {
      product += p.a[k + i * n] * p.b[k + j * n];
      if (k < i) below += p.a[k + i * n] * p.c[k + j * n];
      if (routine == SYRK) square += p.b[i + k * n] * p.b[j + k * n];
    }
    /* The inverse of (I + L)(I + U) is (I - U)(I - L). */
    float inverse = i == j ? 1 : -p.a[at];
    for (size_t k = (i > j ? i : j) + 1; k < n && routine == GETRI; k++) inverse += p.a[i + k * n] * p.a[k + j * n];
    for (size_t k = 0; k < n * n && at == 0; k++) dot += p.a[k] * p.b[k];
    const float results[ROUTINES] = {
        [GEMM] = product + 2 * old, [SYMM] = product + 2 * old, [TRSM] = old - below, [TRMM] = old + below,
        [SYRK] = i < j ? old : square + 2 * old, [GEMV] = j ? old : product + 2 * old, [SYMV] = j ? old : product + 2 * old,
        [TRSV] = j ? old : old - below, [GER] = old + p.a[i] * p.b[j], [DOT] = at ? old : dot, [AXPY] = old + 2 * p.b[at],
        [BATCH] = old + 2 * p.b[at], [OMATCOPY] = p.b[j + i * n], [GETRI] = inverse, [CLBLAS_SCAL] = 2 * old,
    };
    wanted[at] = results[routine];
  }
  return wanted;
}

static inline void run_and_check(Rig rig, int routine, Problem p, const float* wanted) {
  cl_event done = NULL;
  restore_output(rig, p);
  CHECK_OK(enqueue(routine, p, &rig.queue, &done));
  await(done);
  CHECK(output_is(rig, p, wanted));
}

/* `make test-stress` passes --full. */
static inline int is_full_run(int argc, char** argv) { return argc > 1 && strcmp(argv[1], "--full") == 0; }

#endif
