// Lets several groups share a tile, each with a part of k, where whole tiles would leave much of the device idle.
//
// The first groups take a whole tile each. Then come the first parts of the other tiles, their second parts, and so on.
// Parts form teams. The last of a team to finish adds up its sums, in the order of k, and takes them on to a team of
// teams. So no group waits for another, and the result does not depend on which was last.

#include "common/task.cl"
#include "nvidia/bundles.cl"

#define TEAM 8

typedef struct {
  long whole_tiles, shared_tiles;  // the rest matter only if some are shared
  long parts, depth;  // the last part has what is left of k
  long offset;        // of the parts' sums in their buffer, in bytes
} Sharing;

typedef struct { uint tile, part, parts; } Share;

INLINE Share own_share(Sharing sharing) {
  const uint group = get_group_id(0), whole = sharing.whole_tiles, shared = sharing.shared_tiles;
  Share share;
  share.part = 0;
  share.parts = 1;
  if (group >= whole) {
    share.part = (group - whole) / shared;
    share.parts = sharing.parts;
  }
  share.tile = group - share.part * shared;
  return share;
}

INLINE Task part_of(Task task, Share share, Sharing sharing) {
  if (share.parts == 1) return task;
  // A listed member that only scales C has no k.
  task.first_k = min(share.part * sharing.depth, task.end_k);
  if (share.part + 1 < share.parts) task.end_k = min(task.first_k + sharing.depth, task.end_k);
  return task;
}

// Small tiles have the registers to load several parts at a time.
#define LOADED_TOGETHER (BUNDLES >= 16 ? 1 : BUNDLES >= 8 ? 2 : 4)
// Each part has a slot for its sums.
#define SLOT (BUNDLES * ITEMS)

INLINE void add_slots(Sums* sums, const __global Bundle* slots, uint first, uint end, uint step) {
  NO_UNROLL for (uint next = first; next < end; next += LOADED_TOGETHER * step) {
    Bundle loaded[LOADED_TOGETHER][BUNDLES];
    UNROLL for (int turn = 0; turn < LOADED_TOGETHER; turn++) {
      const __global Bundle* slot = slots + (next + turn * step < end ? next + turn * step : next) * SLOT;
      UNROLL for (int index = 0; index < BUNDLES; index++) loaded[turn][index] = slot[index * ITEMS];
    }
    UNROLL for (int turn = 0; turn < LOADED_TOGETHER; turn++) {
      UNROLL for (int n = 0; n < BUNDLES * PER_BUNDLE; n++)
        NTH_SUM(n) += turn == 0 || next + turn * step < end ? loaded[turn][n / PER_BUNDLE].at[n % PER_BUNDLE] : -ZERO;
    }
  }
}

// Whether this group is the one that ends with the tile's total in `sums`. There is a counter for each slot.
INLINE bool gathers_parts(Sums* sums, Share share, Sharing sharing, __global char* scratch, __global uint* counters, __local uint* notice) {
  const uint first_slot = (share.tile - sharing.whole_tiles) * share.parts;
  __global Bundle* slots = (__global Bundle*)(scratch + sharing.offset) + (ulong)first_slot * SLOT + item_id();
  uint own = share.part;
  NO_UNROLL for (uint step = 1, level = 0; step < share.parts; step *= TEAM, level++) {
    const uint first = own & -(step * TEAM), end = min(first + step * TEAM, share.parts);
    const uint members = (end - first + step - 1) / step;
    if (members == 1) continue;
    store_bundles(sums, slots + own * SLOT);
    if (!arrives_last(counters + first_slot + first + level, members, notice)) return false;
    EACH_SUM(i, j) sums->at[i][j] = -ZERO;
    add_slots(sums, slots, first, end, step);
    own = first;
  }
  return true;
}
