// Householder QR of an m x n panel, with n at most m and COLS, stored as LAPACK's geqr2 stores it. Each step applies a
// reflector, and multiplies the next column by itself and by those after it; step -1 does only that.
//
// TEAM  the group size; a power of two
// COLS  the most columns; a power of two
//
// Launch `shares` groups per member, each with `share` rows, at least COLS. One group takes all steps in one launch.
// Several take one step in each, and never wait for one another. They pass on their products, and the top row.

#include "common/reflector.cl"
#include "common/stack.cl"
#include "common/team_best.cl"

#define DOWN (TEAM > COLS ? TEAM / COLS : 1)
#define ACROSS (TEAM / DOWN)
#define BATCH 4
#define RUN 1024
#define EACH_COLUMN(col, first) for (int col = (first) + own_col; col < n; col += ACROSS)

typedef struct {
  long m, n;
  StackPlace a;
  ArraysPlace tau;
  long first_step, end_step, shares, share, products_offset;
} Given;

// The column in hand is scaled for its level, in both factors of its product with itself. The host leaves COLS + 1 numbers
// for each group.
typedef struct { number products[COLS], level; } Offer;

__kernel __attribute__((reqd_work_group_size(TEAM, 1, 1)))
void qr_panel(Given given, __global element* a, __global element* tau, __global char* scratch) {
  __local real keys[TEAM];
  __local int rows[TEAM];
  __local number parts[COLS][DOWN + 1], products[COLS], top_row[COLS];
  const int item = get_local_id(0), n = given.n, shares = given.shares, own = get_group_id(0) % shares;
  // Neighbouring items take entries that are neighbours in memory.
  const bool is_row_major = given.a.col_step == 1;
  const int lane = is_row_major ? item / ACROSS : item % DOWN, own_col = is_row_major ? item % ACROSS : item / DOWN;
  const long member = get_group_id(0) / shares, first = own * given.share, end = min(first + given.share, given.m);
  GO_TO_MEMBER(a, member);
  GO_TO_MEMBER(tau, member);
  // Steps use two sets in turn, each with the top row last.
  __global Offer* offers = (__global Offer*)(scratch + given.products_offset) + member * 2 * (shares + 1);

  // The groups' products are brought to the highest of their levels.
  const __global Offer* offered = offers + (given.first_step & 1) * (shares + 1);
  const int offer_count = given.first_step >= 0 ? shares : 0;
  Candidate highest = make_candidate(level_of(ZERO), 0);
  for (int share = item; share < offer_count; share += TEAM) highest = better(highest, make_candidate(real_part(offered[share].level), 0));
  uint level = team_best(keys, rows, item, highest).key;
  EACH_COLUMN(col, max(given.first_step, 0L)) {
    number sum = ZERO;
    for (int share = lane; share < offer_count; share += DOWN)
      sum += raised(offered[share].products[col], real_part(offered[share].level), level, col == given.first_step);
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

    const Reflector h = make_reflector(step >= 0 ? top_row[step] : ZERO, step >= 0 ? real_part(products[step]) : 0, level);
    const long first_row = max(first, step + 1L), end_row = h.reflects ? end : 0;
    for (long row = first_row + item; row < end_row; row += TEAM)
      store(a, AT(a, row, step), mul(load(a, AT(a, row, step)) * scale_for(h.level), h.over_gap));
    if (own == 0 && item == 0 && step >= 0) store(tau, step, h.tau);
    if (own == 0 && item == 0 && h.reflects) store(a, AT(a, step, step), from_real(h.beta));
    barrier(CLK_GLOBAL_MEM_FENCE);

    EACH_COLUMN(col, h.reflects ? step + 1 : n) {
      const number change = reflected_change(h, top_row[col], raised(products[col], level, h.level, false));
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
    level = level_of(ZERO);
    for (long row = next_row + item; row < (next < n ? end : 0); row += TEAM) level = max(level, level_of(load(a, AT(a, row, next))));
    level = team_best(keys, rows, item, make_candidate(level, 0)).key;
    EACH_COLUMN(col, next) {
      const real scale = scale_for(level), own_scale = col == next ? scale : 1;
      number sum = ZERO;
#define ADD_TERM(row, sum) mul_add(conjugate_if(true, load(a, AT(a, row, next))) * scale, load(a, AT(a, row, col)) * own_scale, sum)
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
    if (col == given.end_step) offering[own].level = from_real(level);
  }
}
