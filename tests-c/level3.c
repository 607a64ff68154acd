/* GEMM and TRSM through the C interface, in every precision and with every value of every enum. */
#include "matrix.h"

enum { M = 7, N = 5, K = 9 };

static Rig rig;

static void check_gemm(Type type, CLBlastLayout layout, CLBlastTranspose op_a, CLBlastTranspose op_b) {
  Matrix a = random_matrix(type, layout, op_a, M, K), b = random_matrix(type, layout, op_b, K, N);
  Matrix c = random_matrix(type, layout, CLBlastTransposeNo, M, N);
  const Value alpha = of_type(type, 2 - 3 * I), beta = of_type(type, -3 + I);
  cl_mem da = upload_values(rig, type, a.memory), db = upload_values(rig, type, b.memory);
  cl_mem dc = upload_values(rig, type, c.memory);
  cl_event done = NULL;
#define GEMM(function, as) \
  function(layout, op_a, op_b, M, N, K, as(alpha), da, OFFSET, a.ld, db, OFFSET, b.ld, as(beta), dc, OFFSET, c.ld, \
           &rig.queue, &done)
  CHECK_OK(type == S   ? GEMM(CLBlastSgemm, AS_S)
           : type == D ? GEMM(CLBlastDgemm, AS_D)
           : type == C ? GEMM(CLBlastCgemm, AS_C)
           : type == Z ? GEMM(CLBlastZgemm, AS_Z)
                       : GEMM(CLBlastHgemm, AS_H));
  await(done);
  EACH(i, j, M, N) {
    *at(&c, i, j) *= beta;
    for (size_t l = 0; l < K; l++) *at(&c, i, j) += alpha * op_at(&a, op_a, i, l) * op_at(&b, op_b, l, j);
  }
  CHECK(holds(rig, type, dc, c.memory) && holds(rig, type, da, a.memory) && holds(rig, type, db, b.memory));
}

static void check_trsm(Type type, CLBlastLayout layout, CLBlastSide side, CLBlastTriangle triangle, CLBlastTranspose op,
                       CLBlastDiagonal diagonal) {
  const size_t unknowns = side == CLBlastSideLeft ? M : N;
  Matrix stored = random_matrix(type, layout, op, unknowns, unknowns), whole = stored;
  EACH(i, j, unknowns, unknowns) {
    const int read = i == j ? diagonal == CLBlastDiagonalNonUnit : (i > j) == (triangle == CLBlastTriangleLower);
    if (i == j) *at(&stored, i, j) = is_complex(type) ? 2 * I : -2;
    *at(&whole, i, j) = read ? *at(&stored, i, j) : i == j;
    if (!read) *at(&stored, i, j) = NAN;
  }
  Matrix x = random_matrix(type, layout, CLBlastTransposeNo, M, N), b = x;
  EACH(i, j, M, N) {
    *at(&b, i, j) = 0;
    for (size_t l = 0; l < unknowns; l++) {
      *at(&b, i, j) += side == CLBlastSideLeft ? op_at(&whole, op, i, l) * *at(&x, l, j) : *at(&x, i, l) * op_at(&whole, op, l, j);
    }
  }
  const Value alpha = of_type(type, 2 - 3 * I);
  cl_mem da = upload_values(rig, type, stored.memory), db = upload_values(rig, type, b.memory);
  cl_event done = NULL;
#define TRSM(function, as) \
  function(layout, side, triangle, op, diagonal, M, N, as(alpha), da, OFFSET, stored.ld, db, OFFSET, b.ld, &rig.queue, &done)
  CHECK_OK(type == S   ? TRSM(CLBlastStrsm, AS_S)
           : type == D ? TRSM(CLBlastDtrsm, AS_D)
           : type == C ? TRSM(CLBlastCtrsm, AS_C)
                       : TRSM(CLBlastZtrsm, AS_Z));
  await(done);
  EACH(i, j, M, N) *at(&x, i, j) *= alpha;
  CHECK(holds(rig, type, db, x.memory) && holds(rig, type, da, stored.memory));
}

static void a_call_with_nothing_to_do_sets_its_event(void) {
  Matrix c = random_matrix(S, CLBlastLayoutColMajor, CLBlastTransposeNo, M, M);
  cl_mem buffer = upload_values(rig, S, c.memory);
  cl_event done = NULL;
  CHECK_OK(CLBlastSgemm(c.layout, CLBlastTransposeNo, CLBlastTransposeNo, M, M, M, 0, buffer, 0, M, buffer, 0, M, 1,
                        buffer, OFFSET, c.ld, &rig.queue, &done));
  await(done);
  CHECK(holds(rig, S, buffer, c.memory));
}

int main(void) {
  rig = open_rig();
  for (Type type = S; type <= H; type++) {
    for (int layout = CLBlastLayoutRowMajor; layout <= CLBlastLayoutColMajor; layout++) {
      for (int op = CLBlastTransposeNo; op <= CLBlastTransposeConjugate; op++) {
        for (int op_b = CLBlastTransposeNo; op_b <= CLBlastTransposeConjugate; op_b++) check_gemm(type, layout, op, op_b);
        for (int bits = 0; bits < 8 && type != H; bits++) {
          check_trsm(type, layout, CLBlastSideLeft + bits % 2, CLBlastTriangleUpper + bits / 2 % 2, op,
                     CLBlastDiagonalNonUnit + bits / 4);
        }
      }
    }
  }
  a_call_with_nothing_to_do_sets_its_event();
  puts("level3: ok");
  return 0;
}
