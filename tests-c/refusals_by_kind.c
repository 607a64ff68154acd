/* Each kind of bad argument, across the routines that have one. Nothing may change. */
#include "rig.h"

enum { SIZE = 4, ELEMENTS = 400, FAR = 1000 };

/* What a call is made of. Spoiling `good` in one place makes a bad call. */
typedef struct {
  int layout, triangle, transpose;
  size_t n, count;
  cl_mem buffer[7];
  size_t offset[7], step[7];
  cl_command_queue* queue;
} Call;

enum { A, B, C, X, Y, Z, RESULT };

static const int bad_step[] = {CLBlastInvalidLeadDimA, CLBlastInvalidLeadDimB, CLBlastInvalidLeadDimC,
                               CLBlastInvalidIncrementX, CLBlastInvalidIncrementY, CLBlastInvalidIncrementZ};
static const int bad_handle[] = {CLBlastInvalidMatrixA, CLBlastInvalidMatrixB, CLBlastInvalidMatrixC, CLBlastInvalidVectorX,
                                 CLBlastInvalidVectorY, CLBlastInvalidVectorZ, CLBlastInvalidVectorScalar};
static const int too_small[] = {CLBlastInsufficientMemoryA, CLBlastInsufficientMemoryB, CLBlastInsufficientMemoryC,
                                CLBlastInsufficientMemoryX, CLBlastInsufficientMemoryY, CLBlastInsufficientMemoryZ,
                                CLBlastInsufficientMemoryScalar};

static Call good;
static cl_event event;
static cl_mem foreign;

#define AT(i) c.buffer[i], c.offset[i]
#define OP(i) AT(i), c.step[i]
#define LISTED(i) c.buffer[i], (size_t[]){0, c.offset[i]}, c.step[i]
#define ONES (float[]){1, 1}
#define L c.layout
#define U c.layout, c.triangle
#define T c.layout, c.triangle, c.transpose, CLBlastDiagonalUnit
#define GEMM c.layout, c.transpose, CLBlastTransposeNo, c.n, SIZE, SIZE
#define IMAGE CLBlastKernelModeConvolution, c.n, 3, 3, 2, 2, 0, 0, 1, 1, 1, 1
#define TWO (cl_float2){{2, 0}}

/* A name, its operands and enums, and its arguments. */
#define ROUTINES(EACH) \
  EACH(Sswap, "xy", c.n, OP(X), OP(Y)) \
  EACH(Sscal, "x", c.n, 2, OP(X)) \
  EACH(Scopy, "xy", c.n, OP(X), OP(Y)) \
  EACH(Saxpy, "xy", c.n, 2, OP(X), OP(Y)) \
  EACH(Saxpy, "xy", c.n, 0, OP(X), OP(Y)) \
  EACH(Shad, "xyz", c.n, 2, OP(X), OP(Y), 3, OP(Z)) \
  EACH(Srot, "xy", c.n, OP(X), OP(Y), 2, 3) \
  EACH(Srotm, "xyr", c.n, OP(X), OP(Y), AT(RESULT)) \
  EACH(Sdot, "xyr", c.n, AT(RESULT), OP(X), OP(Y)) \
  EACH(Scnrm2, "xr", c.n, AT(RESULT), OP(X)) \
  EACH(Sasum, "xr", c.n, AT(RESULT), OP(X)) \
  EACH(Ssum, "xr", c.n, AT(RESULT), OP(X)) \
  EACH(iSamax, "xr", c.n, AT(RESULT), OP(X)) \
  EACH(iHmin, "xr", c.n, AT(RESULT), OP(X)) \
  EACH(Sgemv, "axyLT", L, c.transpose, c.n, SIZE, 2, OP(A), OP(X), 3, OP(Y)) \
  EACH(Sgbmv, "axyLT", L, c.transpose, c.n, SIZE, 1, 2, 2, OP(A), OP(X), 3, OP(Y)) \
  EACH(Ssymv, "axyLU", U, c.n, 2, OP(A), OP(X), 3, OP(Y)) \
  EACH(Chbmv, "axyLU", U, c.n, 3, TWO, OP(A), OP(X), TWO, OP(Y)) \
  EACH(Sspmv, "AxyLU", U, c.n, 2, AT(A), OP(X), 3, OP(Y)) \
  EACH(Strmv, "axLUT", T, c.n, OP(A), OP(X)) \
  EACH(Stbmv, "axLUT", T, c.n, 3, OP(A), OP(X)) \
  EACH(Stpmv, "AxLUT", T, c.n, AT(A), OP(X)) \
  EACH(Strsv, "axLUT", T, c.n, OP(A), OP(X)) \
  EACH(Stbsv, "axLUT", T, c.n, 3, OP(A), OP(X)) \
  EACH(Stpsv, "AxLUT", T, c.n, AT(A), OP(X)) \
  EACH(Sger, "axyL", L, c.n, SIZE, 2, OP(X), OP(Y), OP(A)) \
  EACH(Cher, "axLU", U, c.n, 2, OP(X), OP(A)) \
  EACH(Sspr, "AxLU", U, c.n, 2, OP(X), AT(A)) \
  EACH(Ssyr2, "axyLU", U, c.n, 2, OP(X), OP(Y), OP(A)) \
  EACH(Chpr2, "AxyLU", U, c.n, TWO, OP(X), OP(Y), AT(A)) \
  EACH(Ssymm, "abcLU", L, CLBlastSideRight, c.triangle, c.n, SIZE, 2, OP(A), OP(B), 3, OP(C)) \
  EACH(Cherk, "acLUT", U, c.transpose, SIZE, c.n, 2, OP(A), 3, OP(C)) \
  EACH(Ssyr2k, "abcLUT", U, c.transpose, c.n, SIZE, 2, OP(A), OP(B), 3, OP(C)) \
  EACH(Strmm, "abLUT", L, CLBlastSideLeft, c.triangle, c.transpose, CLBlastDiagonalUnit, c.n, SIZE, 2, OP(A), OP(B)) \
  EACH(Somatcopy, "abLT", L, c.transpose, c.n, SIZE, 2, OP(A), OP(B)) \
  EACH(Sim2col, "AB", IMAGE, AT(A), AT(B)) \
  EACH(Scol2im, "AB", IMAGE, AT(B), AT(A)) \
  EACH(Sconvgemm, "ABC#", IMAGE, 2, c.count, AT(A), AT(B), AT(C)) \
  EACH(SaxpyBatched, "xy#", c.n, ONES, LISTED(X), LISTED(Y), c.count) \
  EACH(SgemmBatched, "ABcLT#", GEMM, ONES, LISTED(A), LISTED(B), ONES, LISTED(C), c.count) \
  EACH(SgemmStridedBatched, "abcLT#", GEMM, 2, OP(A), 0, OP(B), 16, 3, OP(C), 16, c.count)

/* Runs `call` with each thing that `has` names spoilt in turn. A capital operand has no step to check. */
#define SPOIL(name, has, ...) \
  for (int fault = 0; fault < FAULTS; fault++) { \
    Call c = good; \
    const int wanted = spoil(&c, has, fault); \
    const int status = wanted ? CLBlast##name(__VA_ARGS__, c.queue, &event) : 0; \
    if (status != wanted) fprintf(stderr, #name ", fault %d: %d, not %d\n", fault, status, wanted); \
    CHECK(status == wanted); \
  }
#define ACCEPT(name, has, ...) \
  CHECK_OK(CLBlast##name(__VA_ARGS__, c.queue, &event)); \
  await(event);

enum { FAULTS_PER_OPERAND = 7, COMMON_FAULTS = 6, FAULTS = COMMON_FAULTS + 7 * FAULTS_PER_OPERAND };

/* Returns the status that the fault must bring, or 0 if the routine has no such argument. */
static int spoil(Call* c, const char* has, int fault) {
  switch (fault) {
    case 0: return c->queue = NULL, CLBlastInvalidCommandQueue;
    case 1: return c->n = 0, CLBlastInvalidDimension;
    case 2: return c->layout = 0, strchr(has, 'L') ? CLBlastInvalidValue : 0;
    case 3: return c->triangle = 'U', strchr(has, 'U') ? CLBlastInvalidValue : 0;
    case 4: return c->transpose = 'N', strchr(has, 'T') ? CLBlastInvalidValue : 0;
    case 5: return c->count = 0, strchr(has, '#') ? CLBlastInvalidBatchCount : 0;
  }
  const int i = (fault - COMMON_FAULTS) / FAULTS_PER_OPERAND;
  const int present = strchr(has, "abcxyzr"[i]) != NULL, has_step = present && i != RESULT;
  if (!present && !(i <= C && strchr(has, "ABC"[i]))) return 0;
  switch ((fault - COMMON_FAULTS) % FAULTS_PER_OPERAND) {
    case 0: return c->buffer[i] = NULL, bad_handle[i];
    case 1: return c->buffer[i] = foreign, bad_handle[i];
    case 2: return c->offset[i] = FAR, too_small[i];
    case 3: return c->offset[i] = (size_t)-4, too_small[i];
    case 4: return c->step[i] = (size_t)1 << 62, has_step ? too_small[i] : 0;
    case 5: return c->step[i] = i <= C ? SIZE - 1 : 0, has_step ? bad_step[i] : 0;
    default: return c->step[i] = (size_t)-20, has_step && i > C ? too_small[i] : 0;
  }
}

int main(void) {
  Rig rig = open_rig();
  float values[ELEMENTS], now[ELEMENTS];
  for (size_t i = 0; i < ELEMENTS; i++) values[i] = i + 1;
  foreign = upload(open_rig(), values, sizeof values);
  good = (Call){CLBlastLayoutColMajor, CLBlastTriangleLower, CLBlastTransposeNo, SIZE, 2, {0}, {0}, {0}, &rig.queue};
  for (int i = A; i <= RESULT; i++) good.buffer[i] = upload(rig, values, sizeof values), good.offset[i] = 20, good.step[i] = SIZE;

  ROUTINES(SPOIL)
  Call c = good;
  CHECK(CLBlastSrotg(AT(A), AT(B), AT(C), c.buffer[X], FAR, c.queue, &event) == CLBlastInsufficientMemoryScalar);
  CHECK(CLBlastSrotmg(AT(A), AT(B), AT(C), AT(X), c.buffer[Y], ELEMENTS - 4, c.queue, &event) == CLBlastInsufficientMemoryScalar);
  CHECK(CLBlastSgemmStridedBatched(GEMM, 2, OP(A), 0, OP(B), 0, 3, OP(C), 0, 2, c.queue, &event) == CLBlastInvalidDimension);
  CHECK(CLBlastSgemmStridedBatched(GEMM, 2, OP(A), 0, OP(B), -1, 3, OP(C), 16, 3, c.queue, &event) == CLBlastInsufficientMemoryB);
  CHECK(CLBlastSaxpyBatched(c.n, NULL, LISTED(X), LISTED(Y), 2, c.queue, &event) == CLBlastInvalidValue);
  CHECK(CLBlastSim2col(CLBlastKernelModeConvolution, 1, 3, 3, 2, 2, 0, 0, 0, 1, 1, 1, AT(A), AT(B), c.queue, &event) == CLBlastInvalidValue);
  CHECK(CLBlastSim2col(0, 1, 3, 3, 2, 2, 0, 0, 1, 1, 1, 1, AT(A), AT(B), c.queue, &event) == CLBlastInvalidValue);
  CHECK((int)CLBlastFillCache(NULL) == CL_INVALID_DEVICE);
  CHECK(event == NULL);
  for (int i = A; i <= RESULT; i++) {
    download(rig, good.buffer[i], now, sizeof now);
    CHECK(memcmp(now, values, sizeof now) == 0);
  }

  /* Unspoilt, each call is good. */
  ROUTINES(ACCEPT)
  puts("refusals_by_kind: ok");
  return 0;
}
