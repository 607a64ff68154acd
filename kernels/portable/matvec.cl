// A matrix-vector product in any storage, for GPUs. Neighbouring items read neighbouring entries.
//
// Parameters: those of sum_terms.cl, and
// EACH   outputs per team
// FUSED  1 if the back end supplies arrives_last, and `counters` has a zero for each block of outputs. The last
//        group of a block to finish then adds up its partial sums and updates y.
//
// Launch one group per TEAMS * EACH outputs, for each share of the terms.

#include "common/team.cl"
#include "portable/sum_terms.cl"
#include "common/matvec_share.cl"

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void matvec(Given given, __global element* a_buffer, __global element* x_buffer, __global element* y_buffer,
            __global number* partials
#if FUSED
            , __global uint* counters
#endif
) {
  const long first_output = given.first_output, outputs = given.outputs;
  __local number slots[EACH * ITEMS];
  __local uint notice[1];
  const Place place = own_place(ALONG_TERMS);
  const uint blocks = (outputs + TEAMS * EACH - 1) / (TEAMS * EACH), group = get_group_id(0);
  const long share_index = group / blocks, first = first_output + (long)(group % blocks) * TEAMS * EACH + place.team;

  for (int i = 0; i < EACH; i++) {
    const long output = first + i * TEAMS;
    const Span terms = overlap(share_of_terms(given, share_index), terms_of(LINES(a), make_span(output, output + 1)));
    const bool works = is_in_team() && output < first_output + outputs;
    slots[i * ITEMS + get_local_id(0)] = works ? sum_terms(LINES(a), false, VECTOR(x), output, terms, place.rank) : ZERO;
  }
  // A single group may be about to overwrite x.
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  add_over_teams(slots, EACH, place);
  for (int i = 0; i < EACH; i++) {
    const long output = first + i * TEAMS;
    if (is_in_team() && place.rank == 0 && output < first_output + outputs) {
      DELIVER(share_index, output, slots[i * ITEMS + get_local_id(0)]);
    }
  }

#if FUSED
  const uint shares = get_num_groups(0) / blocks;
  if (!arrives_last(counters + group % blocks, shares, notice)) return;
  add_partials(slots, EACH, place, partials + given.partials_offset, shares, outputs, first - first_output);
  for (int i = 0; i < EACH; i++) {
    const long output = first + i * TEAMS;
    if (is_in_team() && place.rank == 0 && output < first_output + outputs)
      update_element(VECTOR(y), output, to_number(given.alpha), slots[i * ITEMS + get_local_id(0)], to_number(given.beta));
  }
#endif
}
