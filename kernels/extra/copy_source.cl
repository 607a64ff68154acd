// What the matrix copies are asked for: B = alpha A for a column-major B, where A is the block at
// (first_row, first_col) of a matrix that may store only one triangle.
//
// STRUCTURE  one of those below

#define GENERAL 0
#define SYMMETRIC 1
#define HERMITIAN 2
#define TRIANGULAR 3
#define UNIT_TRIANGULAR 4

typedef struct {
  long m, n;
  scalar alpha;
  StridedPlace a;
  long first_row, first_col, upper;
  DensePlace b;
} Given;

INLINE bool is_stored(bool upper, long row, long col) { return STRUCTURE == GENERAL || (upper ? row <= col : row >= col); }

INLINE number structured_entry(Strided a, bool upper, long row, long col) {
  if (STRUCTURE == UNIT_TRIANGULAR && row == col) return from_real(1);
  const bool stored = is_stored(upper, row, col);
  if (STRUCTURE >= TRIANGULAR && !stored) return ZERO;
  const number value = entry(a, stored ? row : col, stored ? col : row);
  if (STRUCTURE == HERMITIAN && row == col) return from_real(real_part(value));
  return conjugate_if(STRUCTURE == HERMITIAN && !stored, value);
}
