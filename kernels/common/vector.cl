// A vector with any increment, and runs of its elements as Lanes.

#include "common/lanes.cl"

typedef struct {
  __global element* start;
  long step;
  bool conjugate;
} Vector;

// Where one lies in its buffer, and the view of the kernel's `x_buffer`.
typedef struct { long offset, step, conjugate; } VectorPlace;
#define VECTOR(x) make_vector(x##_buffer + given.x.offset, given.x.step, given.x.conjugate)

INLINE Vector make_vector(__global element* start, long step, bool conjugate) {
  Vector vector;
  vector.start = start;
  vector.step = step;
  vector.conjugate = conjugate;
  return vector;
}

// The same vector, for a loop that has found its increment to be 1 and wants the compiler to know.
INLINE Vector adjacent(Vector x) { return make_vector(x.start, 1, x.conjugate); }

INLINE number element_of(Vector x, long i) { return conjugate_if(x.conjugate, load(x.start, i * x.step)); }

INLINE void update_element(Vector x, long i, number alpha, number sum, number beta) { update(x.start, i * x.step, alpha, sum, beta); }

// Elements `first` to `first + count - 1`, with zeros in the other lanes. `count` is 1 to LANES.
INLINE Lanes load_run(Vector x, long first, int count) {
#if LANES == 1
  return lanes_of(element_of(x, first));
#else
  if (x.step == 1 && count == LANES) return load_lanes(x.start + first, x.conjugate);
  union { Lanes all; real each[PARTS * LANES]; } run = {lanes_zero()};
  NO_UNROLL for (int lane = 0; lane < count; lane++) {
    const number value = element_of(x, first + lane);
    run.each[lane] = real_part(value);
    if (IS_COMPLEX) run.each[(PARTS - 1) * LANES + lane] = imaginary_part(value);
  }
  return run.all;
#endif
}

INLINE void store_run(Vector x, long first, int count, Lanes values) {
#if LANES > 1
  if (x.step == 1 && count == LANES) {
    store_lanes(x.start + first, values);
    return;
  }
#endif
  NO_UNROLL for (int lane = 0; lane < (LANES > 1 ? count : 1); lane++)
    store(x.start, (first + lane) * x.step, lane_of(values, lane));
}
