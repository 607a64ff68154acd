/* The part of the shim that says what the device is. */
#include "gpus.h"

/* The GPU that SHIM_DEVICE names, if any. */
static const Gpu* pretended(void) {
  const char* key = getenv("SHIM_DEVICE");
  if (!key || !*key) return NULL;
  for (const Gpu* gpu = GPUS; gpu < GPUS + sizeof GPUS / sizeof *GPUS; gpu++)
    if (strcmp(gpu->key, key) == 0) return gpu;
  fprintf(stderr, "SHIM_DEVICE is %s, which is not in gpus.h\n", key);
  exit(2);
}

/* Each limit is 0 if the device's own holds. */
static size_t group_limit(void) { return setting("SHIM_GROUP_ITEMS") ?: pretended() ? pretended()->group_items : 0; }
static size_t local_limit(void) { return setting("SHIM_LOCAL_BYTES") ?: pretended() ? pretended()->local_kib << 10 : 0; }
static bool lacks_doubles(void) { return setting("SHIM_NO_DOUBLES") || (pretended() && !pretended()->has_doubles); }

/* NVIDIA's driver counts a few bytes of its own in a kernel's local memory. */
static size_t local_overhead(cl_command_queue queue) {
  cl_device_id device = NULL;
  char vendor[256] = "";
  REAL(clGetCommandQueueInfo)(queue, CL_QUEUE_DEVICE, sizeof device, &device, NULL);
  REAL(clGetDeviceInfo)(device, CL_DEVICE_VENDOR, sizeof vendor, vendor, NULL);
  return strcmp(vendor, NVIDIA) == 0 ? 128 : 0;
}

static cl_int answer(const void* bytes, size_t count, size_t size, void* value, size_t* used) {
  if (value && size < count) return CL_INVALID_VALUE;
  if (value) memcpy(value, bytes, count);
  if (used) *used = count;
  return CL_SUCCESS;
}
#define ANSWER(type, number) answer(&(type){number}, sizeof(type), size, value, used)
#define ANSWER_TEXT(text) answer(text, strlen(text) + 1, size, value, used)

static void erase(char* list, const char* extension) {
  char* found = strstr(list, extension);
  if (found) memset(found, ' ', strlen(extension));
}

static bool is_first(cl_device_id device) {
  cl_platform_id platform = NULL;
  cl_device_id first = NULL;
  REAL(clGetDeviceInfo)(device, CL_DEVICE_PLATFORM, sizeof platform, &platform, NULL);
  REAL(clGetDeviceIDs)(platform, CL_DEVICE_TYPE_ALL, 1, &first, NULL);
  return device == first;
}

static cl_int extensions(cl_device_id device, size_t size, void* value, size_t* used) {
  const char *amd = "cl_amd_device_attribute_query", *nvidia = "cl_nv_device_attribute_query";
  char list[16384];
  const cl_int status = REAL(clGetDeviceInfo)(device, CL_DEVICE_EXTENSIONS, sizeof list - 64, list, NULL);
  if (status) return status;
  if (lacks_doubles() || (setting("SHIM_FIRST_LACKS_DOUBLES") && is_first(device))) erase(list, "cl_khr_fp64");
  const Gpu* gpu = pretended();
  if (gpu) {
    erase(list, amd);
    erase(list, nvidia);
    strcat(strcat(list, " "), gpu->board ? amd : gpu->capability ? nvidia : "");
  }
  if (setting("SHIM_STRAY_TEXT") && strstr(list, "cl_khr_fp64")) {
    static const char ending[] = " cl_khr_fp64\0stray";
    erase(list, "cl_khr_fp64");
    const size_t length = strlen(list);
    memcpy(list + length, ending, sizeof ending);
    return answer(list, length + sizeof ending, size, value, used);
  }
  return ANSWER_TEXT(list);
}

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info what, size_t size, void* value, size_t* used) {
  cl_int status = fault(__func__);
  if (status) return status;
  if (what == CL_DEVICE_EXTENSIONS) return extensions(device, size, value, used);
  const Gpu* gpu = pretended();
  if (gpu) {
    if (what == CL_DEVICE_VENDOR) return ANSWER_TEXT(gpu->vendor);
    if (what == CL_DEVICE_NAME) return ANSWER_TEXT(gpu->name);
    if (what == CL_DEVICE_MAX_COMPUTE_UNITS) return ANSWER(cl_uint, gpu->compute_units);
    if (what == CL_DEVICE_MAX_CLOCK_FREQUENCY) return ANSWER(cl_uint, gpu->megahertz);
    if (what == CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT) return ANSWER(cl_uint, 1);
    if (gpu->board && what == CL_DEVICE_BOARD_NAME_AMD) return ANSWER_TEXT(gpu->board);
    if (gpu->capability && what == CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV) return ANSWER(cl_uint, gpu->capability / 10);
    if (gpu->capability && what == CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV) return ANSWER(cl_uint, gpu->capability % 10);
    if (gpu->capability && what == CL_DEVICE_LOCAL_MEM_SIZE) return ANSWER(cl_ulong, 48 << 10);
  }
  if ((status = REAL(clGetDeviceInfo)(device, what, size, value, used)) || !value) return status;
  if (group_limit() && (what == CL_DEVICE_MAX_WORK_GROUP_SIZE || what == CL_DEVICE_MAX_WORK_ITEM_SIZES)) *(size_t*)value = group_limit();
  if (local_limit() && what == CL_DEVICE_LOCAL_MEM_SIZE) *(cl_ulong*)value = local_limit();
  if ((gpu || setting("SHIM_GPU")) && what == CL_DEVICE_TYPE) *(cl_device_type*)value = CL_DEVICE_TYPE_GPU;
  if ((gpu || setting("SHIM_GPU")) && what == CL_DEVICE_HOST_UNIFIED_MEMORY) *(cl_bool*)value = CL_FALSE;
  return CL_SUCCESS;
}

/* The library knows NVIDIA's driver by the platform's name. Any other name stays, so that the real driver's faults
 * are still worked around. */
cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info what, size_t size, void* value, size_t* used) {
  const cl_int status = fault(__func__);
  if (status) return status;
  if (what == CL_PLATFORM_NAME && pretended() && pretended()->capability) {
    char real[256] = "", name[sizeof real + 16];
    REAL(clGetPlatformInfo)(platform, what, sizeof real, real, NULL);
    snprintf(name, sizeof name, "NVIDIA, by %s", real);
    return ANSWER_TEXT(name);
  }
  return REAL(clGetPlatformInfo)(platform, what, size, value, used);
}

/* NVIDIA's driver gives 256 as every kernel's largest group, which the library would believe of another vendor. */
cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device, cl_uint what, size_t size, void* value, size_t* used) {
  const cl_int status = fault(__func__);
  if (status) return status;
  if (pretended() && what == CL_KERNEL_WORK_GROUP_SIZE) return ANSWER(size_t, setting("SHIM_KERNEL_ITEMS") ?: group_limit());
  const char* spilling = getenv("SHIM_SPILLING_OPTION");
  if (spilling && what == CL_KERNEL_SPILL_MEM_SIZE_INTEL) return ANSWER(cl_ulong, strstr(last_program.options, spilling) ? 4096 : 0);
  return REAL(clGetKernelWorkGroupInfo)(kernel, device, what, size, value, used);
}

static bool has_real_gpu(void) {
  cl_platform_id platforms[16];
  cl_uint count = 0, gpus = 0;
  REAL(clGetPlatformIDs)(16, platforms, &count);
  for (cl_uint i = 0; i < count && i < 16 && !gpus; i++) REAL(clGetDeviceIDs)(platforms[i], CL_DEVICE_TYPE_GPU, 0, NULL, &gpus);
  return gpus > 0;
}

/* Every device would look like the same GPU, so a real one hides the rest. */
cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type type, cl_uint room, cl_device_id* devices, cl_uint* count) {
  if (pretended()) type = has_real_gpu() ? CL_DEVICE_TYPE_GPU : CL_DEVICE_TYPE_ALL;
  return REAL(clGetDeviceIDs)(platform, type, room, devices, count);
}
