// The search of a team for its largest key. A team is TEAM neighbouring items, a power of two.

// A key of NaN never wins, and of equal keys the lowest row does.
typedef struct {
  real key;
  int row;
} Candidate;

INLINE Candidate make_candidate(real key, int row) {
  Candidate candidate;
  candidate.key = key;
  candidate.row = row;
  return candidate;
}

#define NO_CANDIDATE make_candidate(-INFINITY, INT_MAX)

INLINE Candidate better(Candidate a, Candidate b) {
  const bool wins = (b.key > a.key) | ((b.key == a.key) & (b.row < a.row));
  return make_candidate(wins ? b.key : a.key, wins ? b.row : a.row);
}

// Scanning this many candidates takes about as long as a barrier.
#define SCAN 8

// Gives every item of the team its best candidate, and orders the team's earlier stores before its later loads.
// `keys` and `rows` have a place for each of its items, and may be used again after the next barrier.
INLINE Candidate team_best(__local real* keys, __local int* rows, int rank, Candidate own) {
  int count = TEAM;
  keys[rank] = own.key;
  rows[rank] = own.row;
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  UNROLL for (; count > SCAN; count /= SCAN) {
    if (rank < count / SCAN) {
      UNROLL for (int i = 1; i < SCAN; i++) own = better(own, make_candidate(keys[rank + i * (count / SCAN)], rows[rank + i * (count / SCAN)]));
      keys[rank] = own.key;
      rows[rank] = own.row;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
  }
  Candidate best = NO_CANDIDATE;
  UNROLL for (int i = 0; i < SCAN; i++) {
    if (i < count) best = better(best, make_candidate(keys[i], rows[i]));
  }
  return best;
}
