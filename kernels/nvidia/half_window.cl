// Stores a tile of half-precision results 16 bytes at a time, by way of local memory. Straight from
// the sums, each access would move two bytes.

#include "nvidia/ptx.cl"
#include "nvidia/tensor_layout.cl"

// The padding puts the lanes of a warp on different banks.
#define STAGED_PITCH (TILE_M + 4)
#define CAN_STAGE_RESULTS (TILE_N * STAGED_PITCH * 4 <= PIPELINE_BYTES && ITEMS % (TILE_M / 8) == 0 && RUNS_PER_ITEM > 0)
#define RUNS_PER_ITEM (TILE_M * TILE_N / 8 / ITEMS)
#define COLS_PER_PASS (ITEMS / (TILE_M / 8))

INLINE uint updated_pair(float alpha, float2 sums, float beta, uint old) {
  return to_halves(beta == 0 ? alpha * sums : alpha * sums + beta * from_halves(old));
}

// `corner`, `ld` and `rows` are multiples of 16 bytes.
INLINE void update_in_runs(const Sums* sums, __local float* staged, __global element* corner, long ld, int rows, int cols, float alpha,
                           float beta) {
  const int row = item_id() % (TILE_M / 8) * 8, col = item_id() / (TILE_M / 8), cols_left = row < rows ? cols - col : 0;
  __global element* first = corner + row + col * ld;
  const WarpLane place = own_warp_lane();
  uint4 old[RUNS_PER_ITEM];
  UNROLL for (int run = 0; run < RUNS_PER_ITEM; run++) {
    old[run] = 0;
    if (beta != 0 && run * COLS_PER_PASS < cols_left) old[run] = *(const __global uint4*)(first + run * COLS_PER_PASS * ld);
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  EACH_SUM(i, j) staged[first_row(place) + row_shift(i) + (first_col(place) + col_shift(j)) * STAGED_PITCH] = sums->at[i][j];
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int run = 0; run < RUNS_PER_ITEM; run++) {
    if (run * COLS_PER_PASS >= cols_left) continue;
    const __local float4* from = (const __local float4*)(staged + row + (col + run * COLS_PER_PASS) * STAGED_PITCH);
    const float4 low = from[0], high = from[1];
    *(__global uint4*)(first + run * COLS_PER_PASS * ld) =
        (uint4)(updated_pair(alpha, low.lo, beta, old[run].x), updated_pair(alpha, low.hi, beta, old[run].y),
                updated_pair(alpha, high.lo, beta, old[run].z), updated_pair(alpha, high.hi, beta, old[run].w));
  }
}
