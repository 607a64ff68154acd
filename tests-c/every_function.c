/* Calls every function of clblast_c.h and clblast_half.h, and compares the results exactly. */
#include "operand.h"

#define PASTE_TOKENS(a, b) a##b
#define PASTE(a, b) PASTE_TOKENS(a, b)
#define F(name) PASTE(CLBlast, PASTE(P, name))
#define LOCAL(name) PASTE(name, P)
#define AS(x) PASTE(AS_, P)(x)
#define EITHER(real, complex) PASTE(PICK_, IS_COMPLEX)(F(real), F(complex))
#define PICK_0(real, complex) real
#define PICK_1(real, complex) complex

#define VECTOR(x) (x).buffer, OFFSET, INC
#define MATRIX(a) (a).buffer, OFFSET, LD
#define RUN(function, ...) \
  do { \
    cl_event done = NULL; \
    CHECK_OK(function(__VA_ARGS__, &rig.queue, &done)); \
    await(done); \
  } while (0)

static Value alpha, beta;
static const size_t offsets[BATCH] = {OFFSET, OFFSET + STRIDE};

static Plain on_side(CLBlastSide side, Plain a, Plain b) { return side == CLBlastSideLeft ? times(a, b) : times(b, a); }

static void set_second(Operand* operand, Plain plain) {
  EACH(i, j, plain.rows, plain.cols) operand->memory[STRIDE + operand->index[i][j]] = plain.at[i][j];
}

#define P S
#define TYPE float
#define NORM S
#define AS_REAL AS_S
#define IS_COMPLEX 0
#define IS_HALF 0
#include "routines.inc"

#define P D
#define TYPE double
#define NORM D
#define AS_REAL AS_D
#define IS_COMPLEX 0
#define IS_HALF 0
#include "routines.inc"

#define P C
#define TYPE cl_float2
#define NORM Sc
#define AS_REAL AS_S
#define IS_COMPLEX 1
#define IS_HALF 0
#include "routines.inc"

#define P Z
#define TYPE cl_double2
#define NORM Dz
#define AS_REAL AS_D
#define IS_COMPLEX 1
#define IS_HALF 0
#include "routines.inc"

#define P H
#define TYPE cl_half
#define NORM H
#define AS_REAL AS_H
#define IS_COMPLEX 0
#define IS_HALF 1
#include "routines.inc"

static void half_conversions(void) {
  for (unsigned bits = 0; bits < 0x10000; bits++) {
    const int exponent = bits >> 10 & 31, fraction = bits & 1023;
    const float size = exponent == 31 ? (fraction ? NAN : INFINITY) : ldexpf(fraction + (exponent ? 1024 : 0), (exponent ? exponent : 1) - 25);
    const float value = bits >> 15 ? -size : size;
    CHECK(isnan(value) ? isnan(HalfToFloat(FloatToHalf(HalfToFloat(bits)))) : HalfToFloat(bits) == value && FloatToHalf(value) == bits);
    /* Anything short of the next number is cut back to this one. */
    CHECK(exponent == 31 || FloatToHalf(nextafterf(HalfToFloat(bits + 1), 0)) == bits + (exponent == 30 && fraction == 1023));
  }
  CHECK(FloatToHalf(65535.0f) == 0x7bff && FloatToHalf(65536.0f) == 0x7c00);
}

int main(void) {
  rig = open_rig();
  half_conversions();
  /* The routines below then start from these binaries. */
  CHECK_OK(CLBlastFillCache(rig.device));
  allS(), allD(), allC(), allZ(), allH();
  CHECK_OK(CLBlastOverrideParameters(rig.device, "Xgemv", CLBlastPrecisionHalf, 2, (const char*[]){"WGS1", "WPT1"}, (size_t[]){1, 3}));
  CHECK_OK(CLBlastClearCache());
  level2H(CLBlastTransposeNo);
  puts("every_function: ok");
  return 0;
}
