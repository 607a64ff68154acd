// The main loop's multiplier on the single-precision units, for real and complex numbers.
// A warp's lanes stand 8 down by 4 across, and each owns runs of 16 bytes of both panels.

#include "nvidia/ptx.cl"
#include "nvidia/tile.cl"

#define STEP_DEPTH 1
#define RUN (16 / ELEMENT_BYTES)
#define SLICES ITEM_COLS

// sums.at[i][j] lies at (first_row + row_shift(i), first_col + col_shift(j)) in the tile.
INLINE int first_row(WarpLane place) { return place.warp_row * WARP_ROWS + place.lane / 2 % 8 * RUN; }
INLINE int first_col(WarpLane place) { return place.warp_col * WARP_COLS + (place.lane / 16 * 2 + place.lane % 2) * RUN; }
INLINE int row_shift(int i) { return i / RUN * 8 * RUN + i % RUN; }
INLINE int col_shift(int j) { return j / RUN * 4 * RUN + j % RUN; }

typedef struct { number a[ITEM_ROWS], b[ITEM_COLS]; } Fragments;

// Where a lane's fragments lie in the panels of a stage, at k = 0.
typedef struct { uint a, b; } Reader;

INLINE Reader make_reader(WarpLane place, Modes modes) {
  const Reader reader = {first_row(place) * ELEMENT_BYTES, first_col(place) * ELEMENT_BYTES};
  return reader;
}

INLINE void load_run(number* run, uint at, bool conjugate) {
  const float4 x = load_shared_floats(at);
#if IS_COMPLEX
  run[0] = conjugate_if(conjugate, x.lo);
  run[1] = conjugate_if(conjugate, x.hi);
#else
  run[0] = x.s0;
  run[1] = x.s1;
  run[2] = x.s2;
  run[3] = x.s3;
#endif
}

INLINE void load_fragments(Fragments* fragments, const Reader* reader, uint stage, int k) {
  const uint a = stage + reader->a + k * K_STRIDE(A_ALONG_K, TILE_M), b = stage + A_PANEL_BYTES + reader->b + k * K_STRIDE(B_ALONG_K, TILE_N);
  UNROLL for (int i = 0; i < ITEM_ROWS; i += RUN) load_run(&fragments->a[i], a + 8 * i * ELEMENT_BYTES, A_CONJUGATE);
  UNROLL for (int j = 0; j < ITEM_COLS; j += RUN) load_run(&fragments->b[j], b + 4 * j * ELEMENT_BYTES, B_CONJUGATE);
}

// Odd columns run upwards, so that each product shares a register with the one before it.
INLINE void multiply_slice(Sums* sums, const Fragments* fragments, int j) {
  UNROLL for (int turn = 0; turn < ITEM_ROWS; turn++) {
    const int i = j % 2 ? ITEM_ROWS - 1 - turn : turn;
    sums->at[i][j] = mul_add(fragments->a[i], fragments->b[j], sums->at[i][j]);
  }
}
