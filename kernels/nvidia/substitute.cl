// Solves a diagonal block by substitution, on sums in the tensor cores' layout. A row of the tile is one right-hand side
// and a column is one unknown.
//
// Eight unknowns at a time pass through a slot in local memory, where one lane solves each row. The tensor cores then
// take them out of the later equations: the warp's own, and those of the warps to come, which read the same slot.

#include "nvidia/diagonal_block.cl"
#include "nvidia/multiply_tensor.cl"
#include "nvidia/shuffle.cl"
#include "nvidia/window.cl"

// Neighbours in a row.
typedef struct { number at[2]; } __attribute__((aligned(16))) Pair;
typedef struct { element at[2]; } __attribute__((aligned(2 * ELEMENT_BYTES > 16 ? 16 : 2 * ELEMENT_BYTES))) EntryPair;

// A slot has four lines of pairs. The padding puts them on different banks.
#define SLOT_PITCH (WARP_ROWS + 2)
#define SLOT_PAIRS (4 * SLOT_PITCH)
// The last column of warps has no readers, and needs only one.
#define SLOTS_PER_ROW (EIGHTS - BLOCK_COLS + 1)
#define HANDOVER_BYTES (WARPS_M * SLOTS_PER_ROW * SLOT_PAIRS * 2 * NUMBER_BYTES)

INLINE void solve_rows(__local Pair* slot, int lane, const __local Squares* squares, uint eight) {
  NO_UNROLL for (int row = lane % WARP_ROWS, left = WARP_ROWS; left > 0; row += 32, left -= 32) {
    Pair pairs[4];
    UNROLL for (int i = 0; i < 4; i++) pairs[i] = slot[i * SLOT_PITCH + row];
#define UNKNOWN(turn) pairs[IN_TURN(turn, 8) / 2].at[IN_TURN(turn, 8) % 2]
    UNROLL for (int turn = 0; turn < 8; turn++) {
      if (!UNIT) UNKNOWN(turn) = divided(UNKNOWN(turn), squares->pivots[8 * eight + turn]);
      UNROLL for (int i = 0; i < 4; i++) {
        const Pair entries = ((const __local Pair*)squares->below[eight])[FOLDED(2 * i, turn) / 2];
        if (2 * i > turn) UNKNOWN(2 * i) = mul_add(entries.at[0], UNKNOWN(turn), UNKNOWN(2 * i));
        if (2 * i + 1 > turn) UNKNOWN(2 * i + 1) = mul_add(entries.at[1], UNKNOWN(turn), UNKNOWN(2 * i + 1));
      }
    }
    // In a warp of 16 rows, two lanes have solved each. All must have read it before either writes.
    if (WARP_ROWS < 32) sync_warp();
    UNROLL for (int i = 0; i < 4; i++) {
      if (lane < WARP_ROWS) slot[i * SLOT_PITCH + row] = pairs[i];
    }
  }
}

// Where a lane's pair of its `i`-th row lies in a slot.
INLINE int in_slot(WarpLane place, int i) { return quad_lane(place) * SLOT_PITCH + quad_id(place) + row_shift(i); }

// Takes the eight solved unknowns of turn `earlier` out of the warp's equations of turn `first + later`. A column of sums
// is, as it stands, a left operand of the tensor cores.
INLINE void eliminate(Sums* sums, WarpLane place, Block block, uint first, int later, uint earlier, const Pair x[ITEM_ROWS]) {
  const int col = IN_TURN(later, BLOCK_COLS);
  const EntryPair entries = ((const __local EntryPair*)square_of(block, first + later, earlier))[place.lane];
  UNROLL for (int side = 0; side < 2; side++) {
    const number entry = -as_operand(entries.at[side], B_CONJUGATE, block.mode.conjugate);
    UNROLL for (int row = 0; row < BLOCK_ROWS; row++) multiply_block(sums, row, col, x[2 * row].at[side], x[2 * row + 1].at[side], entry);
  }
}

// The items that meet once a column of warps has solved eight unknowns: its own, and those to come.
INLINE uint meeting_items(uint eight) { return 32 * WARPS_M * (WARPS_N - eight / BLOCK_COLS); }

// A column starts only when all meetings of the last are over, so it can use the same barriers. Number 0 is that of
// `barrier`, which may follow unless a warp has 128 columns.
INLINE uint barrier_of(uint turn) { return (turn + 1) % 16; }

// Only the smallest tiles fit a multiprocessor more than four times. Choosing among constant barriers would
// only slow the others.
INLINE void await_eight(uint eight) {
#if TILE_M * TILE_N > 32 * 32
  wait_at(barrier_of(eight % BLOCK_COLS), meeting_items(eight));
#else
  UNROLL for (int turn = 0; turn < BLOCK_COLS; turn++) wait_at_if(barrier_of(turn), meeting_items(eight), eight % BLOCK_COLS == turn);
#endif
}

// Stores the solutions in `window`. A warp returns only after the stores of all columns of warps before its own.
// `handover` has HANDOVER_BYTES, and the group has just passed a barrier.
INLINE void substitute(Sums* sums, Block block, __local Pair* handover, Window window) {
  const WarpLane place = own_warp_lane();
  // The shuffle tells the compiler that the lanes stay together.
  const uint first = WARPS_N == 1 ? 0 : shuffle_bits(IN_TURN(place.warp_col, WARPS_N) * BLOCK_COLS, 0, 32);
  const bool has_readers = first + BLOCK_COLS < EIGHTS;
  __local Pair* slot = handover + place.warp_row * SLOTS_PER_ROW * SLOT_PAIRS;
  Pair x[ITEM_ROWS];
  NO_UNROLL for (uint eight = 0; eight < first; eight++, slot += SLOT_PAIRS) {
    await_eight(eight);
    UNROLL for (int i = 0; i < ITEM_ROWS; i++) x[i] = slot[in_slot(place, i)];
    UNROLL for (int turn = 0; turn < BLOCK_COLS; turn++) eliminate(sums, place, block, first, turn, eight, x);
  }

  UNROLL for (int turn = 0; turn < BLOCK_COLS; turn++) {
    const int j = 2 * IN_TURN(turn, BLOCK_COLS);
    UNROLL for (int i = 0; i < ITEM_ROWS; i++) {
      const Pair rest = {{sums->at[i][j], sums->at[i][j + 1]}};
      slot[in_slot(place, i)] = rest;
    }
    sync_warp();
    solve_rows(slot, place.lane, block.squares, first + turn);
    sync_warp();
    UNROLL for (int i = 0; i < ITEM_ROWS; i++) x[i] = slot[in_slot(place, i)];
    const bool is_last = turn + 1 == BLOCK_COLS;
    if (!is_last && has_readers) arrive_at(barrier_of(turn), meeting_items(first));
    UNROLL for (int later = 0; later < BLOCK_COLS; later++) {
      if (later > turn) eliminate(sums, place, block, first, later, first + turn, x);
    }
    UNROLL for (int i = 0; i < ITEM_ROWS; i++) store_pair(window, i, j, x[i].at[0], x[i].at[1]);
    if (is_last && has_readers) arrive_at(barrier_of(turn), meeting_items(first));
    slot += has_readers ? SLOT_PAIRS : 0;
  }
}
