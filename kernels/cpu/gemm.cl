// C = alpha A B^T + beta C on a CPU, for any sizes. A is m x k, B is n x k, and C is column-major.
//
// Parameters: those of product.cl and strip.cl, and
// BLOCK_ROWS   rows of A that are packed at a time; a multiple of STRIP_ROWS
// DEPTH        k that is packed at a time; a multiple of LANES
// PACKED_COLS  columns of B^T that are packed at a time; a multiple of COLUMNS
// B_ALONG_K    1 if B is contiguous along k
//
// Launch one group of one item per block of `block_rows` (at most BLOCK_ROWS) x `block_cols` of C.
// Half precision keeps its sums in local memory until the end, so there `block_cols` is at most
// PACKED_COLS.

#include "common/product.cl"
#include "cpu/strip.cl"

// B keeps its own orientation, so that packing it is plain copying.
#define B_K_STEP (B_ALONG_K ? 1 : COLUMNS)
#define B_COL_STEP (B_ALONG_K ? B_PITCH : 1)
#define B_PITCH (DEPTH + LANES)

INLINE void pack_b(__local number* packed, Strided b, int cols, int depth) {
  const int padded_cols = (cols + COLUMNS - 1) / COLUMNS * COLUMNS;
  for (int col = cols; col < padded_cols; col++) {
    for (int k = 0; k < depth; k++) packed[col / COLUMNS * COLUMNS * B_PITCH + col % COLUMNS * B_COL_STEP + k * B_K_STEP] = ZERO;
  }
#if B_ALONG_K
  for (int col = 0; col < cols; col++) {
    const __global element* from = b.start + col * b.row_step;
    int k = 0;
#if IS_COMPLEX
    for (; k + LANES / 2 <= depth; k += LANES / 2) {
      reals pairs = PASTE(vload, LANES)(0, (const __global real*)(from + k));
      if (b.conjugate) pairs.odd = -pairs.odd;
      STORE_REALS(__local, (__local real*)(packed + col * B_PITCH + k), pairs);
    }
#else
    for (; k + LANES <= depth; k += LANES) STORE_REALS(__local, packed + col * B_PITCH + k, load_lanes(from + k, false).re);
#endif
    for (; k < depth; k++) packed[col * B_PITCH + k] = conjugate_if(b.conjugate, load(from, k));
  }
#else
  for (int k = 0; k < depth; k++) {
    const __global element* from = b.start + k * b.col_step;
    int col = 0;
    for (; col + COLUMNS <= cols; col += COLUMNS) {
      number run[COLUMNS];
      UNROLL for (int j = 0; j < COLUMNS; j++) run[j] = conjugate_if(b.conjugate, load(from, col + j));
      UNROLL for (int j = 0; j < COLUMNS; j++) packed[col * B_PITCH + k * COLUMNS + j] = run[j];
    }
    for (int j = 0; col + j < cols; j++) packed[col * B_PITCH + k * COLUMNS + j] = conjugate_if(b.conjugate, load(from, col + j));
  }
#endif
}

#define CACHE_LINE 64
// Up to this many bytes, B and C stay in the caches, and fetching early only costs time.
#define CACHED_BYTES (4 << 20)

// Starts `runs` runs of `length` elements on their way to the second-level cache. PoCL's own prefetch does nothing.
INLINE void fetch_early(const __global element* start, long step, int runs, int length) {
#if defined(__clang__) && defined(__x86_64__)
  for (int run = 0; run < runs; run++) {
    const size_t from = (size_t)(start + run * step), end = from + length * sizeof(element);
    for (size_t at = from / CACHE_LINE * CACHE_LINE; at < end; at += CACHE_LINE) __builtin_prefetch((const void*)at, 0, 2);
  }
#endif
}

// Each of a column's `strips` tiles fetches its part of a later panel, so that memory works while they multiply.
INLINE void fetch_part_of_b(Strided b, int cols, int depth, int strip, int strips) {
  const int part = (depth + strips - 1) / strips, first = strip * part, count = min(part, depth - first);
  if (count <= 0) return;
  const __global element* start = b.start + first * b.col_step;
  if (B_ALONG_K) fetch_early(start, b.row_step, cols, count);
  else fetch_early(start, b.col_step, count, cols);
}

// C = alpha tile + beta C, for what is wanted of the tile at (row, col) of the task. `spare` holds one tile.
INLINE void update_tile(__global element* c, long ld, Task task, int row, int col, const Tile* tile, number beta,
                        __local Lanes* spare) {
  const number alpha = task.alpha;
  c += row + col * ld;
  if (!wants_all(task, row, col, STRIP_ROWS, COLUMNS)) {
    EACH_VECTOR(i, j) spare[j * VECTORS + i] = tile->at[j][i];
    NO_UNROLL for (int j = 0; j < min(task.cols - col, COLUMNS); j++) {
      NO_UNROLL for (int i = 0; i < min(task.rows - row, STRIP_ROWS); i++) {
        if (wants_any(task, row + i, col + j, 1, 1)) update(c, i + j * ld, alpha, strip_entry(spare, i, j), beta);
      }
    }
  } else if (is_zero(beta)) {
    EACH_VECTOR(i, j) store_lanes(c + j * ld + i * LANES, lanes_scaled(alpha, tile->at[j][i]));
  } else {
    EACH_VECTOR(i, j) {
      const Lanes old = lanes_scaled(beta, load_lanes(c + j * ld + i * LANES, false));
      store_lanes(c + j * ld + i * LANES, lanes_add(lanes_scaled(alpha, tile->at[j][i]), old));
    }
  }
}

typedef struct {
  Product product;
  StridedPlace a, b;
  DensePlace c;
  long block_rows, block_cols;
} Given;

__kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void cpu_gemm(Given given, const __global Member* members, const __global element* a, const __global element* b, __global element* c) {
  __local Lanes a_strips[BLOCK_ROWS / LANES * DEPTH], spare[COLUMNS * VECTORS];
  __local number b_packed[PACKED_COLS * B_PITCH] __attribute__((aligned(64)));
#if IS_HALF
  __local Lanes unfinished[BLOCK_ROWS / LANES * PACKED_COLS];
#endif
  const uint group = FORM != PLAIN ? from_both_ends(get_group_id(0), get_num_groups(0)) : get_group_id(0);
  const Task task = make_task(given.product, members, group, given.block_rows, given.block_cols, 1);
  a += task.a_offset;
  b += task.b_offset;
  c += given.c.offset + task.c_offset + task.row + task.col * given.c.ld;

  const bool is_large = (given.product.m + given.product.k) * given.product.n > CACHED_BYTES / sizeof(element);
  // With no k at all, one empty step still applies beta.
  const long steps = is_idle(task) ? 0 : max((task.end_k - task.first_k + DEPTH - 1) / DEPTH, 1L);
  for (long turn = 0; turn < (1 + PLUS_TRANSPOSE) * steps; turn++) {
    const bool swapped = PLUS_TRANSPOSE && turn >= steps;
    const long first_k = task.first_k + (swapped ? turn - steps : turn) * DEPTH;
    const int depth = clipped(task.end_k - first_k, DEPTH);
    pack_strips(a_strips, DEPTH, starting_at(EITHER(swapped, b, a), task.row, first_k), task.rows, depth);
    for (int col = 0; col < task.cols; col += COLUMNS) {
      const int packed_col = col % PACKED_COLS;
      if (packed_col == 0)
        pack_b(b_packed, starting_at(EITHER(swapped, a, b), task.col + col, first_k), min(task.cols - col, PACKED_COLS), depth);
      for (int row = 0; row < task.rows; row += STRIP_ROWS) {
        if (!wants_any(task, row, col, STRIP_ROWS, COLUMNS)) continue;
        int skip = 0, end = depth;
#if FORM == ZEROS_IN_A || FORM == ZEROS_IN_B
        const long own = (FORM == ZEROS_IN_A ? task.row + row : task.col + col) - first_k;
        skip = clamp(own - given.product.highest, 0L, (long)depth);
        end = clamp(own + (FORM == ZEROS_IN_A ? STRIP_ROWS : COLUMNS) - given.product.lowest, (long)skip, (long)depth);
        if (!IS_HALF && turn > 0 && skip == end) continue;
#endif
        if (is_large) fetch_early(c + row + col * given.c.ld, given.c.ld, min(task.cols - col, COLUMNS), min(task.rows - row, STRIP_ROWS));
        const int later = col + PACKED_COLS;
        if (is_large && later < task.cols)
          fetch_part_of_b(starting_at(EITHER(swapped, a, b), task.col + later, first_k), min(task.cols - later, COLUMNS), depth,
                          row / STRIP_ROWS, (task.rows + STRIP_ROWS - 1) / STRIP_ROWS);
        Tile tile;
        EACH_VECTOR(i, j) tile.at[j][i] = lanes_zero();
        multiply_tile(&tile, a_strips + row / LANES * DEPTH + skip * VECTORS, b_packed + packed_col * B_PITCH + skip * B_K_STEP,
                      B_K_STEP, B_COL_STEP, end - skip);
#if IS_HALF
        __local Lanes* kept = unfinished + row / LANES * PACKED_COLS + col * VECTORS;
        if (turn > 0) {
          EACH_VECTOR(i, j) tile.at[j][i] = lanes_add(tile.at[j][i], kept[j * VECTORS + i]);
        }
        EACH_VECTOR(i, j) kept[j * VECTORS + i] = tile.at[j][i];
        if (turn + 1 < (1 + PLUS_TRANSPOSE) * steps) continue;
#endif
        update_tile(c, given.c.ld, task, row, col, &tile, IS_HALF || turn == 0 ? task.beta : from_real(1), spare);
      }
    }
  }
}
