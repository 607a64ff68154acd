// Moves a tile of the main loop's operand A between global memory and the tensor cores' sums.

#include "nvidia/tensor_layout.cl"

// A lane's two neighbours in a row can then move as one.
#define PAIRED (A_ALONG_K && ALIGNED && !IS_COMPLEX)

#if PRECISION == 32
typedef float2 ElementPair;
#else
typedef double2 ElementPair;
#endif

// The tile as one item sees it, from its first sum.
typedef struct {
  __global element* first;
  long ld;
  int rows, cols;  // those that exist
  bool masked;
  int lowest;      // if masked, the bound on row - column
} Window;

INLINE long window_index(Window window, int row, int col) { return A_ALONG_K ? row * window.ld + col : row + col * window.ld; }

INLINE Window make_window(__global element* corner, long ld, int rows, int cols) {
  const WarpLane place = own_warp_lane();
  Window window;
  window.ld = ld;
  window.first = corner + window_index(window, first_row(place), first_col(place));
  window.rows = rows - first_row(place);
  window.cols = cols - first_col(place);
  window.masked = false;
  window.lowest = first_col(place) - first_row(place);
  return window;
}

// Leaves out what lies beyond a bound that is given from the tile's corner.
INLINE Window masked(Window window, int lowest) {
  window.masked = true;
  window.lowest += lowest;
  return window;
}

INLINE bool in_window(Window window, int i, int j) {
  const bool wanted = !window.masked || (row_shift(i) - col_shift(j) >= window.lowest);
  return (int)wanted & (row_shift(i) < window.rows) & (col_shift(j) < window.cols);
}

INLINE __global element* address_of(Window window, int i, int j) {
  return window.first + window_index(window, row_shift(i), col_shift(j));
}

// The sums outside the window become zero.
INLINE void load_window(Sums* sums, Window window) {
  EACH_SUM(i, j) {
#if PAIRED
    if (!window.masked) {
      if (j % 2) continue;
      const ElementPair pair = in_window(window, i, j) ? *(__global ElementPair*)address_of(window, i, j) : 0;
      sums->at[i][j] = pair.x;
      sums->at[i][j + 1] = pair.y;
      continue;
    }
#endif
    sums->at[i][j] = in_window(window, i, j) ? load(address_of(window, i, j), 0) : ZERO;
  }
}

// Stores the sums (i, j) and (i, j + 1) of a window without a mask, for an even j.
INLINE void store_pair(Window window, int i, int j, number first, number second) {
#if PAIRED
  if (in_window(window, i, j)) *(__global ElementPair*)address_of(window, i, j) = (ElementPair)((element)first, (element)second);
#else
  if (in_window(window, i, j)) store(address_of(window, i, j), 0, first);
  if (in_window(window, i, j + 1)) store(address_of(window, i, j + 1), 0, second);
#endif
}
