/* Calls every function of clblast_c.h and clblast_half.h, and compares the results exactly. */
#include "operand.h"

#define PREFIX CLBlast
#define QUEUE(event) &rig.queue, event
#define SCRATCH
#define OWN_ROUTINES "clblast_routines.inc"
#define HAS_HALF 1

static const size_t offsets[BATCH] = {OFFSET, OFFSET + STRIDE};

static void set_second(Operand* operand, Plain plain) {
  EACH(i, j, plain.rows, plain.cols) operand->memory[STRIDE + operand->index[i][j]] = plain.at[i][j];
}

#include "precisions.h"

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

int main(int argc, char** argv) {
  rig = open_rig();
  half_conversions();
  /* It takes minutes on a CPU, so only `make test-stress` does it. The routines then start from its binaries. */
  if (argc > 1 && strcmp(argv[1], "--fill-cache") == 0) CHECK_OK(CLBlastFillCache(rig.device));
  allS(), allD(), allC(), allZ(), allH();
  CHECK_OK(CLBlastOverrideParameters(rig.device, "Xgemv", CLBlastPrecisionHalf, 2, (const char*[]){"WGS1", "WPT1"}, (size_t[]){1, 3}));
  CHECK_OK(CLBlastClearCache());
  level2H(CLBlastTransposeNo);
  puts("every_function: ok");
  return 0;
}
