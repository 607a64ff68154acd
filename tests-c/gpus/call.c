/* Makes one call, so that the shim can write out the programs that it needs. No operand is ever read.
 * Usage: call ROUTINE FORM M N K COUNT
 * The routine is a GEMM, TRSM, GEMV or TRSV with its precision's letter. The form has a letter for each of GEMM's
 * transposes, or for the side (l, r) and the transpose (n, t) of the others. COUNT is the size of GEMM's batch. */
#define CL_TARGET_OPENCL_VERSION 120
#include <clblast_c.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cl_command_queue queue;
static cl_mem a, b, c;
static size_t m, n, k, count;
static const char *routine, *form;

#define COLUMNS CLBlastLayoutColMajor
#define OP(index) (form[index] == 't' ? CLBlastTransposeYes : CLBlastTransposeNo)
#define IS(letter, name) (routine[0] == (letter) && strcmp(routine + 1, name) == 0)

#define PRODUCTS(letter, P, one) \
  if (IS(letter, "gemm") && count == 1) \
    return CLBlast##P##gemm(COLUMNS, OP(0), OP(1), m, n, k, one, a, 0, lda, b, 0, ldb, one, c, 0, m, &queue, NULL); \
  if (IS(letter, "gemm")) \
    return CLBlast##P##gemmStridedBatched(COLUMNS, OP(0), OP(1), m, n, k, one, a, 0, lda, m * k, b, 0, ldb, k * n, one, c, 0, m, m * n, \
                                          count, &queue, NULL); \
  if (IS(letter, "gemv")) return CLBlast##P##gemv(COLUMNS, OP(1), m, n, one, a, 0, m, b, 0, 1, one, c, 0, 1, &queue, NULL);

#define SOLVES(letter, P, one) \
  if (IS(letter, "trsm")) \
    return CLBlast##P##trsm(COLUMNS, is_left ? CLBlastSideLeft : CLBlastSideRight, CLBlastTriangleLower, OP(1), CLBlastDiagonalNonUnit, m, n, \
                            one, a, 0, is_left ? m : n, b, 0, m, &queue, NULL); \
  if (IS(letter, "trsv")) return CLBlast##P##trsv(COLUMNS, CLBlastTriangleLower, OP(1), CLBlastDiagonalNonUnit, m, a, 0, m, b, 0, 1, &queue, NULL);

static CLBlastStatusCode call(void) {
  const size_t lda = form[0] == 't' ? k : m, ldb = form[1] == 't' ? n : k;
  const int is_left = form[0] == 'l';
  const cl_half half_one = 0x3c00;
  const cl_float2 complex_one = {{1, 0}};
  const cl_double2 double_complex_one = {{1, 0}};
  PRODUCTS('h', H, half_one)
  PRODUCTS('s', S, 1) SOLVES('s', S, 1)
  PRODUCTS('d', D, 1) SOLVES('d', D, 1)
  PRODUCTS('c', C, complex_one) SOLVES('c', C, complex_one)
  PRODUCTS('z', Z, double_complex_one) SOLVES('z', Z, double_complex_one)
  return CLBlastNotImplemented;
}

int main(int argc, char** argv) {
  if (argc != 7 || strlen(argv[2]) != 2) return fputs("Usage: call ROUTINE FORM M N K COUNT\n", stderr), 2;
  routine = argv[1], form = argv[2];
  m = atol(argv[3]), n = atol(argv[4]), k = atol(argv[5]), count = atol(argv[6]);

  cl_platform_id platforms[8];
  cl_uint platform_count = 0;
  cl_device_id device = NULL;
  clGetPlatformIDs(8, platforms, &platform_count);
  for (cl_uint i = 0; i < platform_count && i < 8 && !device; i++) clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL);
  if (!device) return fputs("no OpenCL device\n", stderr), 1;
  cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  queue = clCreateCommandQueue(context, device, 0, NULL);
  /* Each holds a double complex matrix of 4096 x 4096. */
  cl_mem* buffers[] = {&a, &b, &c};
  for (int i = 0; i < 3; i++) *buffers[i] = clCreateBuffer(context, CL_MEM_READ_WRITE, 256 << 20, NULL, NULL);

  const CLBlastStatusCode status = call();
  clFinish(queue);
  if (status == CLBlastSuccess || status == CLBlastNoDoublePrecision) return 0;
  return fprintf(stderr, "%s returned %d\n", routine, status), 1;
}
