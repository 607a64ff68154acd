/* What the library holds is bounded by the number of queues and contexts, and no size can make it abort. */
#define _DEFAULT_SOURCE 1
#include "routines.h"

#include <sys/mman.h>
#include <sys/resource.h>

#include "../shim/shim.h"

enum { SCRATCH_BYTES = 4 << 20, ROUNDS = 12, MOST_QUEUES = 40 };
/* A GPU multiplies a few columns in place, with no scratch memory. */
enum { WIDTH = 400 };
static const CLBlastLayout COLUMNS = CLBlastLayoutColMajor;
static const CLBlastTranspose NO = CLBlastTransposeNo;

static cl_mem filled(Rig rig, size_t count, float value) {
  float* values = malloc(count * sizeof(float));
  for (size_t i = 0; i < count; i++) values[i] = value;
  const cl_mem buffer = upload(rig, values, count * sizeof(float));
  free(values);
  return buffer;
}

static int is_filled(Rig rig, cl_mem buffer, size_t count, float value) {
  float* values = malloc(count * sizeof(float));
  download(rig, buffer, values, count * sizeof(float));
  int same = 1;
  for (size_t i = 0; i < count; i++) same &= values[i] == value;
  free(values);
  return same;
}

/* Each adds n to the first element of `out`, or leaves it as it is. SYMM and TRMM fill the scratch memory. */
static int use_scratch(int routine, size_t n, cl_mem ones, cl_mem out, cl_command_queue* queue) {
  const CLBlastTriangle lower = CLBlastTriangleLower;
  if (routine == SYMM) return CLBlastSsymm(COLUMNS, CLBlastSideLeft, lower, n, WIDTH, 1, ones, 0, n, ones, 0, n, 1, out, 0, n, queue, NULL);
  if (routine == DOT) return CLBlastSdot(n * n, out, 1, ones, 0, 1, ones, 0, 1, queue, NULL);
  return CLBlastStrmm(COLUMNS, CLBlastSideLeft, lower, NO, CLBlastDiagonalUnit, n, WIDTH, 1, ones, 0, n, out, 0, n, queue, NULL);
}

/* Deals calls to queues that are all held up, so that every call is in flight at once. */
static void scratch_grows_with_queues_alone(Rig rig, int routine, size_t count, cl_command_queue_properties properties) {
  const size_t n = 1000;
  const cl_mem ones = filled(rig, n * n, 1);
  const cl_event gate = clCreateUserEvent(rig.context, NULL);
  cl_command_queue queues[MOST_QUEUES];
  cl_mem outs[MOST_QUEUES];
  for (size_t i = 0; i < count; i++) {
    outs[i] = filled(rig, WIDTH * n, 0);
    queues[i] = clCreateCommandQueue(rig.context, rig.device, properties, NULL);
    /* PoCL can abort if a kernel's first launch meets others, so each queue's runs alone. */
    if (i == 0) CHECK_OK(use_scratch(routine, n, ones, outs[0], &queues[0]) || clFinish(queues[0]));
    CHECK_OK(clEnqueueBarrierWithWaitList(queues[i], 1, &gate, NULL));
  }
  const ShimCounts before = shim_counts();
  for (size_t call = 0; call < ROUNDS * count; call++) CHECK_OK(use_scratch(routine, n, ones, outs[call % count], &queues[call % count]));
  const ShimCounts after = shim_counts();
  CHECK(after.most_buffer_bytes - before.buffer_bytes <= (long)count * (SCRATCH_BYTES + (64 << 10)));
  /* A queue has scratch memory and counters. In a crowded pool each may be replaced once. */
  CHECK(after.buffers_made - before.buffers_made <= (long)count * (count > 32 ? 4 : 2));
  CHECK(after.buffers_made - before.buffers_made >= (long)count - 1);

  CHECK_OK(clSetUserEventStatus(gate, CL_COMPLETE) | clReleaseEvent(gate));
  for (size_t i = 0; i < count; i++) {
    float results[2];
    CHECK_OK(clFinish(queues[i]));
    download(rig, outs[i], results, sizeof results);
    CHECK(results[0] == (routine == SYMM ? n * (ROUNDS + (i == 0)) : 0) && (routine != DOT || results[1] == n * n));
    CHECK_OK(clReleaseCommandQueue(queues[i]) | clReleaseMemObject(outs[i]));
  }
  CHECK_OK(clReleaseMemObject(ones));
}

/* An override of Xgemm alone selects the tiled kernel at every size. */
static void a_large_batch_takes_a_few_launches(Rig rig) {
  const char* names[] = {"GEMMK", "KREG", "KWG", "KWI", "MDIMA", "MDIMC", "MWG", "NDIMB", "NDIMC", "NWG", "SA", "SB", "STRM", "STRN", "VWM", "VWN"};
  const size_t values[] = {0, 1, 8, 2, 4, 4, 8, 4, 4, 8, 0, 0, 0, 0, 1, 1}, count = 20000;
  CHECK_OK(CLBlastOverrideParameters(rig.device, "Xgemm", CLBlastPrecisionSingle, COUNT(names), names, values));
  const cl_mem ones = filled(rig, 16, 1), c = filled(rig, 16 * count, 0);
  size_t *zeros = calloc(count, sizeof(size_t)), *offsets = malloc(count * sizeof(size_t));
  float* scalars = malloc(count * sizeof(float));
  for (size_t i = 0; i < count; i++) offsets[i] = 16 * (count - 1 - i), scalars[i] = 1;

  const long launches = shim_counts().launches;
  CHECK_OK(CLBlastSgemmStridedBatched(COLUMNS, NO, NO, 4, 4, 4, 1, ones, 0, 4, 0, ones, 0, 4, 0, 0, c, 0, 4, 16, count, &rig.queue, NULL));
  CHECK_OK(CLBlastSgemmBatched(COLUMNS, NO, NO, 4, 4, 4, scalars, ones, zeros, 4, ones, zeros, 4, scalars, c, offsets, 4, count, &rig.queue, NULL));
  CHECK_OK(CLBlastSaxpyBatched(16, scalars, ones, zeros, 1, c, offsets, 1, count, &rig.queue, NULL));
  CHECK(shim_counts().launches - launches <= 7 && is_filled(rig, c, 16 * count, 9));
  CHECK_OK(clReleaseMemObject(ones) | clReleaseMemObject(c));
  free(zeros), free(offsets), free(scalars);
}

/* The members' table would take a gigabyte, and the process may have a quarter of that more. */
static void a_batch_that_the_host_cannot_hold_gets_a_status(Rig rig) {
  const size_t count = 1 << 24;
  void* zeros = mmap(NULL, count * sizeof(size_t), PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  const cl_mem c = filled(rig, 1, 5);
  unsigned long pages;
  FILE* sizes = fopen("/proc/self/statm", "r");
  CHECK(zeros != MAP_FAILED && sizes && fscanf(sizes, "%lu", &pages) == 1 && fclose(sizes) == 0);
  struct rlimit usual;
  CHECK_OK(getrlimit(RLIMIT_AS, &usual));
  CHECK_OK(setrlimit(RLIMIT_AS, &(struct rlimit){pages * sysconf(_SC_PAGESIZE) + (256 << 20), usual.rlim_max}));
  const int product = CLBlastSgemmBatched(COLUMNS, NO, NO, 1, 1, 1, zeros, c, zeros, 1, c, zeros, 1, zeros, c, zeros, 1, count, &rig.queue, NULL);
  const int sum = CLBlastSaxpyBatched(1, zeros, c, zeros, 1, c, zeros, 1, count, &rig.queue, NULL);
  CHECK_OK(setrlimit(RLIMIT_AS, &usual));
  CHECK(product == CL_OUT_OF_HOST_MEMORY && sum == CL_OUT_OF_HOST_MEMORY && is_filled(rig, c, 1, 5));
  CHECK_OK(munmap(zeros, count * sizeof(size_t)) | clReleaseMemObject(c));
}

/* Each context keeps its programs and its scratch memory while the others come and take their turns. */
static void live_contexts_keep_what_they_have(void) {
  enum { CONTEXTS = 9, N = 512 };
  Rig rigs[CONTEXTS];
  cl_mem ones[CONTEXTS], outs[CONTEXTS];
  ShimCounts before = shim_counts();
  for (int turn = 0; turn < 3 * CONTEXTS; turn++) {
    const int i = turn % CONTEXTS;
    if (turn < CONTEXTS) rigs[i] = open_rig(), ones[i] = filled(rigs[i], N * N, 1), outs[i] = filled(rigs[i], 2, 0);
    if (turn == CONTEXTS) before = shim_counts();
    CHECK_OK(use_scratch(DOT, N, ones[i], outs[i], &rigs[i].queue) || clFinish(rigs[i].queue));
  }
  const ShimCounts after = shim_counts();
  CHECK(after.builds == before.builds && after.buffers_made == before.buffers_made && before.builds >= CONTEXTS);
}

int main(void) {
  alarm(800); /* Turns a deadlock into a failure. */
  CHECK_OK(setenv("FERROBLAS_SCRATCH_MIB", "4", 1));
  const Rig rig = open_rig();
  scratch_grows_with_queues_alone(rig, SYMM, 2, 0);
  scratch_grows_with_queues_alone(rig, TRMM, 3, 0);
  scratch_grows_with_queues_alone(rig, TRMM, 2, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
  scratch_grows_with_queues_alone(rig, DOT, MOST_QUEUES, 0);
  a_batch_that_the_host_cannot_hold_gets_a_status(rig);
  a_large_batch_takes_a_few_launches(rig);
  live_contexts_keep_what_they_have();
  puts("bounds: ok");
  return 0;
}
