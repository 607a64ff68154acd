/* A bad argument returns CLBlast's status for it, and changes neither the output nor the event. */
#include "rig.h"

enum { M = 4, N = 5, K = 6 };

typedef struct {
  int layout, side, triangle, transpose, diagonal;
  size_t m, n, k;
  cl_mem buffer[3];
  size_t offset[3], ld[3];
  cl_command_queue* queue;
} Call;

static cl_event event;

static int gemm(Call c) {
  return CLBlastSgemm(c.layout, c.transpose, CLBlastTransposeNo, c.m, c.n, c.k, 2, c.buffer[0], c.offset[0], c.ld[0],
                      c.buffer[1], c.offset[1], c.ld[1], 3, c.buffer[2], c.offset[2], c.ld[2], c.queue, &event);
}

static int trsm(Call c) {
  return CLBlastStrsm(c.layout, c.side, c.triangle, c.transpose, c.diagonal, c.m, c.n, 2, c.buffer[0], c.offset[0],
                      c.ld[0], c.buffer[1], c.offset[1], c.ld[1], c.queue, &event);
}

#define REFUSED(change, status) \
  do { \
    Call c = good; \
    change; \
    CHECK(routine(c) == (status)); \
  } while (0)

static void check_common_refusals(int (*routine)(Call), Call good, int operands, cl_mem foreign) {
  cl_command_queue no_queue = NULL;
  REFUSED(c.queue = NULL, CLBlastInvalidCommandQueue);
  REFUSED(c.queue = &no_queue, CLBlastInvalidCommandQueue);
  REFUSED(c.layout = 0, CLBlastInvalidValue);
  REFUSED(c.transpose = 'N', CLBlastInvalidValue);
  REFUSED(c.m = 0, CLBlastInvalidDimension);
  REFUSED(c.n = 0, CLBlastInvalidDimension);
  REFUSED(c.n = (size_t)-1, CLBlastInsufficientMemoryB);
  for (int i = 0; i < operands; i++) {
    REFUSED(c.ld[i] -= 1, CLBlastInvalidLeadDimA + i);
    REFUSED(c.ld[i] = 0, CLBlastInvalidLeadDimA + i);
    REFUSED(c.buffer[i] = NULL, CLBlastInvalidMatrixA + i);
    REFUSED(c.buffer[i] = foreign, CLBlastInvalidMatrixA + i);
    REFUSED(c.offset[i] = 1, CLBlastInsufficientMemoryA + i);
    REFUSED(c.offset[i] = (size_t)-4, CLBlastInsufficientMemoryA + i);
    REFUSED(c.ld[i] = (size_t)1 << 62, CLBlastInsufficientMemoryA + i);
  }
  /* The first failure wins. */
  REFUSED((c.queue = NULL, c.m = 0), CLBlastInvalidCommandQueue);
  REFUSED((c.m = 0, c.ld[0] = 0), CLBlastInvalidDimension);
  REFUSED((c.ld[0] = 0, c.buffer[0] = NULL), CLBlastInvalidLeadDimA);
  REFUSED((c.offset[0] = 1, c.ld[1] = 0), CLBlastInsufficientMemoryA);
}

static void check_overrides(cl_device_id device) {
  const char* names[] = {"WGD", "KWID", "MDIMAD", "MDIMCD", "NDIMBD", "NDIMCD", "PADA", "PADB", "VWMD", "VWND"};
  size_t values[] = {20, 2, 8, 8, 8, 8, 1, 1, 1, 1};
  const CLBlastPrecision single = CLBlastPrecisionSingle;
  CHECK(CLBlastOverrideParameters(device, "XgemmDirect", single, 10, names, values) == CLBlastInvalidValue);
  values[0] = 512;
  CHECK(CLBlastOverrideParameters(device, "XgemmDirect", single, 10, names, values) == CLBlastInvalidLocalMemUsage);
  values[0] = 16;
  CHECK(CLBlastOverrideParameters(device, "XgemmDirect", single, 9, names, values) == CLBlastMissingOverrideParameter);
  CHECK(CLBlastOverrideParameters(device, "Xnone", single, 10, names, values) == CLBlastDatabaseError);
  CHECK(CLBlastOverrideParameters(device, NULL, single, 10, names, values) == CLBlastInvalidValue);
  CHECK(CLBlastOverrideParameters(device, "XgemmDirect", single, 10, NULL, values) == CLBlastInvalidValue);
  CHECK(CLBlastOverrideParameters(device, "XgemmDirect", (CLBlastPrecision)7, 10, names, values) == CLBlastInvalidValue);
  CHECK((int)CLBlastOverrideParameters(NULL, "XgemmDirect", single, 10, names, values) == CL_INVALID_DEVICE);
  CHECK_OK(CLBlastOverrideParameters(device, "XgemmDirect", single, 10, names, values));
}

int main(void) {
  Rig rig = open_rig(), other = open_rig();
  float values[K * N], now[M * N];
  for (size_t i = 0; i < COUNT(values); i++) values[i] = i + 1;
  cl_mem foreign = upload(other, values, sizeof values), output = upload(rig, values, sizeof now);

  Call good = {CLBlastLayoutColMajor, CLBlastSideLeft, CLBlastTriangleLower, CLBlastTransposeNo, CLBlastDiagonalUnit,
               M, N, K, {upload(rig, values, M * K * sizeof(float)), upload(rig, values, sizeof values), output},
               {0, 0, 0}, {M, K, M}, &rig.queue};
  int (*routine)(Call) = gemm;
  check_common_refusals(routine, good, 3, foreign);
  REFUSED(c.k = 0, CLBlastInvalidDimension);
  REFUSED(c.transpose = CLBlastTransposeYes, CLBlastInvalidLeadDimA);
  REFUSED(c.layout = CLBlastLayoutRowMajor, CLBlastInvalidLeadDimA);
  const Call product = good;

  good.buffer[0] = upload(rig, values, M * M * sizeof(float));
  good.buffer[1] = output;
  good.ld[1] = M;
  routine = trsm;
  check_common_refusals(routine, good, 2, foreign);
  REFUSED(c.side = 'L', CLBlastInvalidValue);
  REFUSED(c.triangle = 0, CLBlastInvalidValue);
  REFUSED(c.diagonal = -1, CLBlastInvalidValue);
  REFUSED(c.side = CLBlastSideRight, CLBlastInvalidLeadDimA);

  download(rig, output, now, sizeof now);
  CHECK(event == NULL && memcmp(now, values, sizeof now) == 0);

  /* The calls that were spoilt above are good, with buffers of exactly the needed size. */
  CHECK_OK(gemm(product));
  await(event);
  CHECK_OK(trsm(good));
  await(event);

  check_overrides(rig.device);
  puts("refusals: ok");
  return 0;
}
