/* Solves A x = b by LU, all on the device: cc factor.c $(pkg-config --cflags --libs clblast) */
#define CL_TARGET_OPENCL_VERSION 120
#include <ferroblas.h>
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

  float matrix[] = {1, 2, 4, 4}, x[] = {5, 12};
  cl_int zero_pivot = 0;
  cl_mem a = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof matrix, matrix, NULL);
  cl_mem b = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof x, x, NULL);
  cl_mem pivots = clCreateBuffer(context, CL_MEM_READ_WRITE, 2 * sizeof(cl_int), NULL, NULL);
  cl_mem info = clCreateBuffer(context, CL_MEM_READ_WRITE, sizeof(cl_int), NULL, NULL);
  /* Each matrix is a buffer, an offset, a leading dimension and a stride, which a batch of 1 does not use. */
  int status = FerroblasSgetrf(CLBlastLayoutRowMajor, 2, 2, a, 0, 2, 0, pivots, 0, 0, info, 0, 1, &queue, NULL);
  if (!status) status = FerroblasSgetrs(CLBlastLayoutRowMajor, CLBlastTransposeNo, 2, 1, a, 0, 2, 0, pivots, 0, 0, b, 0, 1, 0, 1, &queue, NULL);
  if (!status) status = clEnqueueReadBuffer(queue, info, CL_TRUE, 0, sizeof zero_pivot, &zero_pivot, 0, NULL, NULL);
  if (status || zero_pivot) {
    fprintf(stderr, "status %d, info %d\n", status, zero_pivot);
    return 1;
  }
  clEnqueueReadBuffer(queue, b, CL_TRUE, 0, sizeof x, x, 0, NULL, NULL);
  printf("x = %g %g\n", x[0], x[1]);
}
