/* Counts OpenCL's objects, makes its calls fail, and pretends that the device is another one. */
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include "shim.h"

#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static ShimCounts counts;
static ShimProgram last_program;
static struct {
  const char* function;
  long spared, count;
  int status;
} plan;

#define LOCKED(...) (pthread_mutex_lock(&lock), (void)(__VA_ARGS__), (void)pthread_mutex_unlock(&lock))
#define REAL(name) \
  ({ \
    static __typeof__(name)* _Atomic real; \
    if (!real) real = dlsym(dlopen("libOpenCL.so.1", RTLD_LAZY), #name); \
    real; \
  })

ShimCounts shim_counts(void) {
  ShimCounts now;
  LOCKED(now = counts, counts.most_buffer_bytes = counts.buffer_bytes);
  return now;
}

ShimProgram shim_last_program(void) { return last_program; }

static void keep(char** place, char* text) { LOCKED(free(*place), *place = text); }

void shim_fail(const char* function, long spared, long count, int status) {
  LOCKED(plan.function = function, plan.spared = spared, plan.count = count, plan.status = status);
}

static cl_int fault(const char* function) {
  pthread_mutex_lock(&lock);
  const int is_target = plan.count > 0 && (!plan.function || strcmp(plan.function, function) == 0);
  const cl_int status = is_target && plan.spared-- <= 0 ? plan.status : CL_SUCCESS;
  counts.calls++;
  if (status) plan.count--, counts.faults++;
  pthread_mutex_unlock(&lock);
  return status;
}

static size_t setting(const char* variable) { return getenv(variable) ? strtoul(getenv(variable), NULL, 10) : 0; }

#include "device.h"

/* With SHIM_DUMP the driver builds this in place of each program, and nothing is launched. */
static const char* EMPTY_PROGRAM = "__kernel void empty(void) {}";
#define IS_DUMPING (getenv("SHIM_DUMP") != NULL)

/* Writes the last program as KERNEL-NUMBER.cl, with its options as a comment. Returns the kernel to make instead. */
static const char* dump(const char* kernel) {
  static int count;
  char path[4096];
  snprintf(path, sizeof path, "%s/%s-%d.cl", getenv("SHIM_DUMP"), kernel, count++);
  FILE* file = fopen(path, "w");
  if (!file || fprintf(file, "// %s\n%s", last_program.options, last_program.source) < 0 || fclose(file)) perror(path), exit(2);
  return "empty";
}

/* `after` runs if the real function succeeds. */
#define CALL(name, parameters, arguments, after) \
  cl_int name parameters { \
    cl_int status = fault(#name); \
    if (status == CL_SUCCESS && (status = REAL(name) arguments) == CL_SUCCESS) after; \
    return status; \
  }
#define CREATE(type, name, parameters, arguments, after) \
  type name parameters { \
    const cl_int failure = fault(#name); \
    if (failure && status) *status = failure; \
    type made = failure ? NULL : REAL(name) arguments; \
    if (made) after; \
    return made; \
  }
#define TAKEN LOCKED(counts.references++)
#define OBJECT(type, Name) \
  CALL(clRetain##Name, (type object), (object), TAKEN) \
  cl_int clRelease##Name(type object) { return LOCKED(counts.references--), REAL(clRelease##Name)(object); }
#define INFO(name, type) \
  CALL(name, (type object, cl_uint what, size_t size, void* value, size_t* used), (object, what, size, value, used), (void)0)
#define WAITS cl_uint count, const cl_event *list, cl_event *event
#define ENQUEUED LOCKED(counts.references += event != NULL)
#define TRANSFERRED LOCKED(counts.references += event != NULL, counts.transferred_bytes += size)

OBJECT(cl_context, Context)
OBJECT(cl_command_queue, CommandQueue)
OBJECT(cl_mem, MemObject)
OBJECT(cl_program, Program)
OBJECT(cl_kernel, Kernel)
OBJECT(cl_event, Event)

INFO(clGetContextInfo, cl_context)
INFO(clGetCommandQueueInfo, cl_command_queue)
INFO(clGetMemObjectInfo, cl_mem)
INFO(clGetProgramInfo, cl_program)
INFO(clGetEventInfo, cl_event)

static void CL_CALLBACK buffer_freed(cl_mem buffer, void* size) {
  (void)buffer;
  LOCKED(counts.buffers--, counts.buffer_bytes -= (long)size);
}

static void buffer_made(cl_mem buffer, cl_mem_flags flags, size_t size) {
  TAKEN;
  if (flags & (CL_MEM_USE_HOST_PTR | CL_MEM_ALLOC_HOST_PTR)) return;
  LOCKED(counts.buffers_made++, counts.buffers++, counts.buffer_bytes += size,
         counts.most_buffer_bytes = counts.buffer_bytes > counts.most_buffer_bytes ? counts.buffer_bytes : counts.most_buffer_bytes);
  REAL(clSetMemObjectDestructorCallback)(buffer, buffer_freed, (void*)size);
}

typedef void(CL_CALLBACK* ContextNotice)(const char*, const void*, size_t, void*);
CREATE(cl_context, clCreateContext,
       (const cl_context_properties* properties, cl_uint count, const cl_device_id* devices, ContextNotice notice, void* data, cl_int* status),
       (properties, count, devices, notice, data, status), TAKEN)
CREATE(cl_command_queue, clCreateCommandQueue, (cl_context context, cl_device_id device, cl_command_queue_properties properties, cl_int* status),
       (context, device, properties, status), TAKEN)
CREATE(cl_mem, clCreateBuffer, (cl_context context, cl_mem_flags flags, size_t size, void* host, cl_int* status),
       (context, flags, size, host, status), buffer_made(made, flags, size))
CREATE(cl_program, clCreateProgramWithSource, (cl_context context, cl_uint count, const char** texts, const size_t* lengths, cl_int* status),
       (context, count, IS_DUMPING ? &EMPTY_PROGRAM : texts, IS_DUMPING ? NULL : lengths, status),
       (TAKEN, keep(&last_program.source, strndup(texts[0], lengths && lengths[0] ? lengths[0] : strlen(texts[0])))))
CREATE(cl_program, clCreateProgramWithBinary,
       (cl_context context, cl_uint count, const cl_device_id* devices, const size_t* lengths, const unsigned char** binaries, cl_int* each,
        cl_int* status),
       (context, count, devices, lengths, binaries, each, status), TAKEN)
CREATE(cl_kernel, clCreateKernel, (cl_program program, const char* name, cl_int* status), (program, IS_DUMPING ? dump(name) : name, status), TAKEN)
CREATE(void*, clEnqueueMapBuffer,
       (cl_command_queue queue, cl_mem buffer, cl_bool blocks, cl_map_flags flags, size_t offset, size_t size, WAITS, cl_int* status),
       (queue, buffer, blocks, flags, offset, size, count, list, event, status), ENQUEUED)

CALL(clFlush, (cl_command_queue queue), (queue), (void)0)
CALL(clFinish, (cl_command_queue queue), (queue), (void)0)
CALL(clWaitForEvents, (cl_uint count, const cl_event* list), (count, list), (void)0)
CALL(clEnqueueMarkerWithWaitList, (cl_command_queue queue, WAITS), (queue, count, list, event), ENQUEUED)
CALL(clEnqueueUnmapMemObject, (cl_command_queue queue, cl_mem buffer, void* host, WAITS), (queue, buffer, host, count, list, event), ENQUEUED)
CALL(clEnqueueReadBuffer, (cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset, size_t size, void* host, WAITS),
     (queue, buffer, blocks, offset, size, host, count, list, event), TRANSFERRED)
CALL(clEnqueueWriteBuffer, (cl_command_queue queue, cl_mem buffer, cl_bool blocks, size_t offset, size_t size, const void* host, WAITS),
     (queue, buffer, blocks, offset, size, host, count, list, event), TRANSFERRED)

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                      void(CL_CALLBACK* notice)(cl_program, void*), void* data) {
  keep(&last_program.options, strdup(options ? options : ""));
  const cl_int status = fault(__func__);
  if (status) return status;
  if (lacks_doubles() && (strstr(options, "-DPRECISION=64") || strstr(options, "-DDOUBLE_SUMS=1"))) abort();
  LOCKED(counts.builds++);
  return REAL(clBuildProgram)(program, count, devices, IS_DUMPING ? "" : options, notice, data);
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void* value) {
  const cl_int status = fault(__func__);
  /* Every argument after the first is a buffer. */
  if (!status && index > 0 && setting("SHIM_NO_NULL_BUFFERS") && !*(const cl_mem*)value) return CL_INVALID_MEM_OBJECT;
  return status || IS_DUMPING ? status : REAL(clSetKernelArg)(kernel, index, size, value);
}

/* The library must never ask for more than the device reports. */
cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset, const size_t* items,
                              const size_t* group, WAITS) {
  cl_ulong local_bytes = 0;
  if (local_limit()) REAL(clGetKernelWorkGroupInfo)(kernel, NULL, CL_KERNEL_LOCAL_MEM_SIZE, sizeof local_bytes, &local_bytes, NULL);
  if (local_bytes > local_limit() && local_bytes > local_limit() + local_overhead(queue)) abort();
  if (group_limit() && *group > group_limit()) abort();
  if (IS_DUMPING) return clEnqueueMarkerWithWaitList(queue, count, list, event);
  cl_int status = fault(__func__);
  if (!status) status = REAL(clEnqueueNDRangeKernel)(queue, kernel, dimensions, offset, items, group, count, list, event);
  if (!status) LOCKED(counts.references += event != NULL, counts.launches++);
  return status;
}
