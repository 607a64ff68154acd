// The number types and their arithmetic. Every program starts with this file.
//
// PRECISION    16, 32, 64, 3232 or 6464
// DOUBLE_SUMS  1 to compute in double precision whatever the matrices hold (optional)
//
// element  what a caller's buffer holds
// scalar   alpha and beta as kernel arguments
// number   what arithmetic is done in; made of PARTS values of type `real`
//
// Each argument adds to the time of a launch, so a kernel takes one struct of longs and scalars, `given`, and then its buffers.

#ifndef DOUBLE_SUMS
#define DOUBLE_SUMS 0
#endif

#define IS_HALF (PRECISION == 16)
#define IS_COMPLEX (PRECISION > 64)
#define PARTS (IS_COMPLEX ? 2 : 1)

#define PASTE_TOKENS(a, b) a##b
#define PASTE(a, b) PASTE_TOKENS(a, b)
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")
// Plain `inline` leaves the function undefined on drivers that follow C99 and choose not to inline.
#define INLINE static inline __attribute__((always_inline))

#if PRECISION == 64 || PRECISION == 6464 || DOUBLE_SUMS
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
#define REAL double
#define REAL_MAX_EXPONENT 1023
#else
#define REAL float
#define REAL_MAX_EXPONENT 127
#endif
typedef REAL real;

#if PRECISION == 16
#define ELEMENT_BYTES 2
typedef half element;
typedef float scalar;
#elif PRECISION == 32
#define ELEMENT_BYTES 4
typedef float element;
typedef float scalar;
#elif PRECISION == 64
#define ELEMENT_BYTES 8
typedef double element;
typedef double scalar;
#elif PRECISION == 3232
#define ELEMENT_BYTES 8
typedef float2 element;
typedef float2 scalar;
#else
#define ELEMENT_BYTES 16
typedef double2 element;
typedef double2 scalar;
#endif

#if IS_COMPLEX
typedef PASTE(REAL, 2) number;

INLINE number from_parts(real re, real im) { return (number)(re, im); }
INLINE real real_part(number x) { return x.x; }
INLINE real imaginary_part(number x) { return x.y; }
INLINE number to_number(scalar x) { return (number)((real)x.x, (real)x.y); }
INLINE bool is_zero(number x) { return x.x == 0 && x.y == 0; }
INLINE number conjugate_if(bool conjugate, number x) { return (number)(x.x, conjugate ? -x.y : x.y); }
INLINE number mul(number a, number b) { return (number)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x); }

INLINE number mul_add(number a, number b, number c) {
  c.x += a.x * b.x;
  c.y += a.x * b.y;
  c.x -= a.y * b.y;
  c.y += a.y * b.x;
  return c;
}

// A real factor stays real, so that 1 times an infinity is not NaN.
INLINE number scaled(number factor, number x) { return factor.y == 0 ? factor.x * x : mul(factor, x); }
#else
typedef real number;

INLINE number from_parts(real re, real im) { return re; }
INLINE real real_part(number x) { return x; }
INLINE real imaginary_part(number x) { return 0; }
INLINE number to_number(scalar x) { return x; }
INLINE bool is_zero(number x) { return x == 0; }
INLINE number conjugate_if(bool conjugate, number x) { return x; }
INLINE number mul(number a, number b) { return a * b; }
INLINE number mul_add(number a, number b, number c) { return a * b + c; }
INLINE number scaled(number factor, number x) { return factor * x; }
#endif

INLINE number from_real(real x) { return from_parts(x, 0); }
#define ZERO from_real(0)

#if IS_HALF
INLINE number load(const __global element* from, long at) { return vload_half(0, from + at); }
INLINE void store(__global element* to, long at, number x) { vstore_half_rte(x, 0, to + at); }
#else
INLINE number load(const __global element* from, long at) { return to_number(from[at]); }
#if PRECISION == 3232
INLINE void store(__global element* to, long at, number x) { to[at] = (element)((float)x.x, (float)x.y); }
#else
INLINE void store(__global element* to, long at, number x) { to[at] = (element)x; }
#endif
#endif

// c[at] = alpha sum + beta c[at], where a beta of 0 does not read c.
INLINE void update(__global element* c, long at, number alpha, number sum, number beta) {
  number result = scaled(alpha, sum);
  if (!is_zero(beta)) result += scaled(beta, load(c, at));
  store(c, at, result);
}

// Where a matrix with contiguous lines lies in its buffer.
typedef struct { long offset, ld; } DensePlace;

// How much of a tile lies inside a matrix that has `left` more indices.
INLINE int clipped(long left, int tile) { return left < tile ? (int)left : tile; }

// Takes `count` groups from both ends in turn. A CPU driver gives each thread a stretch of groups,
// and over a triangle this makes the stretches equal work.
INLINE uint from_both_ends(uint group, uint count) { return group % 2 ? count - 1 - group / 2 : group / 2; }
