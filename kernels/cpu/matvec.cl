// A matrix-vector product in any storage, for CPUs.
//
// Parameters: those of multiply_lines.cl.
// Launch one group of one item per `block` (at most MOST_OUTPUTS) outputs, for each share of the terms.

#include "common/matvec_share.cl"
#include "cpu/multiply_lines.cl"

__kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void cpu_matvec(Given given, __global element* a_buffer, __global element* x_buffer, __global element* y_buffer,
                __global number* partials) {
  const long first_output = given.first_output, outputs = given.outputs, block = given.block;
  __local Sums sums __attribute__((aligned(64)));
  const long blocks = (outputs + block - 1) / block, group = from_both_ends(get_group_id(0), get_num_groups(0));
  const long share_index = group / blocks, first = first_output + group % blocks * block;
  const Span own = make_span(first, min(first + block, first_output + outputs));
  multiply_lines(&sums, LINES(a), VECTOR(x), own, share_of_terms(given, share_index));
  for (long output = own.first; output < own.end; output++) {
    DELIVER(share_index, output, sum_at(&sums, output - first));
  }
}
