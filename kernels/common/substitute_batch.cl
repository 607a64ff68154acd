// Solves L X = alpha B in place for every member of a batch, with an item for each right-hand side. An upper triangle
// arrives as a lower one with negative steps.
//
// COLS  the most unknowns
//
// Other parameters and launch: those of each_position.cl, over one line with all the members' right-hand sides.

#include "common/each_position.cl"
#include "common/pivot.cl"
#include "common/batch_system.cl"

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void substitute_batch(Given given, const __global element* l, __global element* x) {
  const int n = given.unknowns;
  EACH_POSITION(position, given.members * given.sides) {
    const long member = position / given.sides;
    const __global element* column = l + given.l.offset + member * given.l.stride;
    __global element* side = x + given.x.offset + member * given.x.stride + AT(x, 0, position % given.sides);

    // The entries turn one place with each step, so that the loop needs no unrolling to stay in registers.
    number rest[COLS];
    UNROLL for (int i = 0; i < COLS; i++) rest[i] = i < n ? scaled(given.alpha, load(side, AT(x, i, 0))) : ZERO;
    NO_UNROLL for (int left = n; left > 0; left--, column += AT(l, 1, 1)) {
      const number solved = given.unit ? rest[0] : divided(rest[0], make_pivot(conjugate_if(given.conjugate, load(column, 0))));
      number entries[COLS];
      UNROLL for (int i = 1; i < COLS; i++) entries[i] = i < left ? load(column, AT(l, i, 0)) : ZERO;
      UNROLL for (int i = 1; i < COLS; i++) rest[i - 1] = i < left ? mul_add(conjugate_if(given.conjugate, entries[i]), -solved, rest[i]) : rest[i];
      rest[COLS - 1] = solved;
    }
    UNROLL for (int i = 0; i < COLS; i++) {
      if (i + n >= COLS) store(side, AT(x, i + n - COLS, 0), rest[i]);
    }
  }
}
