// What the matrix-vector kernels are asked for: y = alpha A x + beta y over some outputs and terms.
//
// The terms are cut into shares of `share`, each with groups of its own. If `partials_offset` is
// not negative, y is left alone and each share's bare sums go to a row of `partials`.

#define MATVEC_ARGUMENTS \
  long first_output, long outputs, scalar alpha, scalar beta, LINES_ARGUMENTS(a), VECTOR_ARGUMENTS(x), \
  VECTOR_ARGUMENTS(y), __global number* partials, long partials_offset, long first_term, long end_term, long share

#define DELIVER(share_index, output, sum) \
  if (partials_offset < 0) update(y_buffer, y_offset + (output) * y_step, alpha, sum, beta); \
  else partials[partials_offset + (share_index) * outputs + (output) - first_output] = sum

#define SHARE_OF_TERMS(share_index) \
  make_span(first_term + (share_index) * share, min(first_term + ((share_index) + 1) * share, end_term))
