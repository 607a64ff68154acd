// Solves L X = alpha B in place by substitution, for a triangle of any size.
//
// A group owns SIDES right-hand sides, so it waits for no other. It holds a block of their unknowns in
// registers, takes the earlier blocks out of it, and then goes down the block in steps: an item for each
// right-hand side solves the step's corner, and all items take those unknowns out of the rows below.
//
// Parameters: those of triangle.cl, and
// ROWS, COLS  an item's unknowns and right-hand sides. ROWS divides DEPTH, and SIDES is at most ITEMS.
// UNROLLED    the columns of a panel that an item multiplies in one turn of its loop; all of them if ROWS is 1
// IS_VECTOR   1 to divide as a vector solve must
//
// Launch one group of ITEMS per SIDES right-hand sides of each member of a batch.

#include "common/pivot.cl"
#include "portable/triangle.cl"

#define SIDES (ROWS * COLS)
// Otherwise an item fetches the very entries that it multiplies.
#define STAGES_PANEL (ALONG_TERMS || ROWS > 1)
#define SIDES_PITCH (SIDES + (SIDES >= 8 ? 16 / ELEMENT_BYTES : 0))
#define ALIGNED __attribute__((aligned(16)))
#define EACH_SUM(i, j) UNROLL for (int i = 0; i < ROWS; i++) UNROLL for (int j = 0; j < COLS; j++)

#if IS_VECTOR
typedef Divisor Diagonal;
#define MAKE_DIAGONAL make_divisor
#else
typedef Pivot Diagonal;
#define MAKE_DIAGONAL make_pivot
#endif

typedef struct {
  long unknowns, sides;
  scalar alpha;
  long unit;
  TrianglePlace t;
  long x_offset, x_row_step, x_col_step, x_stride;
} Given;

// A group's right-hand sides.
typedef struct {
  __global element* start;
  long row_step, col_step;
  int rows, cols;
} Strip;

typedef struct { number at[ROWS][COLS]; } Sums;
typedef struct { number at[SLOTS_FOR(DEPTH * SIDES)]; } StepShare;

INLINE int own_row(void) { return (uint)get_local_id(0) / ROWS * ROWS; }
INLINE int own_col(void) { return (uint)get_local_id(0) % ROWS * COLS; }

// Neighbouring items take a step's unknowns from neighbouring addresses.
INLINE int step_row(Strip x, uint index) { return x.col_step == 1 ? index / SIDES : index % DEPTH; }
INLINE int step_col(Strip x, uint index) { return x.col_step == 1 ? index % SIDES : index / DEPTH; }

INLINE Strip from_row(Strip x, int row) {
  x.start += row * x.row_step;
  x.rows -= row;
  return x;
}

INLINE number strip_entry(Strip x, int row, int col) {
  return row < x.rows && col < x.cols ? load(x.start, row * x.row_step + col * x.col_step) : ZERO;
}

INLINE void fetch_step(StepShare* share, Strip x) {
  EACH_SHARED(DEPTH * SIDES) share->at[slot] = strip_entry(x, step_row(x, index), step_col(x, index));
}

INLINE void store_step(Strip x, __local number (*solved)[SIDES_PITCH]) {
  EACH_SHARED(DEPTH * SIDES) {
    const int row = step_row(x, index), col = step_col(x, index);
    if (row < x.rows && col < x.cols) store(x.start, row * x.row_step + col * x.col_step, solved[row][col]);
  }
}

// Solves one right-hand side of the corner. `rests` has its equations, less all the earlier unknowns.
INLINE void solve_corner(__local number (*solved)[SIDES_PITCH], __local number (*rests)[SIDES_PITCH], __local number (*corner)[DEPTH],
                         const __local Diagonal* diagonal, Triangle t, bool unit) {
  const uint side = SIDES > 1 ? get_local_id(0) : 0;
  number x[DEPTH];
  int all_usual = 1;
  UNROLL for (int row = 0; row < DEPTH; row++) x[row] = rests[row][side];
  UNROLL for (int col = 0; col < DEPTH; col++) {
#if IS_VECTOR
    if (!unit) all_usual &= is_usual(x[col], diagonal[col]);
    if (!unit) x[col] = usual_quotient(x[col], diagonal[col]);
#else
    if (!unit) x[col] = divided(x[col], diagonal[col]);
#endif
    UNROLL for (int row = 0; row < DEPTH; row++) {
      if (row > col && is_in_band(t, row - col)) x[row] = mul_add(-corner[col][row], x[col], x[row]);
    }
  }
  UNROLL for (int row = 0; row < DEPTH; row++) solved[row][side] = x[row];
#if IS_VECTOR
  // A branch at each division would slow the usual case, so numbers near the ends of the range take a second pass.
  NO_UNROLL for (int row = 0; row < (all_usual ? 0 : DEPTH); row++) {
    number rest = rests[row][side];
    NO_UNROLL for (int col = BANDED ? max(row - t.reach, 0) : 0; col < row; col++) rest = mul_add(-corner[col][row], solved[col][side], rest);
    solved[row][side] = quotient(rest, diagonal[row]);
  }
#endif
}

#if STAGES_PANEL
typedef __local number (*Panel)[PANEL_PITCH];
#else
typedef PanelShare* Panel;
#endif

// Makes the fetched panel the present one, and starts fetching the next.
INLINE void advance(Panel panel, PanelShare* next, Triangle t, int block, int first) {
#if STAGES_PANEL
  stage_panel(panel, next, t, block, first);
#else
  UNROLL for (int k = 0; k < DEPTH; k++) panel->at[k] = next->at[k];
#endif
  fetch_panel(next, t, block, first + DEPTH);
}

// Takes the step's unknowns out of the item's equations.
INLINE void eliminate(Sums* sums, Panel panel, __local number (*solved)[SIDES_PITCH], Triangle t, int block, int first) {
  if (!is_pending(t, block + own_row(), first)) return;
  NO_UNROLL for (int turn = 0; turn < DEPTH / UNROLLED; turn++) {
    UNROLL for (int col = 0; col < UNROLLED; col++) EACH_SUM(i, j) {
      const int k = turn * UNROLLED + col;
#if STAGES_PANEL
      const number entry = panel[k][own_row() + i];
#else
      const number entry = conjugate_if(t.conjugate, panel->at[col]);
#endif
      if (is_in_band(t, block + own_row() + i - first - k)) sums->at[i][j] = mul_add(-entry, solved[k][own_col() + j], sums->at[i][j]);
    }
  }
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void substitute(Given given, const __global element* t_buffer, __global element* x_buffer) {
  __local number corner[DEPTH][DEPTH] ALIGNED, rests[DEPTH][SIDES_PITCH] ALIGNED, solved[DEPTH][SIDES_PITCH] ALIGNED;
  __local Diagonal diagonal[ITEMS] ALIGNED;
#if STAGES_PANEL
  __local number panel[DEPTH][PANEL_PITCH] ALIGNED;
#else
  PanelShare panel[1];
#endif
  const int item = get_local_id(0), unknowns = given.unknowns;
  const uint strips = (given.sides + SIDES - 1) / SIDES, member = (uint)get_group_id(0) / strips;
  const long first_side = (long)((uint)get_group_id(0) - member * strips) * SIDES;
  const Triangle t = {t_buffer + given.t.offset + member * given.t.stride, given.t.row_step, given.t.col_step, given.t.curve,
                      unknowns, given.t.reach, given.t.conjugate};
  const Strip x = {x_buffer + given.x_offset + member * given.x_stride + first_side * given.x_col_step, given.x_row_step, given.x_col_step,
                   unknowns, clipped(given.sides - first_side, SIDES)};
  PanelShare next_panel;
  UNROLL for (int slot = 0; slot < DEPTH; slot++) next_panel.at[slot] = ZERO;

  // A loop with barriers that might not run at all would make PoCL compile all that follows it twice.
  int block = 0;
  do {
    int first = BANDED ? max(block - t.reach, 0) & -DEPTH : 0;
    Sums sums;
    CornerShare next_corner;
    StepShare next_step;
    EACH_SUM(i, j) sums.at[i][j] = strip_entry(from_row(x, block + own_row()), i, own_col() + j);
    fetch_panel(&next_panel, t, block, first);
    fetch_corner(&next_corner, t, block);
    fetch_step(&next_step, from_row(x, first));
    if (!given.unit) {
      const int row = block + item;
      diagonal[item] = MAKE_DIAGONAL(row < unknowns ? conjugate_if(t.conjugate, stored_entry(t, row, row)) : from_real(1));
    }
    EACH_SUM(i, j) sums.at[i][j] = scaled(given.alpha, sums.at[i][j]);
    stage_corner(corner, &next_corner, t);

    for (; first < block; first += DEPTH) {
      EACH_SHARED(DEPTH * SIDES) solved[step_row(x, index)][step_col(x, index)] = next_step.at[slot];
      advance(panel, &next_panel, t, block, first);
      fetch_step(&next_step, from_row(x, first + DEPTH));
      barrier(CLK_LOCAL_MEM_FENCE);
      eliminate(&sums, panel, solved, t, block, first);
      barrier(CLK_LOCAL_MEM_FENCE);
    }

    // Other items will overwrite what this one has read of the block.
    barrier(CLK_GLOBAL_MEM_FENCE);
    do {
      if ((own_row() & -DEPTH) == first - block) {
        EACH_SUM(i, j) rests[own_row() % DEPTH + i][own_col() + j] = sums.at[i][j];
      }
      barrier(CLK_LOCAL_MEM_FENCE);
#if STAGES_PANEL
      const Panel present = panel;
      advance(panel, &next_panel, t, block, first);
#else
      // It arrives while the corner is solved, so it need not be fetched ahead and copied.
      const Panel present = &next_panel;
      fetch_panel(present, t, block, first);
#endif
      fetch_corner(&next_corner, t, first + DEPTH);
      if (item < SIDES) {
        if (given.unit) solve_corner(solved, rests, corner, diagonal, t, true);
        else solve_corner(solved, rests, corner, diagonal + (first - block), t, false);
      }
      barrier(CLK_LOCAL_MEM_FENCE);
      store_step(from_row(x, first), solved);
      eliminate(&sums, present, solved, t, block, first);
      stage_corner(corner, &next_corner, t);
      first += DEPTH;
    } while (first < min(block + ITEMS, unknowns));
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    block += ITEMS;
  } while (block < unknowns);
}
