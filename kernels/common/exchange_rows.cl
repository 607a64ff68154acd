// Exchanges row i of a matrix with row pivots[i] - 1, for i from `first` to `end` or the other way round. It leaves
// `skipped` columns alone from `first` on, and takes a pivot outside the matrix for no exchange.
//
// ITEMS  the group size: 1, or a multiple of 2 * RUN
// EACH   columns per item
//
// Launch one group per WIDTH columns of each member.

#include "common/stack.cl"

// A run of exchanges moves at most twice as many rows. An item finds where one of them comes from, and all move at once.
#define RUN 32
#define ACROSS (ITEMS == 1 ? 1 : ITEMS / (2 * RUN))
#define WIDTH (ACROSS * EACH)

typedef struct {
  long m, n, first, end, skipped, backwards;
  StackPlace a;
  ArraysPlace pivots;
} Given;

INLINE void exchange(__global element* a, long own, long other) {
  const number kept = load(a, own);
  store(a, own, load(a, other));
  store(a, other, kept);
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void exchange_rows(Given given, __global element* a, const __global int* pivots) {
  const long cols = given.n - given.skipped, shares = (cols + WIDTH - 1) / WIDTH, count = given.end - given.first;
  const long member = get_group_id(0) / shares, first_col = get_group_id(0) % shares * WIDTH;
  GO_TO_MEMBER(a, member);
  GO_TO_MEMBER(pivots, member);
#define ROW(turn) (given.backwards ? given.end - 1 - (turn) : given.first + (turn))
#define PARTNER(row) (pivots[row] >= 1 && pivots[row] <= given.m ? pivots[row] - 1 : (row))
#define COLUMN(index) ((index) < given.first ? (index) : (index) + given.skipped)

#if ITEMS == 1
  // The inner loop stays within the lines that are contiguous.
  const long end_col = min(first_col + WIDTH, cols);
  if (given.a.col_step == 1) {
    for (long turn = 0; turn < count; turn++) {
      const long row = ROW(turn), partner = PARTNER(row);
      for (long index = first_col; index < end_col; index++) exchange(a, AT(a, row, COLUMN(index)), AT(a, partner, COLUMN(index)));
    }
    return;
  }
  for (long index = first_col; index < end_col; index++) {
    for (long turn = 0; turn < count; turn++) exchange(a, AT(a, ROW(turn), COLUMN(index)), AT(a, PARTNER(ROW(turn)), COLUMN(index)));
  }
#else
  __local int rows[2 * RUN];
  const int item = get_local_id(0), slot = item % (2 * RUN);
  for (long start = 0; start < count; start += RUN) {
    const int length = clipped(count - start, RUN);
    if (item < 2 * length) rows[item] = item % 2 ? PARTNER(ROW(start + item / 2)) : ROW(start + item / 2);
    barrier(CLK_LOCAL_MEM_FENCE);
    // Undoing the exchanges leads to the source. Of several slots with one row, the first moves it.
    const int target = slot < 2 * length ? rows[slot] : -1;
    int source = target;
    bool is_first = true;
    for (int turn = length - 1; turn >= 0; turn--) {
      const int own = rows[2 * turn], other = rows[2 * turn + 1];
      source = source == own ? other : source == other ? own : source;
      is_first &= !((target == own && 2 * turn < slot) | (target == other && 2 * turn + 1 < slot));
    }
    const long index = first_col + item / (2 * RUN), end = is_first && source != target ? cols : 0;
    number moved[EACH];
    UNROLL for (int i = 0; i < EACH; i++) moved[i] = index + i * ACROSS < end ? load(a, AT(a, source, COLUMN(index + i * ACROSS))) : ZERO;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    UNROLL for (int i = 0; i < EACH; i++) {
      if (index + i * ACROSS < end) store(a, AT(a, target, COLUMN(index + i * ACROSS)), moved[i]);
    }
    barrier(CLK_GLOBAL_MEM_FENCE);
  }
#endif
}
