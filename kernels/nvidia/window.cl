// Moves a tile between the sums and global memory.

#include "nvidia/tile.cl"

// The tile as one item sees it, from its first sum.
typedef struct {
  __global element* first;
  long row_step, col_step;
  int rows, cols;       // those that exist
  bool masked;
  int lowest, highest;  // if masked, the bounds on row - column
} Window;

INLINE Window make_window(__global element* corner, long ld, bool row_major, int rows, int cols) {
  const WarpLane place = own_warp_lane();
  Window window;
  window.row_step = row_major ? ld : 1;
  window.col_step = row_major ? 1 : ld;
  window.first = corner + first_row(place) * window.row_step + first_col(place) * window.col_step;
  window.rows = rows - first_row(place);
  window.cols = cols - first_col(place);
  window.masked = false;
  window.lowest = window.highest = first_col(place) - first_row(place);
  return window;
}

// Leaves out what lies beyond bounds that are given from the tile's corner.
INLINE Window masked(Window window, int lowest, int highest) {
  window.masked = true;
  window.lowest += lowest;
  window.highest += highest;
  return window;
}

INLINE bool in_window(Window window, int i, int j) {
  const int below = row_shift(i) - col_shift(j);
  const bool wanted = !window.masked || (below >= window.lowest && below <= window.highest);
  return wanted && row_shift(i) < window.rows && col_shift(j) < window.cols;
}

INLINE long window_index(Window window, int i, int j) {
  return row_shift(i) * window.row_step + col_shift(j) * window.col_step;
}

INLINE void scale_sums(Sums* sums, number factor) { EACH_SUM(i, j) sums->at[i][j] = scaled(factor, sums->at[i][j]); }

// `diagonal` is a row less a column, from the tile's corner.
INLINE void make_diagonal_real(Sums* sums, int diagonal) {
  const WarpLane place = own_warp_lane();
  diagonal += first_col(place) - first_row(place);
  EACH_SUM(i, j) {
    if (row_shift(i) - col_shift(j) == diagonal) sums->at[i][j] = from_real(real_part(sums->at[i][j]));
  }
}

INLINE void add_window(Sums* sums, number factor, Window window) {
  EACH_SUM(i, j) {
    const number old = in_window(window, i, j) ? load(window.first, window_index(window, i, j)) : ZERO;
    sums->at[i][j] += scaled(factor, old);
  }
}

INLINE void store_window(const Sums* sums, Window window) {
  EACH_SUM(i, j) {
    if (in_window(window, i, j)) store(window.first, window_index(window, i, j), sums->at[i][j]);
  }
}
