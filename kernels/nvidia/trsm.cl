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
} Task;

INLINE uint block_count(Given given) { return (given.unknowns + TILE_N - 1) / TILE_N; }

// A ticket past the last gives a task without columns.
INLINE Task task_of(Given given, uint ticket) {
  const uint panels = (given.sides + TILE_M - 1) / TILE_M, all_panels = panels * (uint)given.members, blocks = block_count(given);
  Task task;
  task.turn = ONE_BLOCK ? 0 : ticket / all_panels;
  task.panel = ticket - task.turn * all_panels;
  task.member = task.panel / panels;
  task.first_side = (long)(task.panel - task.member * panels) * TILE_M;
  task.rows = clipped(given.sides - task.first_side, TILE_M);
  // A short block goes first, where it needs no products. In a lower triangle it must end with a stage.
  const int shortfall = UPPER || ONE_BLOCK ? 0 : ((long)blocks * TILE_N - given.unknowns) / DEPTH * DEPTH;
  const long end = (long)(int)(IN_TURN(task.turn, blocks) + 1) * TILE_N - shortfall;
  task.first_unknown = max(end - TILE_N, 0L);
  task.cols = task.turn < blocks ? min(end, given.unknowns) - task.first_unknown : 0;
  return task;
}

INLINE long corner_of(Task task, long ld) {
  return A_ALONG_K ? task.first_side * ld + task.first_unknown : task.first_side + task.first_unknown * ld;
}

// Starts to bring a task's right-hand sides into the cache.
INLINE void prefetch_task(Given given, const __global element* x, Task task) {
  const int per_line = 128 / ELEMENT_BYTES, pieces = ((A_ALONG_K ? TILE_N : TILE_M) + per_line - 1) / per_line;
  const int lines = A_ALONG_K ? task.rows : task.cols, length = A_ALONG_K ? task.cols : task.rows;
  x += given.x.offset + task.member * given.x_stride + corner_of(task, given.x.ld);
  NO_UNROLL for (uint index = item_id(); index < lines * pieces; index += ITEMS) {
    const int position = index % pieces * per_line;
    if (position < length) prefetch_line(x + index / pieces * given.x.ld + position);
  }
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_trsm(Given given, const __global element* t, __global element* x_buffer, __global uint* counters) {
  const long t_ld = given.t.ld, x_ld = given.x.ld;
  __local uint4 memory[LOCAL_BYTES / 16] __attribute__((aligned(PIPELINE_ALIGNMENT)));
  __local Squares squares[1];
  __local uint ticket[1];
  if (item_id() == 0) *ticket = ONE_BLOCK ? get_group_id(0) : take_ticket(counters, get_num_groups(0) - 1);
  barrier(CLK_LOCAL_MEM_FENCE);

  const Task task = task_of(given, *ticket);
  const int rows = task.rows, cols = task.cols;
  __global uint* solved = counters + (1 + task.panel) * (uint)given.counter_step;
  t += given.t.offset + task.member * given.t_stride;
  __global element* x = x_buffer + given.x.offset + task.member * given.x_stride;
  const __global element* diagonal = t + task.first_unknown * (t_ld + 1);
  __global element* tile = x + corner_of(task, x_ld);

  Sums sums;
  load_window(&sums, make_window(tile, x_ld, rows, cols));
  const Modes modes = make_modes(given.modes);
  const Block block = {(__local element*)(memory + BLOCK_START / 16), squares, modes.b};
  load_squares(block, diagonal, t_ld, cols, EARLY_BLOCK || ONE_BLOCK);
  // The main loop adds, so it works on the negated right-hand sides.
  EACH_SUM(i, j) sums.at[i][j] = ZERO + scaled(-to_number(given.alpha), sums.at[i][j]);

#if !ONE_BLOCK
  if (task.turn > 0) {
    const long first_k = UPPER ? task.first_unknown + TILE_N : 0, end_k = UPPER ? given.unknowns : task.first_unknown;
    accumulate(&sums, shared_address(memory), make_panel(x, x_ld, task.first_side, rows), make_panel(t, t_ld, task.first_unknown, cols),
               modes, first_k, end_k - first_k, UPPER, supply_of(solved, task.turn));
  }
  if (!EARLY_BLOCK) fetch_block(block, diagonal, t_ld, cols);
  // The group that follows on this multiprocessor will have about that ticket. Smaller tiles gain nothing by it.
  if (TILE_M * TILE_N >= 128 * 128) prefetch_task(given, x_buffer, task_of(given, *ticket + multiprocessors()));
#endif

  EACH_SUM(i, j) sums.at[i][j] = ZERO - sums.at[i][j];
  AWAIT_COPIES(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  substitute(&sums, block, (__local Pair*)memory, make_window(tile, x_ld, rows, cols));
  if (ONE_BLOCK) return;
  if (task.turn + 1 < block_count(given)) signal_supply(solved);
  else if (item_id() == 0) *solved = 0;
}
