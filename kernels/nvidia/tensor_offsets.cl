// Where a lane of the double-precision tensor cores finds its entries of a staged operand, which lie eight outer indices
// apart. The same instructions serve both modes.

#include "nvidia/ptx.cl"
#include "nvidia/shuffle.cl"
#include "nvidia/tile.cl"

// Keeps the compiler from working out again, for each load, what follows from an open mode.
INLINE uint pinned(int parameter, uint offset) { return parameter == EITHER ? shuffle_bits(offset, item_id(), 32) : offset; }
INLINE uint pinned_for_warp(int parameter, uint step) { return parameter == EITHER ? warp_min(step) : step; }

// If the depth fits one swizzled line, then in either mode the offsets repeat after a strip's width, that many lines further on.
#define OWN_OFFSETS (SWIZZLED && DEPTH * ELEMENT_BYTES <= 128 ? 16 / ELEMENT_BYTES : LARGER(ITEM_ROWS, WARP_COLS / 8))

typedef struct {
  uint at[OWN_OFFSETS];  // at k = 0
  uint along_k;          // 0 or 1, for a swizzled panel
  uint k_stride;         // the bytes from one k to the next, for a padded one
} Offsets;

// For `count` entries, from (outer, k). `parameter` is the operand's ALONG_K.
INLINE Offsets make_offsets(int parameter, bool along_k, int extent, int count, int outer, int k) {
  const uint first = staged_offset(along_k, extent, outer, k);
  Offsets offsets;
  UNROLL for (int i = 0; i < OWN_OFFSETS; i++) offsets.at[i] = i < count ? pinned(parameter, moved(first, along_k, extent, 8 * i, 0)) : 0;
  offsets.along_k = SWIZZLED ? pinned_for_warp(parameter, along_k) : 0;
  offsets.k_stride = SWIZZLED ? 0 : pinned_for_warp(parameter, staged_offset(along_k, extent, 0, 1));
  return offsets;
}

// What takes those offsets to a panel in local memory, and on to some k.
typedef struct { uint before, swizzle, after; } Move;

INLINE Move move_to(const Offsets* offsets, int extent, uint panel, int k) {
  const uint along = staged_offset(true, extent, 0, k), across = staged_offset(false, extent, 0, k), within = along % 128;
  const Move padded = {panel + k * offsets->k_stride, 0, 0};
  const Move swizzled = {panel, offsets->along_k * within, across + offsets->along_k * (along - within - across)};
  return SWIZZLED ? swizzled : padded;
}

INLINE element load_entry(const Offsets* offsets, Move move, int i) {
  return load_shared(((offsets->at[i % OWN_OFFSETS] + move.before) ^ move.swizzle) + move.after + i / OWN_OFFSETS * DEPTH * 128);
}
