/* An OpenCL library that takes over every signal in the function that INTRUDE_IN names, and then calls the real one. */
#define _GNU_SOURCE
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <dlfcn.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

int intrusions;
/* If it is set, it runs after each intrusion. */
void (*meanwhile)(void);

static void swallow(int signal) { (void)signal; }

static void* intrude(const char* function) {
  if (strcmp(function, getenv("INTRUDE_IN")) == 0) {
    static char stack[1 << 16];
    struct sigaction action = {.sa_handler = swallow, .sa_flags = SA_NODEFER | SA_ONSTACK};
    for (int signal = 1; signal < NSIG; signal++) {
      /* One signal keeps its handler, with other flags and another mask. */
      struct sigaction own = action, old;
      if (signal == SIGTERM && sigaction(signal, NULL, &old) == 0) own.sa_handler = old.sa_handler;
      sigaction(signal, &own, NULL);
    }
    sigaltstack(&(stack_t){.ss_sp = stack, .ss_size = sizeof stack}, NULL);
    sigaddset(&action.sa_mask, SIGHUP);
    pthread_sigmask(SIG_BLOCK, &action.sa_mask, NULL);
    intrusions++;
    if (meanwhile) meanwhile();
  }
  return dlsym(dlopen("libOpenCL.so.1", RTLD_LAZY), function);
}

#define REAL(name) ((__typeof__(&name))intrude(#name))

cl_int clGetPlatformIDs(cl_uint room, cl_platform_id* platforms, cl_uint* count) { return REAL(clGetPlatformIDs)(room, platforms, count); }

cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device, cl_command_queue_properties properties, cl_int* status) {
  return REAL(clCreateCommandQueue)(context, device, properties, status);
}

cl_int clBuildProgram(cl_program program, cl_uint count, const cl_device_id* devices, const char* options,
                      void (*notify)(cl_program, void*), void* data) {
  return REAL(clBuildProgram)(program, count, devices, options, notify, data);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint axes, const size_t* offset, const size_t* items,
                              const size_t* group, cl_uint count, const cl_event* waits, cl_event* event) {
  return REAL(clEnqueueNDRangeKernel)(queue, kernel, axes, offset, items, group, count, waits, event);
}
