/* The routines that CLBlast and clBLAS share, in one precision. precisions.h defines:
 *   P, TYPE      its letter, and the C type of its scalars
 *   NORM         what stands for the letter in nrm2, asum and sum
 *   AS_REAL      the conversion to its real type
 *   IS_COMPLEX, IS_HALF */

#if !IS_COMPLEX && !IS_HALF
static void LOCAL(rotations)(void) {
  Operand x = vector(N), y = vector(N), old = x;
  Operand values = vector_of((Plain){8, 1, {{0}, {-2}, {9}, {9}, {1}, {1}, {4}, {2}}}), parameters = general(1, 1);
#define SLOT(i) values.buffer, OFFSET + (i) * INC
  RUN(F(rotg), SLOT(0), SLOT(1), SLOT(2), SLOT(3));
  RUN(F(rotmg), SLOT(4), SLOT(5), SLOT(6), SLOT(7), parameters.buffer, OFFSET);
#undef SLOT
  EXPECT(values, ((Plain){8, 1, {{-2}, {1}, {0}, {1}, {(TYPE)0.8}, {(TYPE)0.8}, {5}, {2}}}));
  RUN(F(rotm), N, VECTOR(x), VECTOR(y), parameters.buffer, OFFSET);
  RUN(F(rot), N, VECTOR(x), VECTOR(y), 2, 3);
  const Plain first = combined(1, old.plain, 0.5, y.plain), second = combined(-0.5, old.plain, 1, y.plain);
  EXPECT(x, combined(2, first, 3, second));
  EXPECT(y, combined(-3, first, 2, second));
}
#endif

static void LOCAL(level2)(CLBlastTranspose op) {
  for (Storage storage = DENSE; storage <= PACKED; storage++) {
    Operand a = matrix(M, N, storage == BAND ? BAND : DENSE, GENERAL);
    Operand x = vector(applied(op, a.plain).cols), y = vector(applied(op, a.plain).rows);
    if (storage == BAND) RUN(F(gbmv), layout, op, M, N, BELOW, ABOVE, AS(alpha), MATRIX(a), VECTOR(x), AS(beta), VECTOR(y));
    else RUN(F(gemv), layout, op, M, N, AS(alpha), MATRIX(a), VECTOR(x), AS(beta), VECTOR(y));
    EXPECT(y, combined(alpha, times(applied(op, a.plain), x.plain), beta, y.plain));

    a = matrix(M, M, storage, HERMITIAN), x = vector(M), y = vector(M);
#define REST VECTOR(x), AS(beta), VECTOR(y)
    if (storage == DENSE) RUN(EITHER(symv, hemv), layout, triangle, M, AS(alpha), MATRIX(a), REST);
    if (storage == BAND) RUN(EITHER(sbmv, hbmv), layout, triangle, M, BELOW, AS(alpha), MATRIX(a), REST);
    if (storage == PACKED) RUN(EITHER(spmv, hpmv), layout, triangle, M, AS(alpha), a.buffer, OFFSET, REST);
#undef REST
    EXPECT(y, combined(alpha, times(a.plain, x.plain), beta, y.plain));

    a = matrix(M, M, storage, TRIANGULAR), y = vector_of(times(applied(op, a.plain), x.plain));
#define SHAPE layout, triangle, op, CLBlastDiagonalNonUnit, M
#if !IS_HALF
    if (storage == DENSE) RUN(F(trsv), SHAPE, MATRIX(a), VECTOR(y));
    if (storage == BAND) RUN(F(tbsv), SHAPE, BELOW, MATRIX(a), VECTOR(y));
    if (storage == PACKED) RUN(F(tpsv), SHAPE, a.buffer, OFFSET, VECTOR(y));
    EXPECT(y, x.plain);
#endif
    if (storage == DENSE) RUN(F(trmv), SHAPE, MATRIX(a), VECTOR(x) SCRATCH);
    if (storage == BAND) RUN(F(tbmv), SHAPE, BELOW, MATRIX(a), VECTOR(x) SCRATCH);
    if (storage == PACKED) RUN(F(tpmv), SHAPE, a.buffer, OFFSET, VECTOR(x) SCRATCH);
#undef SHAPE
    EXPECT(x, times(applied(op, a.plain), x.plain));
  }
}

static void LOCAL(rank_updates)(void) {
  Operand x = vector(M), y = vector(M), z = vector(N), a = general(M, N);
  const Plain x_star = applied(CLBlastTransposeConjugate, x.plain), y_star = applied(CLBlastTransposeConjugate, y.plain);
  RUN(EITHER(ger, geru), layout, M, N, AS(alpha), VECTOR(x), VECTOR(z), MATRIX(a));
  EXPECT(a, combined(alpha, times(x.plain, applied(CLBlastTransposeYes, z.plain)), 1, a.plain));
  a = general(M, N);
  RUN(EITHER(ger, gerc), layout, M, N, AS(alpha), VECTOR(x), VECTOR(z), MATRIX(a));
  EXPECT(a, combined(alpha, times(x.plain, applied(CLBlastTransposeConjugate, z.plain)), 1, a.plain));

  const Plain added = combined(3, times(x.plain, x_star), 1, combined(alpha, times(x.plain, y_star), conj(alpha), times(y.plain, x_star)));
  a = matrix(M, M, DENSE, HERMITIAN);
  RUN(EITHER(syr, her), layout, triangle, M, AS_REAL(3), VECTOR(x), MATRIX(a));
  RUN(EITHER(syr, her), layout, triangle, M, AS_REAL(0), VECTOR(x), MATRIX(a));
  RUN(EITHER(syr2, her2), layout, triangle, M, AS(alpha), VECTOR(x), VECTOR(y), MATRIX(a));
  EXPECT(a, combined(1, added, 1, a.plain));
  a = matrix(M, M, PACKED, HERMITIAN);
  RUN(EITHER(spr, hpr), layout, triangle, M, AS_REAL(3), VECTOR(x), a.buffer, OFFSET);
  RUN(EITHER(spr, hpr), layout, triangle, M, AS_REAL(0), VECTOR(x), a.buffer, OFFSET);
  RUN(EITHER(spr2, hpr2), layout, triangle, M, AS(alpha), VECTOR(x), VECTOR(y), a.buffer, OFFSET);
  EXPECT(a, combined(1, added, 1, a.plain));
}

static void LOCAL(structured_products)(CLBlastTranspose op, CLBlastSide side) {
  const size_t order = side == CLBlastSideLeft ? M : N;
  for (Structure structure = SYMMETRIC; structure <= (IS_COMPLEX ? HERMITIAN : SYMMETRIC); structure++) {
    Operand a = matrix(order, order, DENSE, structure), b = general(M, N), c = general(M, N);
    RUN((structure == SYMMETRIC ? F(symm) : EITHER(symm, hemm)), layout, side, triangle, M, N, AS(alpha), MATRIX(a), MATRIX(b),
        AS(beta), MATRIX(c));
    EXPECT(c, combined(alpha, on_side(side, a.plain, b.plain), beta, c.plain));

    const CLBlastTranspose mirror = structure == SYMMETRIC ? CLBlastTransposeYes : CLBlastTransposeConjugate;
    const CLBlastTranspose own = op == CLBlastTransposeNo ? op : mirror;
    a = own == CLBlastTransposeNo ? general(M, K) : general(K, M), b = general(a.plain.rows, a.plain.cols);
    c = matrix(M, M, DENSE, structure);
    if (structure == SYMMETRIC) {
      RUN(F(syrk), layout, triangle, own, M, K, AS(2), MATRIX(a), AS(3), MATRIX(c));
      RUN(F(syr2k), layout, triangle, own, M, K, AS(alpha), MATRIX(a), MATRIX(b), AS(-1), MATRIX(c));
    }
#if IS_COMPLEX
    if (structure == HERMITIAN) {
      RUN(F(herk), layout, triangle, own, M, K, 2, MATRIX(a), 3, MATRIX(c));
      RUN(F(her2k), layout, triangle, own, M, K, AS(alpha), MATRIX(a), MATRIX(b), -1, MATRIX(c));
    }
#endif
    const Plain left = applied(own, a.plain), once = combined(alpha, times(left, applied(mirror, applied(own, b.plain))), 0, c.plain);
    EXPECT(c, combined(1, combined(1, once, 1, applied(mirror, once)), -1, combined(2, times(left, applied(mirror, left)), 3, c.plain)));
  }

  Operand a = matrix(order, order, DENSE, TRIANGULAR), b = general(M, N);
  RUN(F(trmm), layout, side, triangle, op, CLBlastDiagonalNonUnit, M, N, AS(alpha), MATRIX(a), MATRIX(b));
  EXPECT(b, combined(alpha, on_side(side, applied(op, a.plain), b.plain), 0, b.plain));
#if !IS_HALF
  b = general(M, N);
  RUN(F(trmm), layout, side, triangle, op, CLBlastDiagonalNonUnit, M, N, AS(1), MATRIX(a), MATRIX(b));
  RUN(F(trsm), layout, side, triangle, op, CLBlastDiagonalNonUnit, M, N, AS(alpha), MATRIX(a), MATRIX(b));
  EXPECT(b, combined(alpha, b.plain, 0, b.plain));
#endif
}

#include OWN_ROUTINES

static void LOCAL(all)(void) {
  type = P;
  alpha = of_type(type, 2 - 3 * I);
  beta = of_type(type, -3 + I);
  for (int bits = 0; bits < 4; bits++) {
    layout = CLBlastLayoutRowMajor + bits % 2;
    triangle = CLBlastTriangleUpper + bits / 2;
    LOCAL(rank_updates)();
    for (int op = CLBlastTransposeNo; op <= CLBlastTransposeConjugate; op++) {
      LOCAL(level2)(op);
      LOCAL(products)(op);
      LOCAL(structured_products)(op, CLBlastSideLeft);
      LOCAL(structured_products)(op, CLBlastSideRight);
    }
  }
  LOCAL(level1)();
  LOCAL(reductions)();
#if !IS_COMPLEX && !IS_HALF
  LOCAL(rotations)();
#endif
}

#undef P
#undef TYPE
#undef NORM
#undef AS_REAL
#undef IS_COMPLEX
#undef IS_HALF
