// C = alpha A B^T + beta C in half precision, where one side of C is so short that each entry of the other input is used
// only a few times. Both inputs run along k, in lines that start and end on 16 bytes. C is column-major.
//
// They go from global memory straight to the tensor cores. The warps of a group share k, so small tiles fill the card
// with no sums passed between groups.
//
// WARPS  the warps of a group
//
// Launch one group per tile of C, which has one row or one column of them.

#include "nvidia/await.cl"
#include "nvidia/ptx.cl"

#define TILE 32
#define ITEMS (32 * WARPS)
// A warp takes a cache line of each input's line at a time, as two runs of eight halves for each lane of a quad.
// A sum does not depend on which place in a fragment a term takes, as long as both inputs agree.
#define DEPTH 64
#define RUNS 2
#define LINES (TILE / 8)
#define ITEM_ENTRIES (TILE * TILE / ITEMS)

typedef struct {
  scalar alpha, beta;
  long m, n, k;
  DensePlace a, b, c;
} Given;

// A lane's part of one input: every eighth line, from that of its quad.
typedef struct {
  const __global element* next[LINES];
  int lines;  // those that exist, counted from its first
  uint4 runs[RUNS][LINES];
} Input;

INLINE void start_input(Input* input, const __global element* matrix, long ld, long first, long extent, int first_k) {
  const int quad = item_id() % 32 / 4;
  UNROLL for (int i = 0; i < LINES; i++) {
    input->next[i] = matrix + (first + quad + 8 * i) * ld + first_k;
    UNROLL for (int run = 0; run < RUNS; run++) input->runs[run][i] = 0;
  }
  input->lines = clipped(extent - first, TILE) - quad;
}

// What is not loaded keeps its value.
INLINE void load_runs(Input* input, int run, bool wanted) {
  UNROLL for (int i = 0; i < LINES; i++) {
    input->runs[run][i] = load_run_or((const __global uint4*)input->next[i] + run, wanted & (8 * i < input->lines), input->runs[run][i]);
    if (run == RUNS - 1) input->next[i] -= WARPS * DEPTH;
  }
}

INLINE void multiply_runs(float4 (*sums)[LINES], const uint4* a, const uint4* b) {
  UNROLL for (int i = 0; i < LINES / 2; i++) {
    const uint4 top = a[2 * i], bottom = a[2 * i + 1];
    UNROLL for (int j = 0; j < LINES; j++) sums[i][j] = mma_16x8x16((uint4)(top.x, bottom.x, top.y, bottom.y), b[j].lo, sums[i][j]);
    UNROLL for (int j = 0; j < LINES; j++) sums[i][j] = mma_16x8x16((uint4)(top.z, bottom.z, top.w, bottom.w), b[j].hi, sums[i][j]);
  }
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_thin_gemm(Given given, const __global element* a, const __global element* b, __global element* c) {
  // The padding puts the lanes of a warp on different banks.
  __local float parts[WARPS][TILE][TILE + 4];
  const int lane = item_id() % 32, warp = item_id() / 32;
  const long place = (long)get_group_id(0) * TILE, top = given.m > TILE ? place : 0, left = place - top;
  // The warps go down from the end of k, so only their first loads can be ragged.
  const int own_k = ((int)given.k - 1) / DEPTH * DEPTH - warp * DEPTH, first_k = own_k + lane % 4 * 8 * RUNS;
  Input inputs[2];
  start_input(inputs, a + given.a.offset, given.a.ld, top, given.m, first_k);
  start_input(inputs + 1, b + given.b.offset, given.b.ld, left, given.n, first_k);
  UNROLL for (int run = 0; run < RUNS; run++) {
    UNROLL for (int i = 0; i < 2; i++) load_runs(inputs + i, run, (uint)(first_k + 8 * run) < (uint)given.k);
  }

  float4 sums[LINES / 2][LINES] = {0};
  NO_UNROLL for (int k = own_k; k >= 0; k -= WARPS * DEPTH) {
    UNROLL for (int run = 0; run < RUNS; run++) {
      multiply_runs(sums, inputs[0].runs[run], inputs[1].runs[run]);
      UNROLL for (int i = 0; i < 2; i++) load_runs(inputs + i, run, k >= WARPS * DEPTH);
    }
  }

  // An item ends with one row of every WARPS-th column.
  const int cols = top + lane < given.m ? clipped(given.n - left, TILE) - warp : 0;
  c += given.c.offset + top + lane + (left + warp) * given.c.ld;
  uint old[ITEM_ENTRIES];
  UNROLL for (int j = 0; j < ITEM_ENTRIES; j++) old[j] = load_half_bits(c + j * WARPS * given.c.ld, given.beta != 0 && j * WARPS < cols);
  UNROLL for (int i = 0; i < LINES / 2; i++) {
    UNROLL for (int j = 0; j < LINES; j++) {
      __local float* to = &parts[warp][8 * j + lane % 4 * 2][16 * i + lane / 4];
      to[0] = sums[i][j].x;
      to[TILE + 4] = sums[i][j].y;
      to[8] = sums[i][j].z;
      to[TILE + 12] = sums[i][j].w;
    }
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int j = 0; j < ITEM_ENTRIES; j++) {
    float sum = 0;
    UNROLL for (int part = 0; part < WARPS; part++) sum += parts[part][warp + j * WARPS][lane];
    sum *= given.alpha;
    if (j * WARPS < cols) store(c, j * WARPS * given.c.ld, given.beta == 0 ? sum : sum + given.beta * from_halves(old[j]).x);
  }
}
