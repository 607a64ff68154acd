// C = alpha A B^T + beta C, with C column-major, for any sizes.
//
// Parameters: those of product.cl, tile.cl and the multiplier, and
// REAL_DIAGONAL  1 to drop the imaginary parts on C's diagonal
// SHARED         1 if groups share some tiles, as share.cl says
//
// With PLUS_TRANSPOSE, each orientation and conjugation stays with its position in the product.
// Launch one group of ITEMS per tile of C, or part of one.

#include "common/product.cl"
#include "nvidia/main_loop.cl"
#include "nvidia/window.cl"
#include "nvidia/share.cl"

typedef struct {
  Product product;
  DensePlace a, b, c;
#if SHARED
  Sharing sharing;
#endif
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_gemm(Given given, const __global Member* members, const __global element* a, const __global element* b,
                 __global element* c
#if SHARED
                 , __global char* scratch, __global uint* counters
#endif
) {
  __local uint4 pipeline[PIPELINE_BYTES / 16] __attribute__((aligned(PIPELINE_ALIGNMENT)));
#if SHARED
  __local uint notice[1];
  const Share share = own_share(given.sharing);
  const Task task = part_of(make_task(given.product, members, share.tile, TILE_M, TILE_N, DEPTH), share, given.sharing);
#else
  const Task task = make_task(given.product, members, get_group_id(0), TILE_M, TILE_N, DEPTH);
#endif
  if (is_idle(task)) return;

  Sums sums;
  EACH_SUM(i, j) sums.at[i][j] = ZERO;
  accumulate(&sums, shared_address(pipeline), make_panel(A_ALONG_K, a + given.a.offset + task.a_offset, given.a.ld, task.row, task.rows),
             make_panel(B_ALONG_K, b + given.b.offset + task.b_offset, given.b.ld, task.col, task.cols), task.first_k,
             task.end_k - task.first_k, true);
#if PLUS_TRANSPOSE
  barrier(CLK_LOCAL_MEM_FENCE);
  accumulate(&sums, shared_address(pipeline), make_panel(A_ALONG_K, b + given.b.offset + task.b_offset, given.b.ld, task.row, task.rows),
             make_panel(B_ALONG_K, a + given.a.offset + task.a_offset, given.a.ld, task.col, task.cols), task.first_k, task.end_k - task.first_k, true);
#endif
#if SHARED
  if (!gathers_parts(&sums, share, given.sharing, scratch, counters, notice)) return;
#endif

  c += given.c.offset + task.c_offset + task.row + task.col * given.c.ld;
#if IS_HALF && FORM != TRIANGLE_OF_C && CAN_STAGE_RESULTS
  if (((size_t)c / ELEMENT_BYTES | given.c.ld | task.rows) % 8 == 0) {
    update_in_runs(&sums, (__local float*)pipeline, c, given.c.ld, task.rows, task.cols, task.alpha, task.beta);
    return;
  }
#endif
  Window tile = make_window(c, given.c.ld, false, task.rows, task.cols);
  if (FORM == TRIANGLE_OF_C) tile = masked(tile, task.lowest, task.highest);
  scale_sums(&sums, to_number(task.alpha));
  if (!is_zero(to_number(task.beta))) add_window(&sums, to_number(task.beta), tile);
  if (REAL_DIAGONAL && task.col - task.row < TILE_M && task.row - task.col < TILE_N) make_diagonal_real(&sums, task.col - task.row);
  store_window(&sums, tile);
}
