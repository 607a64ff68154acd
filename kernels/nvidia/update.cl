// What becomes of a tile of C: the entries that exist and lie within the bounds get alpha sums + beta C.

typedef struct {
  __global element* corner;
  long ld;
  int rows, cols;
  int lowest, highest;  // the bounds on row - column
  int diagonal;         // the row - column of the entries that are made real
  number alpha, beta;
} Update;
