// Division by a diagonal entry, prepared ahead so that each unknown waits for few instructions.

// Matrix solves multiply by a reciprocal. That of an entry near either end of the range would
// overflow or lose digits, so such an entry and its dividends are first scaled by a power of two.
typedef struct {
  number reciprocal;  // of the scaled entry
  number scale;       // the same in every part
} Pivot;

// For the exponent of a normal number. Unlike `ldexp`, every compiler folds it to a constant.
INLINE real power_of_two(int exponent) {
#if REAL_MAX_EXPONENT == 127
  return as_float((exponent + 127) << 23);
#else
  return as_double((long)(exponent + 1023) << 52);
#endif
}

INLINE Pivot make_pivot(number diagonal) {
  const real size = fmax(fabs(real_part(diagonal)), fabs(imaginary_part(diagonal)));
  const int limit = REAL_MAX_EXPONENT - 27;
  // Scaling a dividend overflows or underflows only if the quotient does.
  const real scale = size < power_of_two(-limit) ? 0x1p63f : size > power_of_two(limit) ? 0x1p-63f : 1;
  Pivot pivot;
  pivot.scale = (number)scale;
#if IS_COMPLEX
  // The squares of the parts stay in range if the entry is brought near 1.
  const real shift = power_of_two(-clamp(ilogb(size * scale), 2 - REAL_MAX_EXPONENT, REAL_MAX_EXPONENT - 2));
  const number entry = diagonal * scale * shift;
  pivot.reciprocal = isinf(size) ? ZERO : conjugate_if(true, entry) / (entry.x * entry.x + entry.y * entry.y) * shift;
#else
  pivot.reciprocal = 1 / (diagonal * scale);
#endif
  return pivot;
}

INLINE number divided(number x, Pivot pivot) { return mul(x * pivot.scale, pivot.reciprocal); }

// Real vector solves divide at least as exactly as the device does, so that 49 / 49 is 1.
#if IS_COMPLEX
typedef Pivot Divisor;

INLINE Divisor make_divisor(number diagonal) { return make_pivot(diagonal); }
INLINE number quotient(number x, Divisor divisor) { return divided(x, divisor); }
#elif REAL_MAX_EXPONENT > 127 || defined(FP_FAST_FMAF) || defined(__NV_CL_C_VERSION) || defined(__NVPTX__)
typedef struct { real value, reciprocal; } Divisor;

// Products, quotients and remainders of such numbers neither overflow nor underflow.
INLINE bool is_moderate(real x) {
  return fabs(x) > power_of_two(-REAL_MAX_EXPONENT / 2) && fabs(x) < power_of_two(REAL_MAX_EXPONENT / 2);
}

INLINE Divisor make_divisor(real diagonal) {
  Divisor divisor;
  divisor.value = diagonal;
  divisor.reciprocal = 1 / diagonal;
#if REAL_MAX_EXPONENT == 127
  // OpenCL lets a single-precision division be off by a few units in the last place.
  divisor.reciprocal = fma(fma(-diagonal, divisor.reciprocal, 1), divisor.reciprocal, divisor.reciprocal);
#endif
  return divisor;
}

// One correction by the exact remainder gives the rounded quotient.
INLINE real quotient(real x, Divisor divisor) {
  const real rough = x * divisor.reciprocal;
  const real corrected = fma(fma(-rough, divisor.value, x), divisor.reciprocal, rough);
  if (is_moderate(divisor.value) && (is_moderate(x) || x == 0)) return x == 0 ? rough : corrected;
  return x / divisor.value;
}
#else
// Here `fma` may be a long routine.
typedef real Divisor;

INLINE Divisor make_divisor(real diagonal) { return diagonal; }
INLINE real quotient(real x, Divisor divisor) { return x / divisor; }
#endif
