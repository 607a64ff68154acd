/* The routines that only CLBlast has, or has in its own way, in one precision. */

/* A 2 x 3 image, and a 1 x 2 filter that moves two columns at a time over one column of padding. */
static void LOCAL(convolutions)(int flip) {
  const Value pixels[CAPACITY] = {1, 2, 3, 4, 5, 6}, doubled[CAPACITY] = {2, 4, 6, 8, 10, 12}, zeros[CAPACITY] = {0};
  const Value unfolded[2][CAPACITY] = {{0, 2, 0, 5, 1, 3, 4, 6}, {1, 3, 4, 6, 0, 2, 0, 5}};
  cl_mem image = upload_values(rig, type, pixels), columns = upload_values(rig, type, zeros);
#define SHAPE flip ? CLBlastKernelModeConvolution : CLBlastKernelModeCrossCorrelation, 1, 2, 3, 1, 2, 0, 1, 1, 2, 1, 1
#if !IS_COMPLEX
  const Value filtered[2][CAPACITY] = {{2, 8, 8, 17}, {1, 7, 4, 16}};
  cl_mem results = upload_values(rig, type, zeros);
  RUN(F(convgemm), SHAPE, 1, 1, image, 0, image, 0, results, 0);
  CHECK(holds(rig, type, results, filtered[flip]));
#endif
  RUN(F(im2col), SHAPE, image, 0, columns, 0);
  RUN(F(col2im), SHAPE, columns, 0, image, 0);
#undef SHAPE
  CHECK(holds(rig, type, columns, unfolded[flip]) && holds(rig, type, image, doubled));
}

static void LOCAL(level1)(void) {
  Operand x = vector(N), y = vector(N), z = vector(N), old = x;
  RUN(F(swap), N, VECTOR(x), VECTOR(y));
  EXPECT(x, y.plain);
  EXPECT(y, old.plain);

  x = vector(N), y = vector(N);
  RUN(F(copy), N, VECTOR(x), VECTOR(y));
  RUN(F(scal), N, AS(beta), VECTOR(y));
  RUN(F(axpy), N, AS(alpha), VECTOR(x), VECTOR(y));
  RUN(F(had), N, AS(alpha), VECTOR(x), VECTOR(x), AS(beta), VECTOR(z));
  Plain squares = x.plain, backwards = x.plain;
  for (size_t i = 0; i < N; i++) squares.at[i][0] *= squares.at[i][0], backwards.at[i][0] = x.plain.at[N - 1 - i][0];
  EXPECT(y, combined(alpha, x.plain, beta, x.plain));
  EXPECT(z, combined(alpha, squares, beta, z.plain));

  y = vector(N), z = vector(N);
  const TYPE alphas[BATCH] = {AS(alpha), AS(beta)};
  const size_t last[BATCH] = {OFFSET + (N - 1) * INC, OFFSET + (N - 1) * INC};
  RUN(F(copy), N, x.buffer, last[0], -(size_t)INC, VECTOR(z));
  RUN(F(axpyBatched), N, alphas, x.buffer, last, -(size_t)INC, y.buffer, offsets, INC, BATCH);
  EXPECT(z, backwards);
  set_second(&y, combined(beta, backwards, 2, y.plain));
  EXPECT(y, combined(alpha, backwards, 1, y.plain));
  UNCHANGED(x);
  LOCAL(convolutions)(0);
  LOCAL(convolutions)(1);
}

static void LOCAL(reductions)(void) {
  Operand x = vector_of((Plain){4, 1, {{2}, {-4}, {-1}, {IS_COMPLEX ? 2 * I : 2}}}), y = vector(4);
  const Value dot = times(applied(CLBlastTransposeYes, x.plain), y.plain).at[0][0], untouched = of_type(type, 7 * I);
  Operand results = vector_of((Plain){5, 1, {{untouched}, {untouched}, {0}, {0}, {dot}}});
  RUN(PASTE(CLBlast, PASTE(NORM, nrm2)), 4, results.buffer, OFFSET, VECTOR(x));
  RUN(PASTE(CLBlast, PASTE(NORM, asum)), 4, results.buffer, OFFSET + INC, VECTOR(x));
  RUN(PASTE(CLBlast, PASTE(NORM, sum)), 4, results.buffer, OFFSET + 2 * INC, VECTOR(x));
#if IS_COMPLEX
  RUN(F(dotu), 4, results.buffer, OFFSET + 3 * INC, VECTOR(x), VECTOR(y));
  RUN(F(dotc), 4, results.buffer, OFFSET + 4 * INC, VECTOR(x), VECTOR(y));
#else
  RUN(F(dot), 4, results.buffer, OFFSET + 3 * INC, VECTOR(x), VECTOR(y));
#endif
  const Value conjugate_dot = times(applied(CLBlastTransposeConjugate, x.plain), y.plain).at[0][0];
  EXPECT(results, ((Plain){5, 1, {{5 + untouched}, {9 + untouched}, {x.plain.at[3][0] - 3}, {dot}, {conjugate_dot}}}));

  cl_uint found[5] = {9, 9, 9, 9, 9};
  cl_mem indices = upload(rig, found, sizeof found);
  RUN(PASTE(CLBlasti, PASTE(P, amax)), 4, indices, 1, VECTOR(x));
  RUN(PASTE(CLBlasti, PASTE(P, amin)), 4, indices, 2, VECTOR(x));
  RUN(PASTE(CLBlasti, PASTE(P, max)), 4, indices, 3, VECTOR(x));
  RUN(PASTE(CLBlasti, PASTE(P, min)), 4, indices, 4, VECTOR(x));
  download(rig, indices, found, sizeof found);
  CHECK(memcmp(found, (cl_uint[]){9, 1, 2, IS_COMPLEX, 1 + IS_COMPLEX}, sizeof found) == 0);
}

static void LOCAL(products)(CLBlastTranspose op) {
  Operand a = op == CLBlastTransposeNo ? general(M, K) : general(K, M), b = general(K, N), c = general(M, N);
  const Plain product = times(applied(op, a.plain), b.plain);
#define SHAPE layout, op, CLBlastTransposeNo, M, N, K
  size_t bytes = 1;
  CHECK_OK(F(GemmTempBufferSize)(SHAPE, OFFSET, LD, OFFSET, LD, OFFSET, LD, &rig.queue, &bytes));
  CHECK(bytes == 0);
  RUN(F(gemm), SHAPE, AS(alpha), MATRIX(a), MATRIX(b), AS(beta), MATRIX(c));
  CHECK_OK(F(gemmWithTempBuffer)(SHAPE, AS(1), MATRIX(a), MATRIX(b), AS(1), MATRIX(c), &rig.queue, NULL, NULL));
  EXPECT(c, combined(alpha + 1, product, beta, c.plain));

  c = general(M, N);
  RUN(F(gemmStridedBatched), SHAPE, AS(alpha), MATRIX(a), 0, MATRIX(b), STRIDE, AS(beta), MATRIX(c), STRIDE, BATCH);
  set_second(&c, combined(2 * alpha, product, 2 * beta, c.plain));
  EXPECT(c, combined(alpha, product, beta, c.plain));

  c = general(M, N);
  const TYPE alphas[BATCH] = {AS(alpha), AS(1)}, betas[BATCH] = {AS(beta), AS(0)};
  RUN(F(gemmBatched), SHAPE, alphas, a.buffer, offsets, LD, b.buffer, offsets, LD, betas, c.buffer, offsets, LD, BATCH);
  set_second(&c, combined(4, product, 0, c.plain));
  EXPECT(c, combined(alpha, product, beta, c.plain));
#undef SHAPE

  c = general(M, K);
  RUN(F(omatcopy), layout, op, a.plain.rows, a.plain.cols, AS(alpha), MATRIX(a), MATRIX(c));
  EXPECT(c, combined(alpha, applied(op, a.plain), 0, c.plain));
}
