// A triangular vector solve in any storage, for CPUs. It always walks along lines: it gathers a
// block's earlier terms before the block, or spreads the block's terms after it.
//
// Parameters: those of solve_order.cl and multiply_lines.cl. Launch one item.

#include "common/pivot.cl"
#include "common/solve_order.cl"
#include "cpu/multiply_lines.cl"

INLINE void subtract_terms(__local Sums* sums, Lines a, Vector x, Span outputs, Span terms) {
  for (long first = outputs.first; first < outputs.end; first += MOST_OUTPUTS) {
    const Span own = make_span(first, min(first + MOST_OUTPUTS, outputs.end));
    multiply_lines(sums, a, x, own, terms);
    for (long i = own.first; i < own.end; i++) store(x.start, i * x.step, element_of(x, i) - sum_at(sums, i - first));
  }
}

__kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void cpu_trsv(Given given, __global element* a_buffer, __global element* x_buffer) {
  const long first = given.first, n = given.n;
  __local Sums sums __attribute__((aligned(64)));
  const Lines a = LINES(a);
  const Vector x = VECTOR(x);
  for (long turn = 0; turn < n; turn += BLOCK) {
    const int size = clipped(n - turn, BLOCK);
    const long low = min(UNKNOWN(turn), UNKNOWN(turn + size - 1));
    const Span block = make_span(low, low + size), below = make_span(first, low), above = make_span(low + size, first + n);
    if (ALONG_TERMS) subtract_terms(&sums, a, x, block, IS_UPPER ? above : below);

    number rests[BLOCK];
    for (int i = 0; i < size; i++) rests[i] = element_of(x, low + i);
    for (int i = 0; i < size; i++) {
      const long unknown = UNKNOWN(turn + i);
      const Vector entries = line_of(a, unknown);
      const Span others = overlap(block, span_of(a, unknown));
      number rest = rests[unknown - low];
      for (long at = others.first; ALONG_TERMS && at < others.end; at++) rest = mul_add(-element_of(entries, at), element_of(x, at), rest);
      store(x.start, unknown * x.step, given.unit ? rest : quotient(rest, make_divisor(element_of(entries, unknown))));
      const number solved = element_of(x, unknown);
      for (long at = others.first; !ALONG_TERMS && at < others.end; at++) {
        rests[at - low] = mul_add(-element_of(entries, at), solved, rests[at - low]);
      }
    }

    if (!ALONG_TERMS) subtract_terms(&sums, a, x, overlap(IS_UPPER ? below : above, outputs_of(a, block)), block);
  }
}
