// C = alpha A B + beta C, with C column-major, for any sizes with k > 0.
// Parameters: those of tile.cl and of the multiplier. Launch one group of ITEMS per tile of C.

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_gemm(long m, long n, long k, scalar alpha, scalar beta,
                 const __global element* a, long a_offset, long a_ld,
                 const __global element* b, long b_offset, long b_ld,
                 __global element* c, long c_offset, long c_ld) {
  __local uint4 pipeline[PIPELINE_BYTES / 16];
  const Corner corner = tile_corner(get_group_id(0), m, n, TILE_M, TILE_N);
  const int rows = clipped(m - corner.row, TILE_M), cols = clipped(n - corner.col, TILE_N);

  Sums sums;
  EACH_SUM(i, j) sums.at[i][j] = ZERO;
  accumulate(&sums, shared_address(pipeline), make_panel(A_ALONG_K, a + a_offset, a_ld, corner.row, rows),
             make_panel(B_ALONG_K, b + b_offset, b_ld, corner.col, cols), 0, k, true);

  const Window tile = make_window(c + c_offset + corner.row + corner.col * c_ld, c_ld, false, rows, cols);
  scale_sums(&sums, to_number(alpha));
  if (!is_zero(to_number(beta))) add_window(&sums, to_number(beta), tile);
  store_window(&sums, tile);
}
