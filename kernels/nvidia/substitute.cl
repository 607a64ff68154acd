// Solves a diagonal block by substitution, on sums that stay in the tensor cores' layout.
// A row of the tile is one right-hand side and a column is one unknown.
//
// UPPER  1 if the triangle is upper, so that the last unknown is solved first
// UNIT   1 if the diagonal is all ones
// The triangle is the main loop's operand B.

#include "common/pivot.cl"
#include "nvidia/shuffle.cl"
#include "nvidia/multiply_tensor.cl"

// The index that takes its turn at `position` of `count`.
#define IN_TURN(position, count) (UPPER ? (count) - 1 - (position) : (position))

#define BLOCK_PITCH (TILE_N + 2)
#define BLOCK_BYTES (TILE_N * BLOCK_PITCH * ELEMENT_BYTES)
#define WARP_SUMS (ITEM_ROWS * ITEM_COLS * 32)
#define HANDOVER_BYTES ((WARPS_N - 1) * WARPS_M * WARP_SUMS * PARTS * 8)

typedef struct {
  __local element* entries;  // column-major; only those inside the triangle are set
  __local Pivot* pivots;
} Block;

// Starts copying the block whose first entry is `a`. Unknowns from `size` on get zero entries.
INLINE void fetch_block(Block block, const __global element* a, long ld, int size) {
  _Pragma("unroll 4") for (uint index = item_id(); index < TILE_N * TILE_N; index += ITEMS) {
    const int position = index % TILE_N, line = index / TILE_N;
    const int row = B_ALONG_K ? line : position, col = B_ALONG_K ? position : line;
    copy_async(ELEMENT_BYTES, shared_address(block.entries + row + col * BLOCK_PITCH), a + position + line * ld,
               UPPER ? row < col : row > col, row < size && col < size);
  }
  commit_copies();
}

INLINE void make_pivots(Block block, const __global element* a, long ld, int size) {
  if (UNIT) return;
  for (int i = item_id(); i < TILE_N; i += ITEMS)
    block.pivots[i] = make_pivot(i < size ? conjugate_if(B_CONJUGATE, load(a, i + i * ld)) : from_real(1));
}

INLINE int unknown_of(WarpLane place, int j) { return first_col(place) + col_shift(j); }

INLINE number negated_entry(Block block, int row, int col) {
  return -conjugate_if(B_CONJUGATE, to_number(block.entries[row + col * BLOCK_PITCH]));
}

INLINE number over_diagonal(Block block, int unknown, number x) {
  return UNIT ? x : divided(x, block.pivots[unknown]);
}

// Solves the warp's eight unknowns of block column `col`. Each lane of a quad holds two, and in
// its turn passes them to the lanes that wait. A lane whose turn is over changes nothing, so the
// last turn's values are final in all four.
INLINE void solve_eight(Sums* sums, WarpLane place, Block block, int col) {
  const int early = 2 * col + UPPER, late = 2 * col + !UPPER;
  const int early_unknown = unknown_of(place, early), late_unknown = unknown_of(place, late);
  const number link = negated_entry(block, late_unknown, early_unknown);
  UNROLL for (int turn = 0; turn < 4; turn++) {
    const int source = IN_TURN(turn, 4), shift = 2 * (source - quad_lane(place));
    const bool waiting = IN_TURN(quad_lane(place), 4) > turn;
    const number early_early = negated_entry(block, early_unknown, early_unknown + shift);
    const number early_late = negated_entry(block, early_unknown, late_unknown + shift);
    const number late_early = negated_entry(block, late_unknown, early_unknown + shift);
    const number late_late = negated_entry(block, late_unknown, late_unknown + shift);
    UNROLL for (int i = 0; i < ITEM_ROWS; i++) {
      number* rest = sums->at[i];
      number x = over_diagonal(block, early_unknown, rest[early]);
      number y = over_diagonal(block, late_unknown, mul_add(link, x, rest[late]));
      if (turn == 3) {
        rest[early] = x;
        rest[late] = y;
      } else {
        x = from_lane(x, source, 4);
        y = from_lane(y, source, 4);
        rest[early] = waiting ? mul_add(early_late, y, mul_add(early_early, x, rest[early])) : rest[early];
        rest[late] = waiting ? mul_add(late_late, y, mul_add(late_early, x, rest[late])) : rest[late];
      }
    }
  }
}

// Takes solved unknowns out of block column `col`. Each lane gives the index of one unknown and
// its values `x`: a column of sums is, as it stands, a left operand of the tensor cores.
INLINE void eliminate(Sums* sums, WarpLane place, Block block, int col, int unknown, const number* x) {
  const number entry = negated_entry(block, place.warp_col * WARP_COLS + 8 * col + quad_id(place), unknown);
  UNROLL for (int row = 0; row < BLOCK_ROWS; row++) multiply_block(sums, row, col, x[2 * row], x[2 * row + 1], entry);
}

INLINE void solve_warp(Sums* sums, WarpLane place, Block block) {
  UNROLL for (int turn = 0; turn < BLOCK_COLS; turn++) {
    const int solved = IN_TURN(turn, BLOCK_COLS);
    solve_eight(sums, place, block, solved);
    UNROLL for (int later = 0; later < BLOCK_COLS; later++) {
      UNROLL for (int side = 0; side < 2; side++) {
        number x[ITEM_ROWS];
        UNROLL for (int i = 0; i < ITEM_ROWS; i++) x[i] = sums->at[i][2 * solved + side];
        if (later > turn) eliminate(sums, place, block, IN_TURN(later, BLOCK_COLS), unknown_of(place, 2 * solved + side), x);
      }
    }
  }
}

// Replaces right-hand sides by solutions. Columns of warps take turns, and each leaves its
// solutions in `handover` (HANDOVER_BYTES) for the same lanes of the warps that follow.
INLINE void substitute(Sums* sums, Block block, __local number* handover) {
  const WarpLane place = own_warp_lane();
  const int own_turn = IN_TURN(place.warp_col, WARPS_N);
  NO_UNROLL for (int turn = 0; turn < WARPS_N; turn++) {
    if (turn == own_turn) solve_warp(sums, place, block);
    if (turn == WARPS_N - 1) break;

    __local number* passed = handover + (turn * WARPS_M + place.warp_row) * WARP_SUMS + place.lane;
    if (turn == own_turn) {
      EACH_SUM(i, j) passed[(j * ITEM_ROWS + i) * 32] = sums->at[i][j];
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    if (turn < own_turn) {
      const int shift = (IN_TURN(turn, WARPS_N) - place.warp_col) * WARP_COLS;
      _Pragma("unroll 4") for (int j = 0; j < ITEM_COLS; j++) {
        number x[ITEM_ROWS];
        UNROLL for (int i = 0; i < ITEM_ROWS; i++) x[i] = passed[(j * ITEM_ROWS + i) * 32];
        UNROLL for (int col = 0; col < BLOCK_COLS; col++) eliminate(sums, place, block, col, unknown_of(place, j) + shift, x);
      }
    }
  }
}
