// C = alpha A B^T + beta C straight from the caller's matrices, for any sizes.
// A is m x k, B is n x k, and C is column-major.
//
// WGD             the side of a tile, along m, n and k
// MDIMCD, NDIMCD  items along m and n
// MDIMAD, NDIMBD  items along the contiguous direction while loading A and B
// VWMD, VWND      adjacent elements that an item takes from A and from B
// KWID            unrolling along k
// PADA, PADB      spare columns in local memory
// Each count, and each count times its run, divides WGD.
//
// Launch one group of ITEMS per tile of C.

#define ITEMS (MDIMCD * NDIMCD)
#define ITEM_ROWS (WGD / MDIMCD)
#define ITEM_COLS (WGD / NDIMCD)

// The index of an item's i-th element, when `count` items take runs of `run` in turn.
#define DEALT(i, item, count, run) (((i) / (run) * (count) + (item)) * (run) + (i) % (run))

// Copies a tile to local memory as [k][outer], with zeros outside the matrix.
INLINE void load_tile(__local number* tile, int pitch, Strided matrix, int outers, int depth, int count, int run) {
  const int item = get_local_id(0);
  const bool along_k = matrix.row_step != 1;
  for (int pass = 0; pass < WGD * count / ITEMS; pass++) {
    const int line = pass * (ITEMS / count) + item / count;
    for (int i = 0; i < WGD / count; i++) {
      const int position = DEALT(i, item % count, count, run);
      const int outer = along_k ? line : position, k = along_k ? position : line;
      tile[k * pitch + outer] = entry_or_zero(matrix, outer, k, outers, depth);
    }
  }
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void gemm_direct(long m, long n, long k, scalar alpha, scalar beta, STRIDED_ARGUMENTS(a), STRIDED_ARGUMENTS(b),
                 __global element* c, long c_offset, long c_ld) {
  __local number a_tile[WGD * (WGD + PADA)], b_tile[WGD * (WGD + PADB)];
  const Corner corner = tile_corner(get_group_id(0), m, n, WGD, WGD);
  const int rows = clipped(m - corner.row, WGD), cols = clipped(n - corner.col, WGD);
  const int down = get_local_id(0) % MDIMCD, across = get_local_id(0) / MDIMCD;

  number sums[ITEM_COLS][ITEM_ROWS];
  UNROLL for (int j = 0; j < ITEM_COLS; j++) {
    UNROLL for (int i = 0; i < ITEM_ROWS; i++) sums[j][i] = ZERO;
  }

  for (long first_k = 0; first_k < k; first_k += WGD) {
    const int depth = clipped(k - first_k, WGD);
    load_tile(a_tile, WGD + PADA, starting_at(STRIDED(a), corner.row, first_k), rows, depth, MDIMAD, VWMD);
    load_tile(b_tile, WGD + PADB, starting_at(STRIDED(b), corner.col, first_k), cols, depth, NDIMBD, VWND);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int step = 0; step < WGD; step += KWID) {
      UNROLL for (int unrolled = 0; unrolled < KWID; unrolled++) {
        const __local number* a_line = a_tile + (step + unrolled) * (WGD + PADA);
        const __local number* b_line = b_tile + (step + unrolled) * (WGD + PADB);
        UNROLL for (int j = 0; j < ITEM_COLS; j++) {
          const number factor = b_line[DEALT(j, across, NDIMCD, VWND)];
          UNROLL for (int i = 0; i < ITEM_ROWS; i++)
            sums[j][i] = mul_add(a_line[DEALT(i, down, MDIMCD, VWMD)], factor, sums[j][i]);
        }
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  c += c_offset + corner.row + corner.col * c_ld;
  UNROLL for (int j = 0; j < ITEM_COLS; j++) {
    UNROLL for (int i = 0; i < ITEM_ROWS; i++) {
      const int row = DEALT(i, down, MDIMCD, VWMD), col = DEALT(j, across, NDIMCD, VWND);
      if (row < rows && col < cols) update(c, row + col * c_ld, alpha, sums[j][i], beta);
    }
  }
}
