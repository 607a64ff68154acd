// An item's share of copying one operand into local memory, stage after stage.
//
// The group covers a few whole contiguous lines per pass, a piece per item. Pieces beyond the
// operand's outer edge are skipped: what they leave in local memory reaches only unused sums.

#include "nvidia/ptx.cl"
#include "nvidia/tile.cl"

// The part of an operand that a tile needs.
typedef struct {
  const __global element* start;  // the first outer index, at k = 0
  long ld;
  int extent;                     // outer indices that exist
} Panel;

INLINE Panel make_panel(bool along_k, const __global element* matrix, long ld, long first, int extent) {
  Panel panel;
  panel.start = matrix + (along_k ? first * ld : first);
  panel.ld = ld;
  panel.extent = extent;
  return panel;
}

#define PIECES_PER_LINE(along_k, tile) (((along_k) ? DEPTH : (tile)) / PIECE(along_k))
#define LINES_PER_PASS(along_k, tile) (ITEMS / PIECES_PER_LINE(along_k, tile))
#define PASSES(along_k, tile) ((DEPTH * (tile) / PIECE(along_k) + ITEMS - 1) / ITEMS)

// No asynchronous copy is as small as one half, so such pieces wait in registers until their stage is complete.
#define HOLDS_PIECES (IS_HALF && !ALIGNED)

typedef struct {
#if HOLDS_PIECES
  uint held[PASSES(true, TILE_M > TILE_N ? TILE_M : TILE_N)];
#endif
  const __global element* next;
  long to_next_pass, to_next_stage;  // bytes
  uint target;  // of the first pass, within a stage
  int k;        // of the first pass, within a stage
  int passes;   // those that lie inside the operand
} Feed;

// A feed whose first stage starts at `first_k`, and each later one `k_step` further.
INLINE Feed make_feed(bool along_k, int tile, Panel panel, uint target, long first_k, int k_step) {
  const int lines = LINES_PER_PASS(along_k, tile);
  const int line = item_id() / PIECES_PER_LINE(along_k, tile);
  const int position = item_id() % PIECES_PER_LINE(along_k, tile) * PIECE(along_k);
  const int outer = along_k ? line : position;
  Feed feed;
  feed.k = along_k ? position : line;
  feed.target = target + staged_offset(along_k, tile, outer, feed.k);
  feed.next = panel.start + (along_k ? line * panel.ld + first_k : (first_k + line) * panel.ld) + position;
  feed.to_next_pass = lines * panel.ld * ELEMENT_BYTES;
  feed.to_next_stage =
      (along_k ? k_step : k_step * panel.ld) * ELEMENT_BYTES - (PASSES(along_k, tile) - 1) * feed.to_next_pass;
  if (along_k) feed.passes = (panel.extent - line + lines - 1) / lines;
  else feed.passes = outer < panel.extent;
  return feed;
}

INLINE uint pass_target(bool along_k, int tile, const Feed* feed, int pass) {
  return feed->target + pass * LINES_PER_PASS(along_k, tile) * (along_k ? OUTER_STRIDE(along_k) : K_STRIDE(along_k, tile));
}

// Starts one pass's copy into the stage at `stage`. In a `ragged` stage, k from `depth` on is zero.
INLINE void feed_pass(bool along_k, int tile, Feed* feed, int pass, uint stage, bool ragged, int depth) {
  const int line = pass * LINES_PER_PASS(along_k, tile);
  const bool overshoots = !along_k && line + LINES_PER_PASS(along_k, tile) > DEPTH;
  const bool wanted = (along_k ? pass : 0) < feed->passes && (!overshoots || feed->k + line < DEPTH);
  const bool readable = !ragged || feed->k + (along_k ? 0 : line) < depth;
#if HOLDS_PIECES
  feed->held[pass] = load_half_bits(feed->next, wanted && readable);
#else
  copy_async(PIECE(along_k) * ELEMENT_BYTES, stage + pass_target(along_k, tile, feed, pass), feed->next, wanted, readable);
#endif
  feed->next = advanced(feed->next, pass == PASSES(along_k, tile) - 1 ? feed->to_next_stage : feed->to_next_pass);
}

#if HOLDS_PIECES
// ITEMS must divide the panel's elements.
INLINE void store_held(bool along_k, int tile, const Feed* feed, uint stage) {
  UNROLL for (int pass = 0; pass < PASSES(along_k, tile); pass++)
    store_half_bits(stage + pass_target(along_k, tile, feed, pass), feed->held[pass]);
}
#endif
