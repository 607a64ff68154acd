// What the two kernels for LU with partial pivoting share. Each factors an m x n panel, with n at most m and COLS, and
// exchanges rows only within it.

#include "common/row_pivot.cl"
#include "common/stack.cl"
#include "common/team_best.cl"

typedef struct {
  long members, m, n;
  long first_column;  // of the panel in its matrix, and so also its first row
  StackPlace a;
  ArraysPlace pivots, info;
#if !defined(ROWS)
  long first_step, end_step, shares, share, candidates_offset;
#endif
} Given;

// A column that holds only NaNs keeps its row.
INLINE int chosen_row(Candidate best, int step) { return best.row == INT_MAX ? step : best.row; }
