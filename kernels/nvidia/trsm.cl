// Solves T X = alpha B in place, for a triangle T of any size, in one launch.
//
// A group owns TILE_N unknowns of a panel of TILE_M right-hand sides. It subtracts the unknowns
// that come before its own, as the groups that own them finish, and then solves its diagonal
// block. To the main loop, X transposed is operand A and T transposed is operand B.
//
// Groups take tiles in the order in which they start, and wait only for earlier tiles. So
// whatever a group waits for is running or done, however few groups fit on the device.
//
// Parameters: those of tile.cl and substitute.cl, with DOUBLE_SUMS 1 and DEPTH dividing TILE_N.
// EARLY_BLOCK  1 to give the diagonal block local memory of its own, and fetch it before waiting
// BATCHED      1 for a strided batch, whose members' panels count as those of one solve
// ONE_BLOCK    1 if a tile has all the unknowns. Its sides then need not be powers of two. Otherwise this file follows
//              multiply_tensor.cl and main_loop.cl.
//
// Launch one group of ITEMS per tile. `counters` holds the next ticket, then each panel's
// number of solved blocks; it must be all zeros, and is left so.

#include "nvidia/multiply_tensor.cl"
#include "nvidia/window.cl"
#include "nvidia/substitute.cl"

#define LARGER(a, b) ((a) > (b) ? (a) : (b))
#define BLOCK_START (EARLY_BLOCK ? LARGER(PIPELINE_BYTES, HANDOVER_BYTES) : HANDOVER_BYTES)
#define LOCAL_BYTES LARGER(PIPELINE_BYTES, BLOCK_START + BLOCK_BYTES)

typedef struct {
  long unknowns, sides;
  scalar alpha;
  DensePlace t, x;
  long members, t_stride, x_stride;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_trsm(Given given, const __global element* t, __global element* x, __global uint* counters) {
  const long unknowns = given.unknowns, sides = given.sides, t_ld = given.t.ld, x_ld = given.x.ld;
  __local uint4 memory[LOCAL_BYTES / 16] __attribute__((aligned(PIPELINE_ALIGNMENT)));
  __local Pivot pivots[UNIT ? 1 : TILE_N];
  __local uint ticket[1];
  if (item_id() == 0) *ticket = ONE_BLOCK ? get_group_id(0) : take_ticket(counters, get_num_groups(0) - 1);
  barrier(CLK_LOCAL_MEM_FENCE);

  const uint panels = (sides + TILE_M - 1) / TILE_M, blocks = (unknowns + TILE_N - 1) / TILE_N;
  const uint all_panels = BATCHED ? panels * (uint)given.members : panels;
  const uint panel = *ticket % all_panels, turn = ONE_BLOCK ? 0 : *ticket / all_panels, member = BATCHED ? panel / panels : 0;
  const long first_side = (long)(panel - member * panels) * TILE_M, first_unknown = (long)IN_TURN(turn, blocks) * TILE_N;
  const int rows = clipped(sides - first_side, TILE_M), cols = clipped(unknowns - first_unknown, TILE_N);
  __global uint* solved = counters + 1 + panel;
  t += given.t.offset + member * given.t_stride;
  x += given.x.offset + member * given.x_stride;
  const __global element* diagonal = t + first_unknown * (t_ld + 1);
  __global element* tile = x + (A_ALONG_K ? first_side * x_ld + first_unknown : first_side + first_unknown * x_ld);

  Block block;
  block.entries = (__local element*)(memory + BLOCK_START / 16);
  block.pivots = pivots;
  if (EARLY_BLOCK) fetch_block(block, diagonal, t_ld, cols);
  make_pivots(block, diagonal, t_ld, cols);

  // The main loop adds, so it works on the negated right-hand sides.
  Sums sums;
  EACH_SUM(i, j) sums.at[i][j] = ZERO;
  add_window(&sums, -to_number(given.alpha), make_window(tile, x_ld, A_ALONG_K, rows, cols));

#if !ONE_BLOCK
  __local uint notice[1];
  // The order of the sums does not depend on how many blocks are ready at a time.
  for (uint taken = 0; taken < turn;) {
    const uint ready = await_count(solved, taken, notice);
    const long first_k = (long)(UPPER ? blocks - ready : taken) * TILE_N;
    const long end_k = min((long)(UPPER ? blocks - taken : ready) * TILE_N, unknowns);
    accumulate(&sums, shared_address(memory), make_panel(A_ALONG_K, x, x_ld, first_side, rows),
               make_panel(B_ALONG_K, t, t_ld, first_unknown, cols), first_k, end_k - first_k, UPPER);
    taken = ready;
  }
#endif

  if (!EARLY_BLOCK) fetch_block(block, diagonal, t_ld, cols);
  EACH_SUM(i, j) sums.at[i][j] = ZERO - sums.at[i][j];
  AWAIT_COPIES(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  substitute(&sums, block, (__local number*)memory);

  store_window(&sums, make_window(tile, x_ld, A_ALONG_K, rows, cols));
  if (ONE_BLOCK) return;
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (item_id() == 0) store_release(solved, turn + 1 == blocks ? 0 : turn + 1);
}
