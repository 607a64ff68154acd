// C = alpha A B^T + beta C, where A and B have the form that pad_transpose.cl makes: whole tiles,
// in lines that are aligned for their vectors. k is their padded depth, an int. C is column-major, of any size.
//
// MWG, NWG       rows and columns of C per group
// KWG, KREG      their product is the depth of a tile
// MDIMC, NDIMC   items along m and n
// MDIMA, NDIMB   items along m and n while staging A and B
// VWM, VWN       vector widths along m and n
// STRM, STRN     1 if an item's vectors interleave with its neighbours', 0 if they are adjacent
// SA, SB         1 to stage that operand in local memory
// KWI            unrolling along k, in steps of KREG
// Each count times its width divides its side; the remaining items of a staging divide the depth.
//
// Launch one group of ITEMS per tile of C.

#include "common/product.cl"

#define ITEMS (MDIMC * NDIMC)
#define DEPTH (KWG * KREG)
#define LINES (DEPTH * PARTS)
#define A_VECTORS (MWG / VWM)
#define B_VECTORS (NWG / VWN)
#define ITEM_A (A_VECTORS / MDIMC)
#define ITEM_B (B_VECTORS / NDIMC)
#define ITEM_ROWS (ITEM_A * VWM)
#define ITEM_COLS (ITEM_B * VWN)
// Four neighbouring items make a square, so that they share their reads of both A and B in pairs.
#define SQUARE (MDIMC % 2 || NDIMC % 2 ? 1 : 2)
#define A_VECTOR(i, down) (STRM ? (i) * MDIMC + (down) : (down) * ITEM_A + (i))
#define B_VECTOR(j, across) (STRN ? (j) * NDIMC + (across) : (across) * ITEM_B + (j))

#if VWM == 1
typedef real a_reals;
#else
typedef PASTE(REAL, VWM) a_reals;
#endif
#if VWN == 1
typedef real b_reals;
#else
typedef PASTE(REAL, VWN) b_reals;
#endif
typedef union { a_reals all; real each[VWM]; } AVector;
typedef union { b_reals all; real each[VWN]; } BVector;

// One number of the vectors that hold its real and imaginary parts.
#define LANE_OF(parts, lane) from_parts((parts)[0].each[lane], (parts)[PARTS - 1].each[lane])

// Runs `statement` for each vector that this item stages, with `slot`, `line` and `vector` set.
#define EACH_STAGED(count, vectors, statement) \
  UNROLL for (int slot = 0; slot < LINES * (vectors) / ITEMS; slot++) { \
    const int line = slot / ((vectors) / (count)) * (ITEMS / (count)) + item / (count); \
    const int vector = slot % ((vectors) / (count)) * (count) + item % (count); \
    statement; \
  }

typedef struct {
  Product product;
  DensePlace a, b, c;
} Given;

// The attribute slows Adreno's kernels, which stage nothing.
__kernel
#if SA || SB
__attribute__((reqd_work_group_size(ITEMS, 1, 1)))
#endif
void gemm_tiled(Given given, const __global Member* members, const __global real* a_lines, const __global real* b_lines,
                __global element* c) {
  const Task task = make_task(given.product, members, get_group_id(0), MWG, NWG, DEPTH);
  const int item = get_local_id(0), square = item / (SQUARE * SQUARE);
  const int down = square % (MDIMC / SQUARE) * SQUARE + item % SQUARE;
  const int across = square / (MDIMC / SQUARE) * SQUARE + item / SQUARE % SQUARE;
  const int a_pitch = given.a.ld / VWM, b_pitch = given.b.ld / VWN;
  const __global a_reals* a = (const __global a_reals*)(a_lines + given.a.offset + task.row) + task.first_k * PARTS * a_pitch;
  const __global b_reals* b = (const __global b_reals*)(b_lines + given.b.offset + task.col) + task.first_k * PARTS * b_pitch;

  // The next tile waits in registers while the present one is multiplied.
#if SA
  __local a_reals a_tile[LINES][A_VECTORS];
  a_reals a_next[LINES * A_VECTORS / ITEMS];
  EACH_STAGED(MDIMA, A_VECTORS, a_next[slot] = a[line * a_pitch + vector])
#define A_AT(line, vector) a_tile[line][vector]
#else
#define A_AT(line, vector) a[(line) * a_pitch + (vector)]
#endif
#if SB
  __local b_reals b_tile[LINES][B_VECTORS];
  b_reals b_next[LINES * B_VECTORS / ITEMS];
  EACH_STAGED(NDIMB, B_VECTORS, b_next[slot] = b[line * b_pitch + vector])
#define B_AT(line, vector) b_tile[line][vector]
#else
#define B_AT(line, vector) b[(line) * b_pitch + (vector)]
#endif

  number sums[ITEM_ROWS][ITEM_COLS];
  UNROLL for (int i = 0; i < ITEM_ROWS; i++) {
    UNROLL for (int j = 0; j < ITEM_COLS; j++) sums[i][j] = ZERO;
  }
  // The end works out its place anew from these, which leaves the loop every register.
  const volatile uint saved_group = get_group_id(0);
  const volatile int saved_down = down, saved_across = across;

  for (int left = is_idle(task) ? 0 : task.end_k - task.first_k; left > 0; left -= DEPTH) {
    // The last round fetches its own tile again, which needs no branch.
    const int ahead = left > DEPTH ? LINES : 0;
#if SA
    EACH_STAGED(MDIMA, A_VECTORS, a_tile[line][vector] = a_next[slot])
#endif
#if SB
    EACH_STAGED(NDIMB, B_VECTORS, b_tile[line][vector] = b_next[slot])
#endif
    if (SA) a += ahead * a_pitch;
    if (SB) b += ahead * b_pitch;
#if SA
    EACH_STAGED(MDIMA, A_VECTORS, a_next[slot] = a[line * a_pitch + vector])
#endif
#if SB
    EACH_STAGED(NDIMB, B_VECTORS, b_next[slot] = b[line * b_pitch + vector])
#endif
#if SA || SB
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
    NO_UNROLL for (int step = 0; step < DEPTH; step += KWI * KREG) {
      UNROLL for (int unrolled = 0; unrolled < KWI * KREG; unrolled++) {
        AVector column[ITEM_A][PARTS];
        BVector row[ITEM_B][PARTS];
        UNROLL for (int part = 0; part < PARTS; part++) {
          const int line = (step + unrolled) * PARTS + part;
          UNROLL for (int i = 0; i < ITEM_A; i++) column[i][part].all = A_AT(line, A_VECTOR(i, down));
          UNROLL for (int j = 0; j < ITEM_B; j++) row[j][part].all = B_AT(line, B_VECTOR(j, across));
        }
        UNROLL for (int i = 0; i < ITEM_ROWS; i++) {
          // Odd rows run backwards, so that each product shares a register with the one before it.
          UNROLL for (int turn = 0; turn < ITEM_COLS; turn++) {
            const int j = i % 2 ? ITEM_COLS - 1 - turn : turn;
            sums[i][j] = mul_add(LANE_OF(column[i / VWM], i % VWM), LANE_OF(row[j / VWN], j % VWN), sums[i][j]);
          }
        }
      }
    }
#if SA || SB
    barrier(CLK_LOCAL_MEM_FENCE);
#endif
    if (!SA) a += ahead * a_pitch;
    if (!SB) b += ahead * b_pitch;
  }

  const Task tile = make_task(given.product, members, saved_group, MWG, NWG, DEPTH);
  const int own_down = saved_down, own_across = saved_across;
  c += given.c.offset + tile.c_offset + tile.row + tile.col * given.c.ld;
  UNROLL for (int j = 0; j < ITEM_COLS; j++) {
    UNROLL for (int i = 0; i < ITEM_ROWS; i++) {
      const int row = A_VECTOR(i / VWM, own_down) * VWM + i % VWM, col = B_VECTOR(j / VWN, own_across) * VWN + j % VWN;
      if (wants_all(tile, row, col, 1, 1)) update(c, row + col * given.c.ld, tile.alpha, sums[i][j], tile.beta);
    }
  }
}
