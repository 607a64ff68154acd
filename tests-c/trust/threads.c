/* Many threads at once: on queues and contexts of every kind, and at the first call of a process. */
#include "routines.h"

#include <pthread.h>
#include <spawn.h>
#include <sys/wait.h>

extern char** environ;

enum { THREADS = 16 };

static Rig shared, shared_unordered;
static pthread_barrier_t start;
static int rounds;

static Rig with_new_queue(Rig rig, int unordered) {
  cl_int status;
  rig.queue = clCreateCommandQueue(rig.context, rig.device, unordered ? CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE : 0, &status);
  CHECK_OK(status);
  return rig;
}

/* Six separate contexts and the shared one stay within the eight that are kept; a full run has more. */
static Rig rig_of(size_t thread) {
  const int unordered = thread % 2;
  if (thread < 6) return unordered ? shared_unordered : shared;
  return with_new_queue(thread < (rounds > ROUTINES ? 8u : 14u) ? shared : open_rig(), unordered);
}

static void disturb(size_t thread, int round) {
  if (round % 8 == 3 && thread == (size_t)round % THREADS) CHECK_OK(CLBlastClearCache());
  if (thread % 5 != 2) return;
  const size_t block = round % 2 ? 16 : 32;
  CHECK_OK(CLBlastOverrideParameters(shared.device, "TrsvRoutine", CLBlastPrecisionSingle, 1, (const char*[]){"TRSV_BLOCK_SIZE"}, &block));
}

static size_t size_for(size_t thread) { return 34 + 2 * thread; }

/* PoCL can abort when a program's widest launch so far overlaps others, so each launch is first made alone. */
static void rehearse(void) {
  Rig rig = open_rig();
  for (size_t thread = 0; thread < THREADS; thread++) {
    const Problem p = make_problem(rig, size_for(thread));
    for (int routine = 0; routine < ROUTINES; routine++) CHECK_OK(enqueue(routine, p, &rig.queue, NULL));
    CHECK_OK(clFinish(rig.queue));
    free_problem(p);
  }
  CHECK_OK(CLBlastClearCache());
}

static void* mixed_calls(void* argument) {
  const size_t thread = (size_t)argument;
  const Rig rig = rig_of(thread);
  const Problem p = make_problem(rig, size_for(thread));
  pthread_barrier_wait(&start);
  for (int round = 0; round < rounds; round++) {
    const int routine = (thread / 4 + round) % ROUTINES;
    float* wanted = expected(routine, p);
    disturb(thread, round);
    run_and_check(rig, routine, p, wanted);
    free(wanted);
  }
  free_problem(p);
  return NULL;
}

static void* first_call(void* argument) {
  const int routine = (size_t)argument % 2 ? SYMV : AXPY;
  const Rig rig = (size_t)argument % 4 < 2 ? shared : with_new_queue(shared, 0);
  const Problem p = make_problem(rig, 34);
  float* wanted = expected(routine, p);
  pthread_barrier_wait(&start);
  run_and_check(rig, routine, p, wanted);
  return NULL;
}

static void in_threads(void* (*work)(void*)) {
  pthread_t threads[THREADS];
  shared = open_rig(), shared_unordered = with_new_queue(shared, 1);
  CHECK_OK(pthread_barrier_init(&start, NULL, THREADS));
  for (size_t i = 0; i < THREADS; i++) CHECK_OK(pthread_create(&threads[i], NULL, work, (void*)i));
  for (size_t i = 0; i < THREADS; i++) CHECK_OK(pthread_join(threads[i], NULL));
}

int main(int argc, char** argv) {
  alarm(1800); /* Turns a deadlock into a failure. */
  if (argc > 1 && strcmp(argv[1], "--first-call") == 0) return in_threads(first_call), 0;

  /* Before OpenCL is loaded, since a loader may change the environment. */
  const int processes = is_full_run(argc, argv) ? 100 : 5;
  for (int i = 0; i < processes; i++) {
    pid_t child;
    int status;
    CHECK_OK(posix_spawn(&child, "/proc/self/exe", NULL, NULL, (char*[]){argv[0], "--first-call", NULL}, environ));
    CHECK(waitpid(child, &status, 0) == child && status == 0);
  }
  rounds = is_full_run(argc, argv) ? 5 * ROUTINES : ROUTINES;
  CHECK_OK(clblasSetup());
  rehearse();
  in_threads(mixed_calls);
  printf("threads: ok, %d processes and %d calls\n", processes, THREADS * rounds);
  return 0;
}
