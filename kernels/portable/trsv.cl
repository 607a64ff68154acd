// A triangular vector solve in any storage, by one group of a GPU.
//
// Parameters: those of solve_order.cl and lines.cl, and
// ITEMS  the group size
//
// Launch one group.

#include "common/pivot.cl"
#include "common/solve_order.cl"

#define TEAM (ITEMS > BLOCK ? ITEMS / BLOCK : 1)

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void trsv(Given given, __global element* a_buffer, __global element* x_buffer) {
  const bool unit = given.unit;
  __local number block[BLOCK][BLOCK + 1], sums[TEAM][BLOCK], rest[BLOCK];
  __local Divisor divisors[BLOCK];
  const int item = get_local_id(0);
  const Lines a = LINES(a);
  const Vector x = VECTOR(x);

  for (long start = 0; start < given.n; start += BLOCK) {
    const int size = clipped(given.n - start, BLOCK);
    for (int slot = item; slot < TEAM * BLOCK; slot += ITEMS) {
      const int row = ALONG_TERMS ? slot / TEAM : slot % BLOCK, rank = ALONG_TERMS ? slot % TEAM : slot / BLOCK;
      if (row >= size) continue;
      const long unknown = UNKNOWN(start + row);
      number sum = ZERO;
      _Pragma("unroll 4") for (long turn = max(start + row - REACH, 0L) + rank; turn < start; turn += TEAM)
        sum = mul_add(entry_of(a, unknown, UNKNOWN(turn)), element_of(x, UNKNOWN(turn)), sum);
      sums[rank][row] = sum;
      for (int col = rank; col < row; col += TEAM) {
        if (row - col <= REACH) block[col][row] = -entry_of(a, unknown, UNKNOWN(start + col));
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int row = item; row < size; row += ITEMS) {
      const long unknown = UNKNOWN(start + row);
      number value = element_of(x, unknown);
      for (int rank = 0; rank < TEAM; rank++) value -= sums[rank][row];
      rest[row] = value;
      if (!unit) divisors[row] = make_divisor(entry_of(a, unknown, unknown));
    }

    for (int col = 0; col < size; col++) {
      barrier(CLK_LOCAL_MEM_FENCE);
      const number solution = unit ? rest[col] : quotient(rest[col], divisors[col]);
      for (int row = item; row < size; row += ITEMS) {
        if (row == col) store(x.start, UNKNOWN(start + row) * x.step, solution);
        if (row > col && row - col <= REACH) rest[row] = mul_add(block[col][row], solution, rest[row]);
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  }
}
