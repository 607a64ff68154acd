// A matrix of any orientation, as the portable and CPU kernels take it.

typedef struct {
  const __global element* start;
  long row_step, col_step;  // one of them is 1 or -1
  bool conjugate;
} Strided;

// Where one lies in its buffer, and the view of the kernel's buffer `x`.
typedef struct { long offset, row_step, col_step, conjugate; } StridedPlace;
#define STRIDED(x) make_strided(x + given.x.offset, given.x.row_step, given.x.col_step, given.x.conjugate)
#define EITHER(first, x, y) ((first) ? STRIDED(x) : STRIDED(y))

INLINE Strided make_strided(const __global element* start, long row_step, long col_step, bool conjugate) {
  Strided matrix;
  matrix.start = start;
  matrix.row_step = row_step;
  matrix.col_step = col_step;
  matrix.conjugate = conjugate;
  return matrix;
}

INLINE Strided starting_at(Strided matrix, long row, long col) {
  matrix.start += row * matrix.row_step + col * matrix.col_step;
  return matrix;
}

INLINE number entry(Strided matrix, long row, long col) {
  return conjugate_if(matrix.conjugate, load(matrix.start, row * matrix.row_step + col * matrix.col_step));
}

INLINE number entry_or_zero(Strided matrix, long row, long col, long rows, long cols) {
  return row < rows && col < cols ? entry(matrix, row, col) : ZERO;
}
