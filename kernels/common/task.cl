// What a GEMM kernel is asked for, and one group's part of it. A is m x k, B is n x k, C is m x n.
// `lowest` and `highest` bound a row's index minus a column's.

#include "common/member.cl"

#define PLAIN 0
#define TRIANGLE_OF_C 1  // C is neither read nor written outside the bounds
#define ZEROS_IN_A 2     // A holds zeros outside the bounds, which may be skipped
#define ZEROS_IN_B 3

#define NO_BATCH 0
#define STRIDED_BATCH 1  // each product's matrices lie one stride after the last one's
#define LISTED_BATCH 2   // `members` has each product's offsets and scalars

#define BAND 8

typedef struct {
  scalar alpha, beta;
  long m, n, k, lowest, highest, a_stride, b_stride, c_stride;
} Product;

typedef struct {
  long form, batch_kind;
  long only_wanted;  // 1 if there is one square C, and the launch has no groups for the tiles outside its triangle
} Kind;

typedef struct {
  long row, col;  // the tile's corner
  int rows, cols;
  long first_k, end_k;
  long a_offset, b_offset, c_offset;  // of this member of a batch
  scalar alpha, beta;
  int lowest, highest;  // the bounds on C, within the tile
} Task;

// The corner of the `index`-th tile that touches the triangle, going down each column in turn.
INLINE uint2 wanted_corner(uint index, uint n, bool is_lower, uint tile_rows, uint tile_cols) {
  for (uint col = 0;; col += tile_cols) {
    const uint first = is_lower ? col / tile_rows : 0, last = ((is_lower ? n : min(n, col + tile_cols)) - 1) / tile_rows;
    if (first + index <= last) return (uint2)((first + index) * tile_rows, col);
    index -= last + 1 - first;
  }
}

// Sets a member's offsets and scalars. One that only scales C is left without any k.
INLINE void take_member(Task* task, Product product, int batch_kind, const __global Member* members, uint member) {
  if (batch_kind == LISTED_BATCH) {
    task->a_offset = members[member].offsets[0];
    task->b_offset = members[member].offsets[1];
    task->c_offset = members[member].offsets[2];
    task->alpha = members[member].alpha.value;
    task->beta = members[member].beta.value;
    if (is_zero(to_number(task->alpha))) task->first_k = task->end_k = 0;
  } else {
    task->a_offset = member * product.a_stride;
    task->b_offset = member * product.b_stride;
    task->c_offset = member * product.c_stride;
    task->alpha = product.alpha;
    task->beta = product.beta;
  }
}

// The task of the `group`-th group, for tiles that take `depth` of k at a time.
INLINE Task task_of(Product product, Kind kind, const __global Member* members, uint group, int tile_rows, int tile_cols, int depth) {
  const long m = product.m, n = product.n, k = product.k, lowest = product.lowest, highest = product.highest;
  const bool has_zeros = kind.form >= ZEROS_IN_A;
  Task task;
  uint member = 0;
  if (kind.only_wanted) {
    const uint2 corner = wanted_corner(group, n, lowest == 0, tile_rows, tile_cols);
    task.row = corner.x;
    task.col = corner.y;
  } else {
    const uint down = (m + tile_rows - 1) / tile_rows, across = (n + tile_cols - 1) / tile_cols;
    if (kind.batch_kind != NO_BATCH) member = group / (down * across);
    group -= member * down * across;
    // Where tiles differ in depth, the deepest start first.
    if (has_zeros && highest > -lowest) group = down * across - 1 - group;

    // Groups walk down bands of tile columns, so that those that run together share panels in the cache.
    const uint first_col = group / down / BAND * BAND, within = group - first_col * down;
    const uint width = min((uint)BAND, across - first_col);
    task.row = (long)(within / width) * tile_rows;
    task.col = (long)(first_col + within % width) * tile_cols;
  }
  task.rows = clipped(m - task.row, tile_rows);
  task.cols = clipped(n - task.col, tile_cols);
  task.lowest = clamp(lowest - task.row + task.col, (long)-tile_cols, (long)tile_rows);
  task.highest = clamp(highest - task.row + task.col, (long)-tile_cols, (long)tile_rows);
  task.first_k = 0;
  task.end_k = k;
  if (has_zeros) {
    const long first = kind.form == ZEROS_IN_A ? task.row : task.col, count = kind.form == ZEROS_IN_A ? task.rows : task.cols;
    task.first_k = clamp(first - highest, 0L, max(k - 1, 0L)) / depth * depth;
    task.end_k = min((clamp(first + count - lowest, task.first_k, k) + depth - 1) / depth * depth, k);
  }
  take_member(&task, product, kind.batch_kind, members, member);
  return task;
}
