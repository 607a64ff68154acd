// y = alpha (the rows of `partials` + the diagonal's term) + beta y. x may be y itself.
//
// Parameters: those of lines.cl and team.cl, and
// EACH  outputs per team
//
// Launch one group per TEAMS * EACH outputs.

#include "common/lines.cl"
#include "common/team.cl"

#define NO_DIAGONAL 0
#define UNIT_DIAGONAL 1
#define STORED_DIAGONAL 2
#define REAL_DIAGONAL 3

typedef struct {
  long first_output, outputs;
  scalar alpha, beta;
  LinesPlace a;
  VectorPlace x, y;
  long partials_offset, rows, diagonal;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void matvec_finish(Given given, __global element* a_buffer, __global element* x_buffer, __global element* y_buffer,
                   const __global number* partials) {
  const int diagonal = given.diagonal;
  __local number slots[EACH * ITEMS];
  const Place place = own_place(false);
  const long first = (long)get_group_id(0) * TEAMS * EACH + place.team;
  add_partials(slots, EACH, place, partials + given.partials_offset, given.rows, given.outputs, first);

  for (int i = 0; i < EACH; i++) {
    const long output = given.first_output + first + i * TEAMS;
    if (!is_in_team() || place.rank > 0 || first + i * TEAMS >= given.outputs) continue;
    number sum = slots[i * ITEMS + get_local_id(0)];
    if (diagonal == UNIT_DIAGONAL) sum += element_of(VECTOR(x), output);
    if (diagonal == STORED_DIAGONAL) sum = mul_add(entry_of(LINES(a), output, output), element_of(VECTOR(x), output), sum);
    if (diagonal == REAL_DIAGONAL) sum += real_part(entry_of(LINES(a), output, output)) * element_of(VECTOR(x), output);
    update_element(VECTOR(y), output, given.alpha, sum, given.beta);
  }
}
