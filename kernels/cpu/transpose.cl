// Transposes a square of LANES x LANES numbers in registers.

#include "common/lanes.cl"

// Each round of dealing even and odd lanes apart moves one bit from the lane's index to the vector's.
INLINE void transpose_square(Lanes* square) {
  UNROLL for (int round = 1; round < LANES; round *= 2) {
    Lanes dealt[LANES];
    UNROLL for (int i = 0; i < LANES / 2; i++) {
      dealt[i].re = (reals)(square[2 * i].re.even, square[2 * i + 1].re.even);
      dealt[i + LANES / 2].re = (reals)(square[2 * i].re.odd, square[2 * i + 1].re.odd);
#if IS_COMPLEX
      dealt[i].im = (reals)(square[2 * i].im.even, square[2 * i + 1].im.even);
      dealt[i + LANES / 2].im = (reals)(square[2 * i].im.odd, square[2 * i + 1].im.odd);
#endif
    }
    UNROLL for (int i = 0; i < LANES; i++) square[i] = dealt[i];
  }
}
