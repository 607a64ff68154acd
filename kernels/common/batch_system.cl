// The arguments of the kernels that solve L X = alpha B for every member of a batch.

#include "common/stack.cl"

typedef struct {
  long members, unknowns, sides;
  scalar alpha;
  long unit, conjugate;
  StackPlace l, x;
} Given;
