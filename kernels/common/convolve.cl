// A convolution that is summed straight from its images, for filters too large to unfold a few patches of.
// The results have a line for each image and filter, and a position for each patch.
//
// Parameters and launch: those of each_position.cl, over the lines of the results.

#include "common/each_position.cl"
#include "common/window_axis.cl"

typedef struct {
  Axis down, across;
  long flip, channels, filters, images_offset, filters_offset;
  DensePlace results;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void convolve(Given given, const __global element* images, const __global element* filters, __global element* results) {
  const Axis down = given.down, across = given.across;
  const long patches = down.outputs * across.outputs, line = own_line(patches);
  const long taps = down.taps * across.taps, pixels = down.size * across.size;
  images += given.images_offset + line / given.filters * given.channels * pixels;
  filters += given.filters_offset + line % given.filters * given.channels * taps;

  EACH_POSITION(patch, patches) {
    const long top = patch / across.outputs * down.stride - down.padding, left = patch % across.outputs * across.stride - across.padding;
    number sum = ZERO;
    for (long weight = 0; weight < taps; weight++) {
      const long tap = given.flip ? taps - 1 - weight : weight;
      const long y = top + tap / across.taps * down.dilation, x = left + tap % across.taps * across.dilation;
      const bool inside = y >= 0 && y < down.size && x >= 0 && x < across.size;
      // The padding is multiplied like any pixel, as it is in an unfolded image.
      for (long channel = 0; channel < given.channels; channel++)
        sum = mul_add(load(filters, channel * taps + weight), inside ? load(images, channel * pixels + y * across.size + x) : ZERO, sum);
    }
    store(results, given.results.offset + line * given.results.ld + patch, sum);
  }
}
