// C = alpha A B^T + beta C for a batch whose members would fill little of a tile. An item makes one entry of C.
//
// ITEMS       the group size
// BATCH_KIND  as in task.cl; the form is plain
//
// Launch an item for each entry of each member, fewer than 2^31 in all.

#include "common/task.cl"
#include "common/strided.cl"

typedef struct {
  Product product;
  long count;
  StridedPlace a, b;
  DensePlace c;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void tiny_products(Given given, const __global Member* members, const __global element* a, const __global element* b, __global element* c) {
  const uint m = given.product.m, size = m * (uint)given.product.n, position = get_group_id(0) * ITEMS + get_local_id(0);
  const uint member = position / size, row = position % size % m, col = position % size / m;
  if (member >= given.count) return;
  Task task;
  task.end_k = given.product.k;
  take_member(&task, given.product, BATCH_KIND, members, member);
  Strided left = STRIDED(a), right = STRIDED(b);
  left.start += task.a_offset;
  right.start += task.b_offset;
  number sum = ZERO;
  _Pragma("unroll 4") for (int k = 0; k < (int)task.end_k; k++) sum = mul_add(entry(left, row, k), entry(right, col, k), sum);
  update(c, given.c.offset + task.c_offset + row + col * given.c.ld, to_number(task.alpha), sum, to_number(task.beta));
}
