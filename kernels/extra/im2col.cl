// Unfolds images into matrices, with a line for each channel and tap and a position for each patch.
// It writes `patches` patches from `first_patch` on, and `flip` reverses the taps.
//
// Parameters and launch: those of each_position.cl, over the lines of all the images' matrices.

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void im2col(AXIS_ARGUMENTS(y), AXIS_ARGUMENTS(x), int flip, long first_patch, long patches,
            const __global element* image, long image_offset, __global element* columns, long columns_offset, long ld) {
  const long line = own_line(patches), taps = y_taps * x_taps;
  const long tap = flip ? taps - 1 - line % taps : line % taps;
  const long top = tap / x_taps * y_dilation - y_padding, left = tap % x_taps * x_dilation - x_padding;
  image += image_offset + line / taps * y_size * x_size;
  columns += columns_offset + line * ld;

  // Stepping the patch's coordinates saves a division for each element.
  const long first = first_patch + own_run(patches) + get_local_id(0), rows_ahead = ITEMS / x_outputs;
  long row = first / x_outputs, col = first % x_outputs;
  EACH_POSITION(patch, patches) {
    const long y = row * y_stride + top, x = col * x_stride + left;
    store(columns, patch, y >= 0 && y < y_size && x >= 0 && x < x_size ? load(image, y * x_size + x) : ZERO);
    row += rows_ahead;
    col += ITEMS - rows_ahead * x_outputs;
    if (col >= x_outputs) {
      col -= x_outputs;
      row++;
    }
  }
}
