// C = alpha A B^T + beta C on a CPU, for any sizes. A is m x k, B is n x k, and C is column-major.
//
// Parameters: those of strip.cl, and
// BLOCK_ROWS   rows of A that are packed at a time; a multiple of STRIP_ROWS
// DEPTH        k that is packed at a time; a multiple of LANES
// PACKED_COLS  columns of B^T that are packed at a time; a multiple of COLUMNS
// B_ALONG_K    1 if B is contiguous along k
//
// Launch one group of one item per block of `block_rows` (at most BLOCK_ROWS) x `block_cols` of C.
// Half precision keeps its sums in local memory until the end, so there `block_cols` is at most
// PACKED_COLS.

// B keeps its own orientation, so that packing it is plain copying.
#define B_K_STEP (B_ALONG_K ? 1 : COLUMNS)
#define B_COL_STEP (B_ALONG_K ? B_PITCH : 1)
#define B_PITCH (DEPTH + LANES)

INLINE void pack_b(__local number* packed, Strided b, int cols, int depth) {
  const int padded_cols = (cols + COLUMNS - 1) / COLUMNS * COLUMNS;
  for (int col = cols; col < padded_cols; col++) {
    for (int k = 0; k < depth; k++) packed[col / COLUMNS * COLUMNS * B_PITCH + col % COLUMNS * B_COL_STEP + k * B_K_STEP] = ZERO;
  }
#if B_ALONG_K
  for (int col = 0; col < cols; col++) {
    const __global element* from = b.start + col * b.row_step;
    int k = 0;
#if !IS_COMPLEX
    for (; k + LANES <= depth; k += LANES) PASTE(vstore, LANES)(load_lanes(from + k, false).re, 0, packed + col * B_PITCH + k);
#endif
    for (; k < depth; k++) packed[col * B_PITCH + k] = conjugate_if(b.conjugate, load(from, k));
  }
#else
  for (int k = 0; k < depth; k++) {
    const __global element* from = b.start + k * b.col_step;
    int col = 0;
    for (; col + COLUMNS <= cols; col += COLUMNS) {
      number run[COLUMNS];
      UNROLL for (int j = 0; j < COLUMNS; j++) run[j] = conjugate_if(b.conjugate, load(from, col + j));
      UNROLL for (int j = 0; j < COLUMNS; j++) packed[col * B_PITCH + k * COLUMNS + j] = run[j];
    }
    for (int j = 0; col + j < cols; j++) packed[col * B_PITCH + k * COLUMNS + j] = conjugate_if(b.conjugate, load(from, col + j));
  }
#endif
}

// C = alpha tile + beta C, for the rows x cols of the tile that exist. `spare` holds one tile.
INLINE void update_tile(__global element* c, long ld, int rows, int cols, number alpha, const Tile* tile, number beta,
                        __local Lanes* spare) {
  if (rows < STRIP_ROWS || cols < COLUMNS || IS_HALF) {
    EACH_VECTOR(i, j) spare[j * VECTORS + i] = tile->at[j][i];
    NO_UNROLL for (int col = 0; col < min(cols, COLUMNS); col++) {
      NO_UNROLL for (int row = 0; row < min(rows, STRIP_ROWS); row++)
        update(c, row + col * ld, alpha, strip_entry(spare, row, col), beta);
    }
  } else if (is_zero(beta)) {
    EACH_VECTOR(i, j) store_lanes(c + j * ld + i * LANES, lanes_scaled(alpha, tile->at[j][i]));
  } else {
    EACH_VECTOR(i, j) {
      const Lanes old = lanes_scaled(beta, load_lanes(c + j * ld + i * LANES, false));
      store_lanes(c + j * ld + i * LANES, lanes_add(lanes_scaled(alpha, tile->at[j][i]), old));
    }
  }
}

__kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void cpu_gemm(long m, long n, long k, scalar alpha, scalar beta, STRIDED_ARGUMENTS(a), STRIDED_ARGUMENTS(b),
              __global element* c, long c_offset, long c_ld, int block_rows, int block_cols) {
  __local Lanes a_strips[BLOCK_ROWS / LANES * DEPTH], spare[COLUMNS * VECTORS];
  __local number b_packed[PACKED_COLS * B_PITCH] __attribute__((aligned(64)));
#if IS_HALF
  __local Lanes unfinished[BLOCK_ROWS / LANES * PACKED_COLS];
#endif
  const long down = (m + block_rows - 1) / block_rows, group = get_group_id(0);
  const long first_row = group % down * block_rows, first_col = group / down * block_cols;
  const int rows = clipped(m - first_row, block_rows), cols = clipped(n - first_col, block_cols);
  c += c_offset + first_row + first_col * c_ld;

  for (long first_k = 0; first_k < k; first_k += DEPTH) {
    const int depth = clipped(k - first_k, DEPTH);
    pack_strips(a_strips, DEPTH, starting_at(STRIDED(a), first_row, first_k), rows, depth);
    for (int col = 0; col < cols; col += COLUMNS) {
      const int packed_col = col % PACKED_COLS;
      if (packed_col == 0)
        pack_b(b_packed, starting_at(STRIDED(b), first_col + col, first_k), min(cols - col, PACKED_COLS), depth);
      for (int row = 0; row < rows; row += STRIP_ROWS) {
        Tile tile;
        EACH_VECTOR(i, j) tile.at[j][i] = lanes_zero();
        multiply_tile(&tile, a_strips + row / LANES * DEPTH, b_packed + packed_col * B_PITCH, B_K_STEP, B_COL_STEP, depth);
#if IS_HALF
        __local Lanes* kept = unfinished + row / LANES * PACKED_COLS + col * VECTORS;
        if (first_k > 0) {
          EACH_VECTOR(i, j) tile.at[j][i] = lanes_add(tile.at[j][i], kept[j * VECTORS + i]);
        }
        EACH_VECTOR(i, j) kept[j * VECTORS + i] = tile.at[j][i];
        if (first_k + depth < k) continue;
        const number factor = beta;
#else
        const number factor = first_k == 0 ? beta : from_real(1);
#endif
        update_tile(c + row + col * c_ld, c_ld, rows - row, cols - col, alpha, &tile, factor, spare);
      }
    }
  }
}
