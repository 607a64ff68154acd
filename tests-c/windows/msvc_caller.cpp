// A C++ caller for MSVC's ABI. It has no C library, so it reports through its exit status.
#define CL_TARGET_OPENCL_VERSION 120
#include <clblast.h>

#include <complex>

extern "C" {
__declspec(dllimport) void ExitProcess(unsigned status);
// Microsoft's C library defines this for code that has floating point.
int _fltused;
}

#define CHECK(condition) ((condition) ? (void)0 : ExitProcess(__LINE__))

using namespace clblast;

// Alpha and beta cross the boundary by value: in a register, on the stack, or by a hidden pointer.
template <typename R>
static void complex_scalars(cl_context context, cl_command_queue queue) {
  using T = std::complex<R>;
  R values[6];
  for (int i = 0; i < 6; i++) values[i] = i + 1;
  cl_mem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof values, values, nullptr);
  const auto no = Transpose::kNo;
  CHECK(Gemm(Layout::kRowMajor, no, no, 1, 1, 1, T(2, -3), buffer, 0, 1, buffer, 1, 1, T(-1, 4), buffer, 2, 1, &queue) ==
        StatusCode::kSuccess);
  CHECK(Axpy(1, T(2, -3), buffer, 0, 1, buffer, 1, 1, &queue) == StatusCode::kSuccess);
  CHECK(Axpy(9, T(2, -3), buffer, 0, 1, buffer, 1, 1, &queue) == StatusCode::kInsufficientMemoryX);
  CHECK(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, sizeof values, values, 0, nullptr, nullptr) == CL_SUCCESS);
  // (2 - 3i)(1 + 2i) + (3 + 4i), and (2 - 3i)(1 + 2i)(3 + 4i) + (-1 + 4i)(5 + 6i).
  CHECK(values[2] == 11 && values[3] == 5 && values[4] == -9 && values[5] == 49);
}

extern "C" void start() {
  cl_platform_id platform;
  cl_device_id device;
  CHECK(clGetPlatformIDs(1, &platform, nullptr) == CL_SUCCESS);
  CHECK(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr) == CL_SUCCESS);
  cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
  cl_command_queue queue = clCreateCommandQueue(context, device, 0, nullptr);
  complex_scalars<float>(context, queue);
  complex_scalars<double>(context, queue);
  CHECK(ClearCache() == StatusCode::kSuccess);
  ExitProcess(0);
}
