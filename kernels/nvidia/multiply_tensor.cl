// The main loop's multiplier on the double-precision tensor cores. Single-precision operands
// are widened as they leave local memory.

#include "nvidia/ptx.cl"
#include "nvidia/tensor_layout.cl"
#include "nvidia/tensor_offsets.cl"

#define STEP_DEPTH 4
#define SLICES (BLOCK_ROWS * BLOCK_COLS)

typedef struct { number a[ITEM_ROWS], b[BLOCK_COLS]; } Fragments;

typedef struct {
  Offsets a, b;
  Modes modes;
} Reader;

INLINE Reader make_reader(WarpLane place, Modes modes) {
  Reader reader;
  reader.a = make_offsets(A_ALONG_K, modes.a.along_k, TILE_M, ITEM_ROWS, first_row(place), quad_lane(place));
  reader.b = make_offsets(B_ALONG_K, modes.b.along_k, TILE_N, BLOCK_COLS, place.warp_col * WARP_COLS + quad_id(place), quad_lane(place));
  reader.modes = modes;
  return reader;
}

// A negation that is not known to the compiler would take a turn on the tensor cores' own unit, so the sign bit is flipped.
INLINE number as_operand(element stored, int parameter, bool conjugate) {
  const number x = to_number(stored);
  if (parameter != EITHER) return conjugate_if(conjugate, x);
  return from_parts(real_part(x), as_double(as_uint2(imaginary_part(x)) ^ (uint2)(0, (uint)conjugate << 31)));
}

INLINE void load_fragments(Fragments* fragments, const Reader* reader, uint stage, int k) {
  const Move a = move_to(&reader->a, TILE_M, stage, k), b = move_to(&reader->b, TILE_N, stage + A_PANEL_BYTES, k);
  UNROLL for (int i = 0; i < ITEM_ROWS; i++) fragments->a[i] = as_operand(load_entry(&reader->a, a, i), A_CONJUGATE, reader->modes.a.conjugate);
  UNROLL for (int j = 0; j < BLOCK_COLS; j++) fragments->b[j] = as_operand(load_entry(&reader->b, b, j), B_CONJUGATE, reader->modes.b.conjugate);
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
