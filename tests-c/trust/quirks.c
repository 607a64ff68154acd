/* Drivers that stray from the specification, and buffers over the host's memory, still give right results. */
#include "routines.h"

static void every_routine_does_without_null_buffers(Rig rig) {
  const Problem p = make_problem(rig, 40);
  for (int routine = 0; routine < ROUTINES; routine++) {
    float* wanted = expected(routine, p);
    run_and_check(rig, routine, p, wanted);
    free(wanted);
  }
  free_problem(p);
}

/* The shim lists cl_khr_fp64 last, just before the NUL. */
static void double_precision_is_found_before_stray_bytes(Rig rig) {
  cl_uint width;
  CHECK_OK(clGetDeviceInfo(rig.device, CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, sizeof width, &width, NULL));
  double x[100], sum = 0;
  for (size_t i = 0; i < COUNT(x); i++) x[i] = i;
  const cl_mem values = upload(rig, x, sizeof x), result = upload(rig, &sum, sizeof sum);
  CHECK(CLBlastDdot(COUNT(x), result, 0, values, 0, 1, values, 0, 1, &rig.queue, NULL) == (width ? 0 : CLBlastNoDoublePrecision));
  download(rig, result, &sum, sizeof sum);
  CHECK(sum == (width ? 328350 : 0));
  CHECK_OK(clReleaseMemObject(values) | clReleaseMemObject(result));
}

/* The operands and the temporary buffer lie in the host's memory, `skew` bytes past a page. Returns that buffer's size. */
static size_t a_product_works_in_host_memory(Rig rig, size_t m, size_t k, size_t skew) {
  const CLBlastLayout columns = CLBlastLayoutColMajor;
  const CLBlastTranspose no = CLBlastTransposeNo;
  size_t bytes[] = {m * k * sizeof(float), m * m * sizeof(float), 0};
  CHECK_OK(CLBlastSGemmTempBufferSize(columns, no, no, m, m, k, 0, m, 0, k, 0, m, &rig.queue, &bytes[2]));
  char* pages[3];
  cl_mem buffers[3];
  for (int i = 0; i < 3; i++) {
    pages[i] = aligned_alloc(4096, (bytes[i] / 4096 + 2) * 4096);
    for (size_t at = 0; at < bytes[i] / sizeof(float); at++) ((float*)(pages[i] + skew))[at] = 1;
    CHECK((buffers[i] = clCreateBuffer(rig.context, CL_MEM_USE_HOST_PTR, bytes[i] + 4, pages[i] + skew, NULL)));
  }
  CHECK_OK(CLBlastSgemmWithTempBuffer(columns, no, no, m, m, k, 1, buffers[0], 0, m, buffers[0], 0, k, 1, buffers[1], 0, m, &rig.queue, NULL, buffers[2]));
  float* c = malloc(bytes[1]);
  download(rig, buffers[1], c, bytes[1]);
  for (size_t at = 0; at < m * m; at++) CHECK(c[at] == k + 1);
  free(c);
  for (int i = 0; i < 3; i++) CHECK_OK(clReleaseMemObject(buffers[i]));
  for (int i = 0; i < 3; i++) free(pages[i]);
  return bytes[2];
}

int main(void) {
  CHECK_OK(setenv("SHIM_NO_NULL_BUFFERS", "1", 1) | setenv("SHIM_STRAY_TEXT", "1", 1) | clblasSetup());
  const Rig rig = open_rig();
  every_routine_does_without_null_buffers(rig);
  double_precision_is_found_before_stray_bytes(rig);
  size_t temporary_bytes = 0;
  for (size_t skew = 0; skew <= 8; skew += 4) {
    temporary_bytes += a_product_works_in_host_memory(rig, 401, 401, skew) + a_product_works_in_host_memory(rig, 512, 512, skew);
    temporary_bytes += a_product_works_in_host_memory(rig, 32, 20000, skew);
  }
  const char* backend = getenv("FERROBLAS_BACKEND");
  CHECK(temporary_bytes > 0 || !backend || strcmp(backend, "portable") != 0);
  puts("quirks: ok");
  return 0;
}
