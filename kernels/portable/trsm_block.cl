// Solves L X = alpha B in place by substitution, for a lower triangle of at most BLOCK unknowns.
// An upper triangle arrives as a lower one with negative steps.
//
// BLOCK  the most unknowns
// ITEMS  the group size; each item solves one right-hand side
//
// Launch one group per ITEMS right-hand sides.

#include "common/strided.cl"
#include "common/pivot.cl"

typedef struct {
  long unknowns, sides;
  scalar alpha;
  long unit;
  StridedPlace l;
  long x_offset, x_row_step, x_col_step;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void trsm_block(Given given, const __global element* l, __global element* x) {
  const int unknowns = given.unknowns, unit = given.unit;
  const long x_row_step = given.x_row_step, x_col_step = given.x_col_step;
  __local number lower[BLOCK * (BLOCK - 1) / 2], tile[BLOCK][ITEMS + 1];
  __local Pivot pivots[BLOCK];
  const int item = get_local_id(0);
  const long first_side = (long)get_group_id(0) * ITEMS;
  const int cols = clipped(given.sides - first_side, ITEMS);
  const bool row_major = x_col_step == 1;
  x += given.x_offset + first_side * x_col_step;

  for (int index = item; index < BLOCK * BLOCK; index += ITEMS) {
    const int row = index % BLOCK, col = index / BLOCK;
    if (col < row && row < unknowns) lower[row * (row - 1) / 2 + col] = -entry(STRIDED(l), row, col);
  }
  for (int row = item; row < (unit ? 0 : unknowns); row += ITEMS) pivots[row] = make_pivot(entry(STRIDED(l), row, row));
  for (int index = item; index < BLOCK * ITEMS; index += ITEMS) {
    const int row = row_major ? index / ITEMS : index % BLOCK, col = row_major ? item : index / BLOCK;
    if (row < unknowns && col < cols) tile[row][col] = scaled(given.alpha, load(x, row * x_row_step + col * x_col_step));
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int row = 0; row < (item < cols ? unknowns : 0); row++) {
    number rest = tile[row][item];
    for (int col = 0; col < row; col++) rest = mul_add(lower[row * (row - 1) / 2 + col], tile[col][item], rest);
    tile[row][item] = unit ? rest : divided(rest, pivots[row]);
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int index = item; index < BLOCK * ITEMS; index += ITEMS) {
    const int row = row_major ? index / ITEMS : index % BLOCK, col = row_major ? item : index / BLOCK;
    if (row < unknowns && col < cols) store(x, row * x_row_step + col * x_col_step, tile[row][col]);
  }
}
