/* Who serves a call. Each case is a process of its own. Usage: dispatch NEXT_BLAS [CASE] */
#include "guarded.h"

#include <dlfcn.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "../shim/shim.h"

enum { SMALL = 8, LARGE = 200, OUT_OF_RESOURCES = -5 };

void dgemm_(const char*, const char*, const int*, const int*, const int*, const double*, const double*, const int*, const double*,
            const int*, const double*, double*, const int*);
void dgemmtr_(const char*, const char*, const char*, const int*, const int*, const double*, const double*, const int*, const double*,
              const int*, const double*, double*, const int*);

static char** command;
static int no_calls, *next_calls = &no_calls, *next_microseconds;

/* As a plug-in would, out of sight of RTLD_NEXT. */
static void load_next_blas(void) {
  void* library = dlopen(command[1], RTLD_NOW | RTLD_LOCAL);
  CHECK(library);
  next_calls = dlsym(library, "next_blas_calls"), next_microseconds = dlsym(library, "next_blas_microseconds");
}

/* Checks a product, and says whether it came from the device. */
static int device_serves(int n, double beta) {
  static double a[LARGE * LARGE], b[LARGE * LARGE], c[LARGE * LARGE];
  const int calls = *next_calls;
  EACH(i, j, n, n) a[i + j * n] = i, b[i + j * n] = j, c[i + j * n] = i - j;
  dgemm_("N", "N", &n, &n, &n, &(double){1}, a, &n, b, &n, &beta, c, &n);
  EACH(i, j, n, n) CHECK(c[i + j * n] == n * i * j + beta * (i - j));
  return *next_calls == calls;
}

/* Whether any of a run of large calls does, beside a BLAS so slow that every device wins. */
static int device_ever_serves(void) {
  *next_microseconds = 200000;
  for (int call = 0; call < 6; call++) {
    if (device_serves(LARGE, 1)) return 1;
  }
  return 0;
}

static void in_child(int (*check)(void)) {
  int status;
  const pid_t child = fork();
  if (child == 0) _exit(!check());
  CHECK(waitpid(child, &status, 0) == child && status == 0);
}

static int device_never_serves(void) { return !device_ever_serves(); }

static void auto_offloads_large_calls_to_a_gpu(void) {
  setenv("SHIM_GPU", "1", 1);
  load_next_blas();
  CHECK(!device_serves(SMALL, 1) && !device_serves(LARGE, 1) && shim_counts().calls == 0);
  in_child(device_never_serves);
  CHECK(device_ever_serves() && !device_serves(SMALL, 1));
  in_child(device_never_serves);
}

static int device_serves_triangle(int n) {
  static double a[LARGE * LARGE], b[LARGE * LARGE], c[LARGE * LARGE];
  const int calls = *next_calls;
  EACH(i, j, n, n) a[i + j * n] = i, b[i + j * n] = j, c[i + j * n] = -1;
  dgemmtr_("U", "N", "N", &n, &n, &(double){1}, a, &n, b, &n, &(double){0}, c, &n);
  EACH(i, j, n, n) CHECK(c[i + j * n] == (i <= j ? n * i * j : -1));
  return *next_calls == calls;
}

/* The next BLAS has the routine as dgemmt_ only. */
static void auto_offloads_large_calls_of_gemmtr(void) {
  setenv("SHIM_GPU", "1", 1);
  load_next_blas();
  CHECK(!device_serves_triangle(SMALL));
  *next_microseconds = 600000;
  CHECK(!device_serves_triangle(LARGE) && device_serves_triangle(LARGE));
}

static void auto_leaves_a_cpu_alone(void) {
  setenv("FERROBLAS_DEVICE", "cpu", 1);
  load_next_blas();
  CHECK(device_never_serves());
}

static void without_a_device_the_next_blas_serves(void) {
  setenv("FERROBLAS_DEVICE", "no such thing", 1);
  load_next_blas();
  CHECK(device_never_serves());
}

static void without_another_blas_the_device_serves(void) { CHECK(device_serves(SMALL, 1) && shim_counts().launches > 0); }

static void always_offloads_until_a_fork(void) {
  setenv("FERROBLAS_OFFLOAD", "always", 1);
  load_next_blas();
  CHECK(device_serves(SMALL, 1));
  in_child(device_never_serves);
}

/* With a beta of 0 the next BLAS can always start afresh. */
static void fail_each_call(const char* copies) {
  setenv("FERROBLAS_OFFLOAD", "always", 1), setenv("FERROBLAS_OFFLOAD_MIB", "1", 1), setenv("FERROBLAS_OFFLOAD_COPY", copies, 1);
  load_next_blas();
  for (int is_open = 0; is_open < 2; is_open++) {
    /* The first round ends with the first call that gets through, and so opens the device. */
    for (long spared = 0, faults = -1; faults < shim_counts().faults; spared++) {
      faults = shim_counts().faults;
      shim_fail(NULL, spared, 1, OUT_OF_RESOURCES);
      const int was_served = device_serves(is_open ? 150 : SMALL, 0);
      shim_fail(NULL, 0, 0, 0);
      CHECK(was_served || shim_counts().faults > faults);
    }
    CHECK(device_serves(150, 1));
  }
  /* The first of these builds the other back ends' programs. */
  shim_fail("clEnqueueNDRangeKernel", 0, 100, OUT_OF_RESOURCES);
  CHECK(!device_serves(150, 1));
  const long references = shim_counts().references;
  CHECK(!device_serves(150, 1) && shim_counts().references == references);
}

static void a_failed_call_on_copies_goes_to_the_next_blas(void) { fail_each_call("1"); }
static void a_failed_call_in_place_goes_to_the_next_blas(void) { fail_each_call("0"); }

static void a_failure_after_the_first_result_stops(void) {
  setenv("FERROBLAS_OFFLOAD", "always", 1), setenv("FERROBLAS_OFFLOAD_MIB", "1", 1), setenv("FERROBLAS_OFFLOAD_COPY", "1", 1);
  load_next_blas();
  shim_fail("clEnqueueReadBuffer", 1, 1, OUT_OF_RESOURCES);
  device_serves(LARGE, 1);
}

static void with_nothing_to_serve_it_stops(void) {
  setenv("FERROBLAS_DEVICE", "no such thing", 1);
  device_serves(SMALL, 1);
}

static const struct {
  void (*run)(void);
  const char* last_words;
} CASES[] = {
    {auto_offloads_large_calls_to_a_gpu, NULL},
    {auto_offloads_large_calls_of_gemmtr, NULL},
    {auto_leaves_a_cpu_alone, NULL},
    {without_a_device_the_next_blas_serves, NULL},
    {without_another_blas_the_device_serves, NULL},
    {always_offloads_until_a_fork, NULL},
    {a_failed_call_on_copies_goes_to_the_next_blas, NULL},
    {a_failed_call_in_place_goes_to_the_next_blas, NULL},
    {a_failure_after_the_first_result_stops, "dgemm_ failed (clEnqueueReadBuffer returned CL_OUT_OF_RESOURCES (-5)) and its output is partly"},
    {with_nothing_to_serve_it_stops, "and the process has no other BLAS"},
};

int main(int argc, char** argv) {
  CHECK(argc > 1 && setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0}) == 0);
  command = argv;
  if (argc > 2) return CASES[atoi(argv[2])].run(), 0;
  for (size_t index = 0; index < sizeof CASES / sizeof *CASES; index++) {
    char line[4096], said[4096] = "";
    snprintf(line, sizeof line, "exec '%s' '%s' %zu 2>&1", argv[0], argv[1], index);
    FILE* child = popen(line, "r");
    CHECK(child && fread(said, 1, sizeof said - 1, child) < sizeof said - 1);
    const int status = pclose(child);
    const char* words = CASES[index].last_words;
    if (words ? WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT && strstr(said, words) : status == 0) continue;
    fprintf(stderr, "case %zu ended with status %d: %s\n", index, status, said);
    return 1;
  }
  puts("dispatch: ok");
  return 0;
}
