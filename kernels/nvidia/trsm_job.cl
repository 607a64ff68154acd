// What each ticket of trsm.cl stands for.
//
// Tiles come block after block, so each has more products than those before it, and multiprocessors take them in
// rounds. One that starts its last tile early would end far ahead of one that starts late. So each of the early half
// first gives a tile of the late half a head start: it does some of its products, and leaves the sums in scratch
// memory. The order of the sums does not change.
//
// LONE_BYTES  the local memory that keeps other groups off a multiprocessor, or 0 to let them share it. They would slow
//             the chain of diagonal blocks. Only lone groups have head starts.

#include "nvidia/bundles.cl"
#include "nvidia/diagonal_block.cl"

typedef struct {
  long unknowns, sides;
  scalar alpha;
  DensePlace t, x;
  long members, t_stride, x_stride;
  long counter_step;
  long modes;        // the bits of `make_modes`
  long head_starts;  // none, or half of the tiles in a round
  long sums_offset;  // of their sums in scratch memory, in bytes
} Given;

typedef struct {
  uint turn, panel;  // the panel is counted over all members
  uint member;
  long first_side, first_unknown;
  int rows, cols;
  uint from_last;  // the tiles that come after this one
  bool gives_head_start;
} Job;

INLINE uint block_count(Given given) { return (given.unknowns + TILE_N - 1) / TILE_N; }
INLINE uint panel_count(Given given) { return (given.sides + TILE_M - 1) / TILE_M; }
INLINE uint head_start_count(Given given) { return LONE_BYTES ? given.head_starts : 0; }
// The tiles before the last round, which the head starts follow.
INLINE uint early_tiles(Given given) { return get_num_groups(0) - 3 * head_start_count(given); }

// Where the block of `turn` meets that of the turn before. A short block goes first, where it needs no products. In a
// lower triangle it must end with a stage.
INLINE long border_of(Given given, uint turn) {
  const long padded = (long)block_count(given) * TILE_N, before = (long)turn * TILE_N;
  const int shortfall = ONE_BLOCK ? 0 : (padded - given.unknowns) / DEPTH * DEPTH;
  return clamp(UPPER ? padded - before : before - shortfall, 0L, given.unknowns);
}

// A ticket past the last gives a job without columns.
INLINE Job job_of(Given given, uint ticket) {
  const uint panels = panel_count(given), all_panels = panels * (uint)given.members;
  const uint head_starts = head_start_count(given), early = early_tiles(given), last = early + 2 * head_starts - 1;
  Job job;
  job.gives_head_start = ticket - early < head_starts;
  const uint tile = job.gives_head_start ? last - (ticket - early) : ticket < early ? ticket : ticket - head_starts;
  job.from_last = last - tile;
  job.turn = ONE_BLOCK ? 0 : tile / all_panels;
  job.panel = tile - job.turn * all_panels;
  job.member = job.panel / panels;
  job.first_side = (long)(job.panel - job.member * panels) * TILE_M;
  job.rows = clipped(given.sides - job.first_side, TILE_M);
  job.first_unknown = border_of(given, job.turn + UPPER);
  job.cols = border_of(given, job.turn + !UPPER) - job.first_unknown;
  return job;
}

// The turns that a head start covers: half of what the late multiprocessor has done more than the early one, over all
// rounds. It stays within the early tiles, so that it never waits for a later ticket.
INLINE uint head_start_turns(Given given, Job job) {
  const int all_panels = panel_count(given) * (uint)given.members, round = 2 * head_start_count(given), early = early_tiles(given);
  int lead = 0;
  NO_UNROLL for (int late = early - 1 - job.from_last; late > 0; late -= round)
    lead += late / all_panels - max(late + 1 + 2 * (int)job.from_last - round, 0) / all_panels;
  return clamp(lead / 2, 0, early / all_panels);
}

INLINE __global uint* head_start_counter(Given given, __global uint* counters, Job job) {
  return counters + (1 + panel_count(given) * (uint)given.members) * (uint)given.counter_step + job.from_last;
}

INLINE __global Bundle* head_start_sums(Given given, __global char* scratch, Job job) {
  return (__global Bundle*)(scratch + given.sums_offset) + job.from_last * BUNDLES * ITEMS + item_id();
}

typedef struct {
  uint number;
  uint head_start;  // the turns of the one that it gives or gets
} Ticket;

// One item calls this, and a barrier follows. In all items, its loops would cost the main loop its uniform registers.
INLINE Ticket next_ticket(Given given, __global uint* counters) {
  Ticket ticket = {ONE_BLOCK ? get_group_id(0) : take_ticket(counters, get_num_groups(0) - 1), 0};
  if (!LONE_BYTES || ticket.number < early_tiles(given)) return ticket;
  const Job job = job_of(given, ticket.number);
  __global uint* stored = head_start_counter(given, counters, job);
  if (job.gives_head_start) {
    ticket.head_start = head_start_turns(given, job);
    if (ticket.head_start == 0) store_release(stored, 1);
  } else if (job.from_last < head_start_count(given)) {
    while (ticket.head_start == 0) ticket.head_start = load_acquire(stored);
    ticket.head_start--;
    *stored = 0;
  }
  return ticket;
}
