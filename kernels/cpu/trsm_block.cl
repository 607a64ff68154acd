// Solves L X = alpha B in place on a CPU, for a lower triangle of at most BLOCK unknowns.
// An upper triangle arrives as a lower one with negative steps.
//
// Vectors run across right-hand sides, so a strip holds X transposed. Each register tile
// subtracts the unknowns before it with the GEMM loop, then solves its own by substitution.
//
// Parameters: those of strip.cl, and
// BLOCK  the most unknowns; a multiple of COLUMNS
//
// Launch one group of one item per `group_sides` right-hand sides.

#include "common/pivot.cl"
#include "cpu/strip.cl"

// Packs -L as bands of COLUMNS rows, each column after column up to its diagonal square.
INLINE void pack_triangle(__local number* bands, Strided l, int unknowns) {
  for (int first = 0; first < unknowns; first += COLUMNS) {
    for (int col = 0; col < first + COLUMNS; col++) {
      UNROLL for (int j = 0; j < COLUMNS; j++)
        *bands++ = col < first + j && first + j < unknowns ? -entry(l, first + j, col) : ZERO;
    }
  }
}

INLINE Lanes lanes_divided(Lanes x, Pivot pivot) {
  return lanes_scaled(pivot.reciprocal, lanes_scaled(from_real(real_part(pivot.scale)), x));
}

INLINE void unpack_squares(__global element* to, long row_step, long col_step, __local Lanes* strip, int rows, int cols) {
  NO_UNROLL for (int row = 0; row < rows; row += LANES) {
    NO_UNROLL for (int col = 0; col < cols; col += LANES) {
      Lanes square[LANES];
      UNROLL for (int i = 0; i < LANES; i++) square[i] = strip[col_in_memory(col_step, col, i) * VECTORS + row / LANES];
      transpose_square(square);
      UNROLL for (int i = 0; i < LANES; i++) store_lanes(to + (row + i) * row_step + col_in_memory(col_step, col, 0) * col_step, square[i]);
    }
  }
}

INLINE void unpack_strip(__global element* to, long row_step, long col_step, __local Lanes* strip, int rows, int cols) {
  if (row_step == 1 && rows == STRIP_ROWS) {
    for (int col = 0; col < cols; col++) {
      UNROLL for (int i = 0; i < VECTORS; i++) store_lanes(to + col * col_step + i * LANES, strip[col * VECTORS + i]);
    }
    return;
  }
  const int square_rows = rows / LANES * LANES, square_cols = cols_in_squares(col_step, cols);
  unpack_squares(to, row_step, col_step, strip, square_rows, square_cols);
  for (int first_col = 0; first_col < cols; first_col += TRANSPOSE_RUN) {
    const int end_col = min(first_col + TRANSPOSE_RUN, cols);
    for (int row = 0; row < rows; row++) {
      for (int col = max(first_col, row < square_rows ? square_cols : 0); col < end_col; col++)
        store(to, row * row_step + col * col_step, strip_entry(strip, row, col));
    }
  }
}

typedef struct {
  long unknowns, sides;
  scalar alpha;
  long unit;
  StridedPlace l;
  long x_offset, x_row_step, x_col_step, group_sides;
} Given;

__kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void cpu_trsm_block(Given given, const __global element* l, __global element* x) {
  const int unknowns = given.unknowns, unit = given.unit;
  const long x_row_step = given.x_row_step, x_col_step = given.x_col_step;
  __local number bands[BLOCK * (BLOCK + COLUMNS) / 2];
  __local Pivot pivots[BLOCK];
  __local Lanes strip[BLOCK * VECTORS];
  const int padded = (unknowns + COLUMNS - 1) / COLUMNS * COLUMNS;
  pack_triangle(bands, STRIDED(l), unknowns);
  for (int i = 0; i < (unit ? 0 : padded); i++) pivots[i] = make_pivot(i < unknowns ? entry(STRIDED(l), i, i) : from_real(1));

  const long first_side = get_group_id(0) * given.group_sides, end_side = min(first_side + given.group_sides, given.sides);
  for (long side = first_side; side < end_side; side += STRIP_ROWS) {
    __global element* corner = x + given.x_offset + side * x_col_step;
    const int rows = clipped(end_side - side, STRIP_ROWS);
    pack_strips(strip, BLOCK, make_strided(corner, x_col_step, x_row_step, false), rows, unknowns);
    for (int i = unknowns * VECTORS; i < padded * VECTORS; i++) strip[i] = lanes_zero();

    const __local number* band = bands;
    for (int first = 0; first < unknowns; first += COLUMNS) {
      __local Lanes* own = strip + first * VECTORS;
      Tile tile;
      EACH_VECTOR(i, j) tile.at[j][i] = lanes_scaled(given.alpha, own[j * VECTORS + i]);
      multiply_tile(&tile, strip, band, COLUMNS, 1, first);
      band += first * COLUMNS;
      EACH_VECTOR(i, j) {
        if (!unit) tile.at[j][i] = lanes_divided(tile.at[j][i], pivots[first + j]);
        own[j * VECTORS + i] = tile.at[j][i];
        UNROLL for (int later = 0; later < COLUMNS; later++) {
          if (later > j) tile.at[later][i] = lanes_mul_add(tile.at[j][i], band[j * COLUMNS + later], tile.at[later][i]);
        }
      }
      band += COLUMNS * COLUMNS;
    }
    unpack_strip(corner, x_col_step, x_row_step, strip, rows, unknowns);
  }
}
