// X = alpha T X in place, for a triangular T of m <= MOST_ROWS rows.
//
// Parameters: those of team.cl, with an ITEMS that TEAM divides, and
// MOST_ROWS  the rows that local memory holds
// COLS       columns of X per group
// BATCH      entries of T that an item has in flight
//
// Launch one group per COLS columns.

#include "common/strided.cl"
#include "common/team.cl"

typedef struct {
  long m, n;
  scalar alpha;
  long upper, unit;
  StridedPlace t;
  long x_offset, x_row_step, x_col_step;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void trmm_direct(Given given, const __global element* t, __global element* x) {
  const int m = given.m, upper = given.upper, unit = given.unit;
  const long x_row_step = given.x_row_step, x_col_step = given.x_col_step;
  __local number panel[MOST_ROWS * COLS], slots[COLS * ITEMS];
  const int item = get_local_id(0), cols = clipped(given.n - (long)get_group_id(0) * COLS, COLS);
  const Place place = own_place(given.t.row_step != 1);
  x += given.x_offset + (long)get_group_id(0) * COLS * x_col_step;
  for (int at = item; at < m * COLS; at += ITEMS)
    panel[at] = at % COLS < cols ? load(x, at / COLS * x_row_step + at % COLS * x_col_step) : ZERO;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

  for (int first_row = 0; first_row < m; first_row += TEAMS) {
    const int row = first_row + place.team, first = upper ? row + unit : 0, end = row >= m ? 0 : upper ? m : row + 1 - unit;
    number sums[COLS];
    UNROLL for (int j = 0; j < COLS; j++) sums[j] = unit && row < m && place.rank == 0 ? panel[row * COLS + j] : ZERO;
    for (int k = first + ((place.rank - first) & (TEAM - 1)); k < end; k += BATCH * TEAM) {
      number entries[BATCH];
      UNROLL for (int i = 0; i < BATCH; i++) entries[i] = k + i * TEAM < end ? entry(STRIDED(t), row, k + i * TEAM) : ZERO;
      UNROLL for (int i = 0; i < BATCH; i++) {
        if (k + i * TEAM >= end) continue;
        UNROLL for (int j = 0; j < COLS; j++) sums[j] = mul_add(entries[i], panel[(k + i * TEAM) * COLS + j], sums[j]);
      }
    }
    UNROLL for (int j = 0; j < COLS; j++) slots[j * ITEMS + item] = sums[j];
    add_over_teams(slots, COLS, place);
    for (int j = 0; j < (row < m && place.rank == 0 ? cols : 0); j++)
      store(x, row * x_row_step + j * x_col_step, scaled(given.alpha, slots[j * ITEMS + item]));
    barrier(CLK_LOCAL_MEM_FENCE);
  }
}
