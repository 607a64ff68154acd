// C = alpha A B^T + beta C straight from the caller's matrices, through panels in local memory.
// A is m x k and B is n x k, of any size, orientation and alignment. C is column-major.
//
// Parameters: those of the included files, and
// DEPTH                     terms in a panel
// SLICES                    sets of items that each sum their own terms of every panel, for the whole tile
// UNROLLED                  terms in one turn of the inner loop
// A_STRUCTURE, B_STRUCTURE  a Structure; if it is not GENERAL, only that input's lower triangle is stored
// WIDTH divides DEPTH, and an item's sums divide the tile. SLICES times UNROLLED divides DEPTH.
// A group has an item for each run of a panel's longest side.
//
// Launch one group of ITEMS for each worker of split_k.cl.

#include "common/structured.cl"
#include "portable/gemm_sums.cl"

#define DOWN (TILE_M / SUMS_M)
#define ACROSS (TILE_N / SUMS_N)
#define ITEMS (DOWN * ACROSS * SLICES)
// Four neighbouring items make a square, so that they share their reads of both A and B in pairs.
#define SQUARE (DOWN % 2 || ACROSS % 2 ? 1 : 2)

// Sizes in runs. Each line of a panel has one to spare.
#define PITCH(side) ((side) / WIDTH + 1)
#define PANEL_RUNS (DEPTH * (PITCH(TILE_M) + PITCH(TILE_N)))
// The slices add their sums one band of rows at a time, with one run of each item's columns in a band.
#define BAND_RUNS (DOWN * TILE_N)

#define CEILING(a, b) (((a) + (b) - 1) / (b))
#define LARGER(a, b) ((a) > (b) ? (a) : (b))
// The group reads a panel in passes, each of as many whole lines of memory as it has items for.
#define PASS_LINES(length) (ITEMS / ((length) / WIDTH))
#define PASSES(side) LARGER(CEILING(side, PASS_LINES(DEPTH)), CEILING(DEPTH, PASS_LINES(side)))
#define IS_EVEN(side) (ITEMS % (DEPTH / WIDTH) == 0 && ITEMS % ((side) / WIDTH) == 0 && (side) * DEPTH / WIDTH % ITEMS == 0)

// An item's share in reading one input.
typedef struct {
  const __global element* next;  // its first run of the next panel
  long ld;
  int line, position;  // of that run within the panel, as memory holds it
  int outers;          // rows of the input in this tile
  bool along_k, aligned, conjugate;
} Reader;

INLINE Reader make_reader(Strided corner, int side, int outers) {
  const uint item = get_local_id(0);
  Reader reader;
  reader.along_k = corner.row_step != 1;
  reader.ld = reader.along_k ? corner.row_step : corner.col_step;
  reader.line = reader.along_k ? item / (DEPTH / WIDTH) : item / (side / WIDTH);
  reader.position = (reader.along_k ? item % (DEPTH / WIDTH) : item % (side / WIDTH)) * WIDTH;
  reader.next = corner.start + reader.line * reader.ld + reader.position;
  reader.outers = outers;
  reader.aligned = is_aligned(corner.start, reader.ld);
  reader.conjugate = corner.conjugate;
  return reader;
}

INLINE int pass_lines(Reader reader, int side) { return reader.along_k ? PASS_LINES(DEPTH) : PASS_LINES(side); }

// Starts to read the next panel, which has `terms` terms. The rest of it is zeros.
INLINE void fetch(Fetched* runs, Reader* reader, int side, int terms) {
  const long step = pass_lines(*reader, side) * reader->ld;
  if (IS_EVEN(side) && reader->aligned && reader->outers == side && terms == DEPTH) {
    UNROLL for (int pass = 0; pass < PASSES(side); pass++) runs[pass] = read_run(reader->next + pass * step, 0, WIDTH, true);
  } else {
    const int lines = (reader->along_k ? reader->outers : terms) - reader->line;
    const int length = (reader->along_k ? terms : reader->outers) - reader->position;
    UNROLL for (int pass = 0; pass < PASSES(side); pass++)
      runs[pass] = read_run(reader->next + pass * step, 0, pass * pass_lines(*reader, side) < lines ? length : 0, reader->aligned);
  }
  reader->next += reader->along_k ? DEPTH : DEPTH * reader->ld;
}

// The line of a panel that holds a term. The terms of a run lie far apart, which spreads the stores of a transposition
// over the banks of local memory. Both inputs have the same order, so it does not matter to the sums.
INLINE uint line_of_term(uint term) { return term % WIDTH * (DEPTH / WIDTH) + term / WIDTH; }

// Stores what `fetch` read, with a line for each term.
INLINE void stage(__local run_reals* panel, const Fetched* runs, Reader reader, int side) {
  if (reader.along_k) {
    __local number* to = (__local number*)(panel + (uint)reader.position / WIDTH * PITCH(side)) + reader.line;
    UNROLL for (int pass = 0; pass < PASSES(side); pass++) {
      if (!IS_EVEN(side) && reader.line + pass * PASS_LINES(DEPTH) >= min(side, (pass + 1) * PASS_LINES(DEPTH))) continue;
      const Run run = to_run(runs[pass], reader.conjugate);
      UNROLL for (int i = 0; i < WIDTH; i++) to[i * DEPTH * PITCH(side) + pass * PASS_LINES(DEPTH)] = number_at(run, i);
    }
  } else {
    UNROLL for (int pass = 0; pass < PASSES(side); pass++) {
      const int first = pass * PASS_LINES(side);
      if (!IS_EVEN(side) && reader.line + first >= min(DEPTH, first + PASS_LINES(side))) continue;
      // Where this is the same, it leaves the passes one address to share.
      const uint line = PASS_LINES(side) % WIDTH == 0 ? line_of_term(reader.line) + first / WIDTH : line_of_term(reader.line + first);
      panel[line * PITCH(side) + (uint)reader.position / WIDTH] = to_run(runs[pass], reader.conjugate).all;
    }
  }
}

// The same for a panel of a symmetric or Hermitian input, entry by entry.
INLINE void stage_structured(__local run_reals* panel, Strided whole, Structure structure, long first, long first_k, int side, int outers,
                             int terms) {
  UNROLL for (int pass = 0; pass < CEILING(side * DEPTH, ITEMS); pass++) {
    const int at = pass * ITEMS + (int)get_local_id(0), outer = at % side, term = at / side;
    if (term >= DEPTH) continue;
    ((__local number*)(panel + line_of_term(term) * PITCH(side)))[outer] =
        outer < outers && term < terms ? structured_entry(whole, structure, false, first + outer, first_k + term) : ZERO;
  }
}

// An item's place among the sums. Its runs interleave with those of its neighbours.
typedef struct { int down, across, slice; } Place;

INLINE Place make_place(uint item) {
  const uint square = item % (DOWN * ACROSS) / (SQUARE * SQUARE);
  Place place;
  place.down = square % (DOWN / SQUARE) * SQUARE + item % SQUARE;
  place.across = square / (DOWN / SQUARE) * SQUARE + item / SQUARE % SQUARE;
  place.slice = SLICES > 1 ? item / (DOWN * ACROSS) : 0;
  return place;
}

// The row and column in the tile of an item's `r`-th run of sums.
INLINE int2 run_place(Place place, int r) {
  const int j = r / ROW_RUNS;
  return (int2)((r % ROW_RUNS * DOWN + place.down) * WIDTH, (j / WIDTH * ACROSS + place.across) * WIDTH + j % WIDTH);
}

INLINE void multiply(Run* sums, const __local run_reals* a_panel, const __local run_reals* b_panel, Place place) {
  a_panel += place.slice * PITCH(TILE_M) + place.down;
  b_panel += place.slice * PITCH(TILE_N) + place.across;
  NO_UNROLL for (int first = 0; first < DEPTH; first += UNROLLED * SLICES) {
    UNROLL for (int term = 0; term < UNROLLED; term++) {
      const int line = first + term * SLICES;
      Run column[ROW_RUNS], row[COL_RUNS];
      UNROLL for (int i = 0; i < ROW_RUNS; i++) column[i].all = a_panel[line * PITCH(TILE_M) + i * DOWN];
      UNROLL for (int j = 0; j < COL_RUNS; j++) row[j].all = b_panel[line * PITCH(TILE_N) + j * ACROSS];
      add_outer_product(sums, column, row);
    }
  }
}

// The sum over the slices of a band's `index`-th run.
INLINE Run add_slices(const __local run_reals* slices, uint index) {
  Run total = {slices[index % BAND_RUNS]};
  UNROLL for (int slice = 1; slice < SLICES; slice++) total.all += slices[slice * BAND_RUNS + index % BAND_RUNS];
  return total;
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void gemm_staged(Given given, const __global Member* members, const __global element* a, const __global element* b,
                 __global element* c, __global number* partials) {
  __local run_reals space[LARGER(PANEL_RUNS, SLICES > 1 ? SLICES * BAND_RUNS : 0)];
  __local run_reals *a_panel = space, *b_panel = space + DEPTH * PITCH(TILE_M);
  // Intel's CPU compiler gets a remainder of the 64-bit id wrong.
  const uint item = get_local_id(0), worker = get_group_id(0);
  const Place place = make_place(item);
  const Task task = worker_task(given.product, given.split, members, worker, DEPTH);
  a += task.a_offset;
  b += task.b_offset;

  Run sums[ROW_RUNS * SUMS_N];
  UNROLL for (int r = 0; r < ROW_RUNS * SUMS_N; r++) sums[r].all = 0;

#if PLUS_TRANSPOSE
  NO_UNROLL for (int swapped = 0; swapped < 2; swapped++)
#else
  const bool swapped = false;
#endif
  {
    Reader a_reader = make_reader(starting_at(EITHER(swapped, b, a), task.row, task.first_k), TILE_M, task.rows);
    Reader b_reader = make_reader(starting_at(EITHER(swapped, a, b), task.col, task.first_k), TILE_N, task.cols);
    // The next panels wait in registers while the present ones are multiplied.
    Fetched a_runs[PASSES(TILE_M)], b_runs[PASSES(TILE_N)];
    long left = max(task.end_k - task.first_k, 0L);
    if (!A_STRUCTURE) fetch(a_runs, &a_reader, TILE_M, clipped(left, DEPTH));
    if (!B_STRUCTURE) fetch(b_runs, &b_reader, TILE_N, clipped(left, DEPTH));
    while (left > 0) {
      if (!A_STRUCTURE) stage(a_panel, a_runs, a_reader, TILE_M);
      else stage_structured(a_panel, STRIDED(a), (Structure)A_STRUCTURE, task.row, task.end_k - left, TILE_M, task.rows, clipped(left, DEPTH));
      if (!B_STRUCTURE) stage(b_panel, b_runs, b_reader, TILE_N);
      else stage_structured(b_panel, STRIDED(b), (Structure)B_STRUCTURE, task.col, task.end_k - left, TILE_N, task.cols, clipped(left, DEPTH));
      left -= DEPTH;
      if (!A_STRUCTURE && left > 0) fetch(a_runs, &a_reader, TILE_M, clipped(left, DEPTH));
      if (!B_STRUCTURE && left > 0) fetch(b_runs, &b_reader, TILE_N, clipped(left, DEPTH));
      barrier(CLK_LOCAL_MEM_FENCE);
      multiply(sums, a_panel, b_panel, place);
      barrier(CLK_LOCAL_MEM_FENCE);
    }
  }

#if SLICES == 1
  DELIVER(worker, ROW_RUNS * SUMS_N, sums[r], run_place(place, r))
#else
  UNROLL for (int band = 0; band < ROW_RUNS; band++) {
    if (band > 0) barrier(CLK_LOCAL_MEM_FENCE);
    UNROLL for (int j = 0; j < SUMS_N; j++)
      space[place.slice * BAND_RUNS + run_place(place, j * ROW_RUNS).y * DOWN + place.down] = sums[j * ROW_RUNS + band].all;
    barrier(CLK_LOCAL_MEM_FENCE);
    DELIVER(worker, CEILING(BAND_RUNS, ITEMS), add_slices(space, r * ITEMS + item),
            (int2)((band * DOWN + (int)(item % DOWN)) * WIDTH, (int)((r * ITEMS + item) / DOWN)))
  }
#endif
}
