// Makes the Givens rotation that takes (a, b) to (r, 0). Leaves r in a, and in a real b the number
// from which c and s can be recovered. Launch one item.

// The offsets.
typedef struct { long a, b, c, s; } Given;

#if IS_COMPLEX
INLINE int exponent_of(number x) { return clamp(ilogb(fmax(fabs(x.x), fabs(x.y))), -2000, 2000); }
INLINE real modulus(number x) { return sqrt(x.x * x.x + x.y * x.y); }

__kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void rotg(Given given, __global number* a, const __global number* b, __global real* c, __global number* s) {
  const number x = a[given.a], y = b[given.b];
  c[given.c] = 1;
  s[given.s] = ZERO;
  if (is_zero(y)) return;
  // Each is scaled to near 1 before it is squared.
  const int exponent = max(exponent_of(x), exponent_of(y));
  const number u = ldexp(x, -exponent), v = ldexp(y, -exponent), alone = ldexp(x, -exponent_of(x));
  const number phase = is_zero(x) ? from_real(1) : alone / modulus(alone);
  const real length = hypot(modulus(u), modulus(v));
  a[given.a] = ldexp(phase * length, exponent);
  c[given.c] = ldexp(modulus(alone), exponent_of(x) - exponent) / length;
  s[given.s] = mul(phase, conjugate_if(true, v)) / length;
}
#else
__kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void rotg(Given given, __global real* a, __global real* b, __global real* c, __global real* s) {
  const real x = a[given.a], y = b[given.b];
  real r = x, cosine = 1, sine = 0, z = 0;
  if (y != 0) {
    // Scaled to near 1, so that c and s are right even where r overflows or is subnormal.
    const bool x_leads = fabs(x) > fabs(y);
    const int exponent = clamp(ilogb(x_leads ? x : y), -2000, 2000);
    const real u = ldexp(x, -exponent), v = ldexp(y, -exponent);
    const real length = copysign(sqrt(u * u + v * v), x_leads ? x : y);
    r = x == 0 ? y : ldexp(length, exponent);
    cosine = x == 0 ? 0 : u / length;
    sine = x == 0 ? 1 : v / length;
    z = x_leads ? sine : cosine != 0 ? 1 / cosine : 1;
  }
  a[given.a] = r;
  b[given.b] = z;
  c[given.c] = cosine;
  s[given.s] = sine;
}
#endif
