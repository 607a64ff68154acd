// Recomputes each NaN in X = alpha T B from the triangle's own terms.
//
// TRMM multiplies by a copy of T with zeros in the other triangle, and an infinity or NaN in B
// that meets one of those zeros spoils an element that it has no part in.
//
// Parameters and launch: those of each_position.cl, over the lines of X.

#include "common/strided.cl"
#include "common/each_position.cl"

INLINE bool is_nan(number x) { return isnan(real_part(x)) || isnan(imaginary_part(x)); }

typedef struct {
  long m, length, row_major;
  scalar alpha;
  long upper, unit;
  StridedPlace t, b;
  DensePlace x;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void trmm_repair(Given given, const __global element* t, const __global element* b, __global element* x) {
  const long line = own_line(given.length);
  x += given.x.offset + line * given.x.ld;
  EACH_POSITION(position, given.length) {
    if (!is_nan(load(x, position))) continue;
    const long row = given.row_major ? line : position, col = given.row_major ? position : line;
    number sum = entry(STRIDED(b), row, col);
    if (!given.unit) sum = mul(entry(STRIDED(t), row, row), sum);
    // Once every part is NaN, no term can change it.
    for (long k = given.upper ? row + 1 : 0; k < (given.upper ? given.m : row); k++) {
      if (isnan(real_part(sum)) && (!IS_COMPLEX || isnan(imaginary_part(sum)))) break;
      sum = mul_add(entry(STRIDED(t), row, k), entry(STRIDED(b), k, col), sum);
    }
    store(x, position, scaled(given.alpha, sum));
  }
}
