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

INLINE Lanes lanes_of(number x) {
  Lanes all;
  all.re = real_part(x);
#if IS_COMPLEX
  all.im = imaginary_part(x);
#endif
  return all;
}

INLINE Lanes lanes_zero(void) { return lanes_of(ZERO); }

INLINE Lanes lanes_product_add(Lanes a, Lanes b, Lanes c) {
  c.re += a.re * b.re;
#if IS_COMPLEX
  c.im += a.re * b.im;
  c.re -= a.im * b.im;
  c.im += a.im * b.re;
#endif
  return c;
}

INLINE Lanes lanes_mul_add(Lanes a, number b, Lanes c) { return lanes_product_add(a, lanes_of(b), c); }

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

// The sum of the lanes, by halves.
INLINE real total(reals x) {
#if LANES == 16
  x.lo += x.hi;
#endif
#if LANES >= 8
  x.s0123 += x.s4567;
#endif
#if LANES >= 4
  x.s01 += x.s23;
#endif
#if LANES >= 2
  return x.s0 + x.s1;
#else
  return x;
#endif
}

INLINE number lanes_total(Lanes x) {
#if IS_COMPLEX
  return (number)(total(x.re), total(x.im));
#else
  return total(x.re);
#endif
}

#if LANES > 1
// vstoren, which PoCL on x86 would cut into three stores.
#if defined(__clang__) && defined(__x86_64__)
typedef reals __attribute__((aligned(sizeof(real)))) unaligned_reals;
#define STORE_REALS(space, to, x) (*(space unaligned_reals*)(to) = (x))
#else
#define STORE_REALS(space, to, x) PASTE(vstore, LANES)(x, 0, to)
#endif

// LANES adjacent elements, with no demand on alignment.
INLINE Lanes load_lanes(const __global element* from, bool conjugate) {
  Lanes x;
#if IS_HALF
  // PoCL's conversions of several halves assume a vector's alignment, so they get a private copy.
  const PASTE(ushort, LANES) bits = PASTE(vload, LANES)(0, (const __global ushort*)from);
  x.re = PASTE(vload_half, LANES)(0, (const half*)&bits);
#elif IS_COMPLEX
  const reals low = PASTE(vload, LANES)(0, (const __global real*)from);
  const reals high = PASTE(vload, LANES)(1, (const __global real*)from);
  x.re = (reals)(low.even, high.even);
  x.im = (reals)(low.odd, high.odd);
  if (conjugate) x.im = -x.im;
#else
  x.re = PASTE(vload, LANES)(0, from);
#endif
  return x;
}

INLINE void store_lanes(__global element* to, Lanes x) {
#if IS_HALF
  PASTE(ushort, LANES) bits;
  PASTE(PASTE(vstore_half, LANES), _rte)(x.re, 0, (half*)&bits);
  PASTE(vstore, LANES)(bits, 0, (__global ushort*)to);
#elif IS_COMPLEX
  reals low = 0, high = 0;
  low.even = x.re.lo;
  low.odd = x.im.lo;
  high.even = x.re.hi;
  high.odd = x.im.hi;
  STORE_REALS(__global, (__global real*)to, low);
  STORE_REALS(__global, (__global real*)to + LANES, high);
#else
  STORE_REALS(__global, to, x.re);
#endif
}
#endif
