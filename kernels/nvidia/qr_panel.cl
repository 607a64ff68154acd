// Householder QR of an m x n panel, with n at most m and COLS, stored as LAPACK's geqr2 stores it. A team holds COLS rows
// in its registers, a column in each item, so that an item's products with the reflector need no sum across lanes.
//
// Parameters: those of meeting.cl.
//
// Launch one group for every ITEMS rows of each member. `counters` must be all zeros, and is left so.

#include "common/reflector.cl"
#include "common/stack.cl"
#include "nvidia/meeting.cl"
#include "nvidia/shuffle.cl"

#define CHAINS 4

typedef struct {
  long m, n;
  StackPlace a;
  ArraysPlace tau;
  Meeting meeting;
} Given;

// The product of a column with the one in hand, over some rows, with that one scaled for `level`.
typedef struct {
  number product;
  uint level;
} Part;

// What a group's teams have found. The last row is the panel's top one.
typedef struct {
  number rows[TEAMS + 1][COLS];
  uint levels[TEAMS];
} Parts;

INLINE Part total_of(const __local Parts* parts, int step) {
  const int col = get_local_id(0) % COLS;
  Part total = {ZERO, warp_max(parts->levels[get_local_id(0) % TEAMS])};
  UNROLL for (int team = 0; team < TEAMS; team++) total.product += raised(parts->rows[team][col], parts->levels[team], total.level, col == step);
  return total;
}

INLINE void put_part(__local Parts* parts, Part part) {
  const int team = get_local_id(0) / COLS, col = get_local_id(0) % COLS;
  parts->rows[team][col] = part.product;
  if (col == 0) parts->levels[team] = part.level;
}

// Adds up the groups' products that each team receives.
INLINE void gather(__local Parts* parts, __global Hall* hall, Meeting meeting, int step) {
  const int team = get_local_id(0) / COLS, col = get_local_id(0) % COLS, shares = meeting.shares;
  Part sum = {ZERO, level_of(ZERO)};
  for (int first = team; first <= shares; first += IN_FLIGHT * TEAMS) {
    Letter letters[IN_FLIGHT];
    collect(letters, letter_at(hall, meeting, step, first), step, shares + 1 - first);
    UNROLL for (int turn = 0; turn < IN_FLIGHT; turn++) {
      const Part part = {value_of(letters[turn]), note_of(letters[turn])};
      if (first + turn * TEAMS == shares) parts->rows[TEAMS][col] = part.product;
      if (first + turn * TEAMS >= shares) break;
      const uint level = max(sum.level, part.level);
      sum.product = raised(sum.product, sum.level, level, col == step) + raised(part.product, part.level, level, col == step);
      sum.level = level;
    }
  }
  put_part(parts, sum);
  barrier(CLK_LOCAL_MEM_FENCE);
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void nvidia_qr_panel(Given given, __global element* a, __global element* tau, __global uint* counters) {
  __local number column[TEAMS][COLS] __attribute__((aligned(16))), square[COLS][COLS + 2] __attribute__((aligned(16)));
  __local Parts all_parts[2];
  __local uint notice[1];
  const int item = get_local_id(0), team = item / COLS, col = item % COLS, m = given.m, n = given.n;
  const int shares = shares_of(given.meeting), own = (uint)get_group_id(0) % shares, member = (uint)get_group_id(0) / shares;
  GO_TO_MEMBER(a, member);
  GO_TO_MEMBER(tau, member);
  __global Hall* hall = hall_of(counters, given.meeting, member);

  // A group that is alone takes each step for every share in turn, which gives the same bits. It needs two rounds,
  // since all must post before any can gather.
  const Turnout turnout = call_roll(hall, given.meeting, notice);
  const bool is_alone = turnout == ALONE;
  const int turns = is_alone ? 2 * shares : turnout == TOGETHER;
  number entries[COLS];
  NO_UNROLL for (int step = 0; step < n; step++) {
    NO_UNROLL for (int turn = 0; turn < turns; turn++) {
      const int share = !is_alone ? own : turn < shares ? turn : turn - shares;
      const int first_row = share * ITEMS + team * COLS, row = first_row + col, rows = col < n ? m - first_row : 0;
      if (is_alone || step == 0) {
        barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
        UNROLL for (int i = 0; i < COLS; i++) entries[i] = i < rows ? load(a, AT(a, first_row + i, col)) : ZERO;
      }

      // The column in hand goes to its team, an entry to each item. The top team also needs a row.
      const bool is_top = first_row == 0;
      __local number* shown = is_top ? square[col] : column[team];
      sync_warp();
      if (is_top || col == step) {
        UNROLL for (int i = 0; i < COLS; i++) shown[i] = entries[i];
      }
      sync_warp();
      number below = row <= step ? ZERO : is_top ? square[step][col] : column[team][col];
      const uint level = warp_max(level_of(below));
      below *= scale_for(level);
      column[team][col] = below;
      sync_warp();

      real squares = squared_size(below);
      number chains[CHAINS];
      UNROLL for (int i = 0; i < COLS; i++) {
        chains[i % CHAINS] = mul_add(conjugate_if(true, column[team][i]), entries[i], i < CHAINS ? ZERO : chains[i % CHAINS]);
        if (i % CHAINS == 0 && 1 << i / CHAINS < COLS) squares += shuffle_real(squares, col ^ 1 << i / CHAINS, COLS);
      }
      // Two sets in turn save a barrier.
      __local Parts* parts = all_parts + (shares == 1 ? step & 1 : 0);
      const Part part = {col == step ? from_real(squares) : (chains[0] + chains[1]) + (chains[2] + chains[3]), level};
      put_part(parts, part);
      if (is_top) parts->rows[TEAMS][col] = square[col][step];
      if (is_top && shares > 1) post(letter_at(hall, given.meeting, step, shares), step, square[col][step], 0);
      barrier(CLK_LOCAL_MEM_FENCE);
      if (shares > 1) {
        if (item < 32) {
          const Part sum = total_of(parts, step);
          if (team == 0) post(letter_at(hall, given.meeting, step, share), step, sum.product, sum.level);
        }
        if (is_alone && turn < shares) continue;
        gather(++parts, hall, given.meeting, step);
      }

      const Part total = total_of(parts, step);
      const Reflector reflector = make_reflector(parts->rows[TEAMS][step], shuffle_real(real_part(total.product), step, COLS), total.level);
      const number top = parts->rows[TEAMS][col];
      const number change = reflected_change(reflector, top, raised(total.product, total.level, reflector.level, false));
      const number to_unit = reflector.over_gap * between_levels(level, reflector.level), factor = mul(change, to_unit);
      if (reflector.reflects) {
        UNROLL for (int i = 0; i < COLS; i++) entries[i] = mul_add(column[team][i], factor, entries[i]);
        if (row > step && row < m) store(a, AT(a, row, step), mul(below, to_unit));
        if (is_top && col >= step && col < n) store(a, AT(a, step, col), col == step ? from_real(reflector.beta) : top + change);
      } else {
        if (row > step && row < m) store(a, AT(a, row, step), ZERO);
        if (is_top && col >= step && col < n) store(a, AT(a, step, col), top);
      }
      if (row == step) store(tau, step, reflector.tau);
      if (is_alone && col > step) {
        UNROLL for (int i = 0; i < COLS; i++) {
          if (i < rows && first_row + i > step) store(a, AT(a, first_row + i, col), entries[i]);
        }
      }
    }
  }
  leave(hall, given.meeting, notice);
}
