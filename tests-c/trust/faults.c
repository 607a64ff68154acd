/* Makes each OpenCL call of a routine fail in turn. */
#include "routines.h"

#include "../shim/shim.h"

static const cl_int STATUSES[] = {CL_OUT_OF_RESOURCES, CL_OUT_OF_HOST_MEMORY, CL_MEM_OBJECT_ALLOCATION_FAILURE};

typedef struct {
  int status;
  long faults, launches;
} Attempt;

/* A call either succeeds with the right result, or gives a status and no event. */
static Attempt attempt(Rig rig, int routine, Problem p, const float* wanted, const char* function, long spared, long count, int status) {
  restore_output(rig, p);
  const ShimCounts before = shim_counts();
  cl_event done = NULL;
  shim_fail(function, spared, count, status);
  Attempt outcome = {enqueue(routine, p, &rig.queue, &done), 0, 0};
  shim_fail(NULL, 0, 0, 0);
  const ShimCounts after = shim_counts();
  outcome.faults = after.faults - before.faults, outcome.launches = after.launches - before.launches;
  if (outcome.status == 0) {
    await(done);
    CHECK(output_is(rig, p, wanted));
  } else {
    CHECK(done == NULL && outcome.faults > 0 && outcome.status != CLBlastUnexpectedError);
    CHECK_OK(clFinish(rig.queue));
    CHECK(outcome.launches > 0 || output_is(rig, p, p.c));
  }
  return outcome;
}

/* `cold` starts each attempt with no state, so that the calls that set it up fail too. Returns how many failed. */
static long fail_each_call(Rig rig, int routine, Problem p, int cold, long count) {
  float* wanted = expected(routine, p);
  CHECK_OK(CLBlastClearCache());
  const long references = shim_counts().references;
  long spared = 0;
  for (;; spared++) {
    if (cold) CHECK_OK(CLBlastClearCache());
    if (cold) CHECK(shim_counts().references == references);
    if (!cold && spared == 0) run_and_check(rig, routine, p, wanted);
    if (attempt(rig, routine, p, wanted, NULL, spared, count, STATUSES[spared % COUNT(STATUSES)]).faults == 0) break;
    run_and_check(rig, routine, p, wanted);
  }
  CHECK_OK(CLBlastClearCache());
  CHECK(shim_counts().references == references && spared > 0);
  free(wanted);
  return spared;
}

static void back_ends_hand_over(Rig rig, Problem p) {
  cl_device_type type;
  CHECK_OK(clGetDeviceInfo(rig.device, CL_DEVICE_TYPE, sizeof type, &type, NULL));
  for (int routine = 0; routine < ROUTINES; routine++) {
    float* wanted = expected(routine, p);
    CHECK_OK(CLBlastClearCache());
    /* These make a copy in scratch memory first, so even a second launch finds the output untouched. */
    for (long spared = 0; spared <= (routine == SYMM || routine == TRMM); spared++) {
      const Attempt launch = attempt(rig, routine, p, wanted, "clEnqueueNDRangeKernel", spared, 1, CL_OUT_OF_RESOURCES);
      /* On a GPU the small ones have no second launch. */
      const int is_one_launch = type != CL_DEVICE_TYPE_CPU && spared == 1 && launch.launches == 1;
      CHECK(launch.status == 0 && launch.faults == !is_one_launch);
    }
    CHECK_OK(CLBlastClearCache());
    const Attempt build = attempt(rig, routine, p, wanted, "clBuildProgram", 0, 1, CL_BUILD_PROGRAM_FAILURE);
    CHECK(build.status == 0 && build.faults == 1);
    free(wanted);
  }
}

int main(int argc, char** argv) {
  const int full = is_full_run(argc, argv);
  CHECK_OK(setenv("FERROBLAS_STRICT", "0", 1));
  Rig rig = open_rig(), unordered = rig;
  cl_int status;
  unordered.queue = clCreateCommandQueue(rig.context, rig.device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, &status);
  CHECK_OK(status | clblasSetup());
  const Problem p = make_problem(rig, full ? 320 : 40);
  long failed = 0;
  for (int routine = 0; routine < ROUTINES; routine++) {
    /* One call fails; then it and all that follow. */
    failed += fail_each_call(rig, routine, p, 0, 1) + fail_each_call(unordered, routine, p, 0, 1 << 30);
    if (full || routine == BATCH) failed += fail_each_call(rig, routine, p, 1, 1);
  }
  back_ends_hand_over(rig, p);
  printf("faults: ok, %ld calls failed in turn\n", failed);
  return 0;
}
