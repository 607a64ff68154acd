// A square of a matrix that a group moves through local memory, so that its reads and its writes
// are both contiguous whichever way the source lies.
//
// PADTRA_TILE  a group has this many items squared
// PADTRA_WPT   each of which moves this many elements squared
// PADTRA_PAD   spare columns in local memory

#include "common/strided.cl"

#define SIDE (PADTRA_TILE * PADTRA_WPT)
#define ITEMS (PADTRA_TILE * PADTRA_TILE)
#define PASSES (PADTRA_WPT * PADTRA_WPT)

// Runs the statements for each element of the tile that this item moves.
#define EACH_PASS(statements) \
  _Pragma("unroll 16") for (uint pass = 0; pass < PASSES; pass++) { \
    const int position = (pass * ITEMS + (uint)get_local_id(0) % ITEMS) % SIDE; \
    const int line = (pass * ITEMS + (uint)get_local_id(0) % ITEMS) / SIDE; \
    statements; \
  }

// Reads a square into `values`, with zeros past `rows` and `cols`. All of an item's loads start
// before any is used, so that they overlap.
INLINE void load_square(number* values, Strided corner, int rows, int cols) {
  const bool along_rows = corner.row_step != 1;
  const long ld = along_rows ? corner.row_step : corner.col_step;
  const int positions = along_rows ? cols : rows, lines = along_rows ? rows : cols;
  if (rows == SIDE && cols == SIDE) {
    EACH_PASS(values[pass] = load(corner.start, position + line * ld))
  } else {
    EACH_PASS(values[pass] = position < positions && line < lines ? load(corner.start, position + line * ld) : ZERO)
  }
  EACH_PASS(values[pass] = conjugate_if(corner.conjugate, values[pass]))
}

// Leaves the values in the tile column by column, for the whole group to read.
INLINE void share_square(__local number (*tile)[SIDE + PADTRA_PAD], const number* values, bool along_rows) {
  EACH_PASS(tile[along_rows ? position : line][along_rows ? line : position] = values[pass])
  barrier(CLK_LOCAL_MEM_FENCE);
}
