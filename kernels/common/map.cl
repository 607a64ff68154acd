// The routines that treat each index of their vectors by itself.
//
// OPERATION  one of those below
// ITEMS      the group size
// LANES      adjacent elements per access
// BATCH      accesses that an item has in flight
// LISTED     1 if `members` has each call's offsets and scalars
// COMPACT    1 if one group does at most AXPY on vectors that start their buffers, with increments of 1
//
// Launch one group per `share` elements of each call. With one group and ITEMS, LANES and BATCH
// of 1 the elements are taken strictly in order, which an increment of 0 relies on.

#include "common/vector.cl"
#include "common/member.cl"

#define CLEAR 0  // x = 0
#define SCAL 1   // x = alpha x
#define COPY 2   // y = x
#define SWAP 3
#define AXPY 4   // y += alpha x
#define ROT 5    // by the cosine alpha and the sine beta
#define ROTM 6   // by the five parameters at z
#define HAD 7    // z = alpha x y + beta z

#define READS_Y (OPERATION >= SWAP)
#define STRIDE (BATCH * ITEMS * LANES)

// Treats an item's runs from `first` on, of which those before `first + left` exist. A rotation's
// matrix is (alpha, beta) over (h21, h22).
INLINE void map_batch(Vector x, Vector y, Vector z, long first, int left, number alpha, number beta, number h21, number h22) {
  Lanes xs[BATCH], ys[BATCH], zs[BATCH];
  UNROLL for (int i = 0; i < BATCH; i++) {
    const int skip = i * ITEMS * LANES, count = min(left - skip, LANES);
    xs[i] = OPERATION != CLEAR && count > 0 ? load_run(x, first + skip, count) : lanes_zero();
    ys[i] = READS_Y && count > 0 ? load_run(y, first + skip, count) : lanes_zero();
    zs[i] = OPERATION == HAD && count > 0 && !is_zero(beta) ? load_run(z, first + skip, count) : lanes_zero();
  }
  UNROLL for (int i = 0; i < BATCH; i++) {
    const int skip = i * ITEMS * LANES, count = min(left - skip, LANES);
    const long at = first + skip;
    if (count <= 0) continue;
#if OPERATION == CLEAR
    store_run(x, at, count, xs[i]);
#elif OPERATION == SCAL
    store_run(x, at, count, lanes_scaled(alpha, xs[i]));
#elif OPERATION == COPY
    store_run(y, at, count, xs[i]);
#elif OPERATION == SWAP
    store_run(x, at, count, ys[i]);
    store_run(y, at, count, xs[i]);
#elif OPERATION == AXPY
    store_run(y, at, count, lanes_add(lanes_scaled(alpha, xs[i]), ys[i]));
#elif OPERATION == HAD
    const Lanes product = lanes_scaled(alpha, lanes_product_add(xs[i], ys[i], lanes_zero()));
    store_run(z, at, count, lanes_add(product, lanes_scaled(beta, zs[i])));
#else
    store_run(y, at, count, lanes_mul_add(xs[i], h21, lanes_scaled(h22, ys[i])));
    store_run(x, at, count, lanes_mul_add(ys[i], beta, lanes_scaled(alpha, xs[i])));
#endif
  }
}

INLINE void map_span(Vector x, Vector y, Vector z, long first, long end, number alpha, number beta, number h21, number h22) {
  first += get_local_id(0) * LANES;
  if (LANES > 1 && x.step == 1 && y.step == 1 && z.step == 1) {
    for (; first + STRIDE <= end; first += STRIDE) map_batch(adjacent(x), adjacent(y), adjacent(z), first, STRIDE, alpha, beta, h21, h22);
  }
  for (; first < end; first += STRIDE) map_batch(x, y, z, first, clipped(end - first, STRIDE), alpha, beta, h21, h22);
}

#if COMPACT
// PoCL takes a third longer over a launch that has an argument of more than 16 bytes.
typedef struct {
  long n;
  scalar alpha;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void map(Given given, __global element* x_buffer, __global element* y_buffer) {
  const Vector x = make_vector(x_buffer, 1, false), y = make_vector(y_buffer, 1, false);
  map_span(x, y, x, 0, given.n, given.alpha, ZERO, ZERO, ZERO);
}
#else
typedef struct {
  long n, share;
  scalar alpha, beta;
  VectorPlace x, y, z;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
#if OPERATION >= ROTM || LISTED
void map(Given given, __global element* x_buffer, __global element* y_buffer, __global element* z_buffer,
         const __global Member* members) {
#else
void map(Given given, __global element* x_buffer, __global element* y_buffer) {
  __global element* z_buffer = x_buffer;
#endif
  const long n = given.n, share = given.share;
  number alpha = given.alpha, beta = given.beta;
  Vector x = VECTOR(x), y = VECTOR(y), z = VECTOR(z);
  long group = get_group_id(0);
#if LISTED
  const long groups = (n + share - 1) / share;
  members += group / groups;
  group %= groups;
  x.start += members->offsets[0];
  y.start += members->offsets[1];
  z.start += members->offsets[2];
  alpha = members->alpha.value;
  beta = members->beta.value;
  if (OPERATION == AXPY && is_zero(alpha)) return;
#endif

  number h21 = -beta, h22 = alpha;
#if OPERATION == ROTM
  // The flag says which entries are implied, and those are not read.
  const real flag = element_of(z, 0);
  if (flag == -2) return;
  alpha = flag == 0 ? 1 : element_of(z, 1);
  h21 = flag > 0 ? -1 : element_of(z, 2);
  beta = flag > 0 ? 1 : element_of(z, 3);
  h22 = flag == 0 ? 1 : element_of(z, 4);
#endif

  map_span(x, y, z, group * share, min(n, (group + 1) * share), alpha, beta, h21, h22);
}
#endif
