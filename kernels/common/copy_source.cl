// What the matrix copies are asked for: B = alpha A for a column-major B, where A is the block at
// (first_row, first_col) of a matrix that may store only one triangle.
//
// STRUCTURE  a Structure of structured.cl

#include "common/strided.cl"

typedef struct {
  long m, n;
  scalar alpha;
  StridedPlace a;
  long first_row, first_col, upper;
  DensePlace b;
} Given;
