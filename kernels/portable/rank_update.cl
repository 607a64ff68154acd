// A += alpha u v^T in any storage, with u along the lines and v across them.
//
// Parameters: those of lines.cl, with ALONG_TERMS 0, and
// TWICE      1 to add the transpose of that too, conjugated if HERMITIAN
// HERMITIAN  1 to leave the diagonal real
// ALONG, ACROSS      a group's items along and across the lines
// BATCH, LINES_EACH  an item's entries along and across the lines
//
// Launch one group per tile, with `tiles_along` of them to a line. An item has so few entries that
// finding them is most of its work, so a tile that is empty or plain is known as such early.

#include "common/lines.cl"

#define TILE_LENGTH (ALONG * BATCH)
#define TILE_LINES (ACROSS * LINES_EACH)

typedef struct {
  long length, lines, tiles_along;
  scalar alpha;
  LinesPlace a;
  VectorPlace u, v;
} Given;

// A tile's corner, then its size and its stored and main diagonals, which count line less position from that corner.
typedef struct {
  long first, first_line;
  int length, lines, lowest, highest, main_diagonal;
} Tile;

// All diagonals that miss the tile on one side become one.
INLINE int near_tile(long diagonal) { return diagonal < -TILE_LENGTH ? -TILE_LENGTH : clipped(diagonal, TILE_LINES); }

INLINE bool is_stored(Tile tile, int line, int position) {
  const int end = line < tile.lines ? min(line - tile.lowest + 1, tile.length) : 0;
  return (position >= line - tile.highest) & (position < end);
}

// A tile is plain if all of its entries are stored and get the same treatment.
INLINE void update_tile(Tile tile, bool is_plain, number alpha, Lines a, Vector u, Vector v) {
  const uint item = get_local_id(0);
  const int along = item % ALONG, across = item / ALONG;
  number us[BATCH], second_us[BATCH], values[LINES_EACH][BATCH];
  UNROLL for (int i = 0; i < BATCH; i++) {
    const long position = tile.first + (is_plain ? along + i * ALONG : min(along + i * ALONG, tile.length - 1));
    us[i] = element_of(u, position);
    second_us[i] = TWICE ? conjugate_if(HERMITIAN, element_of(v, position)) : ZERO;
  }

  // Every load comes before the first store, so that they are in flight together.
  __global element* entries[LINES_EACH];
  UNROLL for (int j = 0; j < LINES_EACH; j++) {
    const int line = across + j * ACROSS;
    const long index = tile.first_line + (is_plain ? line : min(line, tile.lines - 1));
    const number factor = scaled(alpha, element_of(v, index));
    const number second_factor = TWICE ? conjugate_if(HERMITIAN, scaled(alpha, element_of(u, index))) : ZERO;
    entries[j] = line_of(a, index).start + tile.first + along;
    UNROLL for (int i = 0; i < BATCH; i++) {
      const int position = along + i * ALONG;
      number value = mul_add(us[i], factor, is_plain || is_stored(tile, line, position) ? load(entries[j], i * ALONG) : ZERO);
      if (TWICE) value = mul_add(second_us[i], second_factor, value);
      values[j][i] = HERMITIAN && !is_plain && line - position == tile.main_diagonal ? from_real(real_part(value)) : value;
    }
  }
  UNROLL for (int j = 0; j < LINES_EACH; j++) {
    UNROLL for (int i = 0; i < BATCH; i++)
      if (is_plain || is_stored(tile, across + j * ACROSS, along + i * ALONG)) store(entries[j], i * ALONG, values[j][i]);
  }
}

__kernel __attribute__((reqd_work_group_size(ALONG * ACROSS, 1, 1)))
void rank_update(Given given, __global element* a_buffer, __global element* u_buffer, __global element* v_buffer) {
  const uint group = from_both_ends(get_group_id(0), get_num_groups(0)), tiles_along = given.tiles_along;
  Tile tile;
  tile.first = (long)(group % tiles_along) * TILE_LENGTH;
  tile.first_line = (long)(group / tiles_along) * TILE_LINES;
  const long corner = tile.first_line - tile.first;
  tile.lowest = near_tile(given.a.lowest - corner);
  tile.highest = near_tile(given.a.highest - corner);
  if (tile.lowest == TILE_LINES || tile.highest == -TILE_LENGTH) return;

  tile.length = clipped(given.length - tile.first, TILE_LENGTH);
  tile.lines = clipped(given.lines - tile.first_line, TILE_LINES);
  tile.main_diagonal = near_tile(-corner);
  // A triangle ends on the main diagonal, so a tile that is clear of both bounds is clear of that too.
  if (tile.length == TILE_LENGTH && tile.lines == TILE_LINES && tile.lowest == -TILE_LENGTH && tile.highest == TILE_LINES)
    update_tile(tile, true, given.alpha, LINES(a), VECTOR(u), VECTOR(v));
  else
    update_tile(tile, false, given.alpha, LINES(a), VECTOR(u), VECTOR(v));
}
