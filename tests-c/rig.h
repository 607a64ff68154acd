/* What the C tests share: a device, buffers and assertions. */
#ifndef RIG_H
#define RIG_H

#ifndef __cplusplus
#define _POSIX_C_SOURCE 200809L
#endif
#define CL_TARGET_OPENCL_VERSION 120
#include <clblast_c.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* _exit, since some checks run inside exit handlers. */
#define CHECK(condition) \
  do { \
    if (!(condition)) { \
      fflush(stdout); \
      fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition); \
      _exit(1); \
    } \
  } while (0)
#define CHECK_OK(call) CHECK((call) == 0)
#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef struct {
  cl_device_id device;
  cl_context context;
  cl_command_queue queue;
} Rig;

/* A GPU, unless there is none or FERROBLAS_DEVICE is "cpu". */
static inline cl_device_id find_device(void) {
  cl_platform_id platforms[16];
  cl_uint count = 0;
  CHECK_OK(clGetPlatformIDs(COUNT(platforms), platforms, &count));
  const char* choice = getenv("FERROBLAS_DEVICE");
  const int wants_cpu = choice && strcmp(choice, "cpu") == 0;
  const cl_device_type types[] = {(cl_device_type)(wants_cpu ? CL_DEVICE_TYPE_CPU : CL_DEVICE_TYPE_GPU), CL_DEVICE_TYPE_ALL};
  cl_device_id device = NULL;
  for (size_t type = 0; type < COUNT(types); type++) {
    for (cl_uint i = 0; i < count && i < COUNT(platforms); i++) {
      if (clGetDeviceIDs(platforms[i], types[type], 1, &device, NULL) == CL_SUCCESS) return device;
    }
  }
  CHECK(!"the tests need an OpenCL device");
  return device;
}

static inline Rig open_rig(void) {
  Rig rig;
  cl_int status;
  rig.device = find_device();
  rig.context = clCreateContext(NULL, 1, &rig.device, NULL, NULL, &status);
  CHECK_OK(status);
  rig.queue = clCreateCommandQueue(rig.context, rig.device, 0, &status);
  CHECK_OK(status);
  return rig;
}

static inline void close_rig(Rig rig) {
  CHECK_OK(clReleaseCommandQueue(rig.queue));
  CHECK_OK(clReleaseContext(rig.context));
}

static inline cl_mem upload(Rig rig, const void* values, size_t bytes) {
  cl_int status;
  cl_mem buffer = clCreateBuffer(rig.context, CL_MEM_COPY_HOST_PTR, bytes, (void*)values, &status);
  CHECK_OK(status);
  return buffer;
}

static inline void download(Rig rig, cl_mem buffer, void* values, size_t bytes) {
  CHECK_OK(clEnqueueReadBuffer(rig.queue, buffer, CL_TRUE, 0, bytes, values, 0, NULL, NULL));
}

static inline void await(cl_event event) {
  CHECK(event != NULL);
  CHECK_OK(clWaitForEvents(1, &event));
  CHECK_OK(clReleaseEvent(event));
}

#endif
