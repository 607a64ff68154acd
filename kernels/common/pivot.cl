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
// `usual_quotient` has no branch, and equals `quotient` wherever `is_usual` holds.
#if IS_COMPLEX
typedef Pivot Divisor;

INLINE Divisor make_divisor(number diagonal) { return make_pivot(diagonal); }
INLINE int is_usual(number x, Divisor divisor) { return 1; }
INLINE number usual_quotient(number x, Divisor divisor) { return divided(x, divisor); }
#elif REAL_MAX_EXPONENT > 127 || defined(FP_FAST_FMAF) || defined(__NV_CL_C_VERSION) || defined(__NVPTX__)
typedef struct { real value, reciprocal; } Divisor;

// Products, quotients and remainders of such numbers neither overflow nor underflow.
INLINE int is_moderate(real x) {
  const int is_large_enough = fabs(x) > power_of_two(-REAL_MAX_EXPONENT / 2);
  return is_large_enough & (int)(fabs(x) < power_of_two(REAL_MAX_EXPONENT / 2));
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

// Logical operators would become branches.
INLINE int is_usual(real x, Divisor divisor) { return is_moderate(divisor.value) & (is_moderate(x) | (int)(x == 0)); }

// One correction by the exact remainder gives the rounded quotient. In this form it keeps the sign of a zero.
INLINE real usual_quotient(real x, Divisor divisor) {
  const real rough = x * divisor.reciprocal;
  const real excess = fma(rough, fabs(divisor.value), -copysign(x, rough));
  return fma(-excess, fabs(divisor.reciprocal), rough);
}
#else
// Here `fma` may be a long routine.
typedef struct { real value; } Divisor;

INLINE Divisor make_divisor(real diagonal) {
  const Divisor divisor = {diagonal};
  return divisor;
}

INLINE int is_usual(real x, Divisor divisor) { return 1; }
INLINE real usual_quotient(real x, Divisor divisor) { return x / divisor.value; }
#endif

INLINE number quotient(number x, Divisor divisor) {
#if !IS_COMPLEX
  if (!is_usual(x, divisor)) return x / divisor.value;
#endif
  return usual_quotient(x, divisor);
}
