// Sets each member's `info` to the first zero on its diagonal, counting from 1, or to 0 if there is none.
//
// Parameters and launch: those of each_position.cl, over one line with a position for each member.

#include "common/each_position.cl"
#include "common/stack.cl"

typedef struct {
  long members, n;
  StackPlace a;
  ArraysPlace info;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void find_zero_pivot(Given given, const __global element* a, __global int* info) {
  EACH_POSITION(member, given.members) {
    int found = 0;
    _Pragma("unroll 8") for (long i = given.n - 1; i >= 0; i--)
      found = is_zero(load(a, given.a.offset + member * given.a.stride + AT(a, i, i))) ? i + 1 : found;
    info[given.info.offset + member * given.info.stride] = found;
  }
}
