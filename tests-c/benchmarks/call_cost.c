/* What a call costs: SAXPY of 1024 elements, beside one bare launch of a kernel that does the same.
 * The two take turns at bursts of 1000 calls with one wait. Each figure is a median: of the bursts,
 * or of the ratios of neighbouring bursts, which share the machine's slow spells. */
#include "../tests-c/rig.h"

#include <time.h>

enum { N = 1024, CALLS = 1000, BURSTS = 201 };

static double microseconds(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return 1e6 * time.tv_sec + 1e-3 * time.tv_nsec;
}

static int ascending(const void* a, const void* b) { return (*(const double*)a > *(const double*)b) - (*(const double*)a < *(const double*)b); }

int main(void) {
  Rig rig = open_rig();
  float values[N];
  for (int i = 0; i < N; i++) values[i] = i % 7;
  const cl_mem x = upload(rig, values, sizeof values), y = upload(rig, values, sizeof values);
  const char* source = "__kernel void add(const __global float* x, __global float* y) { y[get_global_id(0)] += x[get_global_id(0)]; }";
  const cl_program program = clCreateProgramWithSource(rig.context, 1, &source, NULL, NULL);
  CHECK_OK(clBuildProgram(program, 1, &rig.device, "", NULL, NULL));
  const cl_kernel kernel = clCreateKernel(program, "add", NULL);
  CHECK_OK(clSetKernelArg(kernel, 0, sizeof x, &x) | clSetKernelArg(kernel, 1, sizeof y, &y));

  double times[2][BURSTS], ratios[BURSTS];
  for (int burst = 0; burst < 2 * BURSTS; burst++) {
    const double start = microseconds();
    for (int call = 0; call < CALLS; call++) {
      if (burst % 2) CHECK_OK(CLBlastSaxpy(N, 1, x, 0, 1, y, 0, 1, &rig.queue, NULL));
      else CHECK_OK(clEnqueueNDRangeKernel(rig.queue, kernel, 1, NULL, (size_t[]){N}, NULL, 0, NULL, NULL));
    }
    CHECK_OK(clFinish(rig.queue));
    times[burst % 2][burst / 2] = (microseconds() - start) / CALLS;
  }
  download(rig, y, values, sizeof values);
  for (int i = 0; i < N; i++) CHECK(values[i] == i % 7 * (1 + 2 * BURSTS * CALLS));
  for (int burst = 0; burst < BURSTS; burst++) ratios[burst] = times[1][burst] / times[0][burst];
  qsort(ratios, BURSTS, sizeof(double), ascending);
  for (int side = 0; side < 2; side++) qsort(times[side], BURSTS, sizeof(double), ascending);
  const double bare = times[0][BURSTS / 2], ours = times[1][BURSTS / 2];
  printf("a bare launch %.2f us, CLBlastSaxpy %.2f us, ratio %.2f\n", bare, ours, ratios[BURSTS / 2]);
  return 0;
}
