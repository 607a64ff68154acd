// C = alpha A B^T + beta C, with C column-major, for any sizes.
//
// Follows a multiplier and an `update_tile`, and has the parameters of tile.cl.
// Whatever the main loop does not depend on is an argument, so that few programs serve all products.
//
// Launch one group of ITEMS per tile of C, or part of one.

#include "nvidia/main_loop.cl"
#include "nvidia/share.cl"

// B A^T is added to the same sums. Each orientation and conjugation stays with its position in the product.
#define PLUS_TRANSPOSE 16
// The imaginary parts on C's diagonal are dropped.
#define REAL_DIAGONAL 32
// This is `only_wanted` of task.cl.
#define ONLY_WANTED 64

typedef struct {
  Product product;
  DensePlace a, b, c;
  Sharing sharing;
  long form, batch_kind;
  long switches;  // the bits of `make_modes`, and those above
} Given;

// One item works this out and leaves it in local memory. From there it takes no registers of the main loop, and the
// compiler cannot compute it again inside that.
typedef struct {
  Panel a, b;
  long first_k, count;
  uint switches;
  Share share;
  Update update;
} Work;

INLINE Work make_work(Given given, const __global Member* members, const __global element* a, const __global element* b, __global element* c) {
  Work work;
  work.switches = given.switches;
  work.share = own_share(given.sharing);
  const Kind kind = {given.form, given.batch_kind, work.switches & ONLY_WANTED};
  const Task task = part_of(task_of(given.product, kind, members, work.share.tile, TILE_M, TILE_N, DEPTH), work.share, given.sharing);
  work.a = make_panel(a + given.a.offset + task.a_offset, given.a.ld, task.row, task.rows);
  work.b = make_panel(b + given.b.offset + task.b_offset, given.b.ld, task.col, task.cols);
  work.first_k = task.first_k;
  work.count = task.end_k - task.first_k;
  work.update.corner = c + given.c.offset + task.c_offset + task.row + task.col * given.c.ld;
  work.update.ld = given.c.ld;
  work.update.rows = task.rows;
  work.update.cols = task.cols;
  work.update.lowest = given.form == TRIANGLE_OF_C ? task.lowest : -TILE_N;
  work.update.highest = given.form == TRIANGLE_OF_C ? task.highest : TILE_M;
  work.update.diagonal = IS_COMPLEX && work.switches & REAL_DIAGONAL ? clamp(task.col - task.row, (long)-TILE_N, (long)TILE_M) : TILE_M;
  work.update.alpha = to_number(task.alpha);
  work.update.beta = to_number(task.beta);
  return work;
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_gemm(Given given, const __global Member* members, const __global element* a, const __global element* b,
                 __global element* c, __global char* scratch, __global uint* counters) {
  __local uint4 pipeline[PIPELINE_BYTES / 16] __attribute__((aligned(PIPELINE_ALIGNMENT)));
  __local Work work[1];
  __local uint notice[1];
  if (item_id() == 0) *work = make_work(given, members, a, b, c);
  barrier(CLK_LOCAL_MEM_FENCE);
  if (work->update.rows <= work->update.lowest || work->update.cols <= -work->update.highest) return;

  Sums sums;
  EACH_SUM(i, j) sums.at[i][j] = ZERO;
  NO_UNROLL for (int swapped = 0; swapped < (work->switches & PLUS_TRANSPOSE ? 2 : 1); swapped++) {
    if (swapped) barrier(CLK_LOCAL_MEM_FENCE);
    const __local Panel *left = swapped ? &work->b : &work->a, *right = swapped ? &work->a : &work->b;
    accumulate(&sums, shared_address(pipeline), make_panel(left->matrix, left->ld, work->a.first, work->a.extent),
               make_panel(right->matrix, right->ld, work->b.first, work->b.extent), make_modes(work->switches), work->first_k,
               work->count, true, whole_supply());
  }
  if (gathers_parts(&sums, work->share, given.sharing, scratch, counters, notice)) update_tile(&sums, work->update, (__local number*)pipeline);
}
