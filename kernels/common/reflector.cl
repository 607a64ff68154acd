// The Householder reflector H = I - tau v v^H that takes a column to a real multiple of its first entry, as LAPACK's larfg
// defines it. The column is scaled by a power of two, so that its squares neither overflow nor underflow.

#include "common/pivot.cl"

// The biased exponent of a number's larger part, kept where its scale is a normal number.
INLINE uint level_of(number x) {
#if REAL_MAX_EXPONENT == 127
#define EXPONENT(part) (as_uint(part) << 1 >> 24)
#else
#define EXPONENT(part) ((uint)(as_ulong(part) >> 52) & 2047)
#endif
  return clamp(max(EXPONENT(real_part(x)), EXPONENT(imaginary_part(x))), 1u, 2u * REAL_MAX_EXPONENT - 1);
}

// What brings the numbers of a level near 1.
INLINE real scale_for(uint level) { return power_of_two(REAL_MAX_EXPONENT - (int)level); }

// What turns the scale of one level into that of a higher one, or 0 if that is too small.
INLINE real between_levels(uint low, uint high) { return power_of_two(max((int)(low - high), -REAL_MAX_EXPONENT)); }

// A product with a column that was scaled for a `low` level, as if that had been `high`. A square has the scale twice.
INLINE number raised(number product, uint low, uint high, bool is_square) {
  const real ratio = between_levels(low, high);
  return product * (is_square ? ratio * ratio : ratio);
}

INLINE real squared_size(number x) { return real_part(x) * real_part(x) + imaginary_part(x) * imaginary_part(x); }

typedef struct {
  bool reflects;  // H is I if the column is such a multiple already
  uint level;     // of the whole column
  real beta;      // its new first entry
  number tau;
  // These are of the scaled column. Its first entry less beta is the gap, and v is the rest over the gap.
  number gap, over_gap;
  real over_beta;
} Reflector;

// `squares` is the sum over the entries below `alpha`, each scaled for `level`.
INLINE Reflector make_reflector(number alpha, real squares, uint level) {
  Reflector h;
  h.reflects = squares != 0 || imaginary_part(alpha) != 0;
  h.level = max(level, level_of(alpha));
  const real ratio = between_levels(level, h.level);
  // The arithmetic of a column of zeros would take the slow paths.
  const number first = h.reflects ? alpha * scale_for(h.level) : from_real(1);
  const real beta = -copysign(sqrt(squares * ratio * ratio + squared_size(first)), real_part(first));
  h.gap = first - from_real(beta);
  h.over_gap = IS_COMPLEX ? conjugate_if(true, h.gap) / squared_size(h.gap) : from_real(1 / real_part(h.gap));
  h.over_beta = 1 / beta;
  h.tau = h.reflects ? -h.gap / beta : ZERO;
  h.beta = beta * power_of_two((int)h.level - REAL_MAX_EXPONENT);
  return h;
}

// What H^H adds to the `top` entry of another column; its others gain v times that. `product` is the sum of those others
// times the conjugates of the scaled column's.
INLINE number reflected_change(Reflector h, number top, number product) {
  return mul_add(conjugate_if(true, h.gap) * h.over_beta, top, product * h.over_beta);
}
