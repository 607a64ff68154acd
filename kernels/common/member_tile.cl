// A team's square of local memory, through which a small matrix of either layout passes in contiguous runs.
//
// ITEMS  the group size; a multiple of COLS
// COLS   the side of the square, and the items in a team; a multiple of 8

#define TEAMS (ITEMS / COLS)
// The padding keeps pairs aligned, and puts neighbouring lines and teams on different banks.
#define PITCH (COLS + 2)
#define TILE (COLS * PITCH + 2)

// Shares the entries of a square among a team. Neighbouring items have neighbouring rows if `down`, and otherwise columns.
#define EACH_ENTRY(row, col, rank, down) \
  _Pragma("unroll 8") for (int line = 0, row = (down) ? (rank) : 0, col = (down) ? 0 : (rank); line < COLS; line++, row += !(down), col += (down))

INLINE bool is_contiguous(long step) { return (step == 1) | (step == -1); }
