/* The names and the integers of a library that is compiled with PREFIX and SUFFIX, and with WIDE for 64 bits. */
#include <stdint.h>

#define JOIN(prefix, name, suffix) prefix##name##suffix
#define EXPAND(prefix, name, suffix) JOIN(prefix, name, suffix)
#define NAMED(name) EXPAND(PREFIX, name, SUFFIX)

#ifdef WIDE
typedef int64_t Integer;
#else
typedef int32_t Integer;
#endif

void NAMED(cblas_dgemm)(int layout, int op_a, int op_b, Integer m, Integer n, Integer k, double alpha, const double* a, Integer lda,
                        const double* b, Integer ldb, double beta, double* c, Integer ldc);
double NAMED(cblas_ddot)(Integer n, const double* x, Integer x_inc, const double* y, Integer y_inc);
void NAMED(dgetrf_)(const Integer* m, const Integer* n, double* a, const Integer* lda, Integer* pivots, Integer* info);
void NAMED(dgetrs_)(const char* op, const Integer* n, const Integer* nrhs, const double* a, const Integer* lda, const Integer* pivots,
                    double* b, const Integer* ldb, Integer* info);
