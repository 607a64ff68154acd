// Finishes the split tiles of split_k.cl: C = alpha (the sum of the parts) + beta C.
//
// Launch one item for each sum of each split tile, in groups of any size.

#include "portable/split_k.cl"

#define IN_FLIGHT 8

typedef struct {
  Product product;
  DensePlace c;
  Split split;
} Given;

__kernel void add_parts(Given given, const __global Member* members, __global element* c, const __global number* partials) {
  const uint index = get_global_id(0), count = (uint)given.split.split_tiles * TILE_SUMS;
  if (index >= count) return;
  const Task task = make_task(given.product, members, (uint)given.split.whole_tiles + index / TILE_SUMS, TILE_M, TILE_N, 1);
  const int row = index % TILE_M, col = index % TILE_SUMS / TILE_M, parts = given.split.parts;
  if (!wants_all(task, row, col, 1, 1)) return;

  partials += given.split.offset + index;
  number sum = ZERO;
  for (int first = 0; first < parts; first += IN_FLIGHT) {
    number terms[IN_FLIGHT];
    UNROLL for (int i = 0; i < IN_FLIGHT; i++) terms[i] = first + i < parts ? partials[(long)(first + i) * count] : ZERO;
    UNROLL for (int i = 0; i < IN_FLIGHT; i++) sum += terms[i];
  }
  update(c, given.c.offset + task.c_offset + task.row + row + (task.col + col) * given.c.ld, task.alpha, sum, task.beta);
}
