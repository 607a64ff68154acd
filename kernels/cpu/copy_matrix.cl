// The matrix copy for CPUs, in squares of LANES that are transposed in registers where need be.
//
// Parameters: those of copy_source.cl and lanes.cl, and
// ROWS, COLS  a group's block; multiples of LANES
//
// Launch one group of one item per block.

#include "common/structured.cl"
#include "common/copy_source.cl"
#include "cpu/transpose.cl"

// Copies a whole square that does not meet the diagonal.
INLINE void copy_square(__global element* to, long to_ld, number alpha, Strided a, bool stored, long row, long col) {
  if (STRUCTURE >= TRIANGULAR && !stored) {
    UNROLL for (int i = 0; i < LANES; i++) store_lanes(to + i * to_ld, lanes_zero());
    return;
  }
  const __global element* from = starting_at(a, stored ? row : col, stored ? col : row).start;
  const long ld = a.row_step == 1 ? a.col_step : a.row_step;
  Lanes square[LANES];
  UNROLL for (int i = 0; i < LANES; i++) square[i] = load_lanes(from + i * ld, a.conjugate != (STRUCTURE == HERMITIAN && !stored));
  if ((a.row_step != 1) == stored) transpose_square(square);
  UNROLL for (int i = 0; i < LANES; i++) store_lanes(to + i * to_ld, lanes_scaled(alpha, square[i]));
}

__kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void cpu_copy_matrix(Given given, const __global element* a, __global element* b) {
  const long m = given.m, n = given.n, first_row = given.first_row, first_col = given.first_col;
  const bool upper = given.upper;
  const long down = (m + ROWS - 1) / ROWS, top = get_group_id(0) % down * ROWS, left = get_group_id(0) / down * COLS;
  for (long col = left; col < min(left + COLS, n); col += LANES) {
    for (long row = top; row < min(top + ROWS, m); row += LANES) {
      __global element* to = b + given.b.offset + row + col * given.b.ld;
      const long i = first_row + row, j = first_col + col;
      const int rows = clipped(m - row, LANES), cols = clipped(n - col, LANES);
      if (rows == LANES && cols == LANES && (STRUCTURE == GENERAL || i - j >= LANES || j - i >= LANES)) {
        copy_square(to, given.b.ld, given.alpha, STRIDED(a), is_stored(STRUCTURE, upper, i, j), i, j);
        continue;
      }
      NO_UNROLL for (int across = 0; across < cols; across++) {
        NO_UNROLL for (int below = 0; below < rows; below++)
          store(to, below + across * given.b.ld, scaled(given.alpha, structured_entry(STRIDED(a), STRUCTURE, upper, i + below, j + across)));
      }
    }
  }
}
