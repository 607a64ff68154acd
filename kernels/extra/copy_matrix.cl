// The matrix copy for GPUs. A tile passes through local memory, so that reads and writes are both
// contiguous whichever way the source lies.
//
// Parameters: those of copy_source.cl, and
// PADTRA_TILE  a group has this many items squared
// PADTRA_WPT   each of which moves this many elements squared
// PADTRA_PAD   spare columns in local memory
//
// Launch one group per square of SIDE.

#define SIDE (PADTRA_TILE * PADTRA_WPT)
#define ITEMS (PADTRA_TILE * PADTRA_TILE)
#define PASSES (PADTRA_WPT * PADTRA_WPT)

// Runs the statements for each element of the tile that this item moves.
#define EACH_PASS(statements) \
  _Pragma("unroll 16") for (uint pass = 0; pass < PASSES; pass++) { \
    const int position = (pass * ITEMS + item) % SIDE, line = (pass * ITEMS + item) / SIDE; \
    statements; \
  }

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void copy_matrix(COPY_ARGUMENTS) {
  __local number tile[SIDE][SIDE + PADTRA_PAD];
  const uint down = (m + SIDE - 1) / SIDE, group = get_group_id(0), item = get_local_id(0) % ITEMS;
  const long row = (long)(group % down) * SIDE, col = (long)(group / down) * SIDE;
  const int rows = clipped(m - row, SIDE), cols = clipped(n - col, SIDE);

  // All of an item's loads start before its first store, so that they overlap.
  const bool along_rows = (a_row_step != 1) == is_stored(upper, first_row + row, first_col + col);
  number values[PASSES];
  if (STRUCTURE == GENERAL && rows == SIDE && cols == SIDE) {
    const __global element* from = starting_at(STRIDED(a), first_row + row, first_col + col).start;
    const long ld = along_rows ? a_row_step : a_col_step;
    EACH_PASS(values[pass] = conjugate_if(a_conjugate, load(from, position + line * ld)))
  } else {
    EACH_PASS(
        const int i = along_rows ? line : position;
        const int j = along_rows ? position : line;
        values[pass] = i < rows && j < cols ? structured_entry(STRIDED(a), upper, first_row + row + i, first_col + col + j) : ZERO)
  }
  EACH_PASS(tile[along_rows ? position : line][along_rows ? line : position] = values[pass])
  barrier(CLK_LOCAL_MEM_FENCE);
  b += b_offset + row + col * b_ld;
  EACH_PASS(if (position < rows && line < cols) store(b, position + line * b_ld, scaled(alpha, tile[line][position])))
}
