// A triangular vector solve in any storage, in one launch.
//
// A group owns one block of unknowns. It fetches each tile of its equations, waits for that tile's
// unknowns, and at the end has one warp solve its diagonal block. Groups take blocks in the order
// in which they start, so whatever one waits for is running or done.
//
// Parameters: those of solve_order.cl, with BLOCK 32 or 64, and of lines.cl.
//
// Launch one group of ITEMS per block. `counters` holds the next ticket and the number of solved
// blocks; it must be all zeros, and is left so.

#include "common/pivot.cl"
#include "common/solve_order.cl"
#include "nvidia/shuffle.cl"
#include "nvidia/await.cl"
#include "nvidia/guarded.cl"

#define TEAM 4
#define ITEMS (TEAM * BLOCK)
#define ITEM_TERMS (BLOCK / TEAM)
#define LANE_ROWS (BLOCK / 32)

#if IS_COMPLEX
INLINE bool is_extreme(Divisor divisor) { return false; }
INLINE number quick_quotient(number x, Divisor divisor) { return quotient(x, divisor); }
#else
INLINE bool is_extreme(Divisor divisor) { return !is_moderate(divisor.value); }

// Two instructions after x, with a reciprocal in two parts. It differs from `quotient` only next to
// a tie or to underflow, and then in the last place. Both parts have one sign, so an infinity stays one.
INLINE real quick_quotient(real x, Divisor divisor) {
  const real high = divisor.reciprocal * (1 - power_of_two(REAL_MAX_EXPONENT == 127 ? -23 : -52));
  const real low = fma(-high, divisor.value, 1) * divisor.reciprocal;
  return fma(x, high, x * low);
}
#endif

// Every TEAM-th entry of an equation from `term` on, as it is stored. Those not from `first` to `end` turns later are zero.
INLINE void load_terms(number* entries, Lines a, long output, long term, int step, int first, int end) {
  const __global element* from = ALONG_TERMS ? line_of(a, output).start + term : line_of(a, term).start + output;
  const uint count = max(end - first, 0);
  UNROLL for (int i = 0; i < ITEM_TERMS; i++) {
    entries[i] = load_if_below(from, i * TEAM - first, count);
    from = PACKED && !ALONG_TERMS ? line_of(a, term + (i + 1) * step).start + output : from + step * (ALONG_TERMS ? 1 : a.step);
  }
}

typedef enum { NOT_AT_ALL, QUICKLY, IN_FULL } Division;

// Takes each of the block's unknowns out of the later equations, and leaves its own equation undivided.
INLINE void substitute(number* rest, const Divisor* divisors, __local number (*block)[BLOCK + 1], int reach, Division division) {
  const int item = get_local_id(0);
  UNROLL for (int run = 0; run < LANE_ROWS; run++) {
    // Unrolled whole, this is slower.
    _Pragma("unroll 2") for (int lane = 0; lane < 32; lane++) {
      number solution = rest[run];
      if (division == QUICKLY) solution = quick_quotient(solution, divisors[run]);
      if (division == IN_FULL) solution = quotient(solution, divisors[run]);
      solution = from_lane(solution, lane, 32);
      UNROLL for (int i = 0; i < LANE_ROWS; i++) {
        const int col = run * 32 + lane, distance = i * 32 + item - col;
        const number updated = mul_add(block[col][i * 32 + item], solution, rest[i]);
        if (i >= run) rest[i] = distance > 0 && distance <= reach ? updated : rest[i];
      }
    }
  }
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_trsv(Given given, __global element* a_buffer, __global element* x_buffer, __global uint* counters) {
  const bool unit = given.unit;
  __local number block[BLOCK][BLOCK + 1], sums[TEAM][BLOCK], solutions[2][BLOCK];
  __local uint ticket[1], notice[2];
  const int item = get_local_id(0);
  if (item == 0) *ticket = take_ticket(counters, get_num_groups(0) - 1);
  barrier(CLK_LOCAL_MEM_FENCE);

  const Lines a = LINES(a);
  const Vector x = VECTOR(x);
  const uint own = *ticket;
  const long start = (long)own * BLOCK;
  const int size = clipped(given.n - start, BLOCK), reach = clipped(REACH, BLOCK);
  const int row = ALONG_TERMS ? item / TEAM : item % BLOCK, rank = ALONG_TERMS ? item % TEAM : item / BLOCK;
  const long unknown = UNKNOWN(start + row);

  number entries[ITEM_TERMS];
  const int term_step = IS_UPPER ? -TEAM : TEAM;
  load_terms(entries, a, unknown, UNKNOWN(start + rank), term_step, row - reach - rank, row < size ? row - rank : 0);
  UNROLL for (int i = 0; i < ITEM_TERMS; i++) block[rank + i * TEAM][row] = -conjugate_if(a.conjugate, entries[i]);
  number rest[LANE_ROWS];
  Divisor divisors[LANE_ROWS];
  bool has_extreme_divisor = false;
  UNROLL for (int i = 0; i < LANE_ROWS; i++) {
    const bool solves = item < 32 && i * 32 + item < size;
    const long mine = UNKNOWN(start + i * 32 + item);
    rest[i] = solves ? element_of(x, mine) : ZERO;
    divisors[i] = make_divisor(solves && !unit ? entry_of(a, mine, mine) : from_real(1));
    has_extreme_divisor |= in_any_lane(is_extreme(divisors[i]));
  }

  // Even a diagonal matrix waits for the block before, so that the count of solved blocks stays true.
  number sum = ZERO;
  uint solved = 0, waits = 0;
  for (uint earlier = max(start - max(REACH, 1L), 0L) / BLOCK; earlier < own; earlier++) {
    const long first_turn = (long)earlier * BLOCK + rank;
    // The terms before this one lie outside the band.
    const int nearest = row < size ? clipped(max(start + row - REACH - first_turn, 0L), BLOCK) : BLOCK;
    load_terms(entries, a, unknown, UNKNOWN(first_turn), term_step, nearest, BLOCK);
    if (solved <= earlier) solved = await_count(counters + 1, earlier, notice + waits++ % 2);
    if (item < BLOCK) solutions[earlier % 2][item] = conjugate_if(a.conjugate, element_of(x, UNKNOWN((long)earlier * BLOCK + item)));
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLL for (int i = 0; i < ITEM_TERMS; i++) {
      const number solution = solutions[earlier % 2][rank + i * TEAM];
      sum = mul_add(entries[i], i * TEAM >= nearest ? solution : ZERO, sum);
    }
  }
  sums[rank][row] = conjugate_if(a.conjugate, sum);
  barrier(CLK_LOCAL_MEM_FENCE);

  if (item < 32) {
    UNROLL for (int i = 0; i < LANE_ROWS; i++) {
      UNROLL for (int member = 0; member < TEAM; member++) rest[i] -= sums[member][i * 32 + item];
    }
    if (unit) substitute(rest, divisors, block, reach, NOT_AT_ALL);
    else if (!IS_COMPLEX && has_extreme_divisor) substitute(rest, divisors, block, reach, IN_FULL);
    else substitute(rest, divisors, block, reach, QUICKLY);
    UNROLL for (int i = 0; i < LANE_ROWS; i++) {
      if (i * 32 + item < size) store(x.start, UNKNOWN(start + i * 32 + item) * x.step, unit ? rest[i] : quotient(rest[i], divisors[i]));
    }
    sync_warp();
    if (item == 0) store_release(counters + 1, own + 1 == get_num_groups(0) ? 0 : own + 1);
  }
}
