/* The routines that only clBLAS has, or has in its own way, in one precision. */

static void LOCAL(level1)(void) {
  Operand x = vector(N), y = vector(N), old = x;
  RUN(F(swap), N, VECTOR(x), VECTOR(y));
  EXPECT(x, y.plain);
  EXPECT(y, old.plain);

  x = vector(N), y = vector(N);
  Plain backwards = x.plain;
  for (size_t i = 0; i < N; i++) backwards.at[i][0] = x.plain.at[N - 1 - i][0];
  RUN(F(copy), N, x.buffer, OFFSET, -INC, VECTOR(y));
  RUN(F(scal), N, AS(beta), VECTOR(y));
  RUN(F(scal), N, AS(beta), y.buffer, OFFSET, -INC);
  RUN(F(axpy), N, AS(alpha), VECTOR(x), VECTOR(y));
  EXPECT(y, combined(alpha, x.plain, beta, backwards));

#if IS_COMPLEX
  y = vector(N), old = x;
  RUN(PASTE(F(), PASTE(REAL_LETTER, scal)), N, 2, VECTOR(x));
  RUN(PASTE(F(), PASTE(REAL_LETTER, rot)), N, VECTOR(x), VECTOR(y), 2, 3);
  EXPECT(x, combined(4, old.plain, 3, y.plain));
  EXPECT(y, combined(-6, old.plain, 2, y.plain));

  /* The cosine is one real number, so its offset counts those. */
  Operand values = vector_of((Plain){4, 1, {{3 * I}, {4}, {7 * I}, {0}}});
  RUN(F(rotg), values.buffer, OFFSET, values.buffer, OFFSET + INC, values.buffer, 2 * (OFFSET + 2 * INC), values.buffer, OFFSET + 3 * INC);
  const double cosine = AS_REAL(0.6), sine = AS_REAL(0.8);
  EXPECT(values, ((Plain){4, 1, {{5 * I}, {4}, {cosine + 7 * I}, {sine * I}}}));
#endif
}

static void LOCAL(reductions)(void) {
  Operand x = vector_of((Plain){4, 1, {{2}, {-4}, {-1}, {IS_COMPLEX ? 2 * I : 2}}}), y = vector(4);
  const Value dot = times(applied(clblasTrans, x.plain), y.plain).at[0][0], untouched = of_type(type, 7 * I);
  Operand results = vector_of((Plain){6, 1, {{untouched}, {untouched}, {9}, {9}, {0}, {dot}}});
#define REAL_SLOT(i) results.buffer, (1 + IS_COMPLEX) * (OFFSET + (i) * INC)
  RUN(PASTE(clblas, PASTE(NORM, nrm2)), 4, REAL_SLOT(0), VECTOR(x), scratch);
  RUN(PASTE(clblas, PASTE(NORM, asum)), 4, REAL_SLOT(1), VECTOR(x), scratch);
  RUN(PASTE(clblas, PASTE(NORM, nrm2)), 4, REAL_SLOT(2), x.buffer, OFFSET, -INC, scratch);
  RUN(PASTE(clblas, PASTE(NORM, asum)), 4, REAL_SLOT(3), x.buffer, OFFSET, -INC, scratch);
#undef REAL_SLOT
  RUN(EITHER(dot, dotu), 4, results.buffer, OFFSET + 4 * INC, VECTOR(x), VECTOR(y), scratch);
  RUN(EITHER(dot, dotc), 4, results.buffer, OFFSET + 5 * INC, VECTOR(x), VECTOR(y), scratch);
  const Value conjugate_dot = times(applied(clblasConjTrans, x.plain), y.plain).at[0][0];
  EXPECT(results, ((Plain){6, 1, {{5 + untouched}, {9 + untouched}, {0}, {0}, {dot}, {conjugate_dot}}}));

  cl_uint found[3] = {9, 9, 9};
  cl_mem indices = upload(rig, found, sizeof found);
  RUN(PASTE(clblasi, PASTE(P, amax)), 4, indices, 1, VECTOR(x), scratch);
  RUN(PASTE(clblasi, PASTE(P, amax)), 4, indices, 2, x.buffer, OFFSET, -INC, scratch);
  download(rig, indices, found, sizeof found);
  CHECK(memcmp(found, (cl_uint[]){9, 2, 0}, sizeof found) == 0);
}

static void LOCAL(products)(clblasTranspose op) {
  Operand a = op == clblasNoTrans ? general(M, K) : general(K, M), b = general(K, N), c = general(M, N);
  RUN(F(gemm), layout, op, clblasNoTrans, M, N, K, AS(alpha), MATRIX(a), MATRIX(b), AS(beta), MATRIX(c));
  EXPECT(c, combined(alpha, times(applied(op, a.plain), b.plain), beta, c.plain));
}
