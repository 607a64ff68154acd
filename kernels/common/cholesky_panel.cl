// Factors the top n x n block of an m x n panel as L L^H, and solves the rows below it. Only the lower triangle is touched.
//
// TEAM  the group size; a power of two
// COLS  the most columns; a panel with rows below its block has exactly this many
//
// Launch `shares` groups per member. Each factors the block for itself and solves `share` of the rows. Several groups
// must leave the block as it is, since the others are reading it; a later launch factors it again.

#include "common/stack.cl"

#define DOWN (TEAM < COLS ? TEAM : COLS)

typedef struct {
  long m, n, shares, share;
  long first_column;  // of the panel in its matrix; negative if `info` is to be left alone
  StackPlace a;
  ArraysPlace info;
} Given;

__kernel __attribute__((reqd_work_group_size(TEAM, 1, 1)))
void cholesky_panel(Given given, __global element* a, __global int* info) {
  __local number block[COLS][COLS + 1];
  __local real reciprocals[COLS];
  const int rank = get_local_id(0), n = given.n;
  const long member = get_group_id(0) / given.shares, share = get_group_id(0) % given.shares;
  GO_TO_MEMBER(a, member);
  GO_TO_MEMBER(info, member);
#define BLOCK(row, col) block[col][row]
#define EACH_ENTRY(row, col, first) \
  for (int row = rank % DOWN; row < n; row += DOWN) \
    for (int col = (first) + rank / DOWN; col <= row; col += TEAM / DOWN)

  EACH_ENTRY(row, col, 0) BLOCK(row, col) = load(a, AT(a, row, col));
  // The columns keep their factor of the diagonal's root until the end, so that each step needs one barrier.
  int failed = 0;
  for (int step = 0; step < n; step++) {
    barrier(CLK_LOCAL_MEM_FENCE);
    const real diagonal = real_part(BLOCK(step, step));
    if (!failed && !(diagonal > 0)) failed = step + 1;
    for (int row = rank % DOWN; row < n; row += DOWN) {
      const number factor = row > step ? -BLOCK(row, step) / diagonal : ZERO;
      for (int col = step + 1 + rank / DOWN; col <= row; col += TEAM / DOWN)
        BLOCK(row, col) = mul_add(factor, conjugate_if(true, BLOCK(col, step)), BLOCK(row, col));
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  for (int col = rank; col < n; col += TEAM) reciprocals[col] = 1 / sqrt(real_part(BLOCK(col, col)));
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH_ENTRY(row, col, 0) {
    const number entry = row == col ? from_real(sqrt(real_part(BLOCK(row, col)))) : BLOCK(row, col) * reciprocals[col];
    BLOCK(row, col) = entry;
    if (given.shares == 1) store(a, AT(a, row, col), entry);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (share == 0 && rank == 0 && given.first_column >= 0 && (given.first_column == 0 || *info == 0))
    *info = failed ? given.first_column + failed : 0;

  const long first = n + share * given.share, end = min(first + given.share, given.m);
  for (long row = first + rank; row < end; row += TEAM) {
    // The entries move one place on with each step, so that the loop needs no unrolling to stay in registers.
    number rest[COLS];
    UNROLL for (int col = 0; col < COLS; col++) rest[col] = load(a, AT(a, row, col));
    NO_UNROLL for (int step = 0; step < COLS; step++) {
      const number solved = rest[0] * reciprocals[step];
      store(a, AT(a, row, step), solved);
      UNROLL for (int i = 1; i < COLS; i++)
        rest[i - 1] = mul_add(-solved, conjugate_if(true, BLOCK(min(step + i, COLS - 1), step)), rest[i]);
    }
  }
}
