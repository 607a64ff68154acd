/* Runs the kernels that no case of `ferroblas bench` reaches. */
#include "../rig.h"

#include <ferroblas.h>

#define END 1, &rig.queue, NULL
static const CLBlastLayout COLUMNS = CLBlastLayoutColMajor;
static const CLBlastTranspose NO = CLBlastTransposeNo;

/* The inputs are chosen so that every result is exact. */
static int holds(Rig rig, cl_mem buffer, const float* expected, size_t count) {
  float values[4];
  download(rig, buffer, values, count * sizeof(float));
  int same = 1;
  for (size_t i = 0; i < count; i++) same &= values[i] == expected[i];
  return same;
}

int main(void) {
  /* Too few patches of the convolution fit in so little, so it is summed directly. */
  CHECK_OK(setenv("FERROBLAS_SCRATCH_MIB", "4", 1));
  Rig rig = open_rig();
  const float upper[] = {2, 0, 1, 4}, sides[] = {4, 8};
  const cl_int rows[] = {1, 2};
  const cl_mem a = upload(rig, upper, sizeof upper), out = upload(rig, upper, sizeof upper);
  const cl_mem b = upload(rig, sides, sizeof sides), indices = upload(rig, rows, sizeof rows);

  CHECK_OK(CLBlastSgemm(COLUMNS, NO, NO, 2, 2, 2, 0, a, 0, 2, a, 0, 2, 3, out, 0, 2, &rig.queue, NULL));
  CHECK(holds(rig, out, (float[]){6, 0, 3, 12}, 4));
  CHECK_OK(FerroblasSgetri(COLUMNS, 2, a, 0, 2, 0, indices, 0, 0, out, 0, 2, 0, END));
  CHECK(holds(rig, out, (float[]){0.5, 0, -0.125, 0.25}, 4));
  CHECK_OK(FerroblasSgels(COLUMNS, 2, 2, 1, a, 0, 2, 0, b, 0, 2, 0, indices, 0, END));
  CHECK(holds(rig, b, (float[]){1, 2}, 2));

  enum { CHANNELS = 140000, WIDTH = 16 };
  static float ones[CHANNELS * (WIDTH + 1)];
  for (size_t i = 0; i < COUNT(ones); i++) ones[i] = 1;
  const cl_mem image = upload(rig, ones, sizeof ones), result = upload(rig, ones, WIDTH * sizeof(float));
  CHECK_OK(CLBlastSconvgemm(CLBlastKernelModeCrossCorrelation, CHANNELS, 1, WIDTH, 1, 1, 0, 0, 1, 1, 1, 1, 1, 1, image, 0,
                            image, CHANNELS * WIDTH, result, 0, &rig.queue, NULL));
  CHECK(holds(rig, result, (float[]){CHANNELS, CHANNELS, CHANNELS, CHANNELS}, 4));
  puts("rare_kernels: ok");
  return 0;
}
