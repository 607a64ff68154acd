// C = alpha A B^T + beta C for one large product of halves, with every line of all three aligned to 16 bytes.
//
// A group stays on its multiprocessor and takes tiles in turn. One more warp keeps bulk copies running ahead, into the next
// tile too, so the warp groups only multiply and store, and never wait for each other.
//
// Parameters: those of multiply_warp_group.cl, with a DEPTH of 64. Here C is row-major, so that a lane's neighbouring sums
// are neighbours in C.
//
// Launch groups of ITEMS + 32, one for each multiprocessor. `scratch` has room for two maps for each.

#include "common/task.cl"
#include "nvidia/multiply_warp_group.cl"
#include "nvidia/bulk_ptx.cl"

typedef struct {
  scalar alpha, beta;
  long m, n, k;
  DensePlace a, b, c;
  long maps;  // their offset in `scratch`, in bytes
} Given;

typedef struct { ulong filled[STAGES], emptied[STAGES]; } Gates;

INLINE uint tile_count(Given given) { return (uint)((given.m + TILE_M - 1) / TILE_M) * (uint)((given.n + TILE_N - 1) / TILE_N); }

INLINE Task tile_of(Given given, uint index) {
  const Product product = {given.alpha, given.beta, given.m, given.n, given.k};
  const Kind kind = {PLAIN, NO_BATCH, false};
  return task_of(product, kind, 0, index, TILE_M, TILE_N, DEPTH);
}

INLINE void copy_panel(uint to, const __global TensorMap* map, bool along_k, int extent, uint first, uint k, uint gate) {
  UNROLL for (int box = 0; box < extent / BOX; box++)
    copy_box(to + box * BOX_BYTES, map, along_k ? k : first + box * BOX, along_k ? first + box * BOX : k, gate);
}

// One item's work. `turn` counts the stages of all of the group's tiles.
INLINE void feed_tiles(Given given, const __global TensorMap* maps, uint pipeline, __local Gates* gates) {
  uint turn = 0;
  NO_UNROLL for (uint index = get_group_id(0); index < tile_count(given); index += get_num_groups(0)) {
    const Task task = tile_of(given, index);
    NO_UNROLL for (uint k = 0; k < (uint)given.k; k += DEPTH, turn++) {
      const uint stage = pipeline + turn % STAGES * STAGE_BYTES, filled = shared_address(gates->filled + turn % STAGES);
      await_gate(shared_address(gates->emptied + turn % STAGES), turn / STAGES - 1);
      announce_bytes(filled, STAGE_BYTES);
      copy_panel(stage, maps, A_ALONG_K, TILE_M, task.row, k, filled);
      copy_panel(stage + A_PANEL_BYTES, maps + 1, B_ALONG_K, TILE_N, task.col, k, filled);
    }
  }
}

// Lane q of a quad ends with word q of each of the four lanes.
INLINE uint4 transposed_in_quad(uint4 x, int lane) {
  const bool is_odd = lane & 1, is_high = lane & 2;
  uint2 passed = is_odd ? x.even : x.odd;
  passed = (uint2)(shuffle_bits(passed.x, lane ^ 1, 4), shuffle_bits(passed.y, lane ^ 1, 4));
  x = is_odd ? (uint4)(passed.x, x.y, passed.y, x.w) : (uint4)(x.x, passed.x, x.z, passed.y);
  passed = is_high ? x.lo : x.hi;
  passed = (uint2)(shuffle_bits(passed.x, lane ^ 2, 4), shuffle_bits(passed.y, lane ^ 2, 4));
  return is_high ? (uint4)(passed, x.hi) : (uint4)(x.lo, passed);
}

#define RUNS (TILE_N / 32)
#define RUNS_AHEAD 4

// A lane moves runs of eight halves, and trades their pairs with its quad.
INLINE void update_tile(Sums* sums, Task task, __global element* corner, long ld) {
  const WarpLane place = own_warp_lane();
  const int lane = quad_lane(place);
  __global uint4* first = (__global uint4*)(corner + first_row(place) * ld) + lane;
#define RUN_AT(i, run) first + (i) * ld + 4 * (run), (int)(first_row(place) + row_shift(i) < task.rows) & (32 * (run) + 8 * lane < task.cols)
  EACH_SUM(i, j) sums->at[i][j] *= task.alpha;
  if (task.beta != 0) {
    // As many loads are in flight as the registers allow.
    uint4 old[RUNS_AHEAD];
    UNROLL for (int turn = 0; turn < ITEM_ROWS * RUNS + RUNS_AHEAD; turn++) {
      const int arrived = turn - RUNS_AHEAD;
      if (arrived >= 0) {
        float* row = sums->at[arrived / RUNS];
        vstore8(vload8(arrived % RUNS, row) + task.beta * from_run(transposed_in_quad(old[turn % RUNS_AHEAD], lane)), arrived % RUNS, row);
      }
      if (turn < ITEM_ROWS * RUNS) old[turn % RUNS_AHEAD] = load_run_if(RUN_AT(turn / RUNS, turn % RUNS));
    }
  }
  UNROLL for (int i = 0; i < ITEM_ROWS; i++) {
    UNROLL for (int run = 0; run < RUNS; run++) store_run_if(RUN_AT(i, run), transposed_in_quad(to_run(vload8(run, sums->at[i])), lane));
  }
}

INLINE void multiply_tiles(Given given, __global element* c, uint pipeline, __local Gates* gates) {
  const WarpLane place = own_warp_lane();
  const Reader reader = make_reader(place, make_modes(0));
  uint turn = 0;
  NO_UNROLL for (uint index = get_group_id(0); index < tile_count(given); index += get_num_groups(0)) {
    Sums sums;
    EACH_SUM(i, j) sums.at[i][j] = 0;
    NO_UNROLL for (uint k = 0; k < (uint)given.k; k += DEPTH, turn++) {
      await_gate(shared_address(gates->filled + turn % STAGES), turn / STAGES);
      open_products();
      UNROLL for (int within = 0; within < DEPTH; within += STEP_DEPTH) {
        Fragments fragments;
        load_fragments(&fragments, &reader, pipeline + turn % STAGES * STAGE_BYTES, within);
        start_product(&sums, fragments.a, fragments.b);
      }
      commit_products();
      AWAIT_PRODUCTS(1);
      arrive_at_gate(shared_address(gates->emptied + (turn - 1) % STAGES), (k > 0) & (place.lane == 0));
    }
    finish_products(&sums);
    arrive_at_gate(shared_address(gates->emptied + (turn - 1) % STAGES), place.lane == 0);
    const Task task = tile_of(given, index);
    update_tile(&sums, task, c + given.c.offset + task.row * given.c.ld + task.col, given.c.ld);
  }
}

__kernel __attribute__((reqd_work_group_size(ITEMS + 32, 1, 1)))
void nvidia_bulk_gemm(Given given, const __global element* a, const __global element* b, __global element* c, __global char* scratch) {
  __local uint4 pipeline[PIPELINE_BYTES / 16] __attribute__((aligned(PIPELINE_ALIGNMENT)));
  __local TensorMap drafts[2];
  __local Gates gates[1];
  __global TensorMap* maps = (__global TensorMap*)(scratch + given.maps) + 2 * get_group_id(0);
  // The shuffle tells the compiler that the lanes stay together.
  const uint warp = shuffle_bits(item_id() / 32, 0, 32);
  if (item_id() < STAGES) {
    make_gate(shared_address(gates->filled + item_id()), 1);
    make_gate(shared_address(gates->emptied + item_id()), WARPS_M);
    show_copies();
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  if (warp < WARPS_M) {
    multiply_tiles(given, c, shared_address(pipeline), gates);
    return;
  }
  make_map(maps, drafts, a + given.a.offset, given.a.ld, A_ALONG_K ? given.k : given.m, A_ALONG_K ? given.m : given.k);
  make_map(maps + 1, drafts + 1, b + given.b.offset, given.b.ld, B_ALONG_K ? given.k : given.n, B_ALONG_K ? given.n : given.k);
  if (item_id() == ITEMS) feed_tiles(given, maps, shared_address(pipeline), gates);
}
