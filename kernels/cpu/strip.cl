// The register tile of the CPU kernels, and the packed strips that feed it.
//
// LANES    the vector width: 2, 4, 8 or 16
// VECTORS  vectors down a register tile
// COLUMNS  columns of a register tile
//
// A strip is STRIP_ROWS rows of a matrix, stored column after column as VECTORS Lanes each.

#include "common/strided.cl"
#include "cpu/transpose.cl"

#define STRIP_ROWS (VECTORS * LANES)

typedef struct { Lanes at[COLUMNS][VECTORS]; } Tile;

#define EACH_VECTOR(i, j) UNROLL for (int j = 0; j < COLUMNS; j++) UNROLL for (int i = 0; i < VECTORS; i++)

// The real part of a strip's entry. Its imaginary part lies LANES further.
INLINE __local real* strip_slot(__local Lanes* strip, int row, int col) {
  return (__local real*)(strip + col * VECTORS + (uint)row / LANES) + (uint)row % LANES;
}

INLINE number strip_entry(__local Lanes* strip, int row, int col) {
  const __local real* slot = strip_slot(strip, row, col);
#if IS_COMPLEX
  return (number)(slot[0], slot[LANES]);
#else
  return slot[0];
#endif
}

INLINE void set_strip_entry(__local Lanes* strip, int row, int col, number x) {
  __local real* slot = strip_slot(strip, row, col);
#if IS_COMPLEX
  slot[0] = x.x;
  slot[LANES] = x.y;
#else
  slot[0] = x;
#endif
}

// Columns that a transposing copy finishes at a time, so that they stay in the first-level cache.
#define TRANSPOSE_RUN 32

// How many of `cols` columns go in whole squares, which need each row to be contiguous, forwards or backwards.
INLINE int cols_in_squares(long col_step, int cols) { return col_step == 1 || col_step == -1 ? cols / LANES * LANES : 0; }

// Of the LANES columns from `first` on, the one that lies `i`-th in memory.
INLINE int col_in_memory(long col_step, int first, int i) { return first + (col_step < 0 ? LANES - 1 - i : i); }

INLINE void pack_squares(__local Lanes* strip, Strided matrix, int rows, int cols) {
  NO_UNROLL for (int row = 0; row < rows; row += LANES) {
    NO_UNROLL for (int col = 0; col < cols; col += LANES) {
      const __global element* from = starting_at(matrix, row, col_in_memory(matrix.col_step, col, 0)).start;
      Lanes square[LANES];
      UNROLL for (int i = 0; i < LANES; i++) square[i] = load_lanes(from + i * matrix.row_step, matrix.conjugate);
      transpose_square(square);
      UNROLL for (int i = 0; i < LANES; i++) strip[col_in_memory(matrix.col_step, col, i) * VECTORS + row / LANES] = square[i];
    }
  }
}

// Packs rows x cols of `matrix` into strips that lie `pitch` columns apart, with zero rows last.
INLINE void pack_strips(__local Lanes* strips, int pitch, Strided matrix, int rows, int cols) {
  const int whole = matrix.row_step == 1 ? rows / STRIP_ROWS : 0;
  for (int col = 0; col < (whole ? cols : 0); col++) {
    for (int strip = 0; strip < whole; strip++) {
      const __global element* from = matrix.start + col * matrix.col_step + strip * STRIP_ROWS;
      UNROLL for (int i = 0; i < VECTORS; i++)
        strips[(strip * pitch + col) * VECTORS + i] = load_lanes(from + i * LANES, matrix.conjugate);
    }
  }
  for (int first_row = whole * STRIP_ROWS; first_row < rows; first_row += STRIP_ROWS) {
    __local Lanes* strip = strips + first_row / STRIP_ROWS * pitch * VECTORS;
    const int height = min(rows - first_row, STRIP_ROWS);
    for (int i = 0; i < (height < STRIP_ROWS ? cols * VECTORS : 0); i++) strip[i] = lanes_zero();
    const int square_rows = height / LANES * LANES, square_cols = cols_in_squares(matrix.col_step, cols);
    pack_squares(strip, starting_at(matrix, first_row, 0), square_rows, square_cols);
    for (int first_col = 0; first_col < cols; first_col += TRANSPOSE_RUN) {
      const int end_col = min(first_col + TRANSPOSE_RUN, cols);
      for (int row = 0; row < height; row++) {
        for (int col = max(first_col, row < square_rows ? square_cols : 0); col < end_col; col++)
          set_strip_entry(strip, row, col, entry(matrix, first_row + row, col));
      }
    }
  }
}

// tile += strip B, where B(k, j) is b[k * k_step + j * col_step].
INLINE void multiply_tile(Tile* tile, const __local Lanes* strip, const __local number* b, int k_step, int col_step,
                          int depth) {
  _Pragma("unroll 2") for (int k = 0; k < depth; k++) {
    UNROLL for (int j = 0; j < COLUMNS; j++) {
      // Read part by part, a complex factor is spread over the lanes by the loads themselves.
      const __local real* parts = (const __local real*)(b + j * col_step);
      const number factor = from_parts(parts[0], parts[PARTS - 1]);
      UNROLL for (int i = 0; i < VECTORS; i++) tile->at[j][i] = lanes_mul_add(strip[i], factor, tile->at[j][i]);
    }
    strip += VECTORS;
    b += k_step;
  }
}
