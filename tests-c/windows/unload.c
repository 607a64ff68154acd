/* Uses the DLL and unloads it, then uses it and exits. It marks the times when OpenCL must not be called,
 * since a driver may already be gone. */
#include "../rig.h"

#include <windows.h>

static HMODULE use(Rig rig) {
  HMODULE library = LoadLibraryA("clblast.dll");
  CHECK(library);
  __typeof__(CLBlastSscal)* scal = (__typeof__(scal))(void*)GetProcAddress(library, "CLBlastSscal");
  float x = 21;
  cl_mem buffer = upload(rig, &x, sizeof x);
  CHECK_OK(scal(1, 2, buffer, 0, 1, &rig.queue, NULL));
  download(rig, buffer, &x, sizeof x);
  CHECK(x == 42);
  return library;
}

static void mark(const char* text) {
  fputs(text, stderr);
  fflush(stderr);
}

int main(void) {
  Rig rig = open_rig();
  HMODULE library = use(rig);
  mark("unloading\n");
  CHECK(FreeLibrary(library));
  mark("unloaded\n");
  use(rig);
  mark("unloading\n");
  return 0;
}
