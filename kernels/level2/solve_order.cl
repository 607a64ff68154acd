// What the triangular vector solves are asked for: A x = b in place, over the unknowns from
// `first` to `first + n - 1`. The bounds of A leave out its diagonal.
//
// BLOCK  unknowns per step

#define SOLVE_ARGUMENTS long first, long n, int unit, LINES_ARGUMENTS(a), VECTOR_ARGUMENTS(x)

// The unknown whose turn comes at `turn`. An upper triangle is solved from its end.
#define UNKNOWN(turn) (a_lowest > 0 ? first + n - 1 - (turn) : first + (turn))
// How many turns back an equation reaches.
#define REACH (a_lowest > 0 ? a_highest : -a_lowest)
