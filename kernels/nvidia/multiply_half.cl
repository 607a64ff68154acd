// The main loop's multiplier on the half-precision tensor cores. It needs a DEPTH of at
// least 32, and warps of a multiple of 16 columns.

#include "nvidia/ptx.cl"
#include "nvidia/tensor_layout.cl"

#define STEP_DEPTH 16
#define SLICES (BLOCK_ROWS * BLOCK_COLS)

typedef struct { uint4 a[BLOCK_ROWS], b[BLOCK_COLS / 2]; } Fragments;

// The line that this lane names to ldmatrix, of the 8 x 8 matrix at (outer, k).
INLINE uint line_offset(bool along_k, int extent, int lane, int outer, int k) {
  return staged_offset(along_k, extent, outer + (along_k ? lane % 8 : 0), k + (along_k ? 0 : lane % 8));
}

// Where a lane's fragments lie in the panels of a stage, at k = 0.
typedef struct { uint a, b; } Reader;

INLINE Reader make_reader(WarpLane place, Modes modes) {
  const int lane = place.lane;
  const Reader reader = {line_offset(A_ALONG_K, TILE_M, lane, place.warp_row * WARP_ROWS + lane / 8 % 2 * 8, lane / 16 * 8),
                         line_offset(B_ALONG_K, TILE_N, lane, place.warp_col * WARP_COLS + lane / 16 * 8, lane / 8 % 2 * 8)};
  return reader;
}

INLINE void load_fragments(Fragments* fragments, const Reader* reader, uint stage, int k) {
  const uint a = stage + reader->a, b = stage + A_PANEL_BYTES + reader->b;
  UNROLL for (int i = 0; i < BLOCK_ROWS; i++) fragments->a[i] = load_matrices(moved(a, A_ALONG_K, TILE_M, 16 * i, k), !A_ALONG_K);
  UNROLL for (int j = 0; j < BLOCK_COLS / 2; j++) fragments->b[j] = load_matrices(moved(b, B_ALONG_K, TILE_N, 16 * j, k), !B_ALONG_K);
}

INLINE void multiply_slice(Sums* sums, const Fragments* fragments, int slice) {
  const int row = slice / BLOCK_COLS, col = slice % BLOCK_COLS;
  number* top = &sums->at[2 * row][2 * col];
  number* bottom = &sums->at[2 * row + 1][2 * col];
  const uint4 pair = fragments->b[col / 2];
  const float4 c = mma_16x8x16(fragments->a[row], col % 2 ? pair.hi : pair.lo, (float4)(top[0], top[1], bottom[0], bottom[1]));
  top[0] = c.s0;
  top[1] = c.s1;
  bottom[0] = c.s2;
  bottom[1] = c.s3;
}
