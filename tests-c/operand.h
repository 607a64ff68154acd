/* Operands in every storage, beside the plain matrices that they stand for. */
#ifndef OPERAND_H
#define OPERAND_H

#include "matrix.h"

enum { M = 6, N = 4, K = 3, BELOW = 2, ABOVE = 1, LD = 8, INC = 2, BATCH = 2, STRIDE = 100 };

typedef enum { DENSE, BAND, PACKED } Storage;
typedef enum { GENERAL, SYMMETRIC, HERMITIAN, TRIANGULAR } Structure;

typedef struct {
  size_t rows, cols;
  Value at[LD][LD];
} Plain;

typedef struct {
  Plain plain;
  int index[LD][LD]; /* -1 where nothing is stored */
  Value memory[CAPACITY];
  cl_mem buffer;
} Operand;

/* The present case. */
static Rig rig;
static Type type;
static CLBlastLayout layout;
static CLBlastTriangle triangle;

static inline Plain applied(CLBlastTranspose op, Plain a) {
  if (op == CLBlastTransposeNo) return a;
  Plain result = {a.cols, a.rows, {{0}}};
  EACH(i, j, a.cols, a.rows) result.at[i][j] = op == CLBlastTransposeYes ? a.at[j][i] : conj(a.at[j][i]);
  return result;
}

static inline Plain times(Plain a, Plain b) {
  Plain result = {a.rows, b.cols, {{0}}};
  EACH(i, j, a.rows, b.cols) for (size_t l = 0; l < a.cols; l++) result.at[i][j] += a.at[i][l] * b.at[l][j];
  return result;
}

static inline Plain combined(Value alpha, Plain a, Value beta, Plain b) {
  EACH(i, j, a.rows, a.cols) a.at[i][j] = alpha * a.at[i][j] + beta * b.at[i][j];
  return a;
}

/* Puts the stored entries of `plain` in the host's memory. */
static inline void set(Operand* operand, Plain plain) {
  operand->plain = plain;
  EACH(i, j, plain.rows, plain.cols) {
    if (operand->index[i][j] >= 0) operand->memory[operand->index[i][j]] = plain.at[i][j];
  }
}

static inline Operand uploaded(Operand operand, Plain plain) {
  for (size_t i = 0; i < CAPACITY; i++) operand.memory[i] = NAN;
  set(&operand, plain);
  /* The second member of a batch is twice the first. */
  for (size_t i = 0; i < STRIDE; i++) operand.memory[STRIDE + i] = 2 * operand.memory[i];
  operand.buffer = upload_values(rig, type, operand.memory);
  return operand;
}

static inline Operand vector_of(Plain plain) {
  Operand x;
  for (size_t i = 0; i < plain.rows; i++) x.index[i][0] = OFFSET + i * INC;
  return uploaded(x, plain);
}

static inline Plain random_plain(size_t rows, size_t cols) {
  Plain plain = {rows, cols, {{0}}};
  EACH(i, j, rows, cols) plain.at[i][j] = small_integer(type);
  return plain;
}

static inline Operand vector(size_t n) { return vector_of(random_plain(n, 1)); }

/* A band that is not general has BELOW diagonals on its stored side. */
static inline Operand matrix(size_t rows, size_t cols, Storage storage, Structure structure) {
  const int by_rows = layout == CLBlastLayoutRowMajor, upper = triangle == CLBlastTriangleUpper;
  const size_t far = storage == BAND ? BELOW : LD;
  const size_t below = structure != GENERAL && upper ? 0 : far;
  const size_t above = structure == GENERAL ? (storage == BAND ? ABOVE : LD) : upper ? far : 0;
  Operand a;
  Plain plain = random_plain(rows, cols);
  int packed = 0;
  EACH(line, position, by_rows ? rows : cols, by_rows ? cols : rows) {
    const size_t i = by_rows ? line : position, j = by_rows ? position : line;
    const int stored = i <= j + below && j <= i + above;
    const size_t in_line = storage == BAND ? (by_rows ? below : above) + position - line : position;
    a.index[i][j] = !stored ? -1 : OFFSET + (storage == PACKED ? packed++ : (int)(line * LD + in_line));
    if (!stored) plain.at[i][j] = 0;
  }
  EACH(i, j, rows, cols) {
    if (structure == SYMMETRIC && a.index[i][j] < 0) plain.at[i][j] = plain.at[j][i];
    if (structure == HERMITIAN && a.index[i][j] < 0) plain.at[i][j] = conj(plain.at[j][i]);
    if (structure >= HERMITIAN && i == j) plain.at[i][j] = -2;
  }
  return uploaded(a, plain);
}

static inline Operand general(size_t rows, size_t cols) { return matrix(rows, cols, DENSE, GENERAL); }

/* Checks the whole buffer, with `wanted` in place of the first member's entries, and releases it. */
#define EXPECT(operand, wanted) \
  do { \
    set(&(operand), wanted); \
    CHECK(holds(rig, type, (operand).buffer, (operand).memory)); \
  } while (0)
#define UNCHANGED(operand) EXPECT(operand, (operand).plain)

#endif
