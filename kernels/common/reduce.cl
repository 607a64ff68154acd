// The routines that reduce vectors to one value, always in the same order.
//
// OPERATION  one of those below
// ITEMS      the group size; a power of two
// LANES      adjacent elements per access; 1 for the searches
// BATCH      accesses that an item has in flight
// FUSED      1 if the back end supplies arrives_last and the shuffles: the last group to finish then does the second launch's work
//
// Launch one group per `share` elements. Several groups each leave a tally in `tallies`; launch
// one more with `of_tallies` set and n their number. A single group writes the result.

#include "common/vector.cl"

#define DOT 0
#define SUM 1
#define ASUM 2
#define NRM2 3
#define AMAX 4
#define AMIN 5
#define MAX 6
#define MIN 7

#define IS_SEARCH (OPERATION >= AMAX)
#define NOTHING_FOUND LONG_MAX

// NRM2 sums small, ordinary and large squares apart, the outer two scaled into range (Blue's method).
#if REAL_MAX_EXPONENT == 127
#define SMALL 0x1p-50f
#define SMALL_SCALE 0x1p90f
#define LARGE 0x1p40f
#define LARGE_SCALE 0x1p-84f
#else
#define SMALL 0x1p-500
#define SMALL_SCALE 0x1p570
#define LARGE 0x1p480
#define LARGE_SCALE 0x1p-540
#endif

// A sum's real and imaginary parts; NRM2's ordinary, small and large sums; or a search's best key.
typedef struct {
  long index;
  real first, second, third;
} Tally;

INLINE Tally make_tally(real first, real second, real third, long index) {
  Tally tally;
  tally.index = index;
  tally.first = first;
  tally.second = second;
  tally.third = third;
  return tally;
}

INLINE Tally empty_tally(void) { return make_tally(IS_SEARCH ? -INFINITY : 0, 0, 0, NOTHING_FOUND); }

// A NaN key in `b` loses, and the first of equal keys wins.
INLINE Tally merged(Tally a, Tally b) {
  if (!IS_SEARCH) return make_tally(a.first + b.first, a.second + b.second, a.third + b.third, 0);
  const bool wins = b.first > a.first || (b.first == a.first && b.index < a.index);
  return make_tally(wins ? b.first : a.first, 0, 0, wins ? b.index : a.index);
}

INLINE real key_of(number x) {
  const bool by_size = IS_COMPLEX || OPERATION == AMAX || OPERATION == AMIN;
  const real value = by_size ? fabs(real_part(x)) + fabs(imaginary_part(x)) : real_part(x);
  return OPERATION == AMIN || OPERATION == MIN ? -value : value;
}

INLINE void add_part(reals* sums, reals x) {
  const reals size = fabs(x), zero = 0;
  if (OPERATION == ASUM) {
    sums[0] += size;
    return;
  }
  const reals small = size < SMALL ? size * SMALL_SCALE : zero, large = size > LARGE ? size * LARGE_SCALE : zero;
  const reals ordinary = size < SMALL || size > LARGE ? zero : size;
  sums[0] += ordinary * ordinary;
  sums[1] += small * small;
  sums[2] += large * large;
}

INLINE void add_run(reals* sums, Lanes x, Lanes y) {
#if OPERATION == DOT || OPERATION == SUM
  Lanes sum;
  sum.re = sums[0];
#if IS_COMPLEX
  sum.im = sums[1];
#endif
  sum = OPERATION == DOT ? lanes_product_add(x, y, sum) : lanes_add(x, sum);
  sums[0] = sum.re;
#if IS_COMPLEX
  sums[1] = sum.im;
#endif
#else
  add_part(sums, x.re);
#if IS_COMPLEX
  add_part(sums, x.im);
#endif
#endif
}

// A vector unit needs several sums to stay busy. A GPU has other items for that.
#define CHAINS (LANES > 1 ? BATCH : 1)
#define STRIDE (BATCH * ITEMS * LANES)

// Going backwards lets the first of equal keys win with no look at the indices.
INLINE Tally best_of_batch(const Lanes* xs, long first, int left) {
  real best = -INFINITY;
  int found = -1;
  UNROLL for (int i = BATCH - 1; i >= 0; i--) {
    const real key = key_of(lane_of(xs[i], 0));
    const bool wins = (i * ITEMS < left) & (key >= best);
    best = wins ? key : best;
    found = wins ? i * ITEMS : found;
  }
  return make_tally(best, 0, 0, found < 0 ? NOTHING_FOUND : first + found);
}

// Takes in an item's runs from `first` on, of which those before `first + left` exist.
INLINE void add_batch(reals (*sums)[3], Tally* best, Vector x, Vector y, long first, int left) {
  Lanes xs[BATCH], ys[BATCH];
  UNROLL for (int i = 0; i < BATCH; i++) {
    const int skip = i * ITEMS * LANES, count = min(left - skip, LANES);
    xs[i] = count > 0 ? load_run(x, first + skip, count) : lanes_zero();
    ys[i] = OPERATION == DOT && count > 0 ? load_run(y, first + skip, count) : lanes_zero();
  }
  if (IS_SEARCH) *best = merged(*best, best_of_batch(xs, first, left));
  else UNROLL for (int i = 0; i < BATCH; i++) add_run(sums[i % CHAINS], xs[i], ys[i]);
}

INLINE Tally tally_elements(Vector x, Vector y, long first, long end) {
  reals sums[CHAINS][3];
  UNROLL for (int i = 0; i < CHAINS; i++) sums[i][0] = sums[i][1] = sums[i][2] = 0;
  Tally tally = empty_tally();
  if (LANES > 1 && x.step == 1 && y.step == 1) {
    for (; first + STRIDE <= end; first += STRIDE) add_batch(sums, &tally, adjacent(x), adjacent(y), first, STRIDE);
  }
  for (; first < end; first += STRIDE) add_batch(sums, &tally, x, y, first, clipped(end - first, STRIDE));
  UNROLL for (int i = 0; i < CHAINS; i++) {
    if (!IS_SEARCH) tally = merged(tally, make_tally(total(sums[i][0]), total(sums[i][1]), total(sums[i][2]), 0));
  }
  return tally;
}

// The norm of two norms. Unlike hypot, it is exact if one is 0 and keeps a NaN beside an infinity.
INLINE real joined(real a, real b) { return a == 0 || b == 0 || isnan(a + b) ? a + b : hypot(a, b); }

// `offset` counts values of the result's own type.
INLINE void write_result(__global element* result, long offset, uint index_base, Tally tally) {
#if IS_SEARCH
  ((__global uint*)result)[offset] = index_base + (tally.index == NOTHING_FOUND ? 0 : tally.index);
#elif OPERATION == DOT || OPERATION == SUM
  store(result, offset, from_parts(tally.first, tally.second));
#else
  real value = tally.first;
  if (OPERATION == NRM2) {
    const real small = sqrt(tally.second) * (1 / SMALL_SCALE), large = sqrt(tally.third) * (1 / LARGE_SCALE);
    value = joined(joined(large, sqrt(value)), small);
  }
#if IS_COMPLEX
  ((__global real*)result)[offset] = value;
#else
  store(result, offset, value);
#endif
#endif
}

INLINE Tally tally_tallies(const __global Tally* tallies, int count) {
  Tally tally = empty_tally();
  _Pragma("unroll 4") for (int i = get_local_id(0); i < count; i += ITEMS) tally = merged(tally, tallies[i]);
  return tally;
}

#if FUSED && ITEMS >= 32
// Gives each of `width` lanes the tally of them all. Only the fields in use travel.
INLINE Tally over_lanes(Tally tally, int width) {
  UNROLL for (int reach = width / 2; reach > 0; reach /= 2) {
    const int source = get_local_id(0) ^ reach;
    Tally other = tally;
    other.first = shuffle_real(tally.first, source, width);
    if (OPERATION == NRM2 || (IS_COMPLEX && OPERATION <= SUM)) other.second = shuffle_real(tally.second, source, width);
    if (OPERATION == NRM2) other.third = shuffle_real(tally.third, source, width);
    if (IS_SEARCH) other.index = shuffle_long(tally.index, source, width);
    tally = merged(tally, other);
  }
  return tally;
}

// Gives item 0 the whole group's tally.
INLINE Tally over_group(__local Tally* all, Tally tally) {
  const int item = get_local_id(0);
  tally = over_lanes(tally, 32);
  if (item % 32 == 0) all[item / 32] = tally;
  barrier(CLK_LOCAL_MEM_FENCE);
  return item < 32 ? over_lanes(all[item % (ITEMS / 32)], ITEMS / 32) : tally;
}
#else
INLINE Tally over_group(__local Tally* all, Tally tally) {
  const int item = get_local_id(0);
  all[item] = tally;
#if ITEMS > 1
  for (int reach = ITEMS / 2; reach > 0; reach /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (item < reach) all[item] = merged(all[item], all[item + reach]);
  }
#endif
  return all[item];
}
#endif

typedef struct {
  long n, share, of_tallies;
  VectorPlace x, y;
  long tallies_offset;  // in bytes
  long result_offset, index_base;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void reduce(Given given, __global element* x_buffer, __global element* y_buffer, __global char* scratch,
            __global element* result, __global uint* counter) {
  const long n = given.n, share = given.share;
  __global Tally* tallies = (__global Tally*)(scratch + given.tallies_offset);
  __local Tally all[ITEMS];
  __local uint notice[1];
  const long item = get_local_id(0), group = get_group_id(0), groups = get_num_groups(0);
  const long first = group * share + item * LANES, end = min(n, (group + 1) * share);
  Tally tally = over_group(all, given.of_tallies ? tally_tallies(tallies, n) : tally_elements(VECTOR(x), VECTOR(y), first, end));
  if (groups > 1) {
    if (item == 0) tallies[group] = tally;
#if FUSED
    if (!arrives_last(counter, groups, notice)) return;
    tally = over_group(all, tally_tallies(tallies, groups));
#else
    return;
#endif
  }
  if (item == 0) write_result(result, given.result_offset, given.index_base, tally);
}
