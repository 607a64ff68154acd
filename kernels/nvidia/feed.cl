// An item's share of copying one operand into local memory, stage after stage.
//
// The group covers a few whole contiguous lines per pass, a piece per item. Pieces beyond the
// operand's outer edge are skipped: what they leave in local memory reaches only unused sums.

#include "nvidia/ptx.cl"
#include "nvidia/tile.cl"

// The part of an operand that a tile needs.
typedef struct {
  const __global element* matrix;
  long ld;
  long first;  // the first outer index
  int extent;  // outer indices that exist
} Panel;

INLINE Panel make_panel(const __global element* matrix, long ld, long first, int extent) {
  const Panel panel = {matrix, ld, first, extent};
  return panel;
}

#define PIECES_PER_LINE(along_k, tile) (((along_k) ? DEPTH : (tile)) / PIECE(along_k))
#define PASSES(along_k, tile) ((DEPTH * (tile) / PIECE(along_k) + ITEMS - 1) / ITEMS)

// No asynchronous copy is as small as one half, so such pieces wait in registers until their stage is complete.
#define HOLDS_PIECES (IS_HALF && !ALIGNED)

typedef struct {
#if HOLDS_PIECES
  uint held[PASSES(true, LARGER(TILE_M, TILE_N))];
#endif
  const __global element* next;
  long to_next_pass, to_next_stage;  // bytes
  uint target, target_step;          // of the first pass within a stage, and from pass to pass
  int k, k_step;                     // the same
  int passes;                        // those that lie inside the operand and the stage
  bool is_uniform;                   // whether that is known to be all of them or none
  bool along_k;
  int tile;
} Feed;

// A feed whose first stage starts at `first_k`, and each later one `k_step` further. `parameter` is the operand's ALONG_K.
INLINE Feed make_feed(int parameter, bool along_k, int tile, Panel panel, uint target, long first_k, int k_step) {
  const uint id = item_id(), along = PIECES_PER_LINE(true, tile), across = PIECES_PER_LINE(false, tile);
  const int lines = along_k ? ITEMS / along : ITEMS / across, line = along_k ? id / along : id / across;
  const int position = (along_k ? id % along : id % across) * PIECE(along_k), outer = along_k ? line : position;
  Feed feed;
  feed.along_k = along_k;
  feed.tile = tile;
  feed.k = along_k ? position : line;
  feed.k_step = along_k ? 0 : lines;
  feed.target = target + staged_offset(along_k, tile, outer, feed.k);
  feed.target_step = lines * LINE_BYTES(along_k, tile);
  feed.next = panel.matrix + ((along_k ? panel.first : first_k) + line) * panel.ld + (along_k ? first_k : panel.first) + position;
  feed.to_next_pass = lines * panel.ld * ELEMENT_BYTES;
  feed.to_next_stage = k_step * ELEMENT_BYTES * (along_k ? 1 : panel.ld) - (PASSES(parameter, tile) - 1) * feed.to_next_pass;
  feed.is_uniform = parameter == 0 && DEPTH % (ITEMS / across) == 0;
  const uint wanted_lines = max((along_k ? panel.extent : outer < panel.extent ? DEPTH : 0) - line, 0) + lines - 1;
  feed.passes = along_k ? wanted_lines / (ITEMS / along) : wanted_lines / (ITEMS / across);
  return feed;
}

// A pass of very few lines starts in the middle of the swizzle's pattern.
INLINE uint swizzle_of_pass(bool along_k, uint tile, int pass) {
  return swizzle_of(along_k, tile, pass * (ITEMS / PIECES_PER_LINE(along_k, tile)) * LINE_BYTES(along_k, tile));
}

INLINE uint target_of(const Feed* feed, int pass, uint stage) {
  const uint swizzle = feed->along_k ? swizzle_of_pass(true, feed->tile, pass) : swizzle_of_pass(false, feed->tile, pass);
  return ((stage + feed->target) ^ swizzle) + pass * feed->target_step;
}

// Starts one of `passes` copies of `bytes` into the stage at `stage`. In a `ragged` stage, k from `depth` on is zero.
INLINE void feed_pass(Feed* feed, int pass, int passes, int bytes, uint stage, bool ragged, int depth) {
  const bool wanted = (feed->is_uniform ? 0 : pass) < feed->passes, readable = !ragged || feed->k + pass * feed->k_step < depth;
#if HOLDS_PIECES
  feed->held[pass] = load_half_bits(feed->next, wanted && readable);
#else
  copy_async(bytes, target_of(feed, pass, stage), feed->next, wanted, readable);
#endif
  feed->next = advanced(feed->next, pass == passes - 1 ? feed->to_next_stage : feed->to_next_pass);
}

#if HOLDS_PIECES
// ITEMS must divide the panel's elements.
INLINE void store_held(const Feed* feed, int passes, uint stage) {
  UNROLL for (int pass = 0; pass < passes; pass++) store_half_bits(target_of(feed, pass, stage), feed->held[pass]);
}
#endif
