// LU of a panel of any height, where it lies. Each step eliminates a column and searches the next; step -1 only searches.
//
// TEAM  the group size; a power of two
// COLS  the most columns
//
// Launch `shares` groups per member, each with `share` rows, at least COLS. One group takes all steps in one launch.
// Several take one step in each, and never wait for one another. They pass on their candidates with a copy of each one's
// row, and of the top row, since their owners overwrite those in the next step.

#include "common/lu_panel.cl"

#define BATCH 8

// The host leaves COLS + 2 numbers for each.
typedef struct {
  number entries[COLS];
  union { Candidate candidate; number room[2]; } head;
} Offer;

__kernel __attribute__((reqd_work_group_size(TEAM, 1, 1)))
void lu_in_memory(Given given, __global element* a, __global int* pivots, __global int* info, __global char* scratch) {
  __local real keys[TEAM];
  __local int rows[TEAM];
  __local number pivot_row[COLS], top_row[COLS];
  const int item = get_local_id(0), n = given.n, shares = given.shares, own = get_group_id(0) % shares;
  const long member = get_group_id(0) / shares, first = own * given.share, end = min(first + given.share, given.m);
  GO_TO_MEMBER(a, member);
  GO_TO_MEMBER(pivots, member);
  GO_TO_MEMBER(info, member);
  // Steps use two sets in turn, each with the top row last.
  __global Offer* offers = (__global Offer*)(scratch + given.candidates_offset) + member * 2 * (shares + 1);

  Candidate best = NO_CANDIDATE;
  for (int step = given.first_step; step < given.end_step; step++) {
    const __global Offer* offered = offers + (step & 1) * (shares + 1);
    for (int share = item; share < (shares > 1 && step >= 0 ? shares : 0); share += TEAM) best = better(best, offered[share].head.candidate);
    const int chosen = chosen_row(team_best(keys, rows, item, best), step);
    for (int col = item; col < (step >= 0 ? n : 0); col += TEAM) {
      top_row[col] = shares > 1 ? offered[shares].entries[col] : load(a, AT(a, step, col));
      pivot_row[col] = chosen == step ? top_row[col] : shares > 1 ? offered[chosen / given.share].entries[col] : load(a, AT(a, chosen, col));
      if (chosen >= first && chosen < end) store(a, AT(a, chosen, col), top_row[col]);
      if (own == 0) store(a, AT(a, step, col), pivot_row[col]);
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);

    const long below = max(first, step + 1L) + item;
    if (step >= 0) {
      if (own == 0 && item == 0) record_pivot(pivots, info, given.first_column, step, chosen, pivot_row[step]);
      const Divisor divisor = pivot_divisor(pivot_row[step]);
#if TEAM == 1
      // A CPU's vectors run down the columns.
      for (long row = below; row < end; row++) store(a, AT(a, row, step), quotient(load(a, AT(a, row, step)), divisor));
      for (int col = step + 1; col < n; col++) {
        const number factor = -pivot_row[col];
        for (long row = below; row < end; row++) store(a, AT(a, row, col), mul_add(load(a, AT(a, row, step)), factor, load(a, AT(a, row, col))));
      }
#else
      for (long row = below; row < end; row += TEAM) {
        const number multiplier = quotient(load(a, AT(a, row, step)), divisor);
        for (int col = step + 1; col < n; col += BATCH) {
          number entries[BATCH];
          UNROLL for (int i = 0; i < BATCH; i++) entries[i] = col + i < n ? load(a, AT(a, row, col + i)) : ZERO;
          UNROLL for (int i = 0; i < BATCH; i++) {
            if (col + i < n) store(a, AT(a, row, col + i), mul_add(-multiplier, pivot_row[col + i], entries[i]));
          }
        }
        store(a, AT(a, row, step), multiplier);
      }
#endif
    }
    best = NO_CANDIDATE;
    for (long row = below; row < (step + 1 < n ? end : 0); row += TEAM) best = better(best, make_candidate(magnitude(load(a, AT(a, row, step + 1))), row));
  }

  const int next = given.end_step;
  best = team_best(keys, rows, item, best);
  if (next == n) return;
  __global Offer* offering = offers + (next & 1) * (shares + 1);
  if (item == 0) offering[own].head.candidate = best;
  for (int col = item; col < n; col += TEAM) {
    if (best.row != INT_MAX) offering[own].entries[col] = load(a, AT(a, best.row, col));
    if (own == 0) offering[shares].entries[col] = load(a, AT(a, next, col));
  }
}
