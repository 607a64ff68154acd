/* A program keeps its signals, whatever the driver does. Usage: signals NEXT_BLAS INTRUSIVE_DRIVER */
#define _GNU_SOURCE
#include <clblast_netlib_c.h>
#include <signal.h>
#include <string.h>

#include "cases.h"

void dgemm_(const char*, const char*, const int*, const int*, const int*, const double*, const double*, const int*, const double*,
            const int*, const double*, double*, const int*);

typedef struct {
  struct sigaction actions[NSIG];
  sigset_t mask;
  stack_t stack;
} State;

static volatile sig_atomic_t caught[NSIG];

static void count(int signal) { caught[signal]++; }

static State state(void) {
  State now = {0};
  for (int signal = 1; signal < NSIG; signal++) sigaction(signal, NULL, &now.actions[signal]);
  REQUIRE(pthread_sigmask(SIG_BLOCK, NULL, &now.mask) == 0 && sigaltstack(NULL, &now.stack) == 0);
  return now;
}

/* With `handles`, every signal gets a handler with a mask and flags of its own. Otherwise only one is ignored. */
static State set_up(int handles) {
  static char stack[1 << 14];
  for (int signal = 1; signal < NSIG; signal++) {
    struct sigaction action = {.sa_handler = handles ? count : SIG_DFL, .sa_flags = signal % 2 ? SA_RESTART : 0};
    sigaddset(&action.sa_mask, signal % 8 + 1);
    sigaction(signal, &action, NULL);
  }
  signal(SIGPIPE, SIG_IGN);
  if (handles) REQUIRE(sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL) == 0);
  return state();
}

static void require_unchanged(const State* before) {
  const State now = state();
  for (int signal = 1; signal < NSIG; signal++) {
    const struct sigaction *old = &before->actions[signal], *new = &now.actions[signal];
    REQUIRE(old->sa_handler == new->sa_handler && old->sa_flags == new->sa_flags);
    for (int other = 1; other < NSIG; other++) REQUIRE(sigismember(&old->sa_mask, other) == sigismember(&new->sa_mask, other));
    REQUIRE(sigismember(&before->mask, signal) == sigismember(&now.mask, signal));
  }
  REQUIRE(before->stack.ss_sp == now.stack.ss_sp && before->stack.ss_flags == now.stack.ss_flags);
}

static void use_the_device(void) { REQUIRE(cblas_ddot(2, (double[]){1, 2}, 1, (double[]){3, 4}, 1) == 11); }

/* After half a second on the host the library lists the devices, though it then leaves a CPU alone. */
static void listing_devices_changes_nothing(const char* next_blas) {
  enum { N = 200 };
  static double a[N * N], c[N * N];
  const int n = N;
  const State before = set_up(1);
  *(int*)dlsym(load(next_blas), "next_blas_microseconds") = 200000;
  for (int call = 0; call < 4; call++) dgemm_("N", "N", &n, &n, &n, &(double){1}, a, &n, a, &n, &(double){0}, c, &n);
  REQUIRE(dlopen("libOpenCL.so.1", RTLD_LAZY | RTLD_NOLOAD));
  require_unchanged(&before);
  REQUIRE(raise(SIGUSR1) == 0 && caught[SIGUSR1] == 1);
}

static void the_real_driver_changes_nothing(int handles) {
  const State before = set_up(handles);
  use_the_device();
  require_unchanged(&before);
}

/* A thread of the driver that took the signal would end the process. */
static void a_blocked_signal_stays_pending(void) {
  sigset_t set;
  use_the_device();
  sigemptyset(&set), sigaddset(&set, SIGUSR1);
  REQUIRE(pthread_sigmask(SIG_BLOCK, &set, NULL) == 0 && kill(getpid(), SIGUSR1) == 0);
  use_the_device();
  REQUIRE(sigpending(&set) == 0 && sigismember(&set, SIGUSR1));
}

static void intrude_in(const char* driver, const char* function) { setenv("OPENCL_DYLIB_PATH", driver, 1), setenv("INTRUDE_IN", function, 1); }

static int intrusions(const char* driver) { return *(int*)dlsym(load(driver), "intrusions"); }

/* The second call builds a program after the driver has started. */
static void an_intrusion_is_undone(const char* driver, const char* function, int handles) {
  const State before = set_up(handles);
  intrude_in(driver, function);
  REQUIRE(cblas_dasum(2, (double[]){1, -2}, 1) == 3);
  require_unchanged(&before);
  use_the_device();
  require_unchanged(&before);
  REQUIRE(intrusions(driver) > 0);
}

/* A driver may compile a built program again for a larger grid. */
static void an_intrusion_in_a_larger_launch_is_undone(const char* driver) {
  enum { N = 1 << 21 };
  static double x[N] = {3};
  const State before = set_up(1);
  intrude_in(driver, "nothing");
  use_the_device();
  intrude_in(driver, "clEnqueueNDRangeKernel");
  REQUIRE(cblas_ddot(N, x, 1, x, 1) == 9 && intrusions(driver) > 0);
  require_unchanged(&before);
}

static void send_a_signal(void) { kill(getpid(), SIGUSR1); }

/* This driver is loaded before the library first calls it, as if the program used its compiler too. */
static void a_signal_waits_while_the_driver_starts(const char* driver) {
  const State before = set_up(1);
  intrude_in(driver, "clGetPlatformIDs");
  *(void (**)(void))dlsym(load(driver), "meanwhile") = send_a_signal;
  use_the_device();
  require_unchanged(&before);
  REQUIRE(caught[SIGUSR1] > 0);
}

static void add_a_handler(void) { signal(SIGUSR2, count); }

/* The driver's callback stands for another thread of the program. */
static void the_programs_own_change_stays(const char* driver) {
  set_up(0);
  intrude_in(driver, "clBuildProgram");
  *(void (**)(void))dlsym(load(driver), "meanwhile") = add_a_handler;
  use_the_device();
  const State now = state();
  REQUIRE(now.actions[SIGUSR2].sa_handler == count && now.actions[SIGUSR1].sa_handler == SIG_DFL);
}

int main(int argc, char** argv) {
  REQUIRE(argc == 3);
  CASE("auto", listing_devices_changes_nothing(argv[1]));
  CASE("always", a_blocked_signal_stays_pending());
  CASE("always", a_signal_waits_while_the_driver_starts(argv[2]));
  CASE("always", the_programs_own_change_stays(argv[2]));
  const char* functions[] = {"clGetPlatformIDs", "clCreateCommandQueue", "clBuildProgram"};
  for (int handles = 0; handles < 2; handles++) CASE("always", the_real_driver_changes_nothing(handles));
  for (int i = 0; i < 6; i++) CASE("always", an_intrusion_is_undone(argv[2], functions[i / 2], i % 2));
  CASE("always", an_intrusion_in_a_larger_launch_is_undone(argv[2]));
  puts("signals: ok");
  return 0;
}
