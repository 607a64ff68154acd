// The entries of a matrix that stores only one triangle. Follows strided.cl.

#include "common/strided.cl"

typedef enum { GENERAL, SYMMETRIC, HERMITIAN, TRIANGULAR, UNIT_TRIANGULAR } Structure;

INLINE bool is_stored(Structure structure, bool upper, long row, long col) {
  return structure == GENERAL || (upper ? row <= col : row >= col);
}

INLINE number structured_entry(Strided matrix, Structure structure, bool upper, long row, long col) {
  if (structure == UNIT_TRIANGULAR && row == col) return from_real(1);
  const bool stored = is_stored(structure, upper, row, col);
  if (structure >= TRIANGULAR && !stored) return ZERO;
  const number value = entry(matrix, stored ? row : col, stored ? col : row);
  return structure == HERMITIAN && row == col ? from_real(real_part(value)) : conjugate_if(structure == HERMITIAN && !stored, value);
}
