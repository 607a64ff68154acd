/* Solves a triangular system: cc solve.c $(pkg-config --cflags --libs clblast) */
#define CL_TARGET_OPENCL_VERSION 120
#include <clblast_c.h>
#include <stdio.h>

int main(void) {
  cl_platform_id platforms[8];
  cl_uint count = 0;
  cl_device_id device = NULL;
  clGetPlatformIDs(8, platforms, &count);
  for (cl_uint i = 0; i < count && i < 8 && !device; i++) clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  if (!device) {
    fputs("no OpenCL device\n", stderr);
    return 1;
  }
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, NULL);

  float lower[] = {2, 0, 1, 4}, x[] = {2, 9};
  cl_mem a = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof lower, lower, NULL);
  cl_mem b = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof x, x, NULL);
  const CLBlastStatusCode status = CLBlastStrsm(CLBlastLayoutRowMajor, CLBlastSideLeft, CLBlastTriangleLower, CLBlastTransposeNo,
                                                CLBlastDiagonalNonUnit, 2, 1, 1, a, 0, 2, b, 0, 1, &queue, NULL);
  if (status != CLBlastSuccess) {
    fprintf(stderr, "CLBlastStrsm returned %d\n", status);
    return 1;
  }
  clEnqueueReadBuffer(queue, b, CL_TRUE, 0, sizeof x, x, 0, NULL, NULL);
  printf("x = %g %g\n", x[0], x[1]);
}
