// Factors each n x n member of a batch as L L^H, with a row in each item's registers. Only the lower triangle is touched.
//
// Parameters: those of member_tile.cl, with n at most COLS.
//
// Launch one team per member.

#include "common/member_tile.cl"
#include "common/stack.cl"

typedef struct {
  long members, n;
  long first_column;  // of the member in a larger matrix
  StackPlace a;
  ArraysPlace info;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void cholesky_members(Given given, __global element* a, __global int* info) {
  __local number tiles[TEAMS][TILE] __attribute__((aligned(16)));
  __local real reciprocals[TEAMS][COLS];
  const int rank = get_local_id(0) % COLS, own = get_local_id(0) / COLS, down = is_contiguous(given.a.row_step);
  const long member = (long)get_group_id(0) * TEAMS + own;
  const int n = member < given.members ? given.n : 0;
  GO_TO_MEMBER(a, member);
  GO_TO_MEMBER(info, member);
  // Each column starts at the diagonal.
#define ENTRY(row, col) tiles[own][(col) * PITCH + (row) - (col)]

  EACH_ENTRY(row, col, rank, down) {
    const number entry = row >= col && row < n ? load(a, AT(a, row, col)) : ZERO;
    tiles[own][col * PITCH + (row >= col ? row - col : COLS + row - col)] = entry;
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  // The entries move one place on with each step, so that the loop needs no unrolling to stay in registers.
  number rest[COLS];
  UNROLL for (int col = 0; col < COLS; col++) rest[col] = col <= rank ? ENTRY(rank, col) : ZERO;

  // The columns keep their factor of the diagonal's root until the end, so that each step needs one barrier.
  int failed = 0;
  NO_UNROLL for (int step = 0; step < given.n; step++) {
    __local number* column = &ENTRY(step, step);
    if (rank >= step) column[rank - step] = rest[0];
    barrier(CLK_LOCAL_MEM_FENCE);
    const real diagonal = n ? real_part(column[0]) : 1;
    if (!failed && !(diagonal > 0)) failed = step + 1;
    // A zero in the idle items could send the division down a slow path.
    const number factor = (rank > step && rank < n ? -rest[0] : (number)1) / diagonal;
    UNROLL for (int i = 1; i < COLS / 2; i++) rest[i - 1] = mul_add(factor, conjugate_if(true, column[i]), rest[i]);
    if (given.n - step > COLS / 2) {
      UNROLL for (int i = COLS / 2; i < COLS; i++) rest[i - 1] = mul_add(factor, conjugate_if(true, column[i]), rest[i]);
    }
  }

  const real root = sqrt(rank < n ? real_part(ENTRY(rank, rank)) : 1);
  reciprocals[own][rank] = 1 / root;
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH_ENTRY(row, col, rank, down) {
    if (row >= col && row < n) store(a, AT(a, row, col), row == col ? from_real(root) : ENTRY(row, col) * reciprocals[own][col]);
  }
  if (n && rank == 0 && (given.first_column == 0 || *info == 0)) *info = failed ? given.first_column + failed : 0;
}
