// Items that share the terms of one sum.
//
// ITEMS  the group size
// TEAM   items per sum; a power of two. Items left over from whole teams stand by.

#define TEAMS (ITEMS / TEAM)

typedef struct {
  int team, rank;
  int stride;  // from one member's item to the next
} Place;

// Neighbouring items are in the same team if `side_by_side`, otherwise in neighbouring teams.
INLINE Place own_place(bool side_by_side) {
  const uint item = get_local_id(0);
  Place place;
  place.team = side_by_side ? item / TEAM : item % TEAMS;
  place.rank = side_by_side ? item % TEAM : item / TEAMS;
  place.stride = side_by_side ? 1 : TEAMS;
  return place;
}

INLINE bool is_in_team(void) { return get_local_id(0) < TEAMS * TEAM; }

// Adds up `count` rows of ITEMS values, each over every team. Members of rank 0 then hold the
// totals in their own slots.
INLINE void add_over_teams(__local number* slots, int count, Place place) {
  const int item = get_local_id(0);
  for (int reach = TEAM / 2; reach > 0; reach /= 2) {
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int row = 0; row < count; row++) {
      if (is_in_team() && place.rank < reach) slots[row * ITEMS + item] += slots[row * ITEMS + item + reach * place.stride];
    }
  }
}

// The same for `count` columns, TEAMS apart from `first` on, of a row-major rows x cols matrix.
INLINE void add_partials(__local number* slots, int count, Place place, const __global number* partials, int rows,
                         long cols, long first) {
  for (int i = 0; i < count; i++) {
    const long col = first + i * TEAMS;
    const int end = is_in_team() && col < cols ? rows : 0;
    number sum = ZERO;
    _Pragma("unroll 8") for (int row = place.rank; row < end; row += TEAM) sum += partials[row * cols + col];
    slots[i * ITEMS + get_local_id(0)] = sum;
  }
  add_over_teams(slots, count, place);
}
