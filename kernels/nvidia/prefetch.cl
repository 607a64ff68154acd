// Brings a tile into the second-level cache ahead of its use.

#include "nvidia/tile.cl"

// prefetch: each takes the 128 bytes around an element. `length` is at most `tile_length`, a constant.
INLINE void prefetch_lines(const __global element* corner, long ld, int lines, int length, int tile_length) {
  const int per_piece = 128 / ELEMENT_BYTES, pieces = (tile_length + per_piece - 1) / per_piece;
  NO_UNROLL for (uint index = item_id(); index < lines * pieces; index += ITEMS) {
    const int position = index % pieces * per_piece;
    if (position < length) __asm__ volatile("prefetch.global.L2 [%0];" :: "l"(corner + index / pieces * ld + position));
  }
}
