/* Long runs of calls and of contexts leave the host's memory and OpenCL's objects flat. */
#include "routines.h"

#include <malloc.h>

#include "../shim/shim.h"

/* What the heap may gain over a whole run, for the driver's own comings and goings. */
enum { SLACK_BYTES = 256 << 10 };

typedef struct {
  long heap_bytes, references, buffer_bytes;
} Usage;

static Usage usage(void) {
  const struct mallinfo2 heap = mallinfo2();
  const ShimCounts counts = shim_counts();
  return (Usage){heap.uordblks + heap.hblkhd, counts.references, counts.buffer_bytes};
}

static void check_flat(const char* what, long count, Usage before, Usage after, long slack) {
  printf("memory: %ld %s: heap %+ld bytes, references %+ld, buffers %+ld bytes\n", count, what, after.heap_bytes - before.heap_bytes,
         after.references - before.references, after.buffer_bytes - before.buffer_bytes);
  CHECK(after.heap_bytes - before.heap_bytes <= slack && after.references == before.references);
  /* A driver may free the last call's buffers a little later. */
  CHECK(after.buffer_bytes - before.buffer_bytes <= 64 << 10);
}

/* Every routine in turn, with and without an event, and now and then a refusal. */
static Usage mixed_calls(Rig rig, Problem p, long count) {
  for (long call = 0; call < count; call++) {
    cl_event done = NULL;
    CHECK_OK(enqueue(call % ROUTINES, p, &rig.queue, call % 3 ? NULL : &done));
    if (done) CHECK_OK(clReleaseEvent(done));
    if (call % 50 == 0) CHECK(CLBlastSscal(1 << 20, 2, p.buffers[2], 0, 1, &rig.queue, NULL) == CLBlastInsufficientMemoryX);
    if (call % ROUTINES == ROUTINES - 1) restore_output(rig, p);
  }
  CHECK_OK(clFinish(rig.queue));
  return usage();
}

/* A routine's work without the library. It builds the same source, since PoCL's compiler leaks by what it reads. */
static void launch_directly(Rig rig, Problem p, ShimProgram same) {
  const char* sources[] = {same.source, "__kernel void clear(__global float* x) { *x = 0; }"};
  cl_program program = clCreateProgramWithSource(rig.context, COUNT(sources), sources, NULL, NULL);
  CHECK_OK(clBuildProgram(program, 1, &rig.device, same.options, NULL, NULL));
  cl_kernel kernel = clCreateKernel(program, "clear", NULL);
  CHECK_OK(clSetKernelArg(kernel, 0, sizeof(cl_mem), &p.buffers[2]));
  CHECK_OK(clEnqueueNDRangeKernel(rig.queue, kernel, 1, NULL, (size_t[]){1}, (size_t[]){1}, 0, NULL, NULL));
  CHECK_OK(clFinish(rig.queue) | clReleaseKernel(kernel) | clReleaseProgram(program));
}

static Usage contexts(long count, const ShimProgram* without_library) {
  for (long i = 0; i < count; i++) {
    Rig rig = open_rig();
    const Problem p = make_problem(rig, 8);
    float* wanted = expected(AXPY, p);
    if (without_library) launch_directly(rig, p, *without_library);
    else run_and_check(rig, AXPY, p, wanted);
    free(wanted);
    free_problem(p);
    close_rig(rig);
  }
  return usage();
}

int main(int argc, char** argv) {
  const int full = is_full_run(argc, argv);
  /* Multiples of 3, so that each run ends with the same calls asking for an event: scratch memory keeps the last one. */
  const long calls = ROUTINES * (full ? 71430 : 2100), context_count = full ? 1000 : 20;
  /* A cached program would leave no source for launch_directly to build. */
  CHECK_OK(setenv("FERROBLAS_CACHE_DIR", "off", 1));
  CHECK_OK(clblasSetup());
  const Rig rig = open_rig();
  const Problem p = make_problem(rig, 8);
  Usage before = mixed_calls(rig, p, 300 * ROUTINES);
  check_flat("calls", calls, before, mixed_calls(rig, p, calls), SLACK_BYTES);
  float* wanted = expected(GEMM, p);
  run_and_check(rig, GEMM, p, wanted);

  contexts(1, NULL);
  const ShimProgram axpy = {strdup(shim_last_program().source), strdup(shim_last_program().options)};
  before = contexts(3, &axpy);
  const long drivers_own = contexts(context_count, &axpy).heap_bytes - before.heap_bytes;
  printf("memory: %ld contexts without the library: heap %+ld bytes\n", context_count, drivers_own);
  before = contexts(10, NULL);
  check_flat("contexts", context_count, before, contexts(context_count, NULL), SLACK_BYTES + (drivers_own > 0 ? drivers_own : 0));
  puts("memory: ok");
  return 0;
}
