// A lower triangle in any storage, and the parts of it that the items of a solve fetch a step ahead.
// An upper triangle arrives as a lower one with negative steps.
//
// ALONG_TERMS  1 if a row's entries are adjacent in memory, 0 if a column's are
// PACKED       1 if the step from one line to the next changes by `curve` with each line
// BANDED       1 if only the entries within `reach` of the diagonal exist
// ITEMS        the group size, which is also the rows of a block
// DEPTH        the columns of a step; a power of two that divides ITEMS
//
// Entries are conjugated only when they are staged, since a guarded load that is used under its
// guard becomes a branch, and then each load waits for the one before.

// Runs the next statement for this item's share of `count` indices, with `slot` and `index` set.
#define SLOTS_FOR(count) (((count) + ITEMS - 1) / ITEMS)
#define EACH_SHARED(count) \
  UNROLL for (uint slot = 0, index = get_local_id(0); slot < SLOTS_FOR(count); slot++, index += ITEMS) \
    if ((count) >= ITEMS || index < (count))

typedef struct { long offset, row_step, col_step, curve, reach, conjugate, stride; } TrianglePlace;

typedef struct {
  const __global element* start;
  long row_step, col_step, curve;
  int size, reach;
  bool conjugate;
} Triangle;

INLINE bool is_in_band(Triangle t, int distance) { return !BANDED || distance <= t.reach; }

// The same entries, counted from (row, col). Two moves let the compiler keep an item's own offset out of a loop.
INLINE Triangle moved(Triangle t, int row, int col) {
  const long line = ALONG_TERMS ? row : col, curve = PACKED ? t.curve : 0;
  t.start += row * t.row_step + col * t.col_step + line * (line - 1) / 2 * curve;
  if (ALONG_TERMS) t.row_step += line * curve;
  else t.col_step += line * curve;
  return t;
}

INLINE number stored_entry(Triangle t, int row, int col) { return load(moved(t, row, col).start, 0); }

// A step's corner is the triangle of its own unknowns, from row and column `first` on, without the diagonal.
typedef struct { number at[SLOTS_FOR(DEPTH * DEPTH)]; } CornerShare;

INLINE int corner_row(uint index) { return ALONG_TERMS ? index / DEPTH : index % DEPTH; }
INLINE int corner_col(uint index) { return ALONG_TERMS ? index % DEPTH : index / DEPTH; }

INLINE void fetch_corner(CornerShare* share, Triangle t, int first) {
  EACH_SHARED(DEPTH * DEPTH) {
    const int row = corner_row(index), col = corner_col(index);
    const bool exists = col < row && row < t.size - first && is_in_band(t, row - col);
    share->at[slot] = exists ? stored_entry(moved(t, first, first), row, col) : ZERO;
  }
}

INLINE void stage_corner(__local number (*corner)[DEPTH], const CornerShare* share, Triangle t) {
  EACH_SHARED(DEPTH * DEPTH) corner[corner_col(index)][corner_row(index)] = conjugate_if(t.conjugate, share->at[slot]);
}

// A step's panel is its columns in those rows of a block that lie below the corner. An item fetches
// one position of DEPTH consecutive lines, so that whole runs of items fall idle as rows are solved.
typedef struct { number at[DEPTH]; } PanelShare;

// The padding spreads the transposing stores over the banks, and keeps vectors aligned.
#define PANEL_PITCH (ITEMS + (ALONG_TERMS ? 16 / ELEMENT_BYTES : 0))

INLINE int panel_row(void) { return (int)get_local_id(0) & (ALONG_TERMS ? -DEPTH : -1); }
INLINE int panel_col(void) { return ALONG_TERMS ? (int)get_local_id(0) & (DEPTH - 1) : 0; }

// Whether a row belongs to a step that comes after the one at `first`.
INLINE bool is_pending(Triangle t, int row, int first) { return row >= first + DEPTH && (row & -DEPTH) < t.size; }

// A slot whose entry does not exist keeps an earlier value, which reaches no solution.
INLINE void fetch_panel(PanelShare* share, Triangle t, int block, int first) {
  const int row = block + panel_row(), col = first + panel_col();
  if (row < first + DEPTH || row >= t.size) return;
  Triangle line = moved(moved(t, row, panel_col()), 0, first);
  UNROLL for (int slot = 0; slot < DEPTH; slot++) {
    const bool exists = ALONG_TERMS ? slot < t.size - row && is_in_band(t, row + slot - col) : is_in_band(t, row - col - slot);
    if (exists) share->at[slot] = load(line.start, 0);
    line = moved(line, ALONG_TERMS, !ALONG_TERMS);
  }
}

INLINE void stage_panel(__local number (*panel)[PANEL_PITCH], const PanelShare* share, Triangle t, int block, int first) {
  if (!is_pending(t, block + panel_row(), first)) return;
  UNROLL for (int slot = 0; slot < DEPTH; slot++)
    panel[ALONG_TERMS ? panel_col() : slot][panel_row() + (ALONG_TERMS ? slot : 0)] = conjugate_if(t.conjugate, share->at[slot]);
}
