// The main loop's multiplier for half precision on warp groups. It needs ALIGNED, a DEPTH of 64 or 128,
// and one column of warps with 16 rows each, in fours.

#include "nvidia/shuffle.cl"
#include "nvidia/tensor_layout.cl"
#include "nvidia/warp_group_ptx.cl"

#define STEP_DEPTH 16
#define SLICES 1

typedef struct { ulong a, b; } Fragments;

// Where a warp group's fragments lie in the panels of a stage, at k = 0.
typedef struct { uint a, b; } Reader;

INLINE Reader make_reader(WarpLane place, Modes modes) {
  // The shuffle tells the compiler that the whole warp has one value, as a descriptor needs.
  const Reader reader = {shuffle_bits(staged_offset(A_ALONG_K, TILE_M, place.warp_row / 4 * 64, 0), 0, 32), 0};
  return reader;
}

INLINE void load_fragments(Fragments* fragments, const Reader* reader, uint stage, int k) {
  fragments->a = descriptor(stage + reader->a + staged_offset(A_ALONG_K, TILE_M, 0, k));
  fragments->b = descriptor(stage + A_PANEL_BYTES + reader->b + staged_offset(B_ALONG_K, TILE_N, 0, k));
}

INLINE void multiply_slice(Sums* sums, const Fragments* fragments, int slice) {
  open_products();
  start_product(sums, fragments->a, fragments->b);
  commit_products();
}

INLINE void finish_products(Sums* sums) {
  AWAIT_PRODUCTS(0);
  // Keeps the compiler from reading a sum before the wait.
  EACH_SUM(i, j) __asm__ volatile("" : "+f"(sums->at[i][j]));
}
