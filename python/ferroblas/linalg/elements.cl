// ELEMENT is an unsigned type of the element's size, so these kernels build on a device that lacks the precision.

// Each axis is a length and a stride, and the last axis comes first.
long position(long index, __global const long2* axes, int axis_count) {
  long sum = 0;
  for (int axis = 0; axis < axis_count; ++axis) {
    sum += index % axes[axis].x * axes[axis].y;
    index /= axes[axis].x;
  }
  return sum;
}

// Writes the elements in C order. Those past the width, or outside the given diagonals, are not read and become 0.
__kernel void gather(long size, __global const ELEMENT* source, long offset, __global const long2* axes, int axis_count,
                     __global ELEMENT* target, long width, long lowest_diagonal, long highest_diagonal) {
  const long index = get_global_id(0);
  if (index >= size) return;
  const long column = index % axes[0].x, diagonal = column - index / axes[0].x % axes[1].x;
  ELEMENT value = 0;
  if (column < width && lowest_diagonal <= diagonal && diagonal <= highest_diagonal) {
    value = source[offset + position(index, axes, axis_count)];
  }
  target[index] = value;
}

#ifdef EXPONENT_BITS
__kernel void find_non_finite(long size, __global const ELEMENT* source, long offset, __global const long2* axes,
                              int axis_count, __global int* found) {
  const long index = get_global_id(0);
  if (index >= size) return;
  if ((source[offset + position(index, axes, axis_count)] & EXPONENT_BITS) == EXPONENT_BITS) atomic_or(found, 1);
}
#endif
