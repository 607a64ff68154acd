// What LU does with the pivot of a column.

#include "common/pivot.cl"

// Both count from 1, and `info` keeps the first zero pivot.
INLINE void record_pivot(__global int* pivots, __global int* info, long first_column, int step, int row, number pivot) {
  const int column = first_column + step;
  pivots[column] = first_column + row + 1;
  if (column == 0 || (is_zero(pivot) && *info == 0)) *info = is_zero(pivot) ? column + 1 : 0;
}

// The entries under a zero pivot are all zero, and stay so.
INLINE Divisor pivot_divisor(number pivot) { return make_divisor(is_zero(pivot) ? from_real(1) : pivot); }

// The size by which LAPACK ranks pivots.
INLINE real magnitude(number x) { return fabs(real_part(x)) + fabs(imaginary_part(x)); }
