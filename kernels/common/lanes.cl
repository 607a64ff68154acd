// LANES numbers side by side in vector registers, with real and imaginary parts apart.
//
// LANES  1, 2, 4, 8 or 16

#if LANES == 1
typedef real reals;
#else
typedef PASTE(REAL, LANES) reals;
#endif

typedef struct {
  reals re;
#if IS_COMPLEX
  reals im;
#endif
} Lanes;

INLINE Lanes lanes_zero(void) {
  Lanes zero;
  zero.re = 0;
#if IS_COMPLEX
  zero.im = 0;
#endif
  return zero;
}

INLINE Lanes lanes_mul_add(Lanes a, number b, Lanes c) {
#if IS_COMPLEX
  c.re += a.re * b.x;
  c.im += a.re * b.y;
  c.re -= a.im * b.y;
  c.im += a.im * b.x;
#else
  c.re += a.re * b;
#endif
  return c;
}

INLINE Lanes lanes_add(Lanes a, Lanes b) {
  a.re += b.re;
#if IS_COMPLEX
  a.im += b.im;
#endif
  return a;
}

INLINE Lanes lanes_scaled(number factor, Lanes x) {
#if IS_COMPLEX
  if (factor.y != 0) return lanes_mul_add(x, factor, lanes_zero());
  x.re *= factor.x;
  x.im *= factor.x;
#else
  x.re *= factor;
#endif
  return x;
}

INLINE number lane_of(Lanes x, int lane) {
  union { reals all; real each[LANES]; } re = {x.re};
#if IS_COMPLEX
  union { reals all; real each[LANES]; } im = {x.im};
  return (number)(re.each[lane], im.each[lane]);
#else
  return re.each[lane];
#endif
}
