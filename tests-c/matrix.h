/* Small integer matrices in any precision. Sums of their products are exact, so results are compared exactly. */
#ifndef MATRIX_H
#define MATRIX_H

#include "rig.h"

#include <clblast_half.h>
#include <complex.h>
#include <math.h>

typedef enum { S, D, C, Z, H } Type;
typedef double complex Value;

enum { OFFSET = 3, GAP = 2, CAPACITY = 512 };

static inline int is_complex(Type type) { return type == C || type == Z; }
static inline size_t element_bytes(Type type) { return (size_t[]){4, 8, 8, 16, 2}[type]; }

#define AS_S(x) ((float)creal(x))
#define AS_D(x) creal(x)
#define AS_C(x) ((cl_float2){{creal(x), cimag(x)}})
#define AS_Z(x) ((cl_double2){{creal(x), cimag(x)}})
#define AS_H(x) FloatToHalf((float)creal(x))

static inline Value of_type(Type type, Value x) { return is_complex(type) ? x : creal(x); }
static inline Value small_integer(Type type) { return of_type(type, rand() % 5 - 2 + I * (rand() % 5 - 2)); }

typedef union {
  float s[CAPACITY];
  double d[CAPACITY];
  cl_float2 c[CAPACITY];
  cl_double2 z[CAPACITY];
  cl_half h[CAPACITY];
} Memory;

/* Uploads CAPACITY values. */
static inline cl_mem upload_values(Rig rig, Type type, const Value* values) {
  Memory memory;
  for (size_t i = 0; i < CAPACITY; i++) {
    if (type == S) memory.s[i] = AS_S(values[i]);
    if (type == D) memory.d[i] = AS_D(values[i]);
    if (type == C) memory.c[i] = AS_C(values[i]);
    if (type == Z) memory.z[i] = AS_Z(values[i]);
    if (type == H) memory.h[i] = AS_H(values[i]);
  }
  return upload(rig, &memory, CAPACITY * element_bytes(type));
}

/* Whether the buffer holds these CAPACITY values, NaNs included. Releases it. */
static inline int holds(Rig rig, Type type, cl_mem buffer, const Value* values) {
  Memory memory;
  download(rig, buffer, &memory, CAPACITY * element_bytes(type));
  CHECK_OK(clReleaseMemObject(buffer));
  for (size_t i = 0; i < CAPACITY; i++) {
    const Value x = type == S ? memory.s[i]
                  : type == D ? memory.d[i]
                  : type == C ? CMPLX(memory.c[i].s[0], memory.c[i].s[1])
                  : type == Z ? CMPLX(memory.z[i].s[0], memory.z[i].s[1])
                              : HalfToFloat(memory.h[i]);
    if (x != values[i] && !(isnan(creal(x)) && isnan(creal(values[i])))) return 0;
  }
  return 1;
}

/* Stored at OFFSET, with NaN in its gaps and all around it. */
typedef struct {
  CLBlastLayout layout;
  size_t rows, cols, ld;
  Value memory[CAPACITY];
} Matrix;

static inline Value* at(Matrix* matrix, size_t row, size_t col) {
  return matrix->memory + OFFSET + (matrix->layout == CLBlastLayoutRowMajor ? row * matrix->ld + col : col * matrix->ld + row);
}

static inline Value op_at(Matrix* matrix, CLBlastTranspose op, size_t row, size_t col) {
  if (op == CLBlastTransposeNo) return *at(matrix, row, col);
  return op == CLBlastTransposeYes ? *at(matrix, col, row) : conj(*at(matrix, col, row));
}

#define EACH(i, j, rows, cols) for (size_t i = 0; i < (rows); i++) for (size_t j = 0; j < (cols); j++)

/* A random matrix that is rows x cols once `op` is applied. */
static inline Matrix random_matrix(Type type, CLBlastLayout layout, CLBlastTranspose op, size_t rows, size_t cols) {
  Matrix matrix = {layout, op == CLBlastTransposeNo ? rows : cols, op == CLBlastTransposeNo ? cols : rows, 0, {0}};
  matrix.ld = (layout == CLBlastLayoutRowMajor ? matrix.cols : matrix.rows) + GAP;
  for (size_t i = 0; i < CAPACITY; i++) matrix.memory[i] = NAN;
  EACH(i, j, matrix.rows, matrix.cols) *at(&matrix, i, j) = small_integer(type);
  return matrix;
}

#endif
