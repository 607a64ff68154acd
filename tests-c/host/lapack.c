/* LAPACK's names: their results, their errors, and what the next LAPACK gets. Usage: lapack IDLE_LAPACK */
#include "guarded.h"

#include <float.h>

#include "../shim/shim.h"
#include "cases.h"
#include "next_blas/idle_lapack.h"

enum { N = 37, SIDES = 2, OUT_OF_RESOURCES = -5 };

typedef const int* Size;
void zgetrf_(Size m, Size n, Value* a, Size lda, int* pivots, int* info);
void zgetrs_(const char* op, Size n, Size nrhs, Value* a, Size lda, int* pivots, Value* b, Size ldb, int* info);
void zgesv_(Size n, Size nrhs, Value* a, Size lda, int* pivots, Value* b, Size ldb, int* info);
void zgetri_(Size n, Value* a, Size lda, int* pivots, Value* work, Size lwork, int* info);
void zpotrf_(const char* triangle, Size n, Value* a, Size lda, int* info);
void zpotrs_(const char* triangle, Size n, Size nrhs, Value* a, Size lda, Value* b, Size ldb, int* info);
void zposv_(const char* triangle, Size n, Size nrhs, Value* a, Size lda, Value* b, Size ldb, int* info);
void zgeqrf_(Size m, Size n, Value* a, Size lda, Value* tau, Value* work, Size lwork, int* info);
void zungqr_(Size m, Size n, Size k, Value* a, Size lda, Value* tau, Value* work, Size lwork, int* info);
void sgetri_(Size n, float* a, Size lda, int* pivots, float* work, Size lwork, int* info);

#define OF(m) (m).values, &(m).ld
#define I_(value) &(const int){value}
#define INFO(routine, ...) \
  ({ \
    int info = 99; \
    routine(__VA_ARGS__, &info); \
    info; \
  })

static const int n = N, sides = SIDES;
static int pivots[1000];
static Value tau[1000], work[1000];
static char refused[16];

void xerbla_(const char* name, const int* position, size_t length) { snprintf(refused, sizeof refused, "%.*s%d", (int)length, name, *position); }

static double norm(Matrix m) {
  double sum = 0;
  EACH(i, j, m.rows, m.cols) sum += cabs(AT(m, i, j) * AT(m, i, j));
  return sqrt(sum);
}

static int is_product(Matrix a, Matrix x, Matrix b) { return norm(product(1, a, x, -1, b)) <= 30 * a.cols * DBL_EPSILON * norm(a) * norm(x); }

static Matrix identity(int order) {
  Matrix m = plain(order, order);
  for (int i = 0; i < order; i++) AT(m, i, i) = 1;
  return m;
}

static Matrix definite(int order) {
  const Matrix a = random_matrix(order, order);
  return product(1, a, applied(CblasConjTrans, a), order, identity(order));
}

/* The first rows and columns of a triangle, with zeros in the other. */
static Matrix triangle_of(Matrix a, int uplo, int rows, int cols) {
  Matrix m = plain(rows, cols);
  EACH(i, j, rows, cols) AT(m, i, j) = is_stored(uplo, i, j) ? AT(a, i, j) : 0;
  return m;
}

static void lu_solves_and_inverts(void) {
  const Matrix a = random_matrix(n, n), b = random_matrix(n, sides), factors = output(a, 0), again = output(a, 0), x = output(b, 0);
  CHECK(INFO(zgesv_, &n, &sides, OF(factors), pivots, OF(x)) == 0 && is_product(a, x, b));
  CHECK(INFO(zgetrf_, &n, &n, OF(again), pivots) == 0 && holds(again, factors, 0));
  for (int op = 0; op < 3; op++) {
    const Matrix kept = input(factors, 0), y = output(b, 0);
    CHECK(INFO(zgetrs_, &"ntC"[op], &n, &sides, OF(kept), pivots, OF(y)) == 0 && is_product(applied(CblasNoTrans + op, a), y, b));
  }
  CHECK(INFO(zgetri_, &n, OF(factors), pivots, work, &n) == 0 && is_product(factors, a, identity(n)) && work[0] == n);
}

static void a_singular_matrix_is_factored_and_nothing_is_solved(void) {
  Matrix a = random_matrix(n, n);
  for (int i = 0; i < n; i++) AT(a, i, 20) = 0;
  const Matrix b = random_matrix(n, sides), factors = output(a, 0), x = output(b, 0);
  CHECK(INFO(zgesv_, &n, &sides, OF(factors), pivots, OF(x)) == 21 && holds(x, b, 0) && AT(factors, 20, 20) == 0);
  const Matrix kept = input(factors, 0);
  CHECK(INFO(zgetri_, &n, OF(kept), pivots, work, &n) == 21);
}

static void cholesky_solves_and_keeps_the_part_that_is_definite(void) {
  for (int uplo = CblasUpper; uplo <= CblasLower; uplo++) {
    const char* letter = uplo == CblasUpper ? "U" : "L";
    const Matrix a = definite(n), b = random_matrix(n, sides), factor = output(a, uplo), x = output(b, 0), y = output(b, 0);
    CHECK(INFO(zposv_, letter, &n, &sides, OF(factor), OF(x)) == 0 && is_product(a, x, b));
    const Matrix kept = input(factor, uplo), again = output(a, uplo);
    CHECK(INFO(zpotrf_, letter, &n, OF(again)) == 0 && holds(again, kept, uplo));
    CHECK(INFO(zpotrs_, letter, &n, &sides, OF(kept), OF(y)) == 0 && is_product(a, y, b));

    AT(a, 34, 34) = -1;
    const Matrix failed = output(a, uplo), unsolved = output(b, 0);
    CHECK(INFO(zposv_, letter, &n, &sides, OF(failed), OF(unsolved)) == 35 && holds(unsolved, b, 0));
    CHECK(holds(triangle_of(failed, uplo, 34, 34), triangle_of(factor, uplo, 34, 34), 0));
  }
}

static void qr_gives_its_factors(void) {
  const int k = n - 4;
  const Matrix a = random_matrix(n, k), q = output(a, 0);
  CHECK(INFO(zgeqrf_, &n, &k, OF(q), tau, work, &k) == 0);
  const Matrix r = triangle_of(q, CblasUpper, k, k);
  CHECK(INFO(zungqr_, &n, &k, &k, OF(q), tau, work, &k) == 0);
  CHECK(is_product(q, r, a) && is_product(applied(CblasConjTrans, q), q, identity(k)));
}

static void a_matrix_travels_once(void) {
  const Matrix a = random_matrix(n, n), b = random_matrix(n, sides);
  const long before = shim_counts().transferred_bytes;
  CHECK(INFO(zgesv_, &n, &sides, OF(a), pivots, OF(b)) == 0);
  CHECK(shim_counts().transferred_bytes - before == 2 * n * (n + sides) * sizeof(Value) + (n + 1) * sizeof(int));
}

#define REFUSES(wanted, position, routine, ...) CHECK(INFO(routine, __VA_ARGS__) == -position && strcmp(refused, wanted #position) == 0)

/* None of these needs a device or reads a matrix. */
static void wrong_arguments_queries_and_empty_matrices(void) {
  REFUSES("ZGETRF", 1, zgetrf_, I_(-1), I_(-1), NULL, I_(0), NULL);
  REFUSES("ZGETRF", 4, zgetrf_, I_(2), I_(1), NULL, I_(1), NULL);
  REFUSES("ZGETRS", 1, zgetrs_, "/", I_(1), I_(1), NULL, I_(1), NULL, NULL, I_(1));
  REFUSES("ZGETRS", 8, zgetrs_, "N", I_(2), I_(1), NULL, I_(2), NULL, NULL, I_(1));
  REFUSES("ZGESV ", 7, zgesv_, I_(2), I_(1), NULL, I_(2), NULL, NULL, I_(1));
  REFUSES("ZGETRI", 6, zgetri_, I_(2), NULL, I_(2), NULL, work, I_(1));
  REFUSES("ZPOTRF", 4, zpotrf_, "U", I_(0), NULL, I_(0));
  REFUSES("ZPOTRS", 3, zpotrs_, "L", I_(1), I_(-1), NULL, I_(1), NULL, I_(1));
  REFUSES("ZPOSV ", 1, zposv_, "N", I_(1), I_(1), NULL, I_(1), NULL, I_(1));
  REFUSES("ZGEQRF", 7, zgeqrf_, I_(1), I_(2), NULL, I_(1), NULL, work, I_(-2));
  REFUSES("ZUNGQR", 2, zungqr_, I_(1), I_(2), I_(-1), NULL, I_(1), NULL, work, I_(2));
  REFUSES("ZUNGQR", 3, zungqr_, I_(1), I_(1), I_(2), NULL, I_(1), NULL, work, I_(1));

  CHECK(INFO(zgeqrf_, I_(9), I_(7), NULL, I_(9), NULL, work, I_(-1)) == 0 && work[0] == 7);
  CHECK(INFO(zungqr_, I_(9), I_(0), I_(0), NULL, I_(9), NULL, work, I_(-1)) == 0 && work[0] == 1);
  const int odd = (1 << 24) + 1;
  float length;
  CHECK(INFO(sgetri_, &odd, NULL, &odd, NULL, &length, I_(-1)) == 0 && length == odd + 1);

  CHECK(INFO(zgetrf_, I_(0), I_(3), NULL, I_(1), NULL) == 0 && INFO(zposv_, "U", I_(0), I_(3), NULL, I_(1), NULL, I_(1)) == 0);
  CHECK(INFO(zgetrs_, "N", I_(3), I_(0), NULL, I_(3), NULL, NULL, I_(3)) == 0 && INFO(zgetri_, I_(0), NULL, I_(1), NULL, work, I_(1)) == 0);
  CHECK(INFO(zgeqrf_, I_(0), I_(3), NULL, I_(1), NULL, work, I_(1)) == 0 && shim_counts().calls == 0);
}

enum { ROUTINES = 9 };

/* Says whether the device served a routine. If it did not, the next LAPACK must have got the operands as they were. */
static int device_serves(int routine, Matrix given_a, Matrix given_b) {
  const Matrix a = triangle_of(given_a, 0, given_a.rows, given_a.cols), b = triangle_of(given_b, 0, given_b.rows, given_b.cols);
  const Size order = &a.rows;
  for (int i = 0; i < a.rows; i++) pivots[i] = i + 1, tau[i] = 1;
  const int info = routine == 0   ? INFO(zgetrf_, order, order, OF(a), pivots)
                   : routine == 1 ? INFO(zgetrs_, "N", order, &sides, OF(a), pivots, OF(b))
                   : routine == 2 ? INFO(zgesv_, order, &sides, OF(a), pivots, OF(b))
                   : routine == 3 ? INFO(zgetri_, order, OF(a), pivots, work, order)
                   : routine == 4 ? INFO(zpotrf_, "L", order, OF(a))
                   : routine == 5 ? INFO(zpotrs_, "L", order, &sides, OF(a), OF(b))
                   : routine == 6 ? INFO(zposv_, "L", order, &sides, OF(a), OF(b))
                   : routine == 7 ? INFO(zgeqrf_, order, order, OF(a), tau, work, order)
                                  : INFO(zungqr_, order, order, order, OF(a), tau, work, order);
  CHECK(info == (holds(a, given_a, 0) && holds(b, given_b, 0) ? REACHED_NEXT : 0));
  free(a.values), free(b.values);
  return info == 0;
}

static void a_failure_at_any_point_leaves_the_input_to_the_next_lapack(const char* next) {
  load(next);
  const Matrix a = definite(n), b = random_matrix(n, sides);
  for (int routine = 0; routine < ROUTINES; routine++) {
    CHECK(device_serves(routine, a, b));
    for (long spared = 0, faults = -1; faults < shim_counts().faults; spared++) {
      faults = shim_counts().faults;
      shim_fail(NULL, spared, 1, OUT_OF_RESOURCES);
      const int was_served = device_serves(routine, a, b);
      shim_fail(NULL, 0, 0, 0);
      CHECK(was_served || shim_counts().faults > faults);
    }
  }
}

static void what_does_not_fit_goes_to_the_next_lapack_as_do_queries(const char* next) {
  setenv("FERROBLAS_OFFLOAD_MIB", "1", 1);
  load(next);
  const Matrix a = product(1, identity(260), identity(260), 1, identity(260)), b = random_matrix(260, sides);
  for (int routine = 0; routine < ROUTINES; routine++) CHECK(!device_serves(routine, a, b));
  CHECK(INFO(zgeqrf_, &n, &n, NULL, &n, NULL, work, I_(-1)) == REACHED_NEXT);
}

int main(int argc, char** argv) {
  CHECK(argc == 2);
  CASE("auto", wrong_arguments_queries_and_empty_matrices());
  CASE("auto", (lu_solves_and_inverts(), a_singular_matrix_is_factored_and_nothing_is_solved(), a_matrix_travels_once(),
                cholesky_solves_and_keeps_the_part_that_is_definite(), qr_gives_its_factors()));
  CASE("always", a_failure_at_any_point_leaves_the_input_to_the_next_lapack(argv[1]));
  CASE("always", what_does_not_fit_goes_to_the_next_lapack_as_do_queries(argv[1]));
  puts("lapack: ok");
  return 0;
}
