// Solves L X = alpha B in place for every member of a batch. A team shares its L, and each item holds a right-hand side in
// its registers. An upper triangle arrives as a lower one with negative steps.
//
// Parameters: those of member_tile.cl, with at most COLS unknowns.
//
// Launch one team per COLS right-hand sides of each member.

#include "common/member_tile.cl"
#include "common/pivot.cl"
#include "common/batch_system.cl"

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void substitute_members(Given given, const __global element* l, __global element* x) {
  __local number tiles[TEAMS][TILE] __attribute__((aligned(16)));
  __local Pivot pivots[TEAMS][COLS];
  const int rank = get_local_id(0) % COLS, own = get_local_id(0) / COLS;
  const long team = (long)get_group_id(0) * TEAMS + own, shares = (given.sides + COLS - 1) / COLS;
  const long member = team / shares, first_side = (team - member * shares) * COLS;
  const int n = member < given.members ? given.unknowns : 0, sides = clipped(given.sides - first_side, COLS);
  const int l_down = is_contiguous(given.l.row_step), x_down = is_contiguous(given.x.row_step);
  GO_TO_MEMBER(l, member);
  GO_TO_MEMBER(x, member);
  x += AT(x, 0, first_side);
  __local number* tile = tiles[own];

  const number diagonal = rank < n && !given.unit ? load(l, AT(l, rank, rank)) : from_real(1);
  EACH_ENTRY(row, col, rank, x_down) tile[row * PITCH + col] = row < n && col < sides ? load(x, AT(x, row, col)) : ZERO;
  pivots[own][rank] = make_pivot(conjugate_if(given.conjugate, diagonal));
  barrier(CLK_LOCAL_MEM_FENCE);
  number rest[COLS];
  UNROLL for (int row = 0; row < COLS; row++) rest[row] = scaled(given.alpha, tile[row * PITCH + rank]);
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH_ENTRY(row, col, rank, l_down) tile[col * PITCH + row] = row > col && row < n ? conjugate_if(given.conjugate, load(l, AT(l, row, col))) : ZERO;
  barrier(CLK_LOCAL_MEM_FENCE);

  // As one loop, this would pass a compiler's limit on unrolling.
#define SOLVE(first, end) \
  UNROLL for (int col = (first); col < (end); col++) { \
    if (!IS_COMPLEX || !given.unit) rest[col] = divided(rest[col], pivots[own][col]); \
    UNROLL for (int row = (first) + 1; row < COLS; row++) { \
      if (row > col) rest[row] = mul_add(tile[col * PITCH + row], -rest[col], rest[row]); \
    } \
  }
  SOLVE(0, COLS / 4)
  SOLVE(COLS / 4, COLS / 2)
  SOLVE(COLS / 2, COLS)

  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int row = 0; row < COLS; row++) tile[row * PITCH + rank] = rest[row];
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH_ENTRY(row, col, rank, x_down) {
    if (row < n && col < sides) store(x, AT(x, row, col), tile[row * PITCH + col]);
  }
}
