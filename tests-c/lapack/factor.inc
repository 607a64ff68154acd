/* The test in one precision. Fortran takes the length of each text at the end. */
void LAPACK(getrf)(const int*, const int*, T*, const int*, int*, int*);
void LAPACK(getrs)(const char*, const int*, const int*, const T*, const int*, const int*, T*, const int*, int*, size_t);
void LAPACK(potrs)(const char*, const int*, const int*, const T*, const int*, T*, const int*, int*, size_t);
void MULTIPLY_BY_Q(const char*, const char*, const int*, const int*, const int*, T*, const int*, const T*, T*, const int*, T*, const int*,
                   int*, size_t, size_t);

/* Whether A X = B to LAPACK's residual ratio of 30. */
static int LAPACK(solves)(const T* a, const T* x, const T* b, int sides) {
  for (int at = 0; at < N * sides; at++) {
    double complex rest = b[at];
    double size = 0;
    for (int k = 0; k < N; k++) rest -= a[at % N + k * N] * x[k + at / N * N], size += SIZE(a[at % N + k * N]) * SIZE(x[k + at / N * N]);
    if (!(cabs(rest) <= 30 * N * ROUNDOFF * (size + SIZE(b[at])))) return 0;
  }
  return 1;
}

static void LAPACK(test)(void) {
  const int n = N, sides = SIDES, work_length = WORK;
  static T a[N * N], positive[N * N], identity[N * N], factors[N * N], other[N * N], work[WORK];
  T b[N * SIDES], x[N * SIDES], tau[N];
  int pivots[N], their_pivots[N], info, their_info;
  srand(1);
  for (int at = 0; at < N * N; at++) a[at] = rand() / (double)RAND_MAX - 0.5 + I * (rand() / (double)RAND_MAX - 0.5);
  for (int at = 0; at < N * N; at++) identity[at] = at % N == at / N, positive[at] = a[at] + conj((double complex)a[at / N + at % N * N]) + N * identity[at];
  memcpy(b, a + N, sizeof b);
  const cl_mem on_a = upload(rig, a, sizeof a), on_b = upload(rig, a, sizeof a), on_tau = upload(rig, a, sizeof tau);
  const cl_mem on_pivots = upload(rig, a, sizeof pivots), on_info = upload(rig, a, sizeof info);
#define PUT(buffer, values) CHECK_OK(clEnqueueWriteBuffer(rig.queue, buffer, CL_TRUE, 0, sizeof values, values, 0, NULL, NULL))
#define GET(buffer, values) download(rig, buffer, &values, sizeof values)
#define A on_a, 0, N, 0
#define B on_b, 0, N, 0

  CHECK_OK(NAME(getrf)(COLUMNS, N, N, A, on_pivots, 0, 0, on_info, 0, END));
  GET(on_a, factors), GET(on_pivots, pivots), GET(on_info, info), memcpy(x, b, sizeof b);
  LAPACK(getrs)("N", &n, &sides, factors, &n, pivots, x, &n, &their_info, 1);
  CHECK(info == 0 && LAPACK(solves)(a, x, b, SIDES));
  PUT(on_b, b);
  CHECK_OK(NAME(getrs)(COLUMNS, CLBlastTransposeNo, N, SIDES, A, on_pivots, 0, 0, B, END));
  CHECK((GET(on_b, x), LAPACK(solves)(a, x, b, SIDES)));
  CHECK_OK(NAME(getri)(COLUMNS, N, A, on_pivots, 0, 0, B, END));
  CHECK((GET(on_b, other), LAPACK(solves)(other, a, identity, N)));

  /* A column of zeros gives LAPACK's info and pivots. */
  memcpy(other, a, sizeof a), memset(other + 33 * N, 0, N * sizeof(T));
  PUT(on_a, other);
  CHECK_OK(NAME(getrf)(COLUMNS, N, N, A, on_pivots, 0, 0, on_info, 0, END));
  GET(on_pivots, pivots), GET(on_info, info);
  LAPACK(getrf)(&n, &n, other, &n, their_pivots, &their_info);
  CHECK(info == 34 && their_info == 34 && memcmp(pivots, their_pivots, sizeof pivots) == 0);

  PUT(on_a, positive);
  PUT(on_b, b);
  CHECK_OK(NAME(potrf)(COLUMNS, CLBlastTriangleUpper, N, A, on_info, 0, END));
  CHECK_OK(NAME(potrs)(COLUMNS, CLBlastTriangleUpper, N, SIDES, A, B, END));
  CHECK((GET(on_b, x), LAPACK(solves)(positive, x, b, SIDES)));
  GET(on_a, factors), GET(on_info, info), memcpy(x, b, sizeof b);
  LAPACK(potrs)("U", &n, &sides, factors, &n, x, &n, &their_info, 1);
  CHECK(info == 0 && LAPACK(solves)(positive, x, b, SIDES));

  /* LAPACK's product of our reflectors with the identity is our Q. */
  PUT(on_a, a);
  PUT(on_b, b);
  CHECK_OK(NAME(geqrf)(COLUMNS, N, N, A, on_tau, 0, 0, END));
  CHECK_OK(NAME(ormqr)(COLUMNS, CLBlastSideLeft, CLBlastTransposeConjugate, N, SIDES, N, A, on_tau, 0, 0, B, END));
  CHECK_OK(NAME(trsm)(COLUMNS, CLBlastSideLeft, CLBlastTriangleUpper, CLBlastTransposeNo, CLBlastDiagonalNonUnit, N, SIDES, ONE, A, B, END));
  CHECK((GET(on_b, x), LAPACK(solves)(a, x, b, SIDES)));
  GET(on_a, factors), GET(on_tau, tau), memcpy(other, identity, sizeof other);
  MULTIPLY_BY_Q("L", "N", &n, &n, &n, factors, &n, tau, other, &n, work, &work_length, &their_info, 1, 1);
  CHECK_OK(NAME(orgqr)(COLUMNS, N, N, N, A, on_tau, 0, 0, END));
  GET(on_a, factors);
  for (int at = 0; at < N * N; at++) CHECK(SIZE(factors[at] - other[at]) <= 30 * N * ROUNDOFF);

  PUT(on_a, a);
  PUT(on_b, b);
  CHECK_OK(NAME(gels)(COLUMNS, N, N, SIDES, A, B, on_info, 0, END));
  CHECK((GET(on_b, x), GET(on_info, info), info == 0 && LAPACK(solves)(a, x, b, SIDES)));
  CHECK_OK(NAME(gels)(COLUMNS, N, 0, SIDES, A, B, on_info, 0, END));
  CHECK(NAME(gels)(COLUMNS, 1, 2, SIDES, A, B, on_info, 0, END) == CLBlastInvalidDimension);
}

#undef T
#undef NAME
#undef LAPACK
#undef MULTIPLY_BY_Q
#undef ONE
#undef ROUNDOFF
