/* Controls the OpenCL shim, which stands between the library and the loader when OPENCL_DYLIB_PATH names it.
 *
 * It also reads these variables:
 *   SHIM_GROUP_ITEMS, SHIM_LOCAL_BYTES  limits that the device reports, and that launches are held to
 *   SHIM_NO_DOUBLES=1                   the device has no double precision
 *   SHIM_FIRST_LACKS_DOUBLES=1          nor has the first device of each platform
 *   SHIM_NO_NULL_BUFFERS=1              a null buffer is refused as a kernel's argument
 *   SHIM_STRAY_TEXT=1                   the list of extensions ends in cl_khr_fp64, and bytes follow its NUL
 *   SHIM_GPU=1                          the device is a GPU with memory of its own
 *   SHIM_DEVICE                         every device is this GPU of gpus.h, with its vendor, name and limits
 *   SHIM_KERNEL_ITEMS                   the largest group that such a GPU reports for each kernel
 *   SHIM_SPILLING_OPTION                a kernel reports spills, as Intel's do, if the last build's options hold this text
 *   SHIM_DUMP                           a folder that gets each program of one thread; none is built or launched */
#ifndef SHIM_H
#define SHIM_H

typedef struct {
  long calls;      /* that could have been made to fail */
  long faults;     /* that were */
  long launches;
  long references; /* to objects of any kind, taken and not yet given up */
  long buffers, buffer_bytes, most_buffer_bytes; /* of the device's own memory */
  long transferred_bytes;
  long builds, buffers_made;
} ShimCounts;

/* Also restarts most_buffer_bytes from buffer_bytes. */
ShimCounts shim_counts(void);

/* A program that was built from source. Both texts last until the next one is. */
typedef struct {
  char *source, *options;
} ShimProgram;
ShimProgram shim_last_program(void);

/* After `spared` more calls of `function`, or of any if that is null, the next `count` fail with `status`. */
void shim_fail(const char* function, long spared, long count, int status);

#endif
