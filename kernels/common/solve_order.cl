// What the triangular vector solves are asked for: A x = b in place, over the unknowns from
// `first` to `first + n - 1`. The bounds of A leave out its diagonal.
//
// BLOCK  unknowns per step

#include "common/lines.cl"

typedef struct {
  long first, n, unit;
  LinesPlace a;
  VectorPlace x;
} Given;

#define IS_UPPER (given.a.lowest > 0)
// The unknown whose turn comes at `turn`. An upper triangle is solved from its end.
#define UNKNOWN(turn) (IS_UPPER ? given.first + given.n - 1 - (turn) : given.first + (turn))
// How many turns back an equation reaches.
#define REACH (IS_UPPER ? given.a.highest : -given.a.lowest)
