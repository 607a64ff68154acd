// What the direct GEMM kernels share: their arguments, an item's sums, and where those go.
//
// SUMS_M, SUMS_N  rows and columns of an item's sums, which WIDTH divides

#include "common/strided.cl"
#include "portable/run.cl"
#include "portable/split_k.cl"

typedef struct {
  Product product;
  StridedPlace a, b;
  DensePlace c;
  Split split;
} Given;

// The old values of C are read for this many runs at a time, so that their loads overlap.
#define RUNS_IN_FLIGHT 4

// The wanted elements of the run at (row, col) of the tile go from `first_wanted` to `end_wanted - 1`.
INLINE int first_wanted(Task task, int2 at) { return FORM == TRIANGLE_OF_C ? task.lowest + at.y - at.x : 0; }

INLINE int end_wanted(Task task, int2 at) {
  const int end = FORM == TRIANGLE_OF_C ? min(task.rows, task.highest + at.y + 1) : task.rows;
  return at.y < task.cols ? end - at.x : 0;
}

// Updates C with up to RUNS_IN_FLIGHT runs of sums, which lie at these rows and columns of the tile.
INLINE void update_runs(__global element* c, DensePlace place, Task task, const Run* sums, const int2* at, int count) {
  c += place.offset + task.c_offset + task.row + task.col * place.ld;
  const bool aligned = is_aligned(c, place.ld), reads = !is_zero(task.beta);
  Fetched old[RUNS_IN_FLIGHT];
  UNROLL for (int r = 0; r < RUNS_IN_FLIGHT; r++) {
    old[r] = no_elements();
    if (r < count && reads) old[r] = read_run(c + at[r].x + at[r].y * place.ld, first_wanted(task, at[r]), end_wanted(task, at[r]), aligned);
  }
  UNROLL for (int r = 0; r < RUNS_IN_FLIGHT; r++) {
    if (r >= count) continue;
    Run result = to_run(old[r], false);
    UNROLL for (int i = 0; i < WIDTH; i++) {
      const number product = scaled(task.alpha, number_at(sums[r], i));
      set_number(&result, i, reads ? product + scaled(task.beta, number_at(result, i)) : product);
    }
    write_run(c + at[r].x + at[r].y * place.ld, first_wanted(task, at[r]), end_wanted(task, at[r]), aligned, result);
  }
}

// Leaves a run of a split tile for add_parts.cl.
INLINE void keep_run(__global number* partials, Split split, uint worker, Task task, Run sums, int2 at) {
  if (end_wanted(task, at) <= 0) return;
  partials += split.offset + (long)(worker - (uint)split.whole_tiles) * TILE_SUMS + at.x + at.y * TILE_M;
  *(__global run_reals*)partials = sums.all;
}

// Delivers `count` runs of the kernel's `task`. `run` and `place` are expressions in `r`.
#define DELIVER(worker, count, run, place) \
  if (is_split(given.split, worker)) { \
    UNROLL for (int r = 0; r < (count); r++) keep_run(partials, given.split, worker, task, run, place); \
  } else { \
    UNROLL for (int first = 0; first < (count); first += RUNS_IN_FLIGHT) { \
      Run runs[RUNS_IN_FLIGHT]; \
      int2 places[RUNS_IN_FLIGHT]; \
      UNROLL for (int slot = 0; slot < RUNS_IN_FLIGHT; slot++) { \
        const int r = first + slot < (count) ? first + slot : first; \
        runs[slot] = run; \
        places[slot] = place; \
      } \
      update_runs(c, given.c, task, runs, places, (count) - first); \
    } \
  }

// sums += column row^T, for an item's ROW_RUNS x SUMS_N runs of sums.
#define ROW_RUNS (SUMS_M / WIDTH)
#define COL_RUNS (SUMS_N / WIDTH)

INLINE void add_outer_product(Run* sums, const Run* column, const Run* row) {
  UNROLL for (int j = 0; j < SUMS_N; j++) {
    // Odd columns run backwards, so that each product shares a register with the one before it.
    UNROLL for (int turn = 0; turn < SUMS_M; turn++) {
      const int i = j % 2 ? SUMS_M - 1 - turn : turn;
      Run* sum = sums + j * ROW_RUNS + i / WIDTH;
      set_number(sum, i % WIDTH, mul_add(number_at(column[i / WIDTH], i % WIDTH), number_at(row[j / WIDTH], j % WIDTH), number_at(*sum, i % WIDTH)));
    }
  }
}
