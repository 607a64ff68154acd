// How the groups that share a panel send each other a row of numbers at every step.
//
// ITEMS  the group size. Only groups of 256 and more share a panel, and then COLS is 16 or 32.
// COLS   the numbers in a row. That many neighbouring items are a team.
//
// This wait is mutual, so it needs all the groups on the card at once. A roll call makes sure of that before any of them
// stores anything. If some do not come in time, one group does all the work and the rest leave.

#include "nvidia/await.cl"
#include "nvidia/letter.cl"

#define TEAMS (ITEMS / COLS)
// The letters that an item waits for at a time.
#define IN_FLIGHT 3

typedef struct {
  long shares;    // groups per member
  long patience;  // how often a group looks for the others
} Meeting;

INLINE int shares_of(Meeting meeting) { return ITEMS < 256 ? 1 : meeting.shares; }

// atom.add: adds one to a counter and returns the sum. It acquires and releases.
INLINE uint count_in(__global uint* counter) {
  uint before;
  __asm__ volatile("atom.acq_rel.gpu.global.add.u32 %0, [%1], 1;" : "=r"(before) : "l"(counter) : "memory");
  return before + 1;
}

// atom.cas: returns a counter, and replaces it if it was `expected`.
INLINE uint compare_and_swap(__global uint* counter, uint expected, uint next) {
  uint before;
  __asm__ volatile("atom.acq_rel.gpu.global.cas.b32 %0, [%1], %2, %3;" : "=r"(before) : "l"(counter), "r"(expected), "r"(next) : "memory");
  return before;
}

// One member's part of the counters. Steps use two sets of rows in turn, each with one for every group and one more.
typedef struct {
  uint arrived, departed, padding[2];
  Letter letters[1];
} Hall;

INLINE int letter_count(Meeting meeting) { return 2 * (meeting.shares + 1) * COLS; }

INLINE __global Hall* hall_of(__global uint* counters, Meeting meeting, long member) {
  return (__global Hall*)(counters + member * (4 + letter_count(meeting) * WORDS * 2));
}

// This item's letter in a row.
INLINE __global Letter* letter_at(__global Hall* hall, Meeting meeting, int step, int row) {
  return (__global Letter*)hall->letters + ((step & 1) * ((int)meeting.shares + 1) + row) * COLS + get_local_id(0) % COLS;
}

// Waits for the letters that lie 0, TEAMS, 2 TEAMS and so on rows after `first`, as far as there are `rows`.
INLINE void collect(Letter* letters, const __global Letter* first, int step, int rows) {
  bool is_missing;
  do {
    UNROLL for (int turn = 0; turn < IN_FLIGHT; turn++) {
      UNROLL for (int i = 0; i < WORDS; i++) letters[turn].words[i] = tag_of(step, 0);
      if (turn * TEAMS < rows) letters[turn] = peek(first + turn * TEAMS * COLS);
    }
    is_missing = false;
    UNROLL for (int turn = 0; turn < IN_FLIGHT; turn++) is_missing |= !is_stamped(letters[turn], step);
  } while (is_missing);
}

typedef enum { TOGETHER, ALONE, DISMISSED } Turnout;

#define CLOSED 0x80000000u

// Every group's earlier loads are done before any group returns TOGETHER.
INLINE Turnout call_roll(__global Hall* hall, Meeting meeting, __local uint* notice) {
  if (shares_of(meeting) == 1) return TOGETHER;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (item_id() == 0) {
    uint seen = count_in(&hall->arrived);
    for (int tries = meeting.patience; seen < meeting.shares && tries > 0; tries--) seen = load_acquire(&hall->arrived);
    // The list can be closed only once, and only while it is short, so all groups reach one verdict.
    bool has_closed = false;
    while (seen < meeting.shares && !has_closed) {
      const uint expected = seen;
      seen = compare_and_swap(&hall->arrived, expected, expected | CLOSED);
      has_closed = seen == expected;
    }
    *notice = has_closed ? ALONE : seen & CLOSED ? DISMISSED : TOGETHER;
  }
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  return (Turnout)*notice;
}

// The last group to leave makes the hall all zeros again.
INLINE void leave(__global Hall* hall, Meeting meeting, __local uint* notice) {
  if (shares_of(meeting) == 1 || !arrives_last(&hall->departed, meeting.shares, notice)) return;
  __global ulong2* pairs = (__global ulong2*)hall;
  for (int i = item_id(); i <= letter_count(meeting) * WORDS / 2; i += ITEMS) pairs[i] = 0;
}
