// A triangle's diagonal block in local memory, as squares of 8 x 8 in the order of the solve.
//
// UPPER  1 if the triangle is upper, so that the last unknown is solved first
// UNIT   1 if the diagonal is all ones
// The triangle is the main loop's operand B, and has its mode.

#include "common/pivot.cl"
#include "nvidia/ptx.cl"
#include "nvidia/tile.cl"

// The index that takes its turn at `position` of `count`.
#define IN_TURN(position, count) (UPPER ? (count) - 1 - (position) : (position))

#define EIGHTS (TILE_N / 8)
#define BLOCK_BYTES (EIGHTS * (EIGHTS - 1) / 2 * 64 * ELEMENT_BYTES)

// The squares on the diagonal, by their unknowns' turns. What lies below it is negated, and folded into half a square.
#define FOLDED(later, earlier) ((earlier) < 4 ? 8 * (earlier) + (later) : 8 * (7 - (earlier)) + ((later) ^ 6))
typedef struct {
  number below[EIGHTS][32];
  Pivot pivots[UNIT ? 1 : TILE_N];
} __attribute__((aligned(16))) Squares;

typedef struct {
  __local element* entries;  // the squares off the diagonal, each row-major and as stored
  __local Squares* squares;
  Mode mode;
} Block;

// Where the eight unknowns of turn `earlier` enter the equations of turn `later`.
INLINE __local element* square_of(Block block, uint later, uint earlier) {
  return block.entries + (later * (later - 1) / 2 + earlier) * 64;
}

INLINE long entry_index(Block block, long ld, int row, int col) { return (block.mode.along_k ? row : col) * ld + (block.mode.along_k ? col : row); }

// Starts copying the squares off the diagonal of the block at `a`. Unknowns from `size` on get zero entries.
INLINE void fetch_block(Block block, const __global element* a, long ld, int size) {
  const int position = item_id() % 8, line = item_id() % 32 / 8;
  const int down = block.mode.along_k ? line : position, across = position + line - down;
  const int step = UPPER ? -8 : 8, second_down = block.mode.along_k ? 4 : 0, second_across = 4 - second_down;
  NO_UNROLL for (uint later = EIGHTS - 1 - item_id() / 32; (int)later > 0; later -= ITEMS / 32) {
    const int row = 8 * IN_TURN(later, EIGHTS) + down;
    int col = 8 * IN_TURN(0, EIGHTS) + across;
    const __global element* from = a + entry_index(block, ld, row, col);
    uint to = shared_address(square_of(block, later, 0) + 8 * down + across);
    _Pragma("unroll 2") for (uint earlier = 0; earlier < later; earlier++) {
      copy_async(ELEMENT_BYTES, to, from, true, (UPPER ? col : row) < size);
      copy_async(ELEMENT_BYTES, to + (8 * second_down + second_across) * ELEMENT_BYTES, from + 4 * ld, true,
                 (UPPER ? col + second_across : row + second_down) < size);
      col += step;
      from += entry_index(block, ld, 0, step);
      to += 64 * ELEMENT_BYTES;
    }
  }
  commit_copies();
}

#define SQUARE_LOADS ((TILE_N * 8 + ITEMS - 1) / ITEMS)

// Loads the squares on the diagonal. If `fetches`, it starts on the others while it waits for them.
INLINE void load_squares(Block block, const __global element* a, long ld, int size, bool fetches) {
  number entries[SQUARE_LOADS];
  UNROLL for (int i = 0; i < SQUARE_LOADS; i++) {
    const int index = item_id() + i * ITEMS, earlier = index / 8, later = earlier / 8 * 8 + index % 8;
    const int row = IN_TURN(later, TILE_N), col = IN_TURN(earlier, TILE_N);
    const bool is_read = (int)(later > earlier) & (later < TILE_N) & (max(row, col) < size);
    entries[i] = is_read ? load(a, entry_index(block, ld, row, col)) : ZERO;
  }
  if (fetches) fetch_block(block, a, ld, size);
  NO_UNROLL for (int turn = item_id(); !UNIT && turn < TILE_N; turn += ITEMS) {
    const int i = IN_TURN(turn, TILE_N);
    block.squares->pivots[turn] = make_pivot(i < size ? conjugate_if(block.mode.conjugate, load(a, i + i * ld)) : from_real(1));
  }
  UNROLL for (int i = 0; i < SQUARE_LOADS; i++) {
    const uint index = item_id() + i * ITEMS, earlier = index / 8 % 8, later = index % 8;
    if (index < TILE_N * 8 && later > earlier) block.squares->below[index / 64][FOLDED(later, earlier)] = -conjugate_if(block.mode.conjugate, entries[i]);
  }
}
