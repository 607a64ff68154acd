// Solves T X = alpha B in place, for a triangle T of any size, in one launch.
//
// A group owns TILE_N unknowns of a panel of TILE_M right-hand sides. It subtracts the unknowns
// that come before its own, as the groups that own them store them, and then solves its diagonal
// block. To the main loop, X transposed is operand A and T transposed is operand B.
//
// Groups take tickets in the order in which they start, and wait only for earlier tickets. So
// whatever a group waits for is running or done, however few groups fit on the device.
//
// Parameters: those of tile.cl, diagonal_block.cl and trsm_job.cl, with DOUBLE_SUMS 1 and DEPTH dividing TILE_N.
// Only B's mode may be open.
// EARLY_BLOCK  1 to give the diagonal block local memory of its own, and fetch it before waiting
// ONE_BLOCK    1 if a tile has all the unknowns. Its sides then need not be powers of two. Otherwise this file follows
//              multiply_tensor.cl and main_loop.cl.
//
// Launch one group of ITEMS per tile and head start; the panels of a strided batch count as those of one solve. `counters`
// holds the next ticket, each panel's counter of supply.cl, and each head start's turns plus one once it is stored. It must
// be all zeros, and is left so.

#include "nvidia/prefetch.cl"
#include "nvidia/substitute.cl"
#include "nvidia/supply.cl"
#include "nvidia/trsm_job.cl"

#define LOOP_BYTES (ONE_BLOCK ? 0 : PIPELINE_BYTES)
#define BLOCK_START (EARLY_BLOCK ? LARGER(LOOP_BYTES, HANDOVER_BYTES) : HANDOVER_BYTES)
#define LOCAL_BYTES LARGER(LONE_BYTES, LARGER(LOOP_BYTES, BLOCK_START + BLOCK_BYTES))

INLINE long corner_of(Job job, long ld) {
  return A_ALONG_K ? job.first_side * ld + job.first_unknown : job.first_side + job.first_unknown * ld;
}

// Starts to bring a job's right-hand sides into the cache.
INLINE void prefetch_job(Given given, const __global element* x, Job job) {
  x += given.x.offset + job.member * given.x_stride + corner_of(job, given.x.ld);
  prefetch_lines(x, given.x.ld, A_ALONG_K ? job.rows : job.cols, A_ALONG_K ? job.cols : job.rows, A_ALONG_K ? TILE_N : TILE_M);
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_trsm(Given given, const __global element* t, __global element* x_buffer, __global char* scratch, __global uint* counters) {
  const long t_ld = given.t.ld, x_ld = given.x.ld;
  __local uint4 memory[LOCAL_BYTES / 16] __attribute__((aligned(PIPELINE_ALIGNMENT)));
  __local Squares squares[1];
  __local Ticket ticket[1];
  if (item_id() == 0) *ticket = next_ticket(given, counters);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

  const Job job = job_of(given, ticket->number);
  const uint head_start = LONE_BYTES ? ticket->head_start : 0;
  const uint first_turn = job.gives_head_start ? 0 : head_start;
#if !ONE_BLOCK
  const uint end_turn = job.gives_head_start ? head_start : job.turn;
#endif
  if (job.gives_head_start && head_start == 0) return;
  const int rows = job.rows, cols = job.cols;
  __global uint* solved = counters + (1 + job.panel) * (uint)given.counter_step;
  t += given.t.offset + job.member * given.t_stride;
  __global element* x = x_buffer + given.x.offset + job.member * given.x_stride;
  const __global element* diagonal = t + job.first_unknown * (t_ld + 1);
  __global element* tile = x + corner_of(job, x_ld);

  Sums sums;
  if (first_turn > 0) load_bundles(&sums, head_start_sums(given, scratch, job));
  else load_window(&sums, make_window(tile, x_ld, rows, cols));
  const Modes modes = make_modes(given.modes);
  const Block block = {(__local element*)(memory + BLOCK_START / 16), squares, modes.b};
  if (!job.gives_head_start) load_squares(block, diagonal, t_ld, cols, EARLY_BLOCK || ONE_BLOCK);
  // The main loop adds, so it works on the negated right-hand sides.
  if (first_turn == 0) EACH_SUM(i, j) sums.at[i][j] = ZERO + scaled(-to_number(given.alpha), sums.at[i][j]);

#if !ONE_BLOCK
  if (end_turn > first_turn) {
    const long first_k = border_of(given, UPPER ? end_turn : first_turn), end_k = border_of(given, UPPER ? first_turn : end_turn);
    accumulate(&sums, shared_address(memory), make_panel(x, x_ld, job.first_side, rows), make_panel(t, t_ld, job.first_unknown, cols),
               modes, first_k, end_k - first_k, UPPER, supply_of(solved, end_turn));
  }
  if (job.gives_head_start) {
    store_bundles(&sums, head_start_sums(given, scratch, job));
    barrier(CLK_GLOBAL_MEM_FENCE);
    if (item_id() == 0) store_release(head_start_counter(given, counters, job), head_start + 1);
    return;
  }
  if (!EARLY_BLOCK) fetch_block(block, diagonal, t_ld, cols);
  // The group that follows on this multiprocessor will have about that ticket. Smaller tiles gain nothing by it.
  if (TILE_M * TILE_N >= 128 * 128) prefetch_job(given, x_buffer, job_of(given, ticket->number + multiprocessors()));
#endif

  EACH_SUM(i, j) sums.at[i][j] = ZERO - sums.at[i][j];
  AWAIT_COPIES(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  substitute(&sums, block, (__local Pair*)memory, make_window(tile, x_ld, rows, cols));
  if (ONE_BLOCK) return;
  if (job.turn + 1 < block_count(given)) signal_supply(solved);
  else if (item_id() == 0) *solved = 0;
}
