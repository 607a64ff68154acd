// How the tiles of a product are dealt out.
//
// TILE_M, TILE_N  rows and columns of a tile of C
//
// The first `whole_tiles` are each summed by one worker, which updates C. Each of the other `split_tiles` is cut
// along k into `parts`. Their workers leave partial sums in scratch memory, a column-major tile for each worker,
// and add_parts.cl adds those in a fixed order.

#include "common/product.cl"

#define TILE_SUMS (TILE_M * TILE_N)

typedef struct {
  long whole_tiles, split_tiles, parts;
  long offset;  // of the partial sums, in numbers
} Split;

INLINE bool is_split(Split split, uint worker) { return worker >= (uint)split.whole_tiles; }

// A worker's tile, and its range of k in whole steps of `depth`. Neighbours take the same range of different tiles,
// so that they share their inputs in the cache.
INLINE Task worker_task(Product product, Split split, const __global Member* members, uint worker, int depth) {
  const uint index = worker - (uint)split.whole_tiles;
  const uint part = is_split(split, worker) ? index / (uint)split.split_tiles : 0;
  Task task = make_task(product, members, worker - part * (uint)split.split_tiles, TILE_M, TILE_N, depth);
  if (is_idle(task)) task.end_k = task.first_k;
  if (is_split(split, worker)) {
    const uint steps = (task.end_k - task.first_k + depth - 1) / depth;
    const long length = (long)((steps + (uint)split.parts - 1) / (uint)split.parts) * depth;
    task.first_k += part * length;
    task.end_k = min(task.end_k, task.first_k + length);
  }
  return task;
}
