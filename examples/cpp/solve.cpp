// Solves a triangular system: c++ solve.cpp $(pkg-config --cflags --libs clblast)
#define CL_TARGET_OPENCL_VERSION 120
#include <clblast.h>

#include <cstdio>

int main() {
  cl_platform_id platforms[8];
  cl_uint count = 0;
  cl_device_id device = nullptr;
  clGetPlatformIDs(8, platforms, &count);
  for (cl_uint i = 0; i < count && i < 8 && !device; i++) clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
  if (!device) {
    fputs("no OpenCL device\n", stderr);
    return 1;
  }
  cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, nullptr);

  float lower[] = {2, 0, 1, 4}, x[] = {2, 9};
  cl_mem a = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof lower, lower, nullptr);
  cl_mem b = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof x, x, nullptr);
  using namespace clblast;
  const auto status = Trsm(Layout::kRowMajor, Side::kLeft, Triangle::kLower, Transpose::kNo, Diagonal::kNonUnit, 2, 1, 1.0f,
                           a, 0, 2, b, 0, 1, &queue);
  if (status != StatusCode::kSuccess) {
    fprintf(stderr, "Trsm returned %d\n", static_cast<int>(status));
    return 1;
  }
  clEnqueueReadBuffer(queue, b, CL_TRUE, 0, sizeof x, x, 0, nullptr, nullptr);
  printf("x = %g %g\n", x[0], x[1]);
}
