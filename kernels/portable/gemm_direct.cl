// C = alpha A B^T + beta C straight from the caller's matrices, for any sizes.
// A is m x k, B is n x k, and C is column-major.
//
// WGD             the side of a tile, along m, n and k
// MDIMCD, NDIMCD  items along m and n
// MDIMAD, NDIMBD  items along the contiguous direction while loading A and B
// VWMD, VWND      adjacent elements that an item takes from A and from B
// KWID            unrolling along k
// PADA, PADB      spare columns in local memory
// STRUCTURED      1 if an input may be symmetric or Hermitian, with only its lower triangle stored
// Each count, and each count times its run, divides WGD.
//
// Launch one group of ITEMS per tile of C.

#include "common/structured.cl"
#include "common/product.cl"

#define ITEMS (MDIMCD * NDIMCD)
#define ITEM_ROWS (WGD / MDIMCD)
#define ITEM_COLS (WGD / NDIMCD)

// The index of an item's i-th element, when `count` items take runs of `run` in turn.
#define DEALT(i, item, count, run) (((i) / (run) * (count) + (item)) * (run) + (i) % (run))

// Copies a tile to local memory as [k][outer], with zeros outside the matrix.
INLINE void load_tile(__local number* tile, int pitch, Strided whole, Structure structure, long first, long first_k, int outers,
                      int depth, int count, int run) {
  const Strided matrix = starting_at(whole, first, first_k);
  const int item = get_local_id(0);
  const bool along_k = matrix.row_step != 1;
  for (int pass = 0; pass < WGD * count / ITEMS; pass++) {
    const int line = pass * (ITEMS / count) + item / count;
    for (int i = 0; i < WGD / count; i++) {
      const int position = DEALT(i, item % count, count, run);
      const int outer = along_k ? line : position, k = along_k ? position : line;
      if (!STRUCTURED) tile[k * pitch + outer] = entry_or_zero(matrix, outer, k, outers, depth);
      else tile[k * pitch + outer] = outer < outers && k < depth ? structured_entry(whole, structure, false, first + outer, first_k + k) : ZERO;
    }
  }
}

typedef struct {
  Product product;
  StridedPlace a, b;
  DensePlace c;
#if STRUCTURED
  long a_structure, b_structure;
#define STRUCTURE_OF(x) (Structure)given.x##_structure
#else
#define STRUCTURE_OF(x) GENERAL
#endif
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void gemm_direct(Given given, const __global Member* members, const __global element* a, const __global element* b,
                 __global element* c) {
  __local number a_tile[WGD * (WGD + PADA)], b_tile[WGD * (WGD + PADB)];
  const Task task = make_task(given.product, members, get_group_id(0), WGD, WGD, WGD);
  a += task.a_offset;
  b += task.b_offset;
  // Intel's CPU compiler gets a remainder of the 64-bit id wrong.
  const int item = get_local_id(0), down = item % MDIMCD, across = item / MDIMCD;

  number sums[ITEM_COLS][ITEM_ROWS];
  UNROLL for (int j = 0; j < ITEM_COLS; j++) {
    UNROLL for (int i = 0; i < ITEM_ROWS; i++) sums[j][i] = ZERO;
  }

  const long steps = is_idle(task) ? 0 : (task.end_k - task.first_k + WGD - 1) / WGD;
  for (long turn = 0; turn < (1 + PLUS_TRANSPOSE) * steps; turn++) {
    const bool swapped = PLUS_TRANSPOSE && turn >= steps;
    const long first_k = task.first_k + (swapped ? turn - steps : turn) * WGD;
    const int depth = clipped(given.product.k - first_k, WGD);
    load_tile(a_tile, WGD + PADA, EITHER(swapped, b, a), STRUCTURE_OF(a), task.row, first_k, task.rows, depth, MDIMAD, VWMD);
    load_tile(b_tile, WGD + PADB, EITHER(swapped, a, b), STRUCTURE_OF(b), task.col, first_k, task.cols, depth, NDIMBD, VWND);
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int step = 0; step < WGD; step += KWID) {
      UNROLL for (int unrolled = 0; unrolled < KWID; unrolled++) {
        const __local number* a_line = a_tile + (step + unrolled) * (WGD + PADA);
        const __local number* b_line = b_tile + (step + unrolled) * (WGD + PADB);
        UNROLL for (int j = 0; j < ITEM_COLS; j++) {
          const number factor = b_line[DEALT(j, across, NDIMCD, VWND)];
          UNROLL for (int i = 0; i < ITEM_ROWS; i++)
            sums[j][i] = mul_add(a_line[DEALT(i, down, MDIMCD, VWMD)], factor, sums[j][i]);
        }
      }
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  c += given.c.offset + task.c_offset + task.row + task.col * given.c.ld;
  UNROLL for (int j = 0; j < ITEM_COLS; j++) {
    UNROLL for (int i = 0; i < ITEM_ROWS; i++) {
      const int row = DEALT(i, down, MDIMCD, VWMD), col = DEALT(j, across, NDIMCD, VWND);
      if (wants_all(task, row, col, 1, 1)) update(c, row + col * given.c.ld, task.alpha, sums[j][i], task.beta);
    }
  }
}
