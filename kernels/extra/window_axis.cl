// One direction of a convolution. Output `o` and tap `t` meet the image at
// o * stride + t * dilation - padding.

#define AXIS_ARGUMENTS(v) long v##_size, long v##_taps, long v##_padding, long v##_stride, long v##_dilation, long v##_outputs
