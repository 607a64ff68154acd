// Factors the top n x n block of an m x n lower trapezoid as L L^H, and solves the rows below it, in one launch.
//
// A group owns a tile. It subtracts the products of the tiles to the left as their groups finish. Then it factors its
// own if that lies on the diagonal, and otherwise solves it with the one that does. Groups take tiles column by column in
// the order in which they start, and wait only for earlier ones, as those of trsm.cl do.
//
// Parameters: those of tile.cl and substitute.cl, with tiles of 32 x 32, DOUBLE_SUMS 1 and B_CONJUGATE 1 if complex.
// Either n is m or it is a multiple of 32.
//
// Launch one group per tile of each member. `counters` holds the next ticket, then for each member the finished tiles of
// each row, and those of the last column. It must be all zeros, and is left so.

#include "common/stack.cl"
#include "nvidia/multiply_tensor.cl"
#include "nvidia/main_loop.cl"
#include "nvidia/window.cl"
#include "nvidia/substitute.cl"

#define TILE 32
#define WARPS (ITEMS / 32)
#define PITCH (TILE + 1)
#define LOCAL_BYTES LARGER(LARGER(PIPELINE_BYTES, HANDOVER_BYTES + BLOCK_BYTES), TILE * PITCH * PARTS * 8)

typedef struct {
  long members, m, n;
  long first_column;  // of the trapezoid in its matrix
  DensePlace a;
  long stride;
  ArraysPlace info;
} Given;

// Overwrites the lower triangle at `corner` with the factor of the sums. Returns the first minor that is not positive, or 0.
// A lane has a row, and the warps take the columns in turn.
INLINE int factor_tile(const Sums* sums, __local number* columns, __global element* corner, long ld, int size) {
  const WarpLane place = own_warp_lane();
  const int row = place.lane, warp = item_id() / 32;
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH_SUM(i, j) columns[first_row(place) + row_shift(i) + (first_col(place) + col_shift(j)) * PITCH] = sums->at[i][j];
  barrier(CLK_LOCAL_MEM_FENCE);
  number rest[TILE / WARPS];
  UNROLL for (int i = 0; i < TILE / WARPS; i++) rest[i] = columns[row + (warp + i * WARPS) * PITCH];

  // The columns keep their factor of the diagonal's root until the end, so that each step needs one barrier.
  int failed = 0;
  NO_UNROLL for (int first = 0; first < size; first += WARPS) {
    UNROLL for (int turn = 0; turn < WARPS; turn++) {
      const int step = first + turn;
      __local number* column = columns + step * PITCH;
      if (warp == turn) column[row] = rest[0];
      barrier(CLK_LOCAL_MEM_FENCE);
      const real diagonal = step < size ? real_part(column[step]) : 1;
      if (!failed && !(diagonal > 0)) failed = step + 1;
      // A zero in the idle lanes would send the division down its slow path.
      const number factor = (row > step && row < size ? -column[row] : (number)1) / diagonal;
      UNROLL for (int i = 0; i < TILE / WARPS; i++)
        rest[i] = mul_add(factor, conjugate_if(true, column[(first + warp + i * WARPS) % TILE]), rest[i]);
    }
    UNROLL for (int i = 1; i < TILE / WARPS; i++) rest[i - 1] = rest[i];
  }

  const real root = sqrt(row < size ? real_part(columns[row + row * PITCH]) : 1), reciprocal = 1 / root;
  UNROLL for (int i = 0; i < TILE / WARPS; i++) {
    const int col = warp + i * WARPS;
    const number entry = columns[row + col * PITCH] * shuffle_real(reciprocal, col, 32);
    if (col <= row && row < size) store(corner, A_ALONG_K ? row * ld + col : row + col * ld, col == row ? from_real(root) : entry);
  }
  return failed;
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_cholesky(Given given, __global element* a, __global int* info, __global uint* counters) {
  __local uint4 memory[LOCAL_BYTES / 16] __attribute__((aligned(PIPELINE_ALIGNMENT)));
  __local Squares squares[1];
  __local uint ticket[1], notice[2];
  if (item_id() == 0) *ticket = take_ticket(counters, get_num_groups(0) - 1);
  barrier(CLK_LOCAL_MEM_FENCE);

  // Each column has all members' diagonal tiles first, since the others wait for them.
  const uint members = given.members, down = (given.m + TILE - 1) / TILE, across = (given.n + TILE - 1) / TILE;
  uint col = 0, turn = *ticket;
  while (turn >= members * (down - col)) turn -= members * (down - col++);
  const bool is_diagonal = turn < members;
  const uint member = is_diagonal ? turn : (turn - members) / (down - col - 1);
  const uint row = is_diagonal ? col : col + 1 + (turn - members) % (down - col - 1);
  __global uint* finished = counters + 1 + member * (down + 1);
  const long ld = given.a.ld, top = (long)row * TILE, left = (long)col * TILE;
  const int rows = clipped(given.m - top, TILE), cols = clipped(given.n - left, TILE);
  a += given.a.offset + member * given.stride;
  __global element* tile = a + (A_ALONG_K ? top * ld + left : top + left * ld);

  // The main loop adds, so it works on the negated tile.
  Sums sums;
  load_window(&sums, masked(make_window(tile, ld, rows, cols), is_diagonal ? 0 : -TILE));
  EACH_SUM(i, j) sums.at[i][j] = ZERO - sums.at[i][j];
  // The order of the sums does not depend on how many tiles are ready at a time.
  for (uint taken = 0; taken < col;) {
    const uint ready = await_counts(finished + row, finished + col, taken, notice);
    accumulate(&sums, shared_address(memory), make_panel(a, ld, top, rows), make_panel(a, ld, left, cols), make_modes(0),
               taken * TILE, (ready - taken) * TILE, false, whole_supply());
    taken = ready;
  }
  EACH_SUM(i, j) sums.at[i][j] = ZERO - sums.at[i][j];

  if (is_diagonal) {
    const int failed = factor_tile(&sums, (__local number*)memory, tile, ld, cols), before = given.first_column + left;
    GO_TO_MEMBER(info, member);
    if (item_id() == 0 && (before == 0 || (failed && *info == 0))) *info = failed ? before + failed : 0;
  } else {
    await_count(finished + col, col, notice);
    const Block block = {(__local element*)(memory + HANDOVER_BYTES / 16), squares, make_modes(0).b};
    load_squares(block, a + left * (ld + 1), ld, TILE, true);
    AWAIT_COPIES(0);
    barrier(CLK_LOCAL_MEM_FENCE);
    substitute(&sums, block, (__local Pair*)memory, make_window(tile, ld, rows, TILE));
  }
  if (down == 1) return;
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (item_id() == 0) store_release(finished + row, col + 1);

  // Every other tile comes before one of the last column, so nobody reads the counts after those.
  if (col + 1 < across || !arrives_last(finished + down, down - col, notice)) return;
  for (uint i = item_id(); i < down; i += ITEMS) finished[i] = 0;
}
