// Unfolds images into matrices, with a line for each channel and tap and a position for each patch.
// It writes `patches` patches from `first_patch` on, and `flip` reverses the taps.
//
// Parameters and launch: those of each_position.cl, over the lines of all the images' matrices.

#include "common/each_position.cl"
#include "common/window_axis.cl"

typedef struct {
  Axis down, across;
  long flip, first_patch, patches, image_offset;
  DensePlace columns;
} Given;

__kernel __attribute__((reqd_work_group_size(ITEMS, 1, 1)))
void im2col(Given given, const __global element* image, __global element* columns) {
  const Axis down = given.down, across = given.across;
  const long line = own_line(given.patches), taps = down.taps * across.taps;
  const long tap = given.flip ? taps - 1 - line % taps : line % taps;
  const long top = tap / across.taps * down.dilation - down.padding, left = tap % across.taps * across.dilation - across.padding;
  image += given.image_offset + line / taps * down.size * across.size;
  columns += given.columns.offset + line * given.columns.ld;

  // Stepping the patch's coordinates saves a division for each element.
  const long first = given.first_patch + own_run(given.patches) + get_local_id(0), rows_ahead = ITEMS / across.outputs;
  long row = first / across.outputs, col = first % across.outputs;
  EACH_POSITION(patch, given.patches) {
    const long y = row * down.stride + top, x = col * across.stride + left;
    store(columns, patch, y >= 0 && y < down.size && x >= 0 && x < across.size ? load(image, y * across.size + x) : ZERO);
    row += rows_ahead;
    col += ITEMS - rows_ahead * across.outputs;
    if (col >= across.outputs) {
      col -= across.outputs;
      row++;
    }
  }
}
