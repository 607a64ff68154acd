// Solves T X = alpha B in place, for a triangle T of any size, in one launch.
//
// A group owns TILE_N unknowns of a panel of TILE_M right-hand sides. It subtracts the unknowns
// that come before its own, as the groups that own them store them, and then solves its diagonal
// block. To the main loop, X transposed is operand A and T transposed is operand B.
//
// Groups take tiles in the order in which they start, and wait only for earlier tiles. So
// whatever a group waits for is running or done, however few groups fit on the device.
//
// Parameters: those of tile.cl and diagonal_block.cl, with DOUBLE_SUMS 1 and DEPTH dividing TILE_N.
// Only B's mode may be open.
// EARLY_BLOCK  1 to give the diagonal block local memory of its own, and fetch it before waiting
// ONE_BLOCK    1 if a tile has all the unknowns. Its sides then need not be powers of two. Otherwise this file follows
//              multiply_tensor.cl and main_loop.cl.
//
// Launch one group of ITEMS per tile; the panels of a strided batch count as those of one solve. `counters` holds the
// next ticket, then each panel's counter of supply.cl. It must be all zeros, and is left so.

#include "nvidia/prefetch.cl"
#include "nvidia/substitute.cl"
#include "nvidia/supply.cl"

#define LOOP_BYTES (ONE_BLOCK ? 0 : PIPELINE_BYTES)
#define BLOCK_START (EARLY_BLOCK ? LARGER(LOOP_BYTES, HANDOVER_BYTES) : HANDOVER_BYTES)
#define LOCAL_BYTES LARGER(LOOP_BYTES, BLOCK_START + BLOCK_BYTES)

typedef struct {
  long unknowns, sides;
  scalar alpha;
  DensePlace t, x;
  long members, t_stride, x_stride;
  long counter_step;
  long modes;  // the bits of `make_modes`
} Given;

// What a ticket stands for.
typedef struct {
  uint turn, panel;  // the panel is counted over all members
  uint member;
  long first_side, first_unknown;
  int rows, cols;
} Job;

INLINE uint block_count(Given given) { return (given.unknowns + TILE_N - 1) / TILE_N; }

// A ticket past the last gives a job without columns.
INLINE Job job_of(Given given, uint ticket) {
  const uint panels = (given.sides + TILE_M - 1) / TILE_M, all_panels = panels * (uint)given.members, blocks = block_count(given);
  Job job;
  job.turn = ONE_BLOCK ? 0 : ticket / all_panels;
  job.panel = ticket - job.turn * all_panels;
  job.member = job.panel / panels;
  job.first_side = (long)(job.panel - job.member * panels) * TILE_M;
  job.rows = clipped(given.sides - job.first_side, TILE_M);
  // A short block goes first, where it needs no products. In a lower triangle it must end with a stage.
  const int shortfall = UPPER || ONE_BLOCK ? 0 : ((long)blocks * TILE_N - given.unknowns) / DEPTH * DEPTH;
  const long end = (long)(int)(IN_TURN(job.turn, blocks) + 1) * TILE_N - shortfall;
  job.first_unknown = max(end - TILE_N, 0L);
  job.cols = job.turn < blocks ? min(end, given.unknowns) - job.first_unknown : 0;
  return job;
}

INLINE long corner_of(Job job, long ld) {
  return A_ALONG_K ? job.first_side * ld + job.first_unknown : job.first_side + job.first_unknown * ld;
}

// Starts to bring a job's right-hand sides into the cache.
INLINE void prefetch_job(Given given, const __global element* x, Job job) {
  x += given.x.offset + job.member * given.x_stride + corner_of(job, given.x.ld);
  prefetch_lines(x, given.x.ld, A_ALONG_K ? job.rows : job.cols, A_ALONG_K ? job.cols : job.rows, A_ALONG_K ? TILE_N : TILE_M);
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_trsm(Given given, const __global element* t, __global element* x_buffer, __global uint* counters) {
  const long t_ld = given.t.ld, x_ld = given.x.ld;
  __local uint4 memory[LOCAL_BYTES / 16] __attribute__((aligned(PIPELINE_ALIGNMENT)));
  __local Squares squares[1];
  __local uint ticket[1];
  if (item_id() == 0) *ticket = ONE_BLOCK ? get_group_id(0) : take_ticket(counters, get_num_groups(0) - 1);
  barrier(CLK_LOCAL_MEM_FENCE);

  const Job job = job_of(given, *ticket);
  const int rows = job.rows, cols = job.cols;
  __global uint* solved = counters + (1 + job.panel) * (uint)given.counter_step;
  t += given.t.offset + job.member * given.t_stride;
  __global element* x = x_buffer + given.x.offset + job.member * given.x_stride;
  const __global element* diagonal = t + job.first_unknown * (t_ld + 1);
  __global element* tile = x + corner_of(job, x_ld);

  Sums sums;
  load_window(&sums, make_window(tile, x_ld, rows, cols));
  const Modes modes = make_modes(given.modes);
  const Block block = {(__local element*)(memory + BLOCK_START / 16), squares, modes.b};
  load_squares(block, diagonal, t_ld, cols, EARLY_BLOCK || ONE_BLOCK);
  // The main loop adds, so it works on the negated right-hand sides.
  EACH_SUM(i, j) sums.at[i][j] = ZERO + scaled(-to_number(given.alpha), sums.at[i][j]);

#if !ONE_BLOCK
  if (job.turn > 0) {
    const long first_k = UPPER ? job.first_unknown + TILE_N : 0, end_k = UPPER ? given.unknowns : job.first_unknown;
    accumulate(&sums, shared_address(memory), make_panel(x, x_ld, job.first_side, rows), make_panel(t, t_ld, job.first_unknown, cols),
               modes, first_k, end_k - first_k, UPPER, supply_of(solved, job.turn));
  }
  if (!EARLY_BLOCK) fetch_block(block, diagonal, t_ld, cols);
  // The group that follows on this multiprocessor will have about that ticket. Smaller tiles gain nothing by it.
  if (TILE_M * TILE_N >= 128 * 128) prefetch_job(given, x_buffer, job_of(given, *ticket + multiprocessors()));
#endif

  EACH_SUM(i, j) sums.at[i][j] = ZERO - sums.at[i][j];
  AWAIT_COPIES(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  substitute(&sums, block, (__local Pair*)memory, make_window(tile, x_ld, rows, cols));
  if (ONE_BLOCK) return;
  if (job.turn + 1 < block_count(given)) signal_supply(solved);
  else if (item_id() == 0) *solved = 0;
}
