// Fills m x n matrices with ones where row - column is `diagonal`, and zeros elsewhere.
//
// Parameters and launch: those of each_position.cl, over the columns of every member.

#include "common/each_position.cl"
#include "common/stack.cl"

typedef struct {
  long m, n, diagonal;
  StackPlace a;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void identity(Given given, __global element* a) {
  const long col = own_line(given.m) % given.n;
  GO_TO_MEMBER(a, own_line(given.m) / given.n);
  EACH_POSITION(row, given.m) store(a, AT(a, row, col), from_real(row - col == given.diagonal));
}
