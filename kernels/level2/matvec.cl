// A matrix-vector product in any storage, for GPUs. Neighbouring items read neighbouring entries.
//
// Parameters: those of lines.cl and team.cl, and
// EACH   outputs per team
// BATCH  terms that an item has in flight
// FUSED  1 if await.cl is included and `counters` has a zero for each block of outputs. The last
//        group of a block to finish then adds up its partial sums and updates y.
//
// Launch one group per TEAMS * EACH outputs, for each share of the terms.

// Adds BATCH terms, TEAM apart, of which those before `first + left` exist.
INLINE number add_batch(number sum, Lines a, Vector x, long output, long first, int left) {
  number entries[BATCH], factors[BATCH];
  UNROLL for (int i = 0; i < BATCH; i++) entries[i] = i * TEAM < left ? entry_of(a, output, first + i * TEAM) : ZERO;
  UNROLL for (int i = 0; i < BATCH; i++) factors[i] = i * TEAM < left ? element_of(x, first + i * TEAM) : ZERO;
  UNROLL for (int i = 0; i < BATCH; i++) sum = mul_add(entries[i], factors[i], sum);
  return sum;
}

INLINE number sum_terms(Lines a, Vector x, long output, Span terms, int rank) {
  number sum = ZERO;
  // A rank keeps to the same terms in every output, so that neighbouring outputs share cache lines.
  long first = terms.first + ((rank - terms.first) & (TEAM - 1));
  NO_UNROLL for (; first + (BATCH - 1) * TEAM < terms.end; first += BATCH * TEAM) sum = add_batch(sum, a, x, output, first, BATCH * TEAM);
  return first < terms.end ? add_batch(sum, a, x, output, first, terms.end - first) : sum;
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void matvec(MATVEC_ARGUMENTS, __global uint* counters) {
  __local number slots[EACH * ITEMS];
  __local uint notice[1];
  const Place place = own_place(ALONG_TERMS);
  const uint blocks = (outputs + TEAMS * EACH - 1) / (TEAMS * EACH), group = get_group_id(0);
  const long share_index = group / blocks, first = first_output + (long)(group % blocks) * TEAMS * EACH + place.team;

  for (int i = 0; i < EACH; i++) {
    const long output = first + i * TEAMS;
    const Span terms = overlap(SHARE_OF_TERMS(share_index), terms_of(LINES(a), make_span(output, output + 1)));
    const bool works = is_in_team() && output < first_output + outputs;
    slots[i * ITEMS + get_local_id(0)] = works ? sum_terms(LINES(a), VECTOR(x), output, terms, place.rank) : ZERO;
  }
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
  add_partials(slots, EACH, place, partials, shares, outputs, first - first_output);
  for (int i = 0; i < EACH; i++) {
    const long output = first + i * TEAMS;
    if (is_in_team() && place.rank == 0 && output < first_output + outputs)
      update(y_buffer, y_offset + output * y_step, alpha, slots[i * ITEMS + get_local_id(0)], beta);
  }
#endif
}
