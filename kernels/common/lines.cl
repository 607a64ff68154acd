// Dense, banded and packed storage as one accessor.
//
// A matrix is a set of contiguous lines. An entry has two indices, `output` and `term`, after their
// roles in a matrix-vector product, and exists where term - output lies within the bounds.
//
// ALONG_TERMS  1 if a line holds one output's terms, 0 if it holds one term of every output
// PACKED       1 if each line is one longer than the last (with a step of 0) or one shorter

#include "common/vector.cl"

typedef struct {
  __global element* start;
  long step, lowest, highest;
  bool conjugate;
} Lines;

typedef struct { long offset, step, lowest, highest, conjugate; } LinesPlace;
#define LINES(a) make_lines(a##_buffer + given.a.offset, given.a.step, given.a.lowest, given.a.highest, given.a.conjugate)

INLINE Lines make_lines(__global element* start, long step, long lowest, long highest, bool conjugate) {
  Lines lines;
  lines.start = start;
  lines.step = step;
  lines.lowest = lowest;
  lines.highest = highest;
  lines.conjugate = conjugate;
  return lines;
}

// Indexed by position, of which only those within the bounds exist.
INLINE Vector line_of(Lines a, long line) {
  const long triangle = PACKED ? line * (line + 1) / 2 : 0;
  return make_vector(a.start + line * a.step + (a.step == 0 ? triangle : -triangle), 1, a.conjugate);
}

INLINE number entry_of(Lines a, long output, long term) {
  return ALONG_TERMS ? element_of(line_of(a, output), term) : element_of(line_of(a, term), output);
}

INLINE bool has_entry(Lines a, long output, long term) {
  return term - output >= a.lowest && term - output <= a.highest;
}

typedef struct { long first, end; } Span;

INLINE Span make_span(long first, long end) {
  Span span;
  span.first = first;
  span.end = end;
  return span;
}

INLINE Span overlap(Span a, Span b) { return make_span(max(a.first, b.first), min(a.end, b.end)); }

// The terms that any of these outputs has, and the outputs that any of these terms has.
INLINE Span terms_of(Lines a, Span outputs) { return make_span(outputs.first + a.lowest, outputs.end + a.highest); }
INLINE Span outputs_of(Lines a, Span terms) { return make_span(terms.first - a.highest, terms.end - a.lowest); }

// The positions that exist in a line.
INLINE Span span_of(Lines a, long line) {
  return ALONG_TERMS ? terms_of(a, make_span(line, line + 1)) : outputs_of(a, make_span(line, line + 1));
}
