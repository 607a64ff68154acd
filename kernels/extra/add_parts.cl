// C = alpha (the sum of `count` matrices, in order) + beta C, all column-major.
// Parameters and launch: those of each_position.cl.

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void add_parts(long m, int count, long stride, scalar alpha, scalar beta, const __global element* parts, long parts_offset,
               long parts_ld, __global element* c, long c_offset, long c_ld) {
  const long col = own_line(m);
  parts += parts_offset + col * parts_ld;
  EACH_POSITION(row, m) {
    number sum = ZERO;
    _Pragma("unroll 16") for (int part = 0; part < count; part++) sum += load(parts, row + part * stride);
    update(c, c_offset + row + col * c_ld, alpha, sum, beta);
  }
}
