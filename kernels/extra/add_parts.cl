// C = alpha (the sum of `count` matrices, in order) + beta C, all column-major, where row - column
// lies within the bounds.
// Parameters and launch: those of each_position.cl, and REAL_DIAGONAL, 1 to drop the imaginary parts on C's diagonal.

typedef struct {
  long m, count, stride, lowest, highest;
  scalar alpha, beta;
  DensePlace parts, c;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void add_parts(Given given, const __global element* parts, __global element* c) {
  const int count = given.count;
  const long col = own_line(given.m);
  parts += given.parts.offset + col * given.parts.ld;
  EACH_POSITION(row, given.m) {
    if (row - col < given.lowest || row - col > given.highest) continue;
    number sum = ZERO;
    _Pragma("unroll 16") for (int part = 0; part < count; part++) sum += load(parts, row + part * given.stride);
    const long at = given.c.offset + row + col * given.c.ld;
    update(c, at, given.alpha, sum, given.beta);
    if (REAL_DIAGONAL && row == col) store(c, at, from_real(real_part(load(c, at))));
  }
}
