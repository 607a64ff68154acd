// C = factor C for a column-major C, where a factor of 0 does not read C.
//
// ITEMS  the group size
// RUN    elements per item
// Launch one group for each run of ITEMS * RUN elements of a column.

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void scale(long m, scalar factor, __global element* c, long c_offset, long c_ld) {
  const long runs = (m + ITEMS * RUN - 1) / (ITEMS * RUN), group = get_group_id(0);
  c += c_offset + group / runs * c_ld;
  for (int i = 0; i < RUN; i++) {
    const long row = (group % runs * RUN + i) * ITEMS + get_local_id(0);
    if (row < m) store(c, row, is_zero(factor) ? ZERO : scaled(factor, load(c, row)));
  }
}
