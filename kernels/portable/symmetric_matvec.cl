// y = alpha A x + beta y for a symmetric or Hermitian A in any storage, for GPUs. `a` is the stored
// triangle without its diagonal, with a line for each term.
//
// The group's items form teams twice over, so that neighbours read neighbouring entries both across
// the lines, for the stored terms, and along them, for the transposed ones.
//
// Parameters: those of sum_terms.cl, with an ITEMS that TEAM divides. Launch one group per TEAMS outputs.

#include "common/team.cl"
#include "portable/sum_terms.cl"

typedef struct {
  long n;
  scalar alpha, beta;
  LinesPlace a;
  VectorPlace x, y;
  long hermitian;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void symmetric_matvec(Given given, __global element* a_buffer, __global element* x_buffer, __global element* y_buffer) {
  const long n = given.n;
  const bool hermitian = given.hermitian;
  __local number stored_sums[ITEMS], transposed_sums[ITEMS];
  const Place across = own_place(false), along = own_place(true);
  const int item = get_local_id(0);
  const long first = (long)get_group_id(0) * TEAMS, output = first + across.team, line = first + along.team;
  const Lines stored = LINES(a);
  Lines transposed = stored;
  transposed.conjugate ^= hermitian;

  const Span terms = overlap(make_span(0, output < n ? n : 0), terms_of(stored, make_span(output, output + 1)));
  stored_sums[item] = sum_terms(stored, false, VECTOR(x), output, terms, across.rank);
  const Span positions = overlap(make_span(0, line < n ? n : 0), span_of(stored, line));
  transposed_sums[item] = sum_terms(transposed, true, VECTOR(x), line, positions, along.rank);
  add_over_teams(stored_sums, 1, across);
  add_over_teams(transposed_sums, 1, along);
  barrier(CLK_LOCAL_MEM_FENCE);

  if (across.rank > 0 || output >= n) return;
  const number diagonal = entry_of(stored, output, output), factor = element_of(VECTOR(x), output);
  const number sum = stored_sums[item] + transposed_sums[item * TEAM];
  const number whole = hermitian ? sum + real_part(diagonal) * factor : mul_add(diagonal, factor, sum);
  update_element(VECTOR(y), output, given.alpha, whole, given.beta);
}
