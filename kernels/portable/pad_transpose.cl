// Copies a rows x depth matrix of any orientation into the form that gemm_tiled.cl reads: for
// each k, a line of `padded_rows` real parts, then as many imaginary ones. The padding is zero.
//
// Parameters: those of square.cl, and
// STAGED  1 to transpose through local memory, 0 to leave that to the cache
//
// Launch one group per square of SIDE in the padded matrix.

#include "portable/square.cl"

typedef struct {
  long rows, depth;
  StridedPlace from;
  long padded_rows, padded_depth, to_offset;
} Given;

__kernel
#if STAGED
__attribute__((reqd_work_group_size(ITEMS, 1, 1)))
#endif
void pad_transpose(Given given, const __global element* from, __global real* to) {
  const long rows = given.rows, depth = given.depth, padded_rows = given.padded_rows;
  const uint down = (padded_rows + SIDE - 1) / SIDE, group = get_group_id(0);
  const long first_row = (long)(group % down) * SIDE, first_k = (long)(group / down) * SIDE;
  const Strided corner = starting_at(STRIDED(from), first_row, first_k);
  const int own_rows = clipped(rows - first_row, SIDE), own_depth = clipped(depth - first_k, SIDE);
#if STAGED
  __local number tile[SIDE][SIDE + PADTRA_PAD];
  number values[PASSES];
  load_square(values, corner, own_rows, own_depth);
  share_square(tile, values, given.from.row_step != 1);
#define VALUE_AT(position, line) tile[line][position]
#else
#define VALUE_AT(position, line) entry_or_zero(corner, position, line, own_rows, own_depth)
#endif

  const int positions = clipped(padded_rows - first_row, SIDE), lines = clipped(given.padded_depth - first_k, SIDE);
  to += given.to_offset + first_k * PARTS * padded_rows + first_row;
  EACH_PASS(if (position < positions && line < lines) {
    const number value = VALUE_AT(position, line);
    to[line * PARTS * padded_rows + position] = real_part(value);
    if (IS_COMPLEX) to[(line * PARTS + 1) * padded_rows + position] = imaginary_part(value);
  })
}
