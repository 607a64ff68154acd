// The CPU's matrix-vector loop. It takes GANG lines together: in vectors where all of them have
// entries, and one entry at a time at their ends.
//
// Parameters: those of lines.cl and lanes.cl, and
// MOST_OUTPUTS  the outputs of one call

#include "common/lines.cl"

// More lines keep more of the memory busy, as far as the registers go.
#define GANG (ALONG_TERMS || IS_COMPLEX ? 4 : 8)
// The elements between two lines that a stream may skip.
#define MOST_SKIPPED (512 / (long)sizeof(element))

// Real parts, then imaginary ones.
typedef struct { real parts[PARTS][MOST_OUTPUTS]; } Sums;

INLINE number sum_at(const __local Sums* sums, int i) { return from_parts(sums->parts[0][i], sums->parts[PARTS - 1][i]); }

INLINE void add_to_sum(__local Sums* sums, int i, number x) {
  sums->parts[0][i] += real_part(x);
  if (IS_COMPLEX) sums->parts[PARTS - 1][i] += imaginary_part(x);
}

INLINE void add_to_sums(__local Sums* sums, int i, Lanes x) {
  STORE_REALS(__local, sums->parts[0] + i, PASTE(vload, LANES)(0, sums->parts[0] + i) + x.re);
#if IS_COMPLEX
  STORE_REALS(__local, sums->parts[1] + i, PASTE(vload, LANES)(0, sums->parts[1] + i) + x.im);
#endif
}

INLINE void multiply_entries(__local Sums* sums, long first_output, Lines a, Vector x, long line, Span positions) {
  if (positions.first >= positions.end) return;
  const Vector entries = line_of(a, line);
#if ALONG_TERMS
  number sum = ZERO;
  NO_UNROLL for (long at = positions.first; at < positions.end; at++) sum = mul_add(element_of(entries, at), element_of(x, at), sum);
  add_to_sum(sums, line - first_output, sum);
#else
  const number factor = element_of(x, line);
  NO_UNROLL for (long at = positions.first; at < positions.end; at++) add_to_sum(sums, at - first_output, mul(element_of(entries, at), factor));
#endif
}

// The lines lie `gap` apart, and `positions` is whole vectors. Lines from `count` on repeat the first, and are left out of the sums.
INLINE void multiply_gang(__local Sums* sums, long first_output, Lines a, Vector x, long first_line, long gap, int count,
                          Span positions) {
  const __global element* lines[GANG];
  UNROLL for (int i = 0; i < GANG; i++) lines[i] = line_of(a, first_line + (i < count ? i * gap : 0)).start;
#if ALONG_TERMS
  Lanes dots[GANG];
  UNROLL for (int i = 0; i < GANG; i++) dots[i] = lanes_zero();
  for (long at = positions.first; at < positions.end; at += LANES) {
    const Lanes factors = load_run(x, at, LANES);
    UNROLL for (int i = 0; i < GANG; i++) dots[i] = lanes_product_add(load_lanes(lines[i] + at, a.conjugate), factors, dots[i]);
  }
  UNROLL for (int i = 0; i < GANG; i++) {
    if (i < count) add_to_sum(sums, first_line + i * gap - first_output, lanes_total(dots[i]));
  }
#else
  number factors[GANG];
  UNROLL for (int i = 0; i < GANG; i++) factors[i] = i < count ? element_of(x, first_line + i * gap) : ZERO;
  for (long at = positions.first; at < positions.end; at += LANES) {
    Lanes sum = lanes_zero();
    UNROLL for (int i = 0; i < GANG; i++) {
      if (i < count) sum = lanes_mul_add(load_lanes(lines[i] + at, a.conjugate), factors[i], sum);
    }
    add_to_sums(sums, at - first_output, sum);
  }
#endif
}

INLINE bool covers(Span whole, Span part) { return whole.first <= part.first && part.end <= whole.end; }

// Whether these entries are a rectangle in which each line starts soon after the last one's end.
INLINE bool is_one_stream(Lines a, Span lines, Span positions) {
  const bool is_rectangle = covers(span_of(a, lines.first), positions) && covers(span_of(a, lines.end - 1), positions);
  return !PACKED && is_rectangle && a.step - (positions.end - positions.first) <= MOST_SKIPPED;
}

// Sets sums[i] to the sum over `terms` for output `outputs.first + i`.
INLINE void multiply_lines(__local Sums* sums, Lines a, Vector x, Span outputs, Span terms) {
  for (int i = 0; i < outputs.end - outputs.first; i++) sums->parts[0][i] = sums->parts[PARTS - 1][i] = 0;
  const Span lines = ALONG_TERMS ? outputs : overlap(terms, terms_of(a, outputs));
  const Span positions = ALONG_TERMS ? terms : outputs;
  // A CPU's prefetcher works best on a few long streams. So adjoining lines are cut into GANG stretches, and each gang
  // takes the next line of every stretch.
  const bool is_spread = is_one_stream(a, lines, positions);
  const long gangs = (lines.end - lines.first + GANG - 1) / GANG, gap = is_spread ? gangs : 1;
  for (long gang = 0; gang < gangs; gang++) {
    const long line = lines.first + (is_spread ? gang : gang * GANG);
    int count = GANG;
    while (line + (count - 1) * gap >= lines.end) count--;
    Span common = overlap(positions, overlap(span_of(a, line), span_of(a, line + (count - 1) * gap)));
    common.end = common.first + max(common.end - common.first, 0L) / LANES * LANES;
    // A constant count takes its tests out of the inner loop.
    if (common.first < common.end && count == GANG) multiply_gang(sums, outputs.first, a, x, line, gap, GANG, common);
    else if (common.first < common.end) multiply_gang(sums, outputs.first, a, x, line, gap, count, common);
    if (common.first == positions.first && common.end == positions.end) continue;
    NO_UNROLL for (int i = 0; i < count; i++) {
      const Span own = overlap(positions, span_of(a, line + i * gap));
      multiply_entries(sums, outputs.first, a, x, line + i * gap, make_span(own.first, min(own.end, common.first)));
      multiply_entries(sums, outputs.first, a, x, line + i * gap, make_span(max(own.first, common.end), own.end));
    }
  }
}
