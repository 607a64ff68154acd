// The main loop's multiplier for half precision on warp groups. It needs ALIGNED, a DEPTH of 64,
// and one column of warps with 16 rows each, in fours.

#include "nvidia/shuffle.cl"
#include "nvidia/warp_group_ptx.cl"

#define STEP_DEPTH 16
#define SLICES 1

typedef struct { ulong a, b; } Fragments;

// The shuffle tells the compiler that the whole warp has one value, as a descriptor needs.
INLINE uint a_fragment_offset(WarpLane place) { return shuffle_bits(staged_offset(A_ALONG_K, TILE_M, place.warp_row / 4 * 64, 0), 0, 32); }

INLINE uint b_fragment_offset(WarpLane place) { return 0; }

INLINE void load_fragments(Fragments* fragments, uint a, uint b) {
  fragments->a = descriptor(a);
  fragments->b = descriptor(b);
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
