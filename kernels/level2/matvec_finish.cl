// y = alpha (the rows of `partials` + the diagonal's term) + beta y. x may be y itself.
//
// Parameters: those of lines.cl and team.cl, and
// EACH  outputs per team
//
// Launch one group per TEAMS * EACH outputs.

#define NO_DIAGONAL 0
#define UNIT_DIAGONAL 1
#define STORED_DIAGONAL 2
#define REAL_DIAGONAL 3

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void matvec_finish(long first_output, long outputs, scalar alpha, scalar beta, LINES_ARGUMENTS(a), VECTOR_ARGUMENTS(x),
                   VECTOR_ARGUMENTS(y), const __global number* partials, int rows, int diagonal) {
  __local number slots[EACH * ITEMS];
  const Place place = own_place(false);
  const long first = (long)get_group_id(0) * TEAMS * EACH + place.team;
  add_partials(slots, EACH, place, partials, rows, outputs, first);

  for (int i = 0; i < EACH; i++) {
    const long output = first_output + first + i * TEAMS;
    if (!is_in_team() || place.rank > 0 || first + i * TEAMS >= outputs) continue;
    number sum = slots[i * ITEMS + get_local_id(0)];
    if (diagonal == UNIT_DIAGONAL) sum += element_of(VECTOR(x), output);
    if (diagonal == STORED_DIAGONAL) sum = mul_add(entry_of(LINES(a), output, output), element_of(VECTOR(x), output), sum);
    if (diagonal == REAL_DIAGONAL) sum += real_part(entry_of(LINES(a), output, output)) * element_of(VECTOR(x), output);
    update(y_buffer, y_offset + output * y_step, alpha, sum, beta);
  }
}
