// Adds to each pixel every element that im2col.cl would have copied from it.
//
// Parameters and launch: those of each_position.cl, with a line for each channel.

// The output at which a tap meets `at`, or -1.
INLINE long output_at(long at, long stride, long outputs) {
  if (at < 0) return -1;
  const long output = stride == 1 ? at : at / stride;
  return output * stride == at && output < outputs ? output : -1;
}

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void col2im(AXIS_ARGUMENTS(y), AXIS_ARGUMENTS(x), int flip, const __global element* columns, long columns_offset,
            __global element* image, long image_offset) {
  const long pixels = y_size * x_size, channel = own_line(pixels), taps = y_taps * x_taps, patches = y_outputs * x_outputs;
  image += image_offset + channel * pixels;
  columns += columns_offset + channel * taps * patches;
  EACH_POSITION(pixel, pixels) {
    const long y = pixel / x_size, x = pixel - y * x_size;
    number sum = load(image, pixel);
    for (long i = 0; i < y_taps; i++) {
      const long row = output_at(y + y_padding - i * y_dilation, y_stride, y_outputs);
      for (long j = 0; j < (row < 0 ? 0 : x_taps); j++) {
        const long col = output_at(x + x_padding - j * x_dilation, x_stride, x_outputs);
        const long tap = flip ? taps - 1 - (i * x_taps + j) : i * x_taps + j;
        if (col >= 0) sum += load(columns, tap * patches + row * x_outputs + col);
      }
    }
    store(image, pixel, sum);
  }
}
