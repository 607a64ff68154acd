/* Preloaded into Wine, which ends a program's last threads with SIGQUIT. PoCL's LLVM replaces Wine's handler with one
 * that serves only once, so that the signal to a second thread would kill the process as it exits. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <signal.h>
#include <stddef.h>

static int (*next_sigaction)(int, const struct sigaction*, struct sigaction*);

int sigaction(int number, const struct sigaction* action, struct sigaction* previous) {
  if (!next_sigaction) next_sigaction = dlsym(RTLD_NEXT, "sigaction");
  const int serves_once = action && (action->sa_flags & SA_RESETHAND);
  return next_sigaction(number, number == SIGQUIT && serves_once ? NULL : action, previous);
}
