// What the matrix-vector kernels are asked for: y = alpha A x + beta y over some outputs and terms.
//
// The terms are cut into shares of `share`, each with a group for every `block` outputs. If `partials_offset` is
// not negative, y is left alone and each share's bare sums go to a row of `partials`.

#include "common/lines.cl"

typedef struct {
  long first_output, outputs;
  scalar alpha, beta;
  LinesPlace a;
  VectorPlace x, y;
  long partials_offset, first_term, end_term, share, block;
} Given;

#define DELIVER(share_index, output, sum) \
  if (given.partials_offset < 0) update_element(VECTOR(y), output, to_number(given.alpha), sum, to_number(given.beta)); \
  else partials[given.partials_offset + (share_index) * given.outputs + (output) - given.first_output] = sum

INLINE Span share_of_terms(Given given, long index) {
  return make_span(given.first_term + index * given.share, min(given.first_term + (index + 1) * given.share, given.end_term));
}
