// Follows the LU of the `width` columns from `first` on. It makes their exchanges in the other columns of the matrix, and
// in those to the right solves for the rows of U. A lane has one of those rows.
//
// ITEMS  the group size
// COLS   the greatest `width`; at most 32
// EACH   columns per warp
//
// Launch one group per ITEMS / 32 * EACH of the other columns of each member.

#include "common/stack.cl"
#include "nvidia/shuffle.cl"

#define GROUP_COLS (ITEMS / 32 * EACH)

typedef struct {
  long n, first, width;
  long first_column;  // of this matrix in the one whose pivots these are
  StackPlace a;
  ArraysPlace pivots;
} Given;

INLINE int exchanged(int row, int one, int other) { return row == one ? other : row == other ? one : row; }

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_lu_beside(Given given, __global element* a, const __global int* pivots) {
  const int lane = get_local_id(0) % 32, first = given.first, width = given.width, others = given.n - width;
  const uint shares = (others + GROUP_COLS - 1) / GROUP_COLS, member = (uint)get_group_id(0) / shares;
  const int start = (uint)get_group_id(0) % shares * GROUP_COLS + get_local_id(0) / 32 * EACH;
  if (start >= others) return;
  GO_TO_MEMBER(a, member);
  GO_TO_MEMBER(pivots, member);
  a += AT(a, first, 0);
  // Since `first` is a multiple of EACH, a warp's columns are all on one side.
  const bool solves = start >= first;
  const int top = given.first_column + first, first_col = solves ? start + width : start;
  const int partner = lane < width ? pivots[top + lane] - 1 - top : lane;
  number factors[COLS];
  UNROLL for (int k = 0; k < COLS; k++) factors[k] = solves && k < lane && lane < width ? load(a, AT(a, lane, first + k)) : ZERO;

  // Whatever goes to a row below the top ones was one of them.
  int source = lane, target = lane;
  UNROLL for (int k = 0; k < COLS; k++) {
    target = exchanged(target, k, shuffle_bits(partner, k, 32));
    source = exchanged(source, COLS - 1 - k, shuffle_bits(partner, COLS - 1 - k, 32));
  }
  const int cols = lane < width ? others - start : 0, sinking = target >= width ? cols : 0;
  number risen[EACH], sunk[EACH];
  UNROLL for (int i = 0; i < EACH; i++) {
    risen[i] = i < cols ? load(a, AT(a, source, first_col + i)) : ZERO;
    sunk[i] = i < sinking ? load(a, AT(a, lane, first_col + i)) : ZERO;
  }
  sync_warp();
  UNROLL for (int i = 0; i < EACH; i++) {
    if (i < sinking) store(a, AT(a, target, first_col + i), sunk[i]);
  }

  if (solves) {
    UNROLL for (int k = 0; k < COLS - 1; k++) {
      UNROLL for (int i = 0; i < EACH; i++) {
        const number solved = from_lane(risen[i], k, 32);
        if (k < lane) risen[i] = mul_add(-factors[k], solved, risen[i]);
      }
    }
  }
  UNROLL for (int i = 0; i < EACH; i++) {
    if (i < cols) store(a, AT(a, lane, first_col + i), risen[i]);
  }
}
