// The main loop's multiplier on the double-precision tensor cores. Single-precision operands
// are widened as they leave local memory.
//
// A_CONJUGATE, B_CONJUGATE  1 to conjugate that operand

#include "nvidia/ptx.cl"
#include "nvidia/tensor_layout.cl"

#define STEP_DEPTH 4
#define SLICES (BLOCK_ROWS * BLOCK_COLS)

typedef struct { number a[ITEM_ROWS], b[BLOCK_COLS]; } Fragments;

INLINE uint a_fragment_offset(WarpLane place) { return first_row(place) * A_OUTER_STRIDE + quad_lane(place) * A_K_STRIDE; }

INLINE uint b_fragment_offset(WarpLane place) {
  return (place.warp_col * WARP_COLS + quad_id(place)) * B_OUTER_STRIDE + quad_lane(place) * B_K_STRIDE;
}

INLINE void load_fragments(Fragments* fragments, uint a, uint b) {
  UNROLL for (int i = 0; i < ITEM_ROWS; i++)
    fragments->a[i] = conjugate_if(A_CONJUGATE, to_number(load_shared(a + 8 * i * A_OUTER_STRIDE)));
  UNROLL for (int j = 0; j < BLOCK_COLS; j++)
    fragments->b[j] = conjugate_if(B_CONJUGATE, to_number(load_shared(b + 8 * j * B_OUTER_STRIDE)));
}

// Adds a product of depth 4 to the warp's 16 x 8 block (row, col).
INLINE void multiply_block(Sums* sums, int row, int col, number a_top, number a_bottom, number b) {
  number* top = &sums->at[2 * row][2 * col];
  number* bottom = &sums->at[2 * row + 1][2 * col];
#if IS_COMPLEX
  double4 re = mma_16x8x4(a_top.x, a_bottom.x, b.x, (double4)(top[0].x, top[1].x, bottom[0].x, bottom[1].x));
  double4 im = mma_16x8x4(a_top.x, a_bottom.x, b.y, (double4)(top[0].y, top[1].y, bottom[0].y, bottom[1].y));
  re = mma_16x8x4(a_top.y, a_bottom.y, -b.y, re);
  im = mma_16x8x4(a_top.y, a_bottom.y, b.x, im);
  top[0] = (number)(re.s0, im.s0);
  top[1] = (number)(re.s1, im.s1);
  bottom[0] = (number)(re.s2, im.s2);
  bottom[1] = (number)(re.s3, im.s3);
#else
  const double4 c = mma_16x8x4(a_top, a_bottom, b, (double4)(top[0], top[1], bottom[0], bottom[1]));
  top[0] = c.s0;
  top[1] = c.s1;
  bottom[0] = c.s2;
  bottom[1] = c.s3;
#endif
}

INLINE void multiply_slice(Sums* sums, const Fragments* fragments, int slice) {
  const int row = slice / BLOCK_COLS, col = slice % BLOCK_COLS;
  multiply_block(sums, row, col, fragments->a[2 * row], fragments->a[2 * row + 1], fragments->b[col]);
}
