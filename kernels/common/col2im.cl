// Adds to each pixel every element that im2col.cl would have copied from it.
//
// Parameters and launch: those of each_position.cl, with a line for each channel.

#include "common/each_position.cl"
#include "common/window_axis.cl"

// The output at which a tap meets `at`, or -1.
INLINE long output_at(long at, long stride, long outputs) {
  if (at < 0) return -1;
  const long output = stride == 1 ? at : at / stride;
  return output * stride == at && output < outputs ? output : -1;
}

typedef struct {
  Axis down, across;
  long flip, columns_offset, image_offset;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void col2im(Given given, const __global element* columns, __global element* image) {
  const Axis down = given.down, across = given.across;
  const long pixels = down.size * across.size, channel = own_line(pixels);
  const long taps = down.taps * across.taps, patches = down.outputs * across.outputs;
  image += given.image_offset + channel * pixels;
  columns += given.columns_offset + channel * taps * patches;
  EACH_POSITION(pixel, pixels) {
    const long y = pixel / across.size, x = pixel - y * across.size;
    number sum = load(image, pixel);
    for (long i = 0; i < down.taps; i++) {
      const long row = output_at(y + down.padding - i * down.dilation, down.stride, down.outputs);
      for (long j = 0; j < (row < 0 ? 0 : across.taps); j++) {
        const long col = output_at(x + across.padding - j * across.dilation, across.stride, across.outputs);
        const long tap = given.flip ? taps - 1 - (i * across.taps + j) : i * across.taps + j;
        if (col >= 0) sum += load(columns, tap * patches + row * across.outputs + col);
      }
    }
    store(image, pixel, sum);
  }
}
