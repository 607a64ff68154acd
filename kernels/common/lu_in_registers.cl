// LU of a panel that a team holds in its registers. An exchange of rows only changes where they will be stored.
//
// ITEMS  the group size
// TEAM   items per member; a power of two that divides ITEMS
// ROWS   rows per item; m is at most TEAM * ROWS
// COLS   the most columns
//
// Launch one team per member.

#include "common/lu_panel.cl"

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void lu_in_registers(Given given, __global element* a, __global int* pivots, __global int* info) {
  __local real keys[ITEMS];
  __local int rows[ITEMS];
  __local number pivot_rows[ITEMS / TEAM][COLS];
  const int item = get_local_id(0), rank = item % TEAM, own = item / TEAM, n = given.n;
  const long member = (long)get_group_id(0) * (ITEMS / TEAM) + own;
  const int m = member < given.members ? given.m : 0;
  GO_TO_MEMBER(a, member);
  GO_TO_MEMBER(pivots, member);
  GO_TO_MEMBER(info, member);

  // A row turns one place with each step. The column in hand is then always its first, and the loop needs no unrolling.
  number entries[ROWS][COLS];
  int places[ROWS];
  UNROLL for (int i = 0; i < ROWS; i++) {
    const int row = rank + i * TEAM;
    places[i] = row < m ? row : -1;
    UNROLL for (int col = 0; col < COLS; col++) entries[i][col] = row < m && col < n ? load(a, AT(a, row, col)) : ZERO;
  }

  NO_UNROLL for (int step = 0; step < n; step++) {
    Candidate best = NO_CANDIDATE;
    UNROLL for (int i = 0; i < ROWS; i++) {
      if (places[i] >= step) best = better(best, make_candidate(magnitude(entries[i][0]), places[i]));
    }
    const int chosen = chosen_row(team_best(keys + own * TEAM, rows + own * TEAM, rank, best), step);
    UNROLL for (int i = 0; i < ROWS; i++) {
      if (places[i] == chosen) {
        UNROLL for (int col = 0; col < COLS; col++) pivot_rows[own][col] = entries[i][col];
      }
      places[i] = places[i] == chosen ? step : places[i] == step ? chosen : places[i];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    const number pivot = m ? pivot_rows[own][0] : ZERO;
    if (m && rank == 0) record_pivot(pivots, info, given.first_column, step, chosen, pivot);
    const Divisor divisor = pivot_divisor(pivot);
    UNROLL for (int i = 0; i < ROWS; i++) {
      const int live = places[i] > step ? n - step : 0;
      const number multiplier = live ? quotient(entries[i][0], divisor) : entries[i][0];
      UNROLL for (int col = 1; col < COLS; col++)
        entries[i][col - 1] = col < live ? mul_add(-multiplier, pivot_rows[own][col], entries[i][col]) : entries[i][col];
      entries[i][COLS - 1] = multiplier;
    }
  }

  UNROLL for (int i = 0; i < ROWS; i++) {
    UNROLL for (int turned = 0; turned < COLS; turned++) {
      const int col = turned + n - COLS;
      if (places[i] >= 0 && col >= 0) store(a, AT(a, places[i], col), entries[i][turned]);
    }
  }
}
