// Where the elements of an operand's panel lie within a stage. The parameters are those of tile.cl.

// Tensor cores read either orientation. The plain multiplier wants the outer index contiguous,
// so its copies transpose, an element at a time.
#define STAGED_ALONG_K(along_k) ((along_k) && (DOUBLE_SUMS || IS_HALF))
#define PIECE(along_k) (ALIGNED && (DOUBLE_SUMS || IS_HALF || !(along_k)) ? 16 / ELEMENT_BYTES : 1)

// Padding can halve the speed of copies. Floats need few of those, and would lose more to a swizzle's instructions.
#define SWIZZLED (IS_HALF ? ALIGNED : ELEMENT_BYTES / PARTS == 8)
#define PIPELINE_ALIGNMENT (WARP_GROUPS ? 1024 : 128)

#if SWIZZLED
// A panel is cut into strips, whose lines hold at most 128 bytes.
#define STRIP_WIDTH(along_k, extent) min((uint)((along_k) ? DEPTH : (extent)), 128u / ELEMENT_BYTES)
#define LINE_BYTES(along_k, extent) (ELEMENT_BYTES * STRIP_WIDTH(along_k, extent))
#define PANEL_BYTES(along_k, extent) (ELEMENT_BYTES * DEPTH * (extent))
// The bytes that the lanes of a warp take from one line at a time.
#define RUN_BYTES(along_k) (IS_HALF ? 16 : (along_k) ? 4 * ELEMENT_BYTES : 32)

// The address bits that are flipped `bytes` into a panel, so that lines which are read together lie on different banks.
INLINE uint swizzle_of(bool along_k, uint extent, uint bytes) {
  return bytes / 128 * RUN_BYTES(along_k) & (LINE_BYTES(along_k, extent) - 1);
}

INLINE uint offset_in_strips(bool along_k, uint extent, uint outer, uint k) {
  const uint width = STRIP_WIDTH(along_k, extent), position = along_k ? k : outer;
  const uint line = position / width * (along_k ? extent : DEPTH) + (along_k ? outer : k);
  const uint plain = ELEMENT_BYTES * (line * width + position % width);
  return plain ^ swizzle_of(along_k, extent, plain);
}

// Each branch divides by constants, even if the mode is open.
INLINE uint staged_offset(bool along_k, uint extent, uint outer, uint k) {
  return along_k ? offset_in_strips(true, extent, outer, k) : offset_in_strips(false, extent, outer, k);
}

// Moves an address on by `outer` and `k`, which must share no bits with the indices that `at` stands for.
INLINE uint moved(uint at, bool along_k, uint extent, uint outer, uint k) {
  const uint by = staged_offset(along_k, extent, outer, k), within = by & (LINE_BYTES(along_k, extent) - 1);
  return (at ^ within) + (by - within);
}
#else
// Byte strides within a staged panel. The padding puts the lanes of a warp on different banks.
#define OUTER_STRIDE(along_k) ((STAGED_ALONG_K(along_k) ? DEPTH + (IS_HALF ? 8 : 4) : 1) * ELEMENT_BYTES)
#define K_STRIDE(along_k, extent) \
  (STAGED_ALONG_K(along_k) ? ELEMENT_BYTES : (extent) * ELEMENT_BYTES + (DOUBLE_SUMS ? 32 : 16))
#define LINES_BYTES(along_k, extent) \
  (STAGED_ALONG_K(along_k) ? (extent) * OUTER_STRIDE(along_k) : DEPTH * K_STRIDE(along_k, extent))
#define PANEL_BYTES(along_k, extent) \
  ((along_k) == EITHER ? LARGER(LINES_BYTES(0, extent), LINES_BYTES(1, extent)) : LINES_BYTES(along_k, extent))
#define LINE_BYTES(along_k, extent) ((along_k) ? OUTER_STRIDE(true) : K_STRIDE(false, extent))

INLINE uint swizzle_of(bool along_k, uint extent, uint bytes) { return 0; }

INLINE uint staged_offset(bool along_k, int extent, int outer, int k) {
  return outer * OUTER_STRIDE(along_k) + k * K_STRIDE(along_k, extent);
}

INLINE uint moved(uint at, bool along_k, int extent, int outer, int k) { return at + staged_offset(along_k, extent, outer, k); }
#endif
