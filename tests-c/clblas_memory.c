/* clBLAS's memory functions, beside a copy of the buffer that the host keeps by plain loops. */
#include "rig.h"

#include <clBLAS.h>

enum { ROWS = 5, COLS = 4, LD = 7, HOST_LD = 6, SIZE = 50, FIRST = 2 };

static Rig rig;
static clblasOrder order;
static cl_mem buffer;
static short source[SIZE], wanted[SIZE], got[SIZE];

static size_t at(size_t ld, size_t x, size_t y) { return FIRST + (order == clblasRowMajor ? x * ld + y : y * ld + x); }

#define EACH(nx, ny) for (size_t x = 0; x < (nx); x++) for (size_t y = 0; y < (ny); y++)
#define WAITING(name, ...) CHECK_OK(clblas##name(__VA_ARGS__, rig.queue, 0, NULL))
/* Calls a function, or its twin that gives an event. */
#define CALL(name, ...) \
  do { \
    cl_event done = NULL; \
    if (!asynchronous) WAITING(name, __VA_ARGS__); \
    else CHECK_OK(clblas##name##Async(__VA_ARGS__, rig.queue, 0, NULL, &done)); \
    if (asynchronous) await(done); \
  } while (0)

static void check_buffer(void) {
  download(rig, buffer, got, sizeof got);
  CHECK(memcmp(got, wanted, sizeof got) == 0);
}

static void writes_and_copies(int asynchronous, int copies) {
  cl_mem other = upload(rig, source, sizeof source);
#define SEND(name, before, after) \
  if (copies) CALL(Copy##name, before, other, after); \
  else CALL(Write##name, before, source, after)
#define LIST(...) __VA_ARGS__
  SEND(Vector, LIST(3, 2), LIST(40, buffer, 46));
  EACH(3, 1) wanted[46 + x] = source[40 + x];
  SEND(Matrix, LIST(order, ROWS, COLS, 2), LIST(FIRST, HOST_LD, buffer, FIRST, LD));
  EACH(ROWS, COLS) wanted[at(LD, x, y)] = source[at(HOST_LD, x, y)];
  check_buffer();
  SEND(SubMatrix, LIST(order, 2), LIST(FIRST, HOST_LD, ROWS, COLS, 0, 2, buffer, FIRST, LD, ROWS, COLS, 2, 1, 3, 2));
  EACH(3, 2) wanted[at(LD, 2 + x, 1 + y)] = source[at(HOST_LD, x, 2 + y)];
  check_buffer();
}

static void reads(int asynchronous) {
  short expected[SIZE] = {0};
  memset(got, 0, sizeof got);
  CALL(ReadVector, 3, 2, buffer, 4, got, 46);
  EACH(3, 1) expected[46 + x] = wanted[4 + x];
  CALL(ReadMatrix, order, ROWS, COLS, 2, buffer, FIRST, LD, got, FIRST, HOST_LD);
  EACH(ROWS, COLS) expected[at(HOST_LD, x, y)] = wanted[at(LD, x, y)];
  CHECK(memcmp(got, expected, sizeof got) == 0);
  CALL(ReadSubMatrix, order, 2, buffer, FIRST, LD, ROWS, COLS, 2, 1, got, FIRST, HOST_LD, ROWS, COLS, 0, 2, 3, 2);
  EACH(3, 2) expected[at(HOST_LD, x, 2 + y)] = wanted[at(LD, 2 + x, 1 + y)];
  CHECK(memcmp(got, expected, sizeof got) == 0);
}

static void fills(int asynchronous) {
  CALL(FillVector, SIZE - 1, 2, buffer, 1, (short[]){-1});
  EACH(SIZE - 1, 1) wanted[1 + x] = -1;
  CALL(FillMatrix, order, 2, buffer, FIRST, LD, ROWS, COLS, (short[]){-2});
  EACH(ROWS, COLS) wanted[at(LD, x, y)] = -2;
  CALL(FillSubMatrix, order, 2, buffer, FIRST, LD, ROWS, COLS, 2, 1, 3, 2, (short[]){-3});
  EACH(3, 2) wanted[at(LD, 2 + x, 1 + y)] = -3;
  CALL(FillSubMatrix, order, 2, buffer, FIRST, LD, ROWS, COLS, 2, 1, 0, 2, (short[]){-4});
  CHECK(clblasFillSubMatrix(order, 2, buffer, FIRST, LD, ROWS, COLS, 3, 1, 3, 2, source, rig.queue, 0, NULL) == clblasInvalidValue);
  CHECK(clblasFillMatrix(order, 2, buffer, SIZE - LD, LD, ROWS, COLS, source, rig.queue, 0, NULL) == clblasInvalidValue);
  check_buffer();
}

static void creations(void) {
  const size_t length = order == clblasRowMajor ? COLS : ROWS, lines = ROWS * COLS / length;
  size_t ld = 0, bytes = 0, size = 0;
  cl_int status = -1;
  CHECK_OK(clblasMatrixSizeInfo(order, ROWS, COLS, 2, 3, &ld, &bytes));
  CHECK(ld == length + 3 && bytes == 2 * ld * lines);
  cl_mem made = clblasCreateMatrix(rig.context, order, ROWS, COLS, 2, 1, &ld, &bytes, &status);
  CHECK_OK(status | clGetMemObjectInfo(made, CL_MEM_SIZE, sizeof size, &size, NULL));
  CHECK(ld == length + 1 && bytes == 2 * ld * lines && size == bytes);
  CHECK(clblasCreateMatrixWithLd(rig.context, order, ROWS, COLS, 2, LD, &bytes, &status) && bytes == 2 * LD * lines);
  CHECK(!clblasCreateMatrixWithLd(rig.context, order, ROWS, COLS, 2, length - 1, &bytes, &status) && status == clblasInvalidValue);
  made = clblasCreateMatrixFromHost(rig.context, order, ROWS, COLS, 2, LD, source, FIRST, HOST_LD, rig.queue, 0, NULL, &status);
  CHECK_OK(status);
  download(rig, made, got + FIRST, 2 * LD * lines);
  EACH(ROWS, COLS) CHECK(got[at(LD, x, y)] == source[at(HOST_LD, x, y)]);
}

int main(void) {
  rig = open_rig();
  for (int i = 0; i < SIZE; i++) source[i] = i + 1;
  buffer = upload(rig, wanted, sizeof wanted);
  for (int bits = 0; bits < 8; bits++) {
    order = bits % 2 ? clblasColumnMajor : clblasRowMajor;
    fills(bits / 2 % 2);
    writes_and_copies(bits / 2 % 2, bits / 4);
    reads(bits / 2 % 2);
    creations();
  }
  puts("clblas_memory: ok");
  return 0;
}
