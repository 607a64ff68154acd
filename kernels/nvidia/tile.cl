// The shape of a group's tile, and of the stages of A and B that it keeps in local memory.
//
// TILE_M, TILE_N    rows and columns of sums per group; powers of two, or 192 on three warp groups
// WARPS_M, WARPS_N  the warps that share them; each has a multiple of 16 rows and of 8 columns
//                   on tensor cores, and of 32 rows and 16 columns otherwise
// DEPTH, STAGES     k per stage (a power of two from 8); stages in flight (at least 2)
// A_ALONG_K         1 if A is contiguous along k, 0 if along its "outer" index, the tile's rows
// B_ALONG_K         the same for B, whose outer index is the tile's columns
// A_CONJUGATE, B_CONJUGATE  1 to conjugate that operand
//                   With DOUBLE_SUMS, any of those four may be EITHER, which leaves it to the operand's `Mode`.
// ALIGNED           1 if every contiguous line of A and B starts and ends on a multiple of 16 bytes
// DOUBLE_SUMS       1 to multiply on the double-precision tensor cores
// WARP_GROUPS       1 to multiply halves on warp groups

#include "nvidia/await.cl"

#define EITHER 2
#define LARGER(a, b) ((a) > (b) ? (a) : (b))

#define ITEMS (32 * WARPS_M * WARPS_N)
#define WARP_ROWS (TILE_M / WARPS_M)
#define WARP_COLS (TILE_N / WARPS_N)
#define ITEM_ROWS (WARP_ROWS / 8)
#define ITEM_COLS (WARP_COLS / 4)
#define NUMBER_BYTES (PARTS * (REAL_MAX_EXPONENT == 127 ? 4 : 8))

#include "nvidia/stage.cl"

#define A_PANEL_BYTES PANEL_BYTES(A_ALONG_K, TILE_M)
#define STAGE_BYTES (A_PANEL_BYTES + PANEL_BYTES(B_ALONG_K, TILE_N))
#define PIPELINE_BYTES (STAGES * STAGE_BYTES)

// How an operand is read.
typedef struct { bool along_k, conjugate; } Mode;
typedef struct { Mode a, b; } Modes;

// The parameters, with a bit of `open` in place of each that is EITHER.
INLINE Modes make_modes(uint open) {
  Modes modes;
  modes.a.along_k = A_ALONG_K == EITHER ? open & 1 : A_ALONG_K;
  modes.b.along_k = B_ALONG_K == EITHER ? open & 2 : B_ALONG_K;
  modes.a.conjugate = A_CONJUGATE == EITHER ? open & 4 : A_CONJUGATE;
  modes.b.conjugate = B_CONJUGATE == EITHER ? open & 8 : B_CONJUGATE;
  return modes;
}

typedef struct { int lane, warp_row, warp_col; } WarpLane;

INLINE WarpLane own_warp_lane(void) {
  const uint id = item_id();
  WarpLane place;
  place.lane = id % 32;
  place.warp_row = id / 32 % WARPS_M;
  place.warp_col = id / 32 / WARPS_M % WARPS_N;
  return place;
}

typedef struct { number at[ITEM_ROWS][ITEM_COLS]; } Sums;

#define EACH_SUM(i, j) UNROLL for (int j = 0; j < ITEM_COLS; j++) UNROLL for (int i = 0; i < ITEM_ROWS; i++)
