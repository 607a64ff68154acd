// Copies a rows x depth matrix of any orientation into the form that gemm_tiled.cl reads: for
// each k, a line of `padded_rows` real parts, then as many imaginary ones. The padding is zero.
//
// PADTRA_TILE  a group is this many items square
// PADTRA_WPT   elements per item in each direction
// PADTRA_PAD   spare columns in local memory
//
// Launch one group per square of SIDE in the padded matrix.

#define SIDE (PADTRA_TILE * PADTRA_WPT)

__kernel __attribute__((reqd_work_group_size(PADTRA_TILE * PADTRA_TILE, 1, 1)))
void pad_transpose(long rows, long depth, STRIDED_ARGUMENTS(from), long padded_rows, long padded_depth,
                   __global real* to, long to_offset) {
  __local number tile[SIDE][SIDE + PADTRA_PAD];
  const long down = (padded_rows + SIDE - 1) / SIDE, group = get_group_id(0);
  const long first_row = group % down * SIDE, first_k = group / down * SIDE;
  const int x = get_local_id(0) % PADTRA_TILE, y = get_local_id(0) / PADTRA_TILE;

  const bool along_k = from_row_step != 1;
  for (int j = 0; j < PADTRA_WPT; j++) {
    for (int i = 0; i < PADTRA_WPT; i++) {
      const int position = i * PADTRA_TILE + x, line = j * PADTRA_TILE + y;
      const int row = along_k ? line : position, k = along_k ? position : line;
      tile[k][row] = entry_or_zero(STRIDED(from), first_row + row, first_k + k, rows, depth);
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  for (int j = 0; j < PADTRA_WPT; j++) {
    for (int i = 0; i < PADTRA_WPT; i++) {
      const int row = i * PADTRA_TILE + x, k = j * PADTRA_TILE + y;
      if (first_row + row >= padded_rows || first_k + k >= padded_depth) continue;
      __global real* target = to + to_offset + (first_k + k) * PARTS * padded_rows + first_row + row;
#if IS_COMPLEX
      target[0] = tile[k][row].x;
      target[padded_rows] = tile[k][row].y;
#else
      target[0] = tile[k][row];
#endif
    }
  }
}
