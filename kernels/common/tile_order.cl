// Which tile of C a group computes.

#define BAND 8

typedef struct { long row, col; } Corner;

// Groups walk down bands of BAND tile columns, so that those that run together share their
// panels of A and B in the cache.
INLINE Corner tile_corner(uint group, long m, long n, int tile_rows, int tile_cols) {
  const uint down = (m + tile_rows - 1) / tile_rows, across = (n + tile_cols - 1) / tile_cols;
  const uint first_col = group / down / BAND * BAND, within = group - first_col * down;
  const uint width = min((uint)BAND, across - first_col);
  Corner corner;
  corner.row = (long)(within / width) * tile_rows;
  corner.col = (long)(first_col + within % width) * tile_cols;
  return corner;
}
