// Updates a tile of halves. Its sums pass through local memory, since straight from them each access would move two bytes.

#include "nvidia/prefetch.cl"
#include "nvidia/ptx.cl"
#include "nvidia/tensor_layout.cl"
#include "nvidia/update.cl"

// The padding puts the lanes of a warp on different banks.
#define STAGED_PITCH (TILE_M + 4)
#define ROOM_COLS (PIPELINE_BYTES / (STAGED_PITCH * NUMBER_BYTES))
// The columns that are staged at a time.
#define STAGED_COLS (ROOM_COLS >= TILE_N ? TILE_N : ROOM_COLS >= 64 ? 64 : ROOM_COLS >= 32 ? 32 : ROOM_COLS >= 16 ? 16 : ROOM_COLS)
// The halves, or the runs of them, that an item loads at a time.
#define BATCH 4
#define RUNS (STAGED_COLS * TILE_M / 8 / ITEMS >= 8 ? 8 : 4)

// Each item takes one row, in the staged columns from `first` to `end`.
INLINE void update_entries(Update update, const __local float* staged, int first, int end) {
  const int row = item_id() % TILE_M, step = ITEMS / TILE_M;
  int col = max(first, row - update.highest) + item_id() / TILE_M;
  end = row < update.rows ? min(end, row - update.lowest + 1) : 0;
  staged += row + (col - first) * STAGED_PITCH;
  __global element* to = update.corner + row + col * update.ld;
  NO_UNROLL for (; col < end; col += BATCH * step, staged += BATCH * step * STAGED_PITCH, to += BATCH * step * update.ld) {
    float sums[BATCH], old[BATCH];
    UNROLL for (int i = 0; i < BATCH; i++) {
      const bool exists = col + i * step < end;
      sums[i] = update.alpha * staged[exists ? i * step * STAGED_PITCH : 0];
      old[i] = from_halves(load_half_bits(to + i * step * update.ld, exists && update.beta != 0)).x;
    }
    UNROLL for (int i = 0; i < BATCH; i++) {
      if (col + i * step < end) store(to, i * step * update.ld, update.beta == 0 ? sums[i] : sums[i] + update.beta * old[i]);
    }
  }
}

INLINE bool suits_runs(Update update) {
  return ((size_t)update.corner / ELEMENT_BYTES | update.ld | update.rows) % 8 == 0 && update.lowest <= -TILE_N && update.highest >= TILE_M;
}

// The same with runs of eight rows.
INLINE void update_runs(Update update, const __local float* staged, int first, int end) {
  const int row = item_id() % (TILE_M / 8) * 8, step = ITEMS / (TILE_M / 8);
  int col = row < update.rows ? first + item_id() / (TILE_M / 8) : end;
  staged += row + (col - first) * STAGED_PITCH;
  __global uint4* to = (__global uint4*)(update.corner + row + col * update.ld);
  const long to_next = step * (update.ld >> 3);
  NO_UNROLL for (; col < end; col += RUNS * step, staged += RUNS * step * STAGED_PITCH, to += RUNS * to_next) {
    uint4 old[RUNS];
    UNROLL for (int i = 0; i < RUNS; i++) old[i] = load_run_if(to + i * to_next, update.beta != 0 && col + i * step < end);
    UNROLL for (int i = 0; i < RUNS; i++) {
      const bool exists = col + i * step < end;
      const __local float4* from = (const __local float4*)(staged + (exists ? i * step * STAGED_PITCH : 0));
      // A run that was not loaded holds negative zeros, which change no sum.
      const float8 terms = (update.beta == 0 ? 1 : update.beta) * from_run(old[i]);
      store_run_if(to + i * to_next, exists, to_run(update.alpha * (float8)(from[0], from[1]) + terms));
    }
  }
}

// `staged` has PIPELINE_BYTES, which the group may still be reading.
INLINE void update_tile(const Sums* sums, Update update, __local number* staged) {
  if (!is_zero(update.beta)) prefetch_lines(update.corner, update.ld, update.cols, update.rows, TILE_M);
  NO_UNROLL for (int first = 0; first < (STAGED_COLS == TILE_N ? 1 : update.cols); first += STAGED_COLS) {
    const WarpLane place = own_warp_lane();
    const int col = first_col(place) - first, end = min(first + STAGED_COLS, update.cols);
    __local number* own = staged + first_row(place) + col * STAGED_PITCH;
    barrier(CLK_LOCAL_MEM_FENCE);
    EACH_SUM(i, j) {
      // Where whole warps fit, one test serves all of an item's sums.
      const uint tested = STAGED_COLS % WARP_COLS == 0 ? col : col + col_shift(j);
      if (STAGED_COLS == TILE_N || tested < STAGED_COLS) own[row_shift(i) + col_shift(j) * STAGED_PITCH] = sums->at[i][j];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (suits_runs(update)) update_runs(update, staged, first, end);
    else update_entries(update, staged, first, end);
  }
}
