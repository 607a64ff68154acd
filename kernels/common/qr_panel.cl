// Householder QR of an m x n panel, with n at most m and COLS, stored as LAPACK's geqr2 stores it. Each step applies a
// reflector, and multiplies the next column by itself and by those after it; step -1 does only that.
//
// TEAM  the group size; a power of two
// COLS  the most columns; a power of two
//
// Launch `shares` groups per member, each with `share` rows, at least COLS. One group takes all steps in one launch.
// Several take one step in each, and never wait for one another. They pass on their products, and the top row.

#include "common/pivot.cl"
#include "common/stack.cl"
#include "common/team_best.cl"

#define DOWN (TEAM > COLS ? TEAM / COLS : 1)
#define BATCH 4
#define RUN 1024
#define EACH_COLUMN(col, first) for (int col = (first) + item / DOWN; col < n; col += TEAM / DOWN)

typedef struct {
  long m, n;
  StackPlace a;
  ArraysPlace tau;
  long first_step, end_step, shares, share, products_offset;
} Given;

// One factor of each product is scaled by a power of two that brings its largest entry near 1, so that none overflows
// or underflows. The host leaves COLS + 1 numbers for each group.
typedef struct { number products[COLS], scale; } Offer;

INLINE real scale_for(real largest) {
  return power_of_two(-clamp(ilogb(fmax(largest, 0)), 2 - REAL_MAX_EXPONENT, REAL_MAX_EXPONENT - 2));
}

__kernel __attribute__((reqd_work_group_size(TEAM, 1, 1)))
void qr_panel(Given given, __global element* a, __global element* tau, __global char* scratch) {
  __local real keys[TEAM];
  __local int rows[TEAM];
  __local number parts[COLS][DOWN + 1], products[COLS], top_row[COLS];
  const int item = get_local_id(0), lane = item % DOWN, n = given.n, shares = given.shares, own = get_group_id(0) % shares;
  const long member = get_group_id(0) / shares, first = own * given.share, end = min(first + given.share, given.m);
  GO_TO_MEMBER(a, member);
  GO_TO_MEMBER(tau, member);
  // Steps use two sets in turn, each with the top row last.
  __global Offer* offers = (__global Offer*)(scratch + given.products_offset) + member * 2 * (shares + 1);

  // The groups' products are brought to the smallest of their scales.
  const __global Offer* offered = offers + (given.first_step & 1) * (shares + 1);
  const int offer_count = given.first_step >= 0 ? shares : 0;
  Candidate smallest = NO_CANDIDATE;
  for (int share = item; share < offer_count; share += TEAM) smallest = better(smallest, make_candidate(-real_part(offered[share].scale), 0));
  real scale = -team_best(keys, rows, item, smallest).key;
  EACH_COLUMN(col, max(given.first_step, 0L)) {
    number sum = ZERO;
    for (int share = lane; share < offer_count; share += DOWN) sum += offered[share].products[col] * (scale / real_part(offered[share].scale));
    parts[col][lane] = sum;
    if (lane == 0 && offer_count) top_row[col] = offered[shares].products[col];
  }

  for (int step = given.first_step;; step++) {
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    for (int col = max(step, 0) + item; col < n; col += TEAM) {
      number sum = parts[col][0];
      for (int i = 1; i < DOWN; i++) sum += parts[col][i];
      products[col] = sum;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (step == given.end_step) break;

    // H = I - tau v v^H takes the column to a real multiple of its first entry, or is I if it is that already.
    const number alpha = step >= 0 ? top_row[step] : ZERO;
    const real below = step >= 0 ? sqrt(real_part(products[step]) * scale) / scale : 0;
    const bool reflects = below != 0 || imaginary_part(alpha) != 0;
    const real beta = -copysign(hypot(hypot(real_part(alpha), imaginary_part(alpha)), below), real_part(alpha));
    const number gap = reflects ? alpha - from_real(beta) : from_real(1), factor = reflects ? -gap / beta : ZERO;
    const long first_row = max(first, step + 1L), end_row = reflects ? end : 0;
    const Pivot by_gap = make_pivot(gap);
    for (long row = first_row + item; row < end_row; row += TEAM) store(a, AT(a, row, step), divided(load(a, AT(a, row, step)), by_gap));
    if (own == 0 && item == 0 && step >= 0) store(tau, step, factor);
    if (own == 0 && item == 0 && reflects) store(a, AT(a, step, step), from_real(beta));
    barrier(CLK_GLOBAL_MEM_FENCE);

    EACH_COLUMN(col, reflects ? step + 1 : n) {
      const number projection = top_row[col] + divided(products[col], make_pivot(conjugate_if(true, gap) * scale));
      const number change = -mul(conjugate_if(true, factor), projection);
      if (own == 0 && lane == 0) store(a, AT(a, step, col), top_row[col] + change);
      for (long row = first_row + lane; row < end; row += BATCH * DOWN) {
        number entries[BATCH];
        UNROLL for (int i = 0; i < BATCH; i++)
          entries[i] = row + i * DOWN < end ? mul_add(load(a, AT(a, row + i * DOWN, step)), change, load(a, AT(a, row + i * DOWN, col))) : ZERO;
        UNROLL for (int i = 0; i < BATCH; i++) {
          if (row + i * DOWN < end) store(a, AT(a, row + i * DOWN, col), entries[i]);
        }
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    const int next = step + 1;
    const long next_row = max(first, next + 1L);
    Candidate largest = NO_CANDIDATE;
    for (long row = next_row + item; row < (next < n ? end : 0); row += TEAM) largest = better(largest, make_candidate(magnitude(load(a, AT(a, row, next))), 0));
    scale = scale_for(team_best(keys, rows, item, largest).key);
    EACH_COLUMN(col, next) {
      number sum = ZERO;
#define ADD_TERM(row, sum) mul_add(conjugate_if(true, load(a, AT(a, row, next))) * scale, load(a, AT(a, row, col)), sum)
#if TEAM == 1
      // One item has every term, so it sums them in runs, and each run in several chains. That keeps a tall column accurate.
      for (long run = next_row; run < end; run += RUN) {
        const long run_end = min(run + RUN, end);
        number chains[BATCH];
        UNROLL for (int i = 0; i < BATCH; i++) chains[i] = ZERO;
        for (long row = run; row < run_end; row += BATCH) {
          UNROLL for (int i = 0; i < BATCH; i++) {
            if (row + i < run_end) chains[i] = ADD_TERM(row + i, chains[i]);
          }
        }
        sum += (chains[0] + chains[1]) + (chains[2] + chains[3]);
      }
#else
      _Pragma("unroll 4") for (long row = next_row + lane; row < end; row += DOWN) sum = ADD_TERM(row, sum);
#endif
      parts[col][lane] = sum;
      if (own == 0 && lane == 0) top_row[col] = load(a, AT(a, next, col));
    }
  }

  __global Offer* offering = offers + (given.end_step & 1) * (shares + 1);
  for (int col = given.end_step + item; col < n; col += TEAM) {
    offering[own].products[col] = products[col];
    if (own == 0) offering[shares].products[col] = top_row[col];
    if (col == given.end_step) offering[own].scale = from_real(scale);
  }
}
