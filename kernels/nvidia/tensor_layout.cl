// How the tensor cores spread a warp's sums over its lanes, in blocks of 16 x 8.

#include "nvidia/tile.cl"

#define BLOCK_ROWS (WARP_ROWS / 16)
#define BLOCK_COLS (WARP_COLS / 8)

INLINE int quad_id(WarpLane place) { return place.lane / 4; }
INLINE int quad_lane(WarpLane place) { return place.lane % 4; }

// sums.at[i][j] lies at (first_row + row_shift(i), first_col + col_shift(j)) in the tile.
INLINE int first_row(WarpLane place) { return place.warp_row * WARP_ROWS + quad_id(place); }
INLINE int first_col(WarpLane place) { return place.warp_col * WARP_COLS + 2 * quad_lane(place); }
INLINE int row_shift(int i) { return 8 * i; }
INLINE int col_shift(int j) { return j / 2 * 8 + j % 2; }
