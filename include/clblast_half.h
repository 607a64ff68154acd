/* ferroblas: conversions between float and the bits of an IEEE binary16 number, as CLBlast names them.
 *
 * SPDX-License-Identifier: Apache-2.0 */
#ifndef CLBLAST_HALF_H_
#define CLBLAST_HALF_H_

#include <stdint.h>
#include <string.h>

typedef unsigned short half;

/* Rounds towards zero. Sizes from 65536 up become infinity. */
static inline half FloatToHalf(const float value) {
  uint32_t bits;
  memcpy(&bits, &value, sizeof bits);
  const uint32_t sign = bits >> 16 & 0x8000u, fraction = bits & 0x7fffffu;
  const int exponent = (int)(bits >> 23 & 0xffu) - 127;
  if (exponent == 128 && fraction != 0) return (half)(sign | 0x7e00u | fraction >> 13);
  if (exponent > 15) return (half)(sign | 0x7c00u);
  if (exponent >= -14) return (half)(sign | (uint32_t)(exponent + 15) << 10 | fraction >> 13);
  if (exponent >= -24) return (half)(sign | (fraction | 0x800000u) >> (-1 - exponent));
  return (half)sign;
}

/* Exact. */
static inline float HalfToFloat(const half value) {
  const uint32_t sign = (uint32_t)(value & 0x8000u) << 16, exponent = value >> 10 & 0x1fu, fraction = value & 0x3ffu;
  if (exponent == 0) return (sign ? -1.0f : 1.0f) * ((float)fraction / 16777216.0f);
  const uint32_t bits = sign | (exponent == 31 ? 255 : exponent + 112) << 23 | fraction << 13;
  float result;
  memcpy(&result, &bits, sizeof result);
  return result;
}

#endif
