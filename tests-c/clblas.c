/* Calls every routine of clBLAS.h, and compares the results exactly. It shares a source file with clblast_c.h. */
#include "rig.h"

#include <clAmdBlas.h>

/* The shared checks spell the enums as CLBlast does. Both list their values in the same order. */
#define CLBlastLayout clblasOrder
#define CLBlastLayoutRowMajor clblasRowMajor
#define CLBlastTranspose clblasTranspose
#define CLBlastTransposeNo clblasNoTrans
#define CLBlastTransposeYes clblasTrans
#define CLBlastTransposeConjugate clblasConjTrans
#define CLBlastTriangle clblasUplo
#define CLBlastTriangleUpper clblasUpper
#define CLBlastDiagonalNonUnit clblasNonUnit
#define CLBlastSide clblasSide
#define CLBlastSideLeft clblasLeft
#define CLBlastSideRight clblasRight

#define PREFIX clblas
#define QUEUE(event) 1, &rig.queue, 0, NULL, event
#define SCRATCH , scratch
#define OWN_ROUTINES "clblas_routines.inc"
#define HAS_HALF 0
#define REAL_LETTER PASTE(REAL_LETTER_, P)
#define REAL_LETTER_C s
#define REAL_LETTER_Z d

static cl_mem scratch;

#include "precisions.h"

#define SCAL(queues, queue, waits, list) clblasSscal(2, 2, x, 0, 1, queues, queue, waits, list, NULL)

static void set_up_and_refusals(cl_mem x, cl_mem small) {
  cl_uint major, minor, patch;
  CHECK_OK(clblasGetVersion(&major, &minor, &patch));
  CHECK(major == clblasVersionMajor && minor == clblasVersionMinor && patch == clblasVersionPatch);
  clblasStatus status;
  CHECK(SCAL(1, &rig.queue, 0, NULL) == clblasNotInitialized);
  CHECK_OK(clblasSgemm(clblasRowMajor, clblasNoTrans, clblasNoTrans, 1, 1, 1, 0, x, 0, 1, x, 0, 1, 1, x, 1, 1, QUEUE(NULL)));
  CHECK_OK(clblasSetup() | clblasSetup());
  CHECK(clblasAddScratchImage(rig.context, 8, 8, &status) == 0 && status == clblasSuccess);
  CHECK_OK(clblasRemoveScratchImage(0));

  cl_command_queue no_queue = NULL;
  const FloatComplex one = floatComplex(1, 0);
  CHECK(CREAL(one) == 1 && CIMAG(doubleComplex(0, 2)) == 2);
  CHECK(SCAL(0, &rig.queue, 0, NULL) == clblasInvalidValue && SCAL(1, NULL, 0, NULL) == clblasInvalidValue);
  CHECK(SCAL(1, &no_queue, 0, NULL) == clblasInvalidCommandQueue);
  CHECK(SCAL(1, &rig.queue, 1, NULL) == clblasInvalidEventWaitList);
  CHECK(SCAL(1, &rig.queue, 1, (cl_event[]){NULL}) == clblasInvalidEventWaitList);
  CHECK(clblasSscal(0, 2, x, 0, 1, QUEUE(NULL)) == clblasInvalidDim);
  CHECK(clblasSscal(2, 2, x, 0, 0, QUEUE(NULL)) == clblasInvalidIncX);
  CHECK(clblasSaxpy(2, 2, x, 0, 1, NULL, 0, 1, QUEUE(NULL)) == clblasInvalidVecY);
  CHECK(clblasSaxpy(2, 2, x, 0, -4, x, 0, 1, QUEUE(NULL)) == clblasInsufficientMemVecX);
  CHECK(clblasSdot(2, x, 0, x, 0, 1, x, 0, 1, small, QUEUE(NULL)) == clblasInsufficientMemVecX);
  CHECK(clblasSdot(2, small, 1, x, 0, 1, x, 0, 1, scratch, QUEUE(NULL)) == clblasInsufficientMemVecY);
  CHECK(clblasSasum(2, small, 1, x, 0, 1, scratch, QUEUE(NULL)) == clblasInsufficientMemVecX);
  CHECK(clblasiSamax(2, x, 0, x, 0, 1, small, QUEUE(NULL)) == clblasNotImplemented);
  CHECK(clblasStrmv(clblasRowMajor, clblasUpper, clblasNoTrans, clblasUnit, 2, x, 0, 2, x, 0, 1, small, QUEUE(NULL)) == clblasInsufficientMemVecY);
  CHECK(clblasSger(clblasRowMajor, 2, 2, 1, x, 0, 1, x, 0, 1, x, 0, 0, QUEUE(NULL)) == clblasInvalidLeadDimA);
  CHECK(clblasSger(101, 2, 2, 1, x, 0, 1, x, 0, 1, x, 0, 2, QUEUE(NULL)) == clblasInvalidValue);
  CHECK(clblasCsyrk(clblasRowMajor, clblasUpper, clblasConjTrans, 1, 1, one, x, 0, 1, one, x, 0, 1, QUEUE(NULL)) == clblasInvalidValue);
  CHECK(clblasCherk(clblasRowMajor, clblasUpper, clblasTrans, 1, 1, 1, x, 0, 1, 1, x, 0, 1, QUEUE(NULL)) == clblasInvalidValue);
}

/* Through the older names, which have no matrix offsets. */
static void work_waits_for_its_list_on_the_first_queue(cl_mem x) {
  cl_int status;
  cl_command_queue queues[2] = {clCreateCommandQueue(rig.context, rig.device, 0, &status), rig.queue};
  cl_event gate = clCreateUserEvent(rig.context, &status), events[2] = {NULL, NULL};
  cl_mem lower = upload(rig, (float[]){9, 2, 9, 9}, 4 * sizeof(float));
  CHECK_OK(clAmdBlasStrsm(clAmdBlasColumnMajor, clAmdBlasLeft, clAmdBlasLower, clAmdBlasNoTrans, clAmdBlasUnit, 2, 2, 1, lower, 2, x, 2,
                          2, queues, 1, &gate, events));
  CHECK_OK(clFlush(queues[0]));
  CHECK_OK(clGetEventInfo(events[0], CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof status, &status, NULL));
  CHECK(status > CL_COMPLETE && events[1] == NULL);
  CHECK_OK(clSetUserEventStatus(gate, CL_COMPLETE));
  await(events[0]);
  float now[4];
  download(rig, x, now, sizeof now);
  CHECK(memcmp(now, (float[]){1, 0, 3, -2}, sizeof now) == 0);
}

int main(void) {
  rig = open_rig();
  scratch = upload(rig, (double[64]){0}, 64 * sizeof(double));
  cl_mem x = upload(rig, (float[]){1, 2, 3, 4}, 4 * sizeof(float));
  set_up_and_refusals(x, upload(rig, (float[]){0}, sizeof(float)));
  work_waits_for_its_list_on_the_first_queue(x);
  allS(), allD(), allC(), allZ();
  clblasTeardown();
  CHECK(SCAL(1, &rig.queue, 0, NULL) == clblasNotInitialized);
  puts("clblas: ok");
  return 0;
}
