/* Loads each library that is named, uses it from a thread, unloads it, and does it all again before exit. */
#include "../rig.h"

#include <dlfcn.h>
#include <pthread.h>

static Rig rig;

static void* doubles_a_number(void* library) {
  __typeof__(CLBlastSscal)* on_device = (__typeof__(on_device))dlsym(library, "CLBlastSscal");
  void (*on_host)(int, float, float*, int) = (__typeof__(on_host))dlsym(library, "cblas_sscal");
  float x = 21;
  CHECK(!on_device != !on_host);
  if (on_host) on_host(1, 2, &x, 1);
  if (on_device) {
    cl_mem buffer = upload(rig, &x, sizeof x);
    CHECK_OK(on_device(1, 2, buffer, 0, 1, &rig.queue, NULL));
    download(rig, buffer, &x, sizeof x);
  }
  CHECK(x == 42);
  return NULL;
}

static void use(const char* path) {
  void* library = dlopen(path, RTLD_NOW);
  pthread_t thread;
  CHECK(library);
  CHECK_OK(pthread_create(&thread, NULL, doubles_a_number, library) || pthread_join(thread, NULL));
  doubles_a_number(library);
  CHECK_OK(dlclose(library));
}

static char** paths;

static void use_all(void) {
  for (char** path = paths; *path; path++) use(*path);
}

int main(int argc, char** argv) {
  CHECK(argc > 1);
  rig = open_rig(), paths = argv + 1;
  CHECK_OK(atexit(use_all));
  use_all();
  use_all();
  puts("unload: ok");
  return 0;
}
