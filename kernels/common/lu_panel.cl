// What the two kernels for LU with partial pivoting share. Each factors an m x n panel, with n at most m and COLS, and
// exchanges rows only within it.

#include "common/pivot.cl"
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

// Both count from 1, and `info` keeps the first zero pivot.
INLINE void record_pivot(__global int* pivots, __global int* info, long first_column, int step, int row, number pivot) {
  const int column = first_column + step;
  pivots[column] = first_column + row + 1;
  if (column == 0 || (is_zero(pivot) && *info == 0)) *info = is_zero(pivot) ? column + 1 : 0;
}

// The entries under a zero pivot are all zero, and stay so.
INLINE Divisor pivot_divisor(number pivot) { return make_divisor(is_zero(pivot) ? from_real(1) : pivot); }
