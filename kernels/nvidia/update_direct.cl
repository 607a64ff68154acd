// Updates a tile of C straight from the sums. Follows a multiplier.

#include "nvidia/guarded.cl"
#include "nvidia/tile.cl"
#include "nvidia/update.cl"

// The old entries of this many of an item's columns fit its registers beside the sums.
#define PART_COLS (ITEM_ROWS * ITEM_COLS * ELEMENT_BYTES >= 512 ? ITEM_COLS / 2 : ITEM_COLS)

// A sum of an item is wanted if its column, counted from `first`, is below `count`.
typedef struct { int first, count; } WantedColumns;

INLINE void update_tile(Sums* sums, Update update, __local number* pipeline) {
  const WarpLane place = own_warp_lane();
  const int row = first_row(place), col = first_col(place);
  __global element* corner = update.corner + row + col * update.ld;
  WantedColumns wanted[ITEM_ROWS];
  UNROLL for (int i = 0; i < ITEM_ROWS; i++) {
    const int own = row + row_shift(i), first = max(own - update.highest, 0);
    wanted[i].first = first - col;
    wanted[i].count = own < update.rows ? max(min(update.cols, own - update.lowest + 1) - first, 0) : 0;
  }
#define PLACE(i, j) corner + col_shift(j) * update.ld + row_shift(i), col_shift(j) - wanted[i].first, wanted[i].count
#define EACH_SUM_OF_PART(i, j) \
  UNROLL for (int j = part * PART_COLS; j < (part + 1) * PART_COLS; j++) UNROLL for (int i = 0; i < ITEM_ROWS; i++)
  UNROLL for (int part = 0; part < ITEM_COLS / PART_COLS; part++) {
    EACH_SUM_OF_PART(i, j) sums->at[i][j] = scaled(update.alpha, sums->at[i][j]);
    if (!is_zero(update.beta)) {
      EACH_SUM_OF_PART(i, j) sums->at[i][j] += scaled(update.beta, load_if_below(PLACE(i, j)));
    }
    EACH_SUM_OF_PART(i, j) {
      const bool is_real = row_shift(i) - col_shift(j) == update.diagonal + col - row;
      store_if_below(PLACE(i, j), is_real ? from_real(real_part(sums->at[i][j])) : sums->at[i][j]);
    }
  }
}
