/* The library at the edges of a process's life: its first call, held queues, many contexts and exit. */
#include "rig.h"

#include <pthread.h>

enum { THREADS = 8 };

static Rig shared;
static pthread_barrier_t start;

/* Solves a 2 x 2 system and multiplies back. With a `gate`, opens it only once all calls have returned. */
static void solve_and_multiply(Rig rig, cl_event gate) {
  const float lower[] = {2, 1, 0, 4}, sides[] = {2, 9};
  cl_mem a = upload(rig, lower, sizeof lower), b = upload(rig, sides, sizeof sides), c = upload(rig, lower, sizeof sides);
  if (gate) CHECK_OK(clEnqueueBarrierWithWaitList(rig.queue, 1, &gate, NULL));
  cl_event done = NULL;
  CHECK_OK(CLBlastStrsm(CLBlastLayoutColMajor, CLBlastSideLeft, CLBlastTriangleLower, CLBlastTransposeNo,
                        CLBlastDiagonalNonUnit, 2, 1, 1, a, 0, 2, b, 0, 2, &rig.queue, NULL));
  CHECK_OK(CLBlastSgemm(CLBlastLayoutColMajor, CLBlastTransposeNo, CLBlastTransposeNo, 2, 1, 2, 1, a, 0, 2, b, 0, 2, 0,
                        c, 0, 2, &rig.queue, NULL));
  /* These cancel, and take the paths that need a table and scratch memory. */
  CHECK_OK(CLBlastSaxpyBatched(2, (float[]){-1}, c, (size_t[]){0}, 1, b, (size_t[]){0}, 1, 1, &rig.queue, NULL));
  CHECK_OK(CLBlastSaxpy(2, 1, c, 0, 1, b, 0, 1, &rig.queue, NULL));
  CHECK_OK(CLBlastStrmv(CLBlastLayoutColMajor, CLBlastTriangleLower, CLBlastTransposeNo, CLBlastDiagonalNonUnit, 2, a, 0, 2,
                        b, 0, 1, &rig.queue, NULL));
  CHECK_OK(CLBlastStrsv(CLBlastLayoutColMajor, CLBlastTriangleLower, CLBlastTransposeNo, CLBlastDiagonalNonUnit, 2, a, 0, 2,
                        b, 0, 1, &rig.queue, &done));
  if (gate) CHECK_OK(clSetUserEventStatus(gate, CL_COMPLETE));
  await(done);
  float x[2], product[2];
  download(rig, b, x, sizeof x);
  download(rig, c, product, sizeof product);
  CHECK(x[0] == 1 && x[1] == 2 && product[0] == 2 && product[1] == 9);
  CHECK_OK(clReleaseMemObject(a) | clReleaseMemObject(b) | clReleaseMemObject(c));
}

static void* first_call(void* unused) {
  pthread_barrier_wait(&start);
  solve_and_multiply(shared, NULL);
  return unused;
}

static void threads_make_the_first_call_together(void) {
  pthread_t threads[THREADS];
  CHECK_OK(pthread_barrier_init(&start, NULL, THREADS));
  for (int i = 0; i < THREADS; i++) CHECK_OK(pthread_create(&threads[i], NULL, first_call, NULL));
  for (int i = 0; i < THREADS; i++) CHECK_OK(pthread_join(threads[i], NULL));
}

static void calls_return_while_the_queue_is_held(void) {
  cl_int status;
  cl_event gate = clCreateUserEvent(shared.context, &status);
  CHECK_OK(status);
  solve_and_multiply(shared, gate);
  CHECK_OK(clReleaseEvent(gate));
}

/* Newcomers that are gone again must not cost a live context its place. */
static void released_contexts_make_way(void) {
  for (int i = 0; i < 12; i++) {
    Rig rig = open_rig();
    solve_and_multiply(rig, NULL);
    close_rig(rig);
  }
  cl_uint kept, cleared;
  CHECK_OK(clGetContextInfo(shared.context, CL_CONTEXT_REFERENCE_COUNT, sizeof kept, &kept, NULL));
  CHECK_OK(CLBlastClearCache());
  CHECK_OK(clGetContextInfo(shared.context, CL_CONTEXT_REFERENCE_COUNT, sizeof cleared, &cleared, NULL));
  CHECK(cleared < kept);
}

static void call_at_exit(void) {
  solve_and_multiply(shared, NULL);
  puts("lifetime: ok");
}

int main(void) {
  alarm(600); /* Turns a deadlock into a failure. */
  shared = open_rig();
  /* Before the first call, so that it runs after any handler that the library might have. */
  CHECK_OK(atexit(call_at_exit));
  threads_make_the_first_call_together();
  calls_return_while_the_queue_is_held();
  released_contexts_make_way();
  solve_and_multiply(shared, NULL);
  return 0;
}
