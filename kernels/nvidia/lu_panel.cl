// LU with partial pivoting of an m x n panel, with n at most m and COLS. Each item holds a row in its registers, so an
// exchange only changes the place where it will be stored.
//
// Parameters: those of meeting.cl.
//
// Launch one group for every ITEMS rows of each member. `counters` must be all zeros, and is left so.

#include "common/row_pivot.cl"
#include "common/stack.cl"
#include "nvidia/meeting.cl"
#include "nvidia/shuffle.cl"

#define WARPS (ITEMS / 32)
#define LISTED (ITEMS < 256 ? WARPS : TEAMS)
// The place of a row that is not there, or has been a pivot.
#define NOWHERE 0xffffffu
// Goes through the first `count` columns in whole runs, since a branch for each column would cost more than it saves.
#define RUN 8
#define EACH_COLUMN(col, count) \
  UNROLL for (int run = 0; run < COLS; run += RUN) if (run < (count)) UNROLL for (int col = run; col < run + RUN; col++)

typedef struct {
  long m, n;
  long first_column;  // of the panel in its matrix, and so also its first row
  StackPlace a;
  ArraysPlace pivots, info;
  Meeting meeting;
} Given;

// The best rows of a group's warps or teams. The padding puts their first entries on different banks.
typedef struct {
  number rows[LISTED][COLS + 2] __attribute__((aligned(16)));
  uint places[LISTED];
} Shortlist;

// Keys are ordered as the sizes are, and NaN has the least.
INLINE ulong key_of(number x, uint place) {
  const real size = magnitude(x);
#if REAL_MAX_EXPONENT == 127
  const ulong bits = as_uint(size);
#else
  const ulong bits = as_ulong(size);
#endif
  return place != NOWHERE && size == size ? bits + 1 : 0;
}

INLINE bool beats(number x, uint place, number other, uint other_place) {
  const ulong key = key_of(x, place), other_key = key_of(other, other_place);
  return (key > other_key) | ((key == other_key) & (place < other_place));
}

typedef struct { uint place, lane; } Winner;

// The lane with the largest key, and of those the one with the lowest place.
INLINE Winner warp_best(number x, uint place) {
  const ulong key = key_of(x, place);
  const bool leads = REAL_MAX_EXPONENT == 127 || warp_max(key >> 32) == (uint)(key >> 32);
  const uint low = warp_max(leads ? (uint)key : 0);
  const uint best = warp_min(leads && (uint)key == low ? place << 5 | get_local_id(0) % 32 : UINT_MAX);
  const Winner winner = {best >> 5, best & 31};
  return winner;
}

INLINE Winner best_listed(const __local Shortlist* list, int count) {
  const int lane = get_local_id(0) % 32;
  return warp_best(list->rows[lane % count][0], lane < count ? list->places[lane] : NOWHERE);
}

// Sends the group's best row to all groups, and lists the best of those that each team receives.
INLINE void trade(const __local Shortlist* own, __local Shortlist* all, __global Hall* hall, Meeting meeting, int share, int step) {
  const int item = get_local_id(0), team = item / COLS, col = item % COLS, shares = meeting.shares;
  if (item < 32) {
    const Winner winner = best_listed(own, WARPS);
    if (team == 0) post(letter_at(hall, meeting, step, share), step, own->rows[winner.lane][col], winner.place);
  }
  number best = ZERO, best_head = ZERO;
  uint best_place = NOWHERE;
  for (int first = 0; first < shares; first += IN_FLIGHT * TEAMS) {
    Letter letters[IN_FLIGHT];
    collect(letters, letter_at(hall, meeting, step, first + team), step, shares - first - team);
    UNROLL for (int turn = 0; turn < IN_FLIGHT; turn++) {
      if (first + turn * TEAMS >= shares) break;
      const number entry = value_of(letters[turn]), head = from_lane(entry, 0, COLS);
      const uint place = first + turn * TEAMS + team < shares ? note_of(letters[turn]) : NOWHERE;
      const bool wins = beats(head, place, best_head, best_place);
      best = wins ? entry : best;
      best_head = wins ? head : best_head;
      best_place = wins ? place : best_place;
    }
  }
  all->rows[team][col] = best;
  if (col == 0) all->places[team] = best_place;
  barrier(CLK_LOCAL_MEM_FENCE);
}

// The same arithmetic on the whole panel where it lies, for a group that the others have not joined.
INLINE void factor_alone(Given given, __global element* a, __global int* pivots, __global int* info, __local Shortlist* lists) {
  const int item = get_local_id(0), m = given.m, n = given.n;
  __local number* pivot_row = lists[1].rows[0];
  for (int step = 0; step < n; step++) {
    number best = ZERO;
    uint place = NOWHERE;
    for (int row = step + item; row < m; row += ITEMS) {
      const number entry = load(a, AT(a, row, step));
      if (beats(entry, row, best, place)) best = entry, place = row;
    }
    if (warp_best(best, place).lane == item % 32) {
      lists->rows[item / 32][0] = best;
      lists->places[item / 32] = place;
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    const int chosen = best_listed(lists, WARPS).place;
    if (item < n) {
      pivot_row[item] = load(a, AT(a, chosen, item));
      store(a, AT(a, chosen, item), load(a, AT(a, step, item)));
      store(a, AT(a, step, item), pivot_row[item]);
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (item == 0) record_pivot(pivots, info, given.first_column, step, chosen, pivot_row[step]);
    const Divisor divisor = pivot_divisor(pivot_row[step]);
    for (int row = step + 1 + item; row < m; row += ITEMS) {
      const number multiplier = quotient(load(a, AT(a, row, step)), divisor);
      store(a, AT(a, row, step), multiplier);
      NO_UNROLL for (int col = step + 1; col < n; col++)
        store(a, AT(a, row, col), mul_add(-multiplier, pivot_row[col], load(a, AT(a, row, col))));
    }
  }
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_lu_panel(Given given, __global element* a, __global int* pivots, __global int* info, __global uint* counters) {
  __local number multipliers[COLS][ITEMS];
  __local Shortlist lists[2];
  __local uint notice[1];
  const int item = get_local_id(0), n = given.n, shares = shares_of(given.meeting);
  const int share = (uint)get_group_id(0) % shares, member = (uint)get_group_id(0) / shares, row = share * ITEMS + item;
  GO_TO_MEMBER(a, member);
  GO_TO_MEMBER(pivots, member);
  GO_TO_MEMBER(info, member);
  __global Hall* hall = hall_of(counters, given.meeting, member);

  // The entries move one place on with each step, so that the loop needs no unrolling to stay in registers.
  number entries[COLS];
  uint place = row < given.m ? row : NOWHERE;
  UNROLL for (int col = 0; col < COLS; col++) entries[col] = row < given.m && col < n ? load(a, AT(a, row, col)) : ZERO;

  const Turnout turnout = call_roll(hall, given.meeting, notice);
  if (turnout != TOGETHER) {
    if (turnout == ALONE) factor_alone(given, a, pivots, info, lists);
    leave(hall, given.meeting, notice);
    return;
  }

  NO_UNROLL for (uint step = 0; step < n; step++) {
    // Two lists in turn save a barrier.
    __local Shortlist* list = lists + (shares == 1 ? step & 1 : 0);
    const Winner offer = warp_best(entries[0], place >= step ? place : NOWHERE);
    // A warp whose rows are all finished leaves the multiprocessor to the others.
    const int live_cols = offer.place == NOWHERE ? 0 : n - step;
    if (offer.lane == item % 32) {
      list->places[item / 32] = offer.place;
      EACH_COLUMN(col, live_cols) list->rows[item / 32][col] = entries[col];
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (shares > 1) trade(list, lists + 1, hall, given.meeting, share, step), list = lists + 1;
    Winner winner = {list->places[0], 0};
    if (shares > 1) winner = best_listed(list, LISTED);
    else if (WARPS > 1) winner = best_listed(list, WARPS);

    const __local number* pivot_row = list->rows[winner.lane];
    const number pivot = pivot_row[0];
    place = place == winner.place ? step : place == step ? winner.place : place;
    if (live_cols > 0) {
      // What is left in a finished row could send the division down its slow path.
      const number multiplier = quotient(place > step ? entries[0] : ZERO, pivot_divisor(pivot));
      multipliers[step][item] = multiplier;
      EACH_COLUMN(col, live_cols) {
        if (col > 0) entries[col - 1] = mul_add(-multiplier, pivot_row[col], entries[col]);
      }
    }
    if (row < n - step) store(a, AT(a, step, step + row), pivot_row[row]);
    if (row == ITEMS - 1) record_pivot(pivots, info, given.first_column, step, winner.place, pivot);
  }

  const int finished = place == NOWHERE ? 0 : min((int)place, n);
  _Pragma("unroll 8") for (int col = 0; col < finished; col++) store(a, AT(a, place, col), multipliers[col][item]);
  leave(hall, given.meeting, notice);
}
