// C = factor C for a column-major C, where row - column lies within the bounds. A factor of 0
// does not read C. Parameters and launch: those of each_position.cl.

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void scale(long m, scalar factor, long lowest, long highest, __global element* c, long c_offset, long c_ld) {
  const long col = own_line(m);
  c += c_offset + col * c_ld;
  EACH_POSITION(row, m) {
    if (row - col >= lowest && row - col <= highest) store(c, row, is_zero(factor) ? ZERO : scaled(factor, load(c, row)));
  }
}
