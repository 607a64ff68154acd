// The tasks of a GEMM kernel that is compiled for one kind of product.
//
// FORM, BATCH_KIND, ONLY_WANTED  the fields of task.cl's `Kind`; the last is optional
// PLUS_TRANSPOSE                 1 if the kernel adds B A^T to the same sums

#include "common/task.cl"

#ifndef ONLY_WANTED
#define ONLY_WANTED 0
#endif

INLINE Task make_task(Product product, const __global Member* members, uint group, int tile_rows, int tile_cols, int depth) {
  Kind kind;
  kind.form = FORM;
  kind.batch_kind = BATCH_KIND;
  kind.only_wanted = ONLY_WANTED;
  return task_of(product, kind, members, group, tile_rows, tile_cols, depth);
}

// Whether any of rows x cols from (row, col) of the tile is wanted; whether all of them are.
INLINE bool wants_any(Task task, int row, int col, int rows, int cols) {
  if (FORM != TRIANGLE_OF_C) return true;
  return row + rows - 1 - col >= task.lowest && row - (col + cols - 1) <= task.highest;
}

INLINE bool wants_all(Task task, int row, int col, int rows, int cols) {
  if (row + rows > task.rows || col + cols > task.cols) return false;
  return FORM != TRIANGLE_OF_C || (row - (col + cols - 1) >= task.lowest && row + rows - 1 - col <= task.highest);
}

INLINE bool is_idle(Task task) { return !wants_any(task, 0, 0, task.rows, task.cols); }
