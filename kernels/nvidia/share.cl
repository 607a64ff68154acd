// Lets several groups share a tile, each with a part of k, where whole tiles would leave much of the device idle.
//
// The first groups take a whole tile each. Then come the first parts of the other tiles, their second parts, and so on.
// Parts form teams. The last of a team to finish adds up its sums, in the order of k, and takes them on to a team of
// teams. So no group waits for another, and the result does not depend on which was last.

#include "common/product.cl"
#include "nvidia/tile.cl"

#define TEAM 8
#define SUMS_PER_ITEM (ITEM_ROWS * ITEM_COLS)
// Small tiles have the registers to load several parts at a time.
#define LOADED_TOGETHER (SUMS_PER_ITEM * PARTS >= 32 ? 1 : SUMS_PER_ITEM * PARTS >= 16 ? 4 : TEAM)

typedef struct {
  long whole_tiles, shared_tiles;
  long parts, depth;  // the last part has what is left of k
  long offset;        // of the parts' sums in their buffer, in bytes
} Sharing;

typedef struct { uint tile, part, parts; } Share;

INLINE Share own_share(Sharing sharing) {
  const uint group = get_group_id(0), whole = sharing.whole_tiles, shared = sharing.shared_tiles;
  Share share;
  share.part = group < whole ? 0 : (group - whole) / shared;
  share.parts = group < whole ? 1 : sharing.parts;
  share.tile = group - share.part * shared;
  return share;
}

INLINE Task part_of(Task task, Share share, Sharing sharing) {
  // A listed member that only scales C has no k.
  task.first_k = min(share.part * sharing.depth, task.end_k);
  if (share.part + 1 < share.parts) task.end_k = min(task.first_k + sharing.depth, task.end_k);
  return task;
}

// Each part has a slot, in which an item's sums lie ITEMS apart.
#define SLOT (SUMS_PER_ITEM * ITEMS)
#define IN_SLOT(i, j) (((j) * ITEM_ROWS + (i)) * ITEMS)

INLINE void add_slots(Sums* sums, const __global number* slots, uint first, uint end, uint step) {
  NO_UNROLL for (uint next = first; next < end; next += LOADED_TOGETHER * step) {
    UNROLL for (int turn = 0; turn < LOADED_TOGETHER; turn++) {
      const uint part = next + turn * step;
      const __global number* slot = slots + part * SLOT;
      EACH_SUM(i, j) sums->at[i][j] += turn == 0 || part < end ? slot[IN_SLOT(i, j)] : -ZERO;
    }
  }
}

// Whether this group is the one that ends with the tile's total in `sums`. There is a counter for each slot.
INLINE bool gathers_parts(Sums* sums, Share share, Sharing sharing, __global char* scratch, __global uint* counters, __local uint* notice) {
  const uint first_slot = (share.tile - sharing.whole_tiles) * share.parts;
  __global number* slots = (__global number*)(scratch + sharing.offset) + (ulong)first_slot * SLOT + item_id();
  uint own = share.part;
  NO_UNROLL for (uint step = 1, level = 0; step < share.parts; step *= TEAM, level++) {
    const uint first = own & -(step * TEAM), end = min(first + step * TEAM, share.parts);
    const uint members = (end - first + step - 1) / step;
    if (members == 1) continue;
    EACH_SUM(i, j) slots[own * SLOT + IN_SLOT(i, j)] = sums->at[i][j];
    if (!arrives_last(counters + first_slot + first + level, members, notice)) return false;
    EACH_SUM(i, j) sums->at[i][j] = -ZERO;
    add_slots(sums, slots, first, end, step);
    own = first;
  }
  return true;
}
