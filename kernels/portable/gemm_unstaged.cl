// C = alpha A B^T + beta C straight from the caller's matrices, with no local memory: each item has a tile of its own.
// It serves GPUs whose local memory is no faster than their cache, and batches whose members are too small for a group.
//
// Parameters: those of the included files, with a tile the size of an item's sums, and
// A_ALONG_K, B_ALONG_K  1 if that input's terms are adjacent in memory. With a WIDTH of 1, 0 serves either orientation.
//
// Launch one item for each worker of split_k.cl, in groups of any size.

#include "portable/gemm_sums.cl"

// Reads WIDTH terms of `side` rows, of which `terms` and `outers` exist, as a line of runs for each term.
INLINE void read_block(Run* block, Strided corner, bool along_k, bool aligned, int side, int outers, int terms) {
  const long ld = along_k ? corner.row_step : corner.col_step;
  Fetched runs[TILE_M > TILE_N ? TILE_M : TILE_N];
  UNROLL for (int r = 0; r < side; r++) {
    const int line = along_k ? r : r / (side / WIDTH), position = along_k ? 0 : r % (side / WIDTH) * WIDTH;
    const int end = line < (along_k ? outers : terms) ? (along_k ? terms : outers) - position : 0;
    runs[r] = read_run(corner.start + line * ld + (WIDTH > 1 ? position : position * corner.row_step), 0, end, aligned);
  }
  UNROLL for (int r = 0; r < side; r++) {
    const Run run = to_run(runs[r], corner.conjugate);
    if (!along_k) block[r] = run;
    UNROLL for (int i = 0; i < (along_k ? WIDTH : 0); i++) set_number(block + i * (side / WIDTH) + r / WIDTH, r % WIDTH, number_at(run, i));
  }
}

// Adds WIDTH terms, and moves on to the next.
INLINE void add_terms(Run* sums, Strided* a, Strided* b, bool a_along_k, bool b_along_k, bool aligned, int rows, int cols, int terms) {
  Run columns[TILE_M], lines[TILE_N];
  read_block(columns, *a, a_along_k, aligned, TILE_M, rows, terms);
  read_block(lines, *b, b_along_k, aligned, TILE_N, cols, terms);
  UNROLL for (int term = 0; term < WIDTH; term++) add_outer_product(sums, columns + term * ROW_RUNS, lines + term * COL_RUNS);
  a->start += a_along_k ? WIDTH : WIDTH * a->col_step;
  b->start += b_along_k ? WIDTH : WIDTH * b->col_step;
}

INLINE void add_product(Run* sums, Task task, Strided a, Strided b, bool a_along_k, bool b_along_k) {
  a = starting_at(a, task.row, task.first_k);
  b = starting_at(b, task.col, task.first_k);
  const bool aligned = is_aligned(a.start, a_along_k ? a.row_step : a.col_step) && is_aligned(b.start, b_along_k ? b.row_step : b.col_step);
  long left = task.end_k - task.first_k;
  if (WIDTH > 1 && aligned && task.rows == TILE_M && task.cols == TILE_N) {
    NO_UNROLL for (; left >= WIDTH; left -= WIDTH) add_terms(sums, &a, &b, a_along_k, b_along_k, true, TILE_M, TILE_N, WIDTH);
  }
  NO_UNROLL for (; left > 0; left -= WIDTH) add_terms(sums, &a, &b, a_along_k, b_along_k, WIDTH == 1, task.rows, task.cols, clipped(left, WIDTH));
}

__kernel void gemm_unstaged(Given given, const __global Member* members, const __global element* a, const __global element* b,
                            __global element* c, __global number* partials) {
  const uint worker = get_global_id(0);
  if (worker >= given.split.whole_tiles + given.split.split_tiles * given.split.parts) return;
  const Task task = worker_task(given.product, given.split, members, worker, WIDTH);
  a += task.a_offset;
  b += task.b_offset;

  Run sums[ROW_RUNS * TILE_N];
  UNROLL for (int r = 0; r < ROW_RUNS * TILE_N; r++) sums[r].all = 0;
  add_product(sums, task, STRIDED(a), STRIDED(b), A_ALONG_K, B_ALONG_K);
  if (PLUS_TRANSPOSE) add_product(sums, task, STRIDED(b), STRIDED(a), B_ALONG_K, A_ALONG_K);
  DELIVER(worker, ROW_RUNS * TILE_N, sums[r], (int2)(r % ROW_RUNS * WIDTH, r / ROW_RUNS))
}
