// How the tensor cores spread a warp's sums over its lanes, in blocks of 16 x 8.

#define BLOCK_ROWS (WARP_ROWS / 16)
#define BLOCK_COLS (WARP_COLS / 8)

INLINE int quad_id(Seat seat) { return seat.lane / 4; }
INLINE int quad_lane(Seat seat) { return seat.lane % 4; }

// sums.at[i][j] lies at (first_row + row_shift(i), first_col + col_shift(j)) in the tile.
INLINE int first_row(Seat seat) { return seat.warp_row * WARP_ROWS + quad_id(seat); }
INLINE int first_col(Seat seat) { return seat.warp_col * WARP_COLS + 2 * quad_lane(seat); }
INLINE int row_shift(int i) { return 8 * i; }
INLINE int col_shift(int j) { return j / 2 * 8 + j % 2; }
