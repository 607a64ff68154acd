// A += alpha u v^T in any storage, with u along the lines and v across them.
//
// Parameters: those of lines.cl, with ALONG_TERMS 0, and
// TWICE      1 to add the transpose of that too, conjugated if HERMITIAN
// HERMITIAN  1 to leave the diagonal real
// LANES, BATCH  adjacent elements per access; accesses in flight
//
// Launch one item per `share` positions of every `lines_each` lines.

#include "common/lines.cl"

typedef struct {
  long length, lines, share, lines_each;
  scalar alpha;
  LinesPlace a;
  VectorPlace u, v;
} Given;

__kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void cpu_rank_update(Given given, __global element* a_buffer, __global element* u_buffer, __global element* v_buffer) {
  const long length = given.length, share = given.share, lines_each = given.lines_each;
  const long shares = (length + share - 1) / share, group = from_both_ends(get_group_id(0), get_num_groups(0));
  const Span positions = make_span(group % shares * share, min((group % shares + 1) * share, length));
  const long first_line = group / shares * lines_each, end_line = min(first_line + lines_each, given.lines);
  const Vector u = VECTOR(u), v = VECTOR(v);
  const Vector second_u = make_vector(v.start, v.step, v.conjugate != HERMITIAN);

  for (long line = first_line; line < end_line; line++) {
    const Span span = overlap(positions, span_of(LINES(a), line));
    const Vector entries = line_of(LINES(a), line);
    const number factor = scaled(given.alpha, element_of(v, line));
    const number second_factor = TWICE ? conjugate_if(HERMITIAN, scaled(given.alpha, element_of(u, line))) : ZERO;
    for (long first = span.first; first < span.end; first += BATCH * LANES) {
      const int left = clipped(span.end - first, BATCH * LANES);
      Lanes values[BATCH];
      UNROLL for (int i = 0; i < BATCH; i++) {
        const int skip = i * LANES, count = min(left - skip, LANES);
        if (count <= 0) continue;
        values[i] = lanes_mul_add(load_run(u, first + skip, count), factor, load_run(entries, first + skip, count));
        if (TWICE) values[i] = lanes_mul_add(load_run(second_u, first + skip, count), second_factor, values[i]);
      }
      UNROLL for (int i = 0; i < BATCH; i++) {
        const int skip = i * LANES, count = min(left - skip, LANES);
        if (count > 0) store_run(entries, first + skip, count, values[i]);
      }
    }
    if (HERMITIAN && line >= span.first && line < span.end)
      store(entries.start, line, from_real(real_part(load(entries.start, line))));
  }
}
