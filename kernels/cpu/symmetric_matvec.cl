// The off-diagonal part of a symmetric or Hermitian matrix times x, for CPUs, reading each entry
// once. `a` is the stored triangle without its diagonal, with a line for each term.
//
// Parameters: those of lines.cl and lanes.cl, in a precision that stores what it sums.
// Launch one item for each row of `partials`. The items take gangs of lines in turn.

#include "common/lines.cl"

#define GANG (4 / PARTS)

INLINE Lanes lanes_conjugate_if(bool conjugate, Lanes x) {
#if IS_COMPLEX
  x.im = conjugate ? -x.im : x.im;
#endif
  return x;
}

INLINE void add_to(__global element* sums, long at, number x) { store(sums, at, load(sums, at) + x); }

INLINE void multiply_entries(__global element* sums, Lines a, Vector x, bool hermitian, long line, Span positions) {
  const number factor = element_of(x, line);
  number dot = ZERO;
  NO_UNROLL for (long at = positions.first; at < positions.end; at++) {
    const number entry = element_of(line_of(a, line), at);
    add_to(sums, at, mul(entry, factor));
    dot = mul_add(conjugate_if(hermitian, entry), element_of(x, at), dot);
  }
  add_to(sums, line, dot);
}

// `positions` is whole vectors.
INLINE void multiply_gang(__global element* sums, Lines a, Vector x, bool hermitian, long first_line, Span positions) {
  const __global element* lines[GANG];
  number factors[GANG];
  Lanes dots[GANG];
  UNROLL for (int i = 0; i < GANG; i++) {
    lines[i] = line_of(a, first_line + i).start;
    factors[i] = element_of(x, first_line + i);
    dots[i] = lanes_zero();
  }
  for (long at = positions.first; at < positions.end; at += LANES) {
    // Conjugating x, and the sum at the end, is the same as conjugating every entry.
    const Lanes xs = lanes_conjugate_if(hermitian, load_run(x, at, LANES));
    Lanes sum = load_lanes(sums + at, false);
    UNROLL for (int i = 0; i < GANG; i++) {
      const Lanes entries = load_lanes(lines[i] + at, a.conjugate);
      sum = lanes_mul_add(entries, factors[i], sum);
      dots[i] = lanes_product_add(entries, xs, dots[i]);
    }
    store_lanes(sums + at, sum);
  }
  UNROLL for (int i = 0; i < GANG; i++) add_to(sums, first_line + i, conjugate_if(hermitian, lanes_total(dots[i])));
}

typedef struct {
  long n;
  LinesPlace a;
  VectorPlace x;
  long hermitian, partials_offset;
} Given;

__kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void cpu_symmetric_matvec(Given given, __global element* a_buffer, __global element* x_buffer, __global element* partials) {
  const long n = given.n;
  const Lines a = LINES(a);
  __global element* sums = partials + given.partials_offset + get_group_id(0) * n;
  for (long i = 0; i < n; i++) store(sums, i, ZERO);
  for (long line = get_group_id(0) * GANG; line < n; line += get_num_groups(0) * GANG) {
    Span common = overlap(make_span(0, n), overlap(span_of(a, line), span_of(a, line + GANG - 1)));
    common.end = common.first + (line + GANG > n ? 0 : max(common.end - common.first, 0L) / LANES * LANES);
    if (common.first < common.end) multiply_gang(sums, a, VECTOR(x), given.hermitian, line, common);
    NO_UNROLL for (long each = line; each < min(line + GANG, n); each++) {
      const Span own = overlap(make_span(0, n), span_of(a, each));
      multiply_entries(sums, a, VECTOR(x), given.hermitian, each, make_span(own.first, min(own.end, common.first)));
      multiply_entries(sums, a, VECTOR(x), given.hermitian, each, make_span(max(own.first, common.end), own.end));
    }
  }
}
