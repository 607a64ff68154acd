// Writes out the m x n reflectors that lie under the diagonal of A: V with its ones and zeros, and beside it V times tau.
//
// Parameters and launch: those of each_position.cl, over the columns of every member's V.

#include "common/each_position.cl"
#include "common/stack.cl"

typedef struct {
  long m, n, conjugate_reflectors, conjugate_tau;
  StackPlace a;
  ArraysPlace tau;
  StackPlace v;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void expand_reflectors(Given given, const __global element* a, const __global element* tau, __global element* v) {
  const long member = own_line(given.m) / given.n, col = own_line(given.m) % given.n;
  GO_TO_MEMBER(a, member);
  GO_TO_MEMBER(tau, member);
  GO_TO_MEMBER(v, member);
  const number factor = conjugate_if(given.conjugate_tau, load(tau, col));
  EACH_POSITION(row, given.m) {
    const number entry = row > col ? conjugate_if(given.conjugate_reflectors, load(a, AT(a, row, col))) : from_real(row == col);
    store(v, AT(v, row, col), entry);
    store(v, AT(v, row, given.n + col), mul(entry, factor));
  }
}
