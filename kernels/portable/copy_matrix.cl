// The matrix copy for GPUs.
// Parameters: those of copy_source.cl and square.cl. Launch one group per square of SIDE.

#include "common/structured.cl"
#include "portable/square.cl"
#include "common/copy_source.cl"

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void copy_matrix(Given given, const __global element* a, __global element* b) {
  const long m = given.m, n = given.n, first_row = given.first_row, first_col = given.first_col;
  const bool upper = given.upper;
  __local number tile[SIDE][SIDE + PADTRA_PAD];
  const uint down = (m + SIDE - 1) / SIDE, group = get_group_id(0);
  const long row = (long)(group % down) * SIDE, col = (long)(group / down) * SIDE;
  const int rows = clipped(m - row, SIDE), cols = clipped(n - col, SIDE);

  const bool along_rows = (given.a.row_step != 1) == is_stored(STRUCTURE, upper, first_row + row, first_col + col);
  number values[PASSES];
  if (STRUCTURE == GENERAL) {
    load_square(values, starting_at(STRIDED(a), first_row + row, first_col + col), rows, cols);
  } else {
    EACH_PASS(
        const int i = along_rows ? line : position;
        const int j = along_rows ? position : line;
        values[pass] = i < rows && j < cols ? structured_entry(STRIDED(a), STRUCTURE, upper, first_row + row + i, first_col + col + j) : ZERO)
  }
  share_square(tile, values, along_rows);
  b += given.b.offset + row + col * given.b.ld;
  EACH_PASS(if (position < rows && line < cols) store(b, position + line * given.b.ld, scaled(given.alpha, tile[line][position])))
}
