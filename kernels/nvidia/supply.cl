// Lets the main loop run on an operand that other groups are still writing.
//
// They have tiles of this shape, whose columns are the reader's k. Each of their warps adds one to a counter when its
// part is stored, and a column of warps does so only after the stores of all columns before it. So every WARPS_M
// signals stand for WARP_COLS more of k.

#include "nvidia/shuffle.cl"
#include "nvidia/tile.cl"

typedef struct {
  const __global uint* counter;
  uint signals;  // it is at least this once all of k is there
  int missing;   // the stages at the end that are not known to be there
} Supply;

INLINE Supply supply_of(const __global uint* counter, uint tiles) {
  const Supply supply = {counter, tiles * WARPS_M * WARPS_N, tiles * (TILE_N / DEPTH)};
  return supply;
}

INLINE Supply whole_supply(void) { return supply_of(0, 0); }

// Waits until the warp may copy the stage that has `later` stages after it. If that is negative, there is no such stage.
INLINE void await_supply(Supply* supply, int later) {
  while (supply->missing > max(later, 0)) {
    // Taking the least tells the compiler that the lanes stay together.
    const uint columns = (supply->signals - min(warp_min(load_acquire(supply->counter)), supply->signals) + WARPS_M - 1) / WARPS_M;
    supply->missing = (columns * WARP_COLS + DEPTH - 1) / DEPTH;
  }
}

INLINE void signal_supply(__global uint* counter) {
  sync_warp();
  if (item_id() % 32 == 0) add_one_release(counter);
}
