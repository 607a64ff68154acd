/* Runs each case in a process of its own, since the library reads its settings and opens its device once. */
#ifndef CASES_H
#define CASES_H

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define REQUIRE(condition) \
  do { \
    if (!(condition)) { \
      fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition); \
      _exit(1); \
    } \
  } while (0)

/* Starts the program again for its next case and waits for it. In that process, says whether the case is the one to run.
 * A fork alone would not do, since its child leaves every call to the next BLAS. */
static inline int is_turn_of(char** argv, const char* mode, const char* call) {
  static int cases;
  char number[16];
  snprintf(number, sizeof number, "%d", cases++);
  if (getenv("TEST_CASE")) return atoi(getenv("TEST_CASE")) == atoi(number);
  int status;
  const pid_t child = fork();
  if (child == 0) setenv("TEST_CASE", number, 1), setenv("FERROBLAS_OFFLOAD", mode, 1), execv(argv[0], argv), _exit(1);
  REQUIRE(waitpid(child, &status, 0) == child);
  if (status) fprintf(stderr, "%s in mode %s ended with status %d\n", call, mode, status), exit(1);
  return 0;
}

/* For use in main, which has `argv`. */
#define CASE(mode, call) (is_turn_of(argv, mode, #call) ? (call, _exit(0)) : (void)0)

static inline void* load(const char* path) {
  void* library = dlopen(path, RTLD_NOW | RTLD_LOCAL);
  REQUIRE(library);
  return library;
}

#endif
