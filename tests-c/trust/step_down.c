/* A program that its driver reports as too large gives way to the next smaller one, in strict mode too. */
#include "../rig.h"
#include "../shim/shim.h"

enum { SIDE = 4096 };

/* The options of the last program that a large SGEMM builds, on a GPU whose programs are not run. */
static const char* options_of_product(void) {
  const Rig rig = open_rig();
  cl_mem buffers[3];
  for (size_t i = 0; i < COUNT(buffers); i++) buffers[i] = clCreateBuffer(rig.context, CL_MEM_READ_WRITE, sizeof(float) * SIDE * SIDE, NULL, NULL);
  cl_command_queue queue = rig.queue;
  CHECK_OK(CLBlastClearCache());
  CHECK_OK(CLBlastSgemmStridedBatched(CLBlastLayoutColMajor, CLBlastTransposeNo, CLBlastTransposeNo, SIDE, SIDE / 2, SIDE, 1, buffers[0], 0, SIDE, 0,
                                      buffers[1], 0, SIDE, 0, 0, buffers[2], 0, SIDE, SIDE * SIDE / 2, 2, &queue, NULL));
  CHECK_OK(clFinish(queue));
  for (size_t i = 0; i < COUNT(buffers); i++) CHECK_OK(clReleaseMemObject(buffers[i]));
  close_rig(rig);
  return shim_last_program().options;
}

static void expect(const char* defines) {
  const char* options = options_of_product();
  if (!strstr(options, defines)) fprintf(stderr, "%s lacks %s\n", options, defines);
  CHECK(strstr(options, defines));
}

int main(int argc, char** argv) {
  CHECK(argc == 2);
  setenv("SHIM_DUMP", argv[1], 1);
  setenv("SHIM_DEVICE", "dg2", 1);
  setenv("FERROBLAS_STRICT", "1", 1);
  setenv("FERROBLAS_CACHE_DIR", "off", 1);
  expect("-DSUMS_M=8 -DSUMS_N=4");

  setenv("SHIM_SPILLING_OPTION", "-DSUMS_M=8", 1);
  expect("-DSUMS_M=4 -DSUMS_N=4");
  /* If every program spills, smaller ones are no better. */
  setenv("SHIM_SPILLING_OPTION", "-DPRECISION", 1);
  expect("-DSUMS_M=4 -DSUMS_N=4");
  unsetenv("SHIM_SPILLING_OPTION");

  setenv("SHIM_KERNEL_ITEMS", "128", 1);
  expect("-DTILE_M=64 -DTILE_N=32");
  setenv("SHIM_KERNEL_ITEMS", "64", 1);
  expect("-DTILE_M=32 -DTILE_N=32");
  return 0;
}
