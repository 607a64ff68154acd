// Division by a diagonal entry as two multiplications.
//
// A plain reciprocal overflows for a tiny entry, and the textbook complex one for any entry past
// the square root of the range. Scaling by a power of two first is exact and avoids both.

typedef struct {
  number reciprocal;  // of the scaled entry
  number scale;       // the same in every part
} Pivot;

INLINE Pivot make_pivot(number diagonal) {
#if IS_COMPLEX
  const real size = fmax(fabs(diagonal.x), fabs(diagonal.y));
#else
  const real size = fabs(diagonal);
#endif
  const int limit = REAL_MAX_EXPONENT - 3;
  Pivot pivot;
  // The scaled entry is below 1, so scaling a dividend overflows only if the quotient does.
  pivot.scale = (number)ldexp((real)1, -2 - clamp(ilogb(size), -limit, limit));
  const number entry = diagonal * pivot.scale;
#if IS_COMPLEX
  pivot.reciprocal = conjugate_if(true, entry) / (entry.x * entry.x + entry.y * entry.y);
#else
  pivot.reciprocal = 1 / entry;
#endif
  return pivot;
}

INLINE number divided(number x, Pivot pivot) { return mul(x * pivot.scale, pivot.reciprocal); }
