// Passes a tile's sums to another group through scratch memory, unrounded.

#include "nvidia/tile.cl"

// An item's sums move in bundles of 16 bytes, taken in the order of the tensor cores' registers. They lie ITEMS apart.
#define PER_BUNDLE (16 / NUMBER_BYTES)
#define BUNDLES (ITEM_ROWS * ITEM_COLS / PER_BUNDLE)
#define NTH_SUM(n) sums->at[(n) / 2 % ITEM_ROWS][(n) / (2 * ITEM_ROWS) * 2 + (n) % 2]

typedef struct { number at[PER_BUNDLE]; } __attribute__((aligned(16))) Bundle;

INLINE void store_bundles(const Sums* sums, __global Bundle* first) {
  UNROLL for (int index = 0; index < BUNDLES; index++) {
    Bundle bundle;
    UNROLL for (int n = 0; n < PER_BUNDLE; n++) bundle.at[n] = NTH_SUM(index * PER_BUNDLE + n);
    first[index * ITEMS] = bundle;
  }
}

INLINE void load_bundles(Sums* sums, const __global Bundle* first) {
  UNROLL for (int index = 0; index < BUNDLES; index++) {
    const Bundle bundle = first[index * ITEMS];
    UNROLL for (int n = 0; n < PER_BUNDLE; n++) NTH_SUM(index * PER_BUNDLE + n) = bundle.at[n];
  }
}
