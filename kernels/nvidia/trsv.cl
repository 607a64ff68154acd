// A triangular vector solve in any storage, in one launch.
//
// A group owns one block of unknowns. It fetches each tile of its equations, waits for that tile's
// unknowns, and at the end has one warp solve its diagonal block. Groups take blocks in the order
// in which they start, so whatever one waits for is running or done.
//
// The next group gets the unknowns as letters, which arrive sooner than a count. The later ones read them from x.
//
// Parameters: those of solve_order.cl, with BLOCK 32 or 64, and of lines.cl.
// UNIT    1 if the diagonal is all ones
// NARROW  1 if a band may leave out part of a diagonal block's triangle
//
// Launch one group of ITEMS per block. `counters` holds a `Relay`. It must be all zeros, and is left so.

#include "common/pivot.cl"
#include "common/solve_order.cl"
#include "nvidia/shuffle.cl"
#include "nvidia/await.cl"
#include "nvidia/guarded.cl"
#include "nvidia/letter.cl"

#define TEAM 4
#define ITEMS (TEAM * BLOCK)
#define ITEM_TERMS (BLOCK / TEAM)
#define LANE_ROWS (BLOCK / 32)
#define TOGETHER (8 / PARTS)

typedef struct {
  uint ticket, solved, padding[2];  // the next ticket, and the count of blocks that are stored in x
  Letter letters[BLOCK];            // the unknowns of the block that was solved last
} Relay;

#if IS_COMPLEX
typedef Divisor QuickDivisor;

INLINE bool is_extreme(Divisor divisor) { return false; }
INLINE QuickDivisor make_quick(Divisor divisor) { return divisor; }
INLINE number quick_quotient(number x, QuickDivisor divisor) { return quotient(x, divisor); }
#else
// A reciprocal in two parts. Both have one sign, so an infinity stays one.
typedef struct { real high, low; } __attribute__((aligned(2 * ELEMENT_BYTES))) QuickDivisor;

INLINE bool is_extreme(Divisor divisor) { return !is_moderate(divisor.value); }

INLINE QuickDivisor make_quick(Divisor divisor) {
  QuickDivisor quick;
  quick.high = divisor.reciprocal * (1 - power_of_two(REAL_MAX_EXPONENT == 127 ? -23 : -52));
  quick.low = fma(-quick.high, divisor.value, 1) * divisor.reciprocal;
  return quick;
}

// Two instructions after x. It differs from `quotient` only next to a tie or to underflow, and then in the last place.
INLINE real quick_quotient(real x, QuickDivisor divisor) { return fma(x, divisor.high, x * divisor.low); }
#endif

// A diagonal block in local memory.
typedef struct {
  QuickDivisor divisors[BLOCK];
  number negated[BLOCK][BLOCK + 1];  // by column, then row
} Block;

// Every TEAM-th entry of an equation from `term` on, as it is stored. Those not from `first` to `end` turns later are zero.
INLINE void load_terms(number* entries, Lines a, long output, long term, int step, int first, int end) {
  const __global element* from = ALONG_TERMS ? line_of(a, output).start + term : line_of(a, term).start + output;
  const uint count = max(end - first, 0);
  UNROLL for (int i = 0; i < ITEM_TERMS; i++) {
    entries[i] = load_if_below(from, i * TEAM - first, count);
    from = PACKED && !ALONG_TERMS ? line_of(a, term + (i + 1) * step).start + output : from + step * (ALONG_TERMS ? 1 : a.step);
  }
}

// Takes each of the block's unknowns out of the later equations within `reach`, and leaves its own equation undivided.
INLINE void substitute_singly(number* rest, const Divisor* divisors, const __local Block* block, int reach, bool in_full) {
  const int item = get_local_id(0);
  UNROLL for (int run = 0; run < LANE_ROWS; run++) {
    const QuickDivisor quick = block->divisors[run * 32 + item];
    _Pragma("unroll 2") for (int lane = 0; lane < 32; lane++) {
      number solution = rest[run];
      if (!UNIT) solution = in_full ? quotient(solution, divisors[run]) : quick_quotient(solution, quick);
      solution = from_lane(solution, lane, 32);
      UNROLL for (int i = run; i < LANE_ROWS; i++) {
        const int col = run * 32 + lane, distance = i * 32 + item - col;
        const number updated = mul_add(block->negated[col][i * 32 + item], solution, rest[i]);
        rest[i] = distance > 0 && distance <= reach ? updated : rest[i];
      }
    }
  }
}

// The same for a whole triangle. A shuffle takes longer than a division, so after each every lane solves a few unknowns itself.
INLINE void substitute_together(number* rest, const __local Block* block) {
  const int item = get_local_id(0);
  UNROLL for (int run = 0; run < LANE_ROWS; run++) {
    NO_UNROLL for (int lane = 0; lane < 32; lane += TOGETHER) {
      number taken[TOGETHER];
      UNROLL for (int turn = 0; turn < TOGETHER; turn++) taken[turn] = from_lane(rest[run], lane + turn, 32);
      UNROLL for (int turn = 0; turn < TOGETHER; turn++) {
        const int col = run * 32 + lane + turn;
        const __local number* column = block->negated[col];
        const number solution = UNIT ? taken[turn] : quick_quotient(taken[turn], block->divisors[col]);
        UNROLL for (int later = turn + 1; later < TOGETHER; later++) taken[later] = mul_add(column[col + later - turn], solution, taken[later]);
        UNROLL for (int i = run; i < LANE_ROWS; i++) {
          const number updated = mul_add(column[i * 32 + item], solution, rest[i]);
          rest[i] = i > run || item > lane + turn ? updated : rest[i];
        }
      }
    }
  }
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_trsv(Given given, __global element* a_buffer, __global element* x_buffer, __global uint* counters) {
  __global Relay* relay = (__global Relay*)counters;
  __local Block block[1];
  __local number sums[TEAM][BLOCK], solutions[2][BLOCK];
  __local uint ticket[1], notice[2];
  const int item = get_local_id(0);
  if (item == 0) *ticket = take_ticket(&relay->ticket, get_num_groups(0) - 1);
  barrier(CLK_LOCAL_MEM_FENCE);

  const Lines a = LINES(a);
  const Vector x = VECTOR(x);
  const uint own = *ticket;
  const bool is_last = own + 1 == get_num_groups(0);
  const long start = (long)own * BLOCK;
  const int size = clipped(given.n - start, BLOCK), reach = clipped(REACH, BLOCK);
  const int row = ALONG_TERMS ? item / TEAM : item % BLOCK, rank = ALONG_TERMS ? item % TEAM : item / BLOCK;
  const long unknown = UNKNOWN(start + row);

  number entries[ITEM_TERMS];
  const int term_step = IS_UPPER ? -TEAM : TEAM;
  load_terms(entries, a, unknown, UNKNOWN(start + rank), term_step, row - reach - rank, row < size ? row - rank : 0);
  UNROLL for (int i = 0; i < ITEM_TERMS; i++) block->negated[rank + i * TEAM][row] = -conjugate_if(a.conjugate, entries[i]);
  number rest[LANE_ROWS];
  Divisor divisors[LANE_ROWS];
  bool has_extreme_divisor = false;
  UNROLL for (int i = 0; i < LANE_ROWS; i++) {
    const bool solves = item < 32 && i * 32 + item < size;
    const long mine = UNKNOWN(start + i * 32 + item);
    rest[i] = solves ? element_of(x, mine) : ZERO;
    divisors[i] = make_divisor(solves && !UNIT ? entry_of(a, mine, mine) : from_real(1));
    if (item < 32) block->divisors[i * 32 + item] = make_quick(divisors[i]);
    has_extreme_divisor |= in_any_lane(is_extreme(divisors[i]));
  }

  // Even a diagonal matrix waits for the block before, so that the letters are written in turn.
  number sum = ZERO;
  uint solved = 0, waits = 0;
  for (uint earlier = max(start - max(REACH, 1L), 0L) / BLOCK; earlier < own; earlier++) {
    const long first_turn = (long)earlier * BLOCK + rank;
    // The terms before this one lie outside the band.
    const int nearest = row < size ? clipped(max(start + row - REACH - first_turn, 0L), BLOCK) : BLOCK;
    load_terms(entries, a, unknown, UNKNOWN(first_turn), term_step, nearest, BLOCK);
    // Once the count has reached a block, the letters are its own or the last one's, so the parity tells them apart.
    const bool is_nearest = earlier + 1 == own;
    const uint needed = is_nearest ? earlier : earlier + 1;
    if (solved < needed) solved = await_count(&relay->solved, needed - 1, notice + waits++ % 2);
    if (item < BLOCK) {
      const number solution = is_nearest ? receive(relay->letters + item, earlier % 2) : element_of(x, UNKNOWN((long)earlier * BLOCK + item));
      solutions[earlier % 2][item] = conjugate_if(a.conjugate, solution);
    }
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
    if (!UNIT && !IS_COMPLEX && has_extreme_divisor) substitute_singly(rest, divisors, block, reach, true);
    else if (NARROW) substitute_singly(rest, divisors, block, reach, false);
    else substitute_together(rest, block);
    UNROLL for (int i = 0; i < LANE_ROWS; i++) {
      const number solution = UNIT ? rest[i] : quotient(rest[i], divisors[i]);
      store_letter(relay->letters + i * 32 + item, is_last ? 0 : tag_of(own % 2, 0), is_last ? ZERO : solution);
      if (i * 32 + item < size) store(x.start, UNKNOWN(start + i * 32 + item) * x.step, solution);
    }
  }
  // The count must cover all blocks before this one.
  while (item == 32 && load_acquire(&relay->solved) < own) {}
  barrier(CLK_GLOBAL_MEM_FENCE);
  if (item == 32) store_release(&relay->solved, is_last ? 0 : own + 1);
}
