/* Level 3 from the host's memory. With --copy the device has 1 MiB, which holds tiles of 80 x 80. */
#include "guarded.h"

#include "../shim/shim.h"

enum { M = 171, N = 93, K = 165, CAP = 1 << 20 };

#define ARGUMENTS(m) (m).values, (m).ld
static const Value alpha = 2 - I, beta = -1 + 2 * I, zero = 0, one = 1;

static void products(CBLAS_TRANSPOSE op) {
  const Matrix a = random_matrix(M, K), b = random_matrix(K, N), c = random_matrix(M, N);
  const Matrix left = input(applied(op, a), 0), right = input(b, 0), result = output(c, 0);
  cblas_zgemm(CblasColMajor, op, CblasNoTrans, M, N, K, &alpha, ARGUMENTS(left), ARGUMENTS(right), &beta, ARGUMENTS(result));
  CHECK(holds(result, product(alpha, a, b, beta, c), 0));
  EACH(i, j, M, N) AT(result, i, j) = NAN;
  cblas_zgemm(CblasRowMajor, CblasNoTrans, op, N, M, K, &one, ARGUMENTS(right), ARGUMENTS(left), &zero, ARGUMENTS(result));
  cblas_zgemm(CblasColMajor, op, op, M, N, K, &zero, NULL, 1000, NULL, 1000, &beta, ARGUMENTS(result));
  CHECK(holds(result, product(beta, a, b, 0, c), 0));
}

static void a_triangle_of_a_product(CBLAS_UPLO uplo, CBLAS_TRANSPOSE op_a, CBLAS_TRANSPOSE op_b) {
  const Matrix a = random_matrix(M, N), b = random_matrix(N, M), c = random_matrix(M, M);
  const Matrix left = input(applied(op_a, a), 0), right = input(applied(op_b, b), 0), result = output(c, uplo);
  cblas_zgemmtr(CblasColMajor, uplo, op_a, op_b, M, N, &alpha, ARGUMENTS(left), ARGUMENTS(right), &beta, ARGUMENTS(result));
  CHECK(holds(result, product(alpha, a, b, beta, c), uplo));
  cblas_zgemmtr(CblasColMajor, uplo, op_a, op_b, M, N, &zero, NULL, 1000, NULL, 1000, &alpha, ARGUMENTS(result));
  CHECK(holds(result, product(alpha * alpha, a, b, alpha * beta, c), uplo));
}

static Matrix on_side(CBLAS_SIDE side, Value factor, Matrix a, Matrix b, Value rest, Matrix c) {
  return side == CblasLeft ? product(factor, a, b, rest, c) : product(factor, b, a, rest, c);
}

static Matrix mirrored(CBLAS_TRANSPOSE mirror, int n) {
  Matrix a = random_matrix(n, n);
  EACH(i, j, n, n) if (i <= j) AT(a, i, j) = i == j ? creal(AT(a, i, j)) : mirror == CblasTrans ? AT(a, j, i) : conj(AT(a, j, i));
  return a;
}

static void symmetric_routines(CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE mirror) {
  const int symmetric = mirror == CblasTrans;
  const Matrix a = mirrored(mirror, side == CblasLeft ? M : N), b = random_matrix(M, N), c = random_matrix(M, N);
  Matrix half = input(a, uplo), other = input(b, 0), result = output(c, 0);
  (symmetric ? cblas_zsymm : cblas_zhemm)(CblasColMajor, side, uplo, M, N, &alpha, ARGUMENTS(half), ARGUMENTS(other), &beta, ARGUMENTS(result));
  CHECK(holds(result, on_side(side, alpha, a, b, beta, c), 0));

  const CBLAS_TRANSPOSE op = side == CblasLeft ? CblasNoTrans : mirror;
  const Matrix sum = mirrored(mirror, M), x = input(applied(op, b), 0), y = input(applied(op, c), 0);
  result = output(sum, uplo);
  if (symmetric) {
    cblas_zsyrk(CblasColMajor, uplo, op, M, N, &(Value){2}, ARGUMENTS(x), &(Value){3}, ARGUMENTS(result));
    cblas_zsyr2k(CblasColMajor, uplo, op, M, N, &alpha, ARGUMENTS(x), ARGUMENTS(y), &(Value){-1}, ARGUMENTS(result));
    cblas_zsyrk(CblasColMajor, uplo, op, M, N, &zero, NULL, 1000, &(Value){-1}, ARGUMENTS(result));
  } else {
    cblas_zherk(CblasColMajor, uplo, op, M, N, 2, ARGUMENTS(x), 3, ARGUMENTS(result));
    cblas_zher2k(CblasColMajor, uplo, op, M, N, &alpha, ARGUMENTS(x), ARGUMENTS(y), -1, ARGUMENTS(result));
    cblas_zherk(CblasColMajor, uplo, op, M, N, 0, NULL, 1000, -1, ARGUMENTS(result));
  }
  Matrix wanted = product(-alpha, b, applied(mirror, c), 1, product(2, b, applied(mirror, b), 3, sum));
  CHECK(holds(result, product(symmetric ? -alpha : -conj(alpha), c, applied(mirror, b), 1, wanted), uplo));
}

static void triangular_routines(CBLAS_SIDE side, CBLAS_UPLO uplo, CBLAS_TRANSPOSE op) {
  const CBLAS_DIAG diagonal = op == CblasNoTrans ? CblasUnit : CblasNonUnit;
  const int n = side == CblasLeft ? M : N;
  const Matrix a = random_matrix(n, n), b = random_matrix(M, N);
  EACH(i, j, n, n) AT(a, i, j) = i == j ? (diagonal == CblasUnit ? NAN : -2) : is_stored(uplo, i, j) ? AT(a, i, j) : 0;
  const Matrix half = input(a, uplo), result = output(b, 0);
  for (int i = 0; i < n && diagonal == CblasUnit; i++) AT(a, i, i) = 1;
  cblas_ztrmm(CblasColMajor, side, uplo, op, diagonal, M, N, &alpha, ARGUMENTS(half), ARGUMENTS(result));
  CHECK(holds(result, on_side(side, alpha, applied(op, a), b, 0, b), 0));
  cblas_ztrsm(CblasColMajor, side, uplo, op, diagonal, M, N, &beta, ARGUMENTS(half), ARGUMENTS(result));
  EACH(i, j, M, N) AT(b, i, j) *= alpha * beta;
  CHECK(holds(result, b, 0));
}

/* Each matrix is four times the cap. */
static void a_product_larger_than_the_device(void) {
  const Matrix a = random_matrix(512, 512), b = random_matrix(512, 512), c = random_matrix(512, 512), wanted = product(alpha, a, b, beta, c);
  cblas_zgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, 512, 512, 512, &alpha, ARGUMENTS(a), ARGUMENTS(b), &beta, ARGUMENTS(c));
  CHECK(holds(c, wanted, 0));
  /* A driver may free a buffer a little after its release, so there is room for two more tiles. */
  CHECK(shim_counts().most_buffer_bytes <= CAP + CAP / 4);
}

/* Long enough for several threads, and for lines that straddle their slots. */
static void a_wide_matrix_vector_product(void) {
  const Matrix a = random_matrix(701, 1003), x = random_matrix(1, 1003), y = random_matrix(701, 1);
  const Matrix matrix = output(a, 0), strided = input(x, 0), result = output(y, 0);
  cblas_zgemv(CblasColMajor, CblasNoTrans, a.rows, a.cols, &alpha, ARGUMENTS(matrix), ARGUMENTS(strided), &beta, result.values, 1);
  CHECK(holds(result, product(alpha, a, applied(CblasTrans, x), beta, y), 0));
  cblas_zgeru(CblasColMajor, a.rows, a.cols, &alpha, y.values, 1, ARGUMENTS(strided), ARGUMENTS(matrix));
  CHECK(holds(matrix, product(alpha, y, x, 1, a), 0));
}

int main(int argc, char** argv) {
  const int copies = argc > 1 && strcmp(argv[1], "--copy") == 0;
  setenv("FERROBLAS_OFFLOAD", "always", 1);
  setenv("FERROBLAS_OFFLOAD_MIB", "1", 1);
  setenv("FERROBLAS_OFFLOAD_COPY", copies ? "1" : "0", 1);
  a_product_larger_than_the_device();
  for (int op = CblasNoTrans; op <= CblasConjTrans; op++) {
    products(op);
    EACH(op_b, uplo, 3, 2) a_triangle_of_a_product(CblasUpper + uplo, op, CblasNoTrans + op_b);
    EACH(side, uplo, 2, 2) {
      if (op != CblasNoTrans) symmetric_routines(CblasLeft + side, CblasUpper + uplo, op);
      triangular_routines(CblasLeft + side, CblasUpper + uplo, op);
    }
  }
  a_wide_matrix_vector_product();
  /* Without --copy the device must be one that shares the host's memory. */
  CHECK((shim_counts().transferred_bytes > 0) == copies);
  puts("tiles: ok");
  return 0;
}
