// One team member's share of an output's sum, for GPUs.
//
// Parameters: those of lines.cl and team.cl, and
// BATCH  terms that an item has in flight

#include "common/lines.cl"

// Adds BATCH terms, TEAM apart, of which those before `first + left` exist.
INLINE number add_batch(number sum, Lines a, bool transposed, Vector x, long output, long first, int left) {
  number entries[BATCH], factors[BATCH];
  UNROLL for (int i = 0; i < BATCH; i++) {
    const long term = first + i * TEAM;
    entries[i] = i * TEAM < left ? entry_of(a, transposed ? term : output, transposed ? output : term) : ZERO;
  }
  UNROLL for (int i = 0; i < BATCH; i++) factors[i] = i * TEAM < left ? element_of(x, first + i * TEAM) : ZERO;
  UNROLL for (int i = 0; i < BATCH; i++) sum = mul_add(entries[i], factors[i], sum);
  return sum;
}

INLINE number sum_terms(Lines a, bool transposed, Vector x, long output, Span terms, int rank) {
  number sum = ZERO;
  // A rank keeps to the same terms in every output, so that neighbouring outputs share cache lines.
  long first = terms.first + ((rank - terms.first) & (TEAM - 1));
  NO_UNROLL for (; first + (BATCH - 1) * TEAM < terms.end; first += BATCH * TEAM)
    sum = add_batch(sum, a, transposed, x, output, first, BATCH * TEAM);
  return first < terms.end ? add_batch(sum, a, transposed, x, output, first, terms.end - first) : sum;
}
