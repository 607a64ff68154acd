// One direction of a convolution. Output `o` and tap `t` meet the image at
// o * stride + t * dilation - padding.

typedef struct { long size, taps, padding, stride, dilation, outputs; } Axis;
