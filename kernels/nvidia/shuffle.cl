// How the lanes of a warp read each other's values. All of them must take part.

// shfl.sync.idx: the value held by lane `source` of this lane's run of `width` lanes.
INLINE uint shuffle_bits(uint x, int source, int width) {
  __asm__ volatile("shfl.sync.idx.b32 %0, %0, %1, %2, -1;" : "+r"(x) : "r"(source), "r"((32 - width) << 8 | 31));
  return x;
}

INLINE long shuffle_long(long x, int source, int width) {
  return as_long((uint2)(shuffle_bits(as_uint2(x).x, source, width), shuffle_bits(as_uint2(x).y, source, width)));
}

INLINE real shuffle_real(real x, int source, int width) {
#if REAL_MAX_EXPONENT == 127
  return as_float(shuffle_bits(as_uint(x), source, width));
#else
  return as_double(shuffle_long(as_long(x), source, width));
#endif
}

INLINE number from_lane(number x, int source, int width) {
  const real re = shuffle_real(real_part(x), source, width);
  return from_parts(re, IS_COMPLEX ? shuffle_real(imaginary_part(x), source, width) : 0);
}

// vote.sync.any: whether the condition holds in any lane.
INLINE bool in_any_lane(bool condition) {
  uint any = condition;
  __asm__ volatile("{ .reg .pred p; setp.ne.u32 p, %0, 0; vote.sync.any.pred p, p, -1; selp.u32 %0, 1, 0, p; }" : "+r"(any));
  return any;
}

// redux.sync: the largest and the smallest of the lanes' values.
INLINE uint warp_max(uint x) {
  __asm__ volatile("redux.sync.max.u32 %0, %0, -1;" : "+r"(x));
  return x;
}

INLINE uint warp_min(uint x) {
  __asm__ volatile("redux.sync.min.u32 %0, %0, -1;" : "+r"(x));
  return x;
}

// bar.warp.sync: orders the lanes' earlier loads and stores before their later ones.
INLINE void sync_warp(void) { __asm__ volatile("bar.warp.sync -1;" ::: "memory"); }
