// C = factor C for a column-major C, where row - column lies within the bounds. A factor of 0
// does not read C. Parameters and launch: those of each_position.cl.

#include "common/each_position.cl"

typedef struct {
  long m;
  scalar factor;
  long lowest, highest;
  DensePlace c;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void scale(Given given, __global element* c) {
  const number factor = given.factor;
  const long col = own_line(given.m);
  c += given.c.offset + col * given.c.ld;
  EACH_POSITION(row, given.m) {
    if (row - col >= given.lowest && row - col <= given.highest) store(c, row, is_zero(factor) ? ZERO : scaled(factor, load(c, row)));
  }
}
