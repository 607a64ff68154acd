// The main loop's multiplier on the half-precision tensor cores. It needs a DEPTH of at
// least 32, and warps of a multiple of 16 columns.

#include "nvidia/ptx.cl"
#include "nvidia/tensor_layout.cl"

#define STEP_DEPTH 16
#define SLICES (BLOCK_ROWS * BLOCK_COLS)

typedef struct { uint4 a[BLOCK_ROWS], b[BLOCK_COLS / 2]; } Fragments;

// The line that this lane names to ldmatrix, of the 8 x 8 matrix at (outer, k).
#define LINE_OFFSET(operand, lane, outer, k) \
  (((outer) + (operand##_ALONG_K ? (lane) % 8 : 0)) * operand##_OUTER_STRIDE + \
   ((k) + (operand##_ALONG_K ? 0 : (lane) % 8)) * operand##_K_STRIDE)

INLINE uint a_fragment_offset(WarpLane place) {
  return LINE_OFFSET(A, place.lane, place.warp_row * WARP_ROWS + place.lane / 8 % 2 * 8, place.lane / 16 * 8);
}

INLINE uint b_fragment_offset(WarpLane place) {
  return LINE_OFFSET(B, place.lane, place.warp_col * WARP_COLS + place.lane / 16 * 8, place.lane / 8 % 2 * 8);
}

INLINE void load_fragments(Fragments* fragments, uint a, uint b) {
  UNROLL for (int i = 0; i < BLOCK_ROWS; i++) fragments->a[i] = load_matrices(a + 16 * i * A_OUTER_STRIDE, !A_ALONG_K);
  UNROLL for (int j = 0; j < BLOCK_COLS / 2; j++) fragments->b[j] = load_matrices(b + 16 * j * B_OUTER_STRIDE, !B_ALONG_K);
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
