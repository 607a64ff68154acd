// Makes the modified Givens rotation H that zeroes the second part of (sqrt(d1) x1, sqrt(d2) y1).
// `parameters` gets a flag, then h11, h21, h12 and h22, less those that the flag implies.
// Launch one item.

typedef PASTE(REAL, 2) real2;

#define IDENTITY -2
#define FULL -1
#define UNIT_DIAGONAL 0
#define UNIT_ANTIDIAGONAL 1

// The power of 4096 by which to scale a row of H, so that its weight comes within 4096^2 of 1.
INLINE real rescale(real* weight) {
  const real step = 4096, limit = step * step;
  real factor = 1;
  while (*weight != 0 && isfinite(*weight) && (fabs(*weight) <= 1 / limit || fabs(*weight) >= limit)) {
    const real change = fabs(*weight) < 1 ? 1 / step : step;
    *weight /= change * change;
    factor *= change;
  }
  return factor;
}

// The offsets.
typedef struct { long d1, d2, x1, y1, parameters; } Given;

__kernel __attribute__((reqd_work_group_size(1, 1, 1)))
void rotmg(Given given, __global real* d1_buffer, __global real* d2_buffer, __global real* x1_buffer,
           const __global real* y1_buffer, __global real* parameters) {
  real d1 = d1_buffer[given.d1], d2 = d2_buffer[given.d2], x1 = x1_buffer[given.x1];
  const real y1 = y1_buffer[given.y1], p1 = d1 * x1, p2 = d2 * y1;
  parameters += given.parameters;
  if (!(d1 < 0) && p2 == 0) {
    parameters[0] = IDENTITY;
    return;
  }

  const bool first_leads = fabs(p1 * x1) > fabs(p2 * y1);
  real2 top = first_leads ? (real2)(1, p2 / p1) : (real2)(p1 / p2, 1);
  real2 bottom = first_leads ? (real2)(-y1 / x1, 1) : (real2)(-1, x1 / y1);
  const real determinant = top.x * bottom.y - top.y * bottom.x;
  int flag = first_leads ? UNIT_DIAGONAL : UNIT_ANTIDIAGONAL;
  if (d1 < 0 || (first_leads ? determinant <= 0 : p2 * y1 < 0)) {
    flag = FULL;
    top = bottom = 0;
    d1 = d2 = x1 = 0;
  } else {
    const real leading = first_leads ? d1 : d2, other = first_leads ? d2 : d1;
    d1 = leading / determinant;
    d2 = other / determinant;
    const real top_factor = rescale(&d1), bottom_factor = rescale(&d2);
    x1 = (first_leads ? x1 : y1) * determinant * top_factor;
    top *= top_factor;
    bottom *= bottom_factor;
    if (top_factor != 1 || bottom_factor != 1) flag = FULL;
  }

  d1_buffer[given.d1] = d1;
  d2_buffer[given.d2] = d2;
  x1_buffer[given.x1] = x1;
  parameters[0] = flag;
  if (flag != UNIT_DIAGONAL) {
    parameters[1] = top.x;
    parameters[4] = bottom.y;
  }
  if (flag != UNIT_ANTIDIAGONAL) {
    parameters[2] = bottom.x;
    parameters[3] = top.y;
  }
}
