// Recomputes each NaN in X = alpha T B from the triangle's own terms.
//
// TRMM multiplies by a copy of T with zeros in the other triangle, and an infinity or NaN in B
// that meets one of those zeros spoils an element that it has no part in.
//
// Parameters and launch: those of each_position.cl, over the lines of X.

INLINE bool is_nan(number x) { return isnan(real_part(x)) || isnan(imaginary_part(x)); }

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void trmm_repair(long m, long length, int row_major, scalar alpha, int upper, int unit, STRIDED_ARGUMENTS(t),
                 STRIDED_ARGUMENTS(b), __global element* x, long x_offset, long x_ld) {
  const long line = own_line(length);
  x += x_offset + line * x_ld;
  EACH_POSITION(position, length) {
    if (!is_nan(load(x, position))) continue;
    const long row = row_major ? line : position, col = row_major ? position : line;
    number sum = entry(STRIDED(b), row, col);
    if (!unit) sum = mul(entry(STRIDED(t), row, row), sum);
    // Once every part is NaN, no term can change it.
    for (long k = upper ? row + 1 : 0; k < (upper ? m : row); k++) {
      if (isnan(real_part(sum)) && (!IS_COMPLEX || isnan(imaginary_part(sum)))) break;
      sum = mul_add(entry(STRIDED(t), row, k), entry(STRIDED(b), k, col), sum);
    }
    store(x, position, scaled(alpha, sum));
  }
}
