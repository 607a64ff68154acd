/* A LAPACK that changes nothing but `info`, so that a caller sees the operands with which it was reached. */
#include "idle_lapack.h"

#define ROUTINE(name, ...) \
  void name(__VA_ARGS__, int* info) { *info = REACHED_NEXT; }
#define ANY __attribute__((unused)) void*

ROUTINE(zgetrf_, ANY m, ANY n, ANY a, ANY lda, ANY pivots)
ROUTINE(zgetrs_, ANY op, ANY n, ANY nrhs, ANY a, ANY lda, ANY pivots, ANY b, ANY ldb)
ROUTINE(zgesv_, ANY n, ANY nrhs, ANY a, ANY lda, ANY pivots, ANY b, ANY ldb)
ROUTINE(zgetri_, ANY n, ANY a, ANY lda, ANY pivots, ANY work, ANY lwork)
ROUTINE(zpotrf_, ANY triangle, ANY n, ANY a, ANY lda)
ROUTINE(zpotrs_, ANY triangle, ANY n, ANY nrhs, ANY a, ANY lda, ANY b, ANY ldb)
ROUTINE(zposv_, ANY triangle, ANY n, ANY nrhs, ANY a, ANY lda, ANY b, ANY ldb)
ROUTINE(zgeqrf_, ANY m, ANY n, ANY a, ANY lda, ANY tau, ANY work, ANY lwork)
ROUTINE(zungqr_, ANY m, ANY n, ANY k, ANY a, ANY lda, ANY tau, ANY work, ANY lwork)
