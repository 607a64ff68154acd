// One wrapper per PTX instruction that moves or multiplies numbers. Needs compute capability 8.0.
//
// SM  the compute capability times ten
//
// A `uint` address is a byte address in local ("shared") memory.

INLINE uint shared_address(const __local void* pointer) { return (uint)(size_t)pointer; }

// add: steps a pointer. The optimiser would turn a chain of plain steps into longer sums.
INLINE const __global element* advanced(const __global element* pointer, long bytes) {
  __asm__ volatile("add.s64 %0, %0, %1;" : "+l"(pointer) : "l"(bytes));
  return pointer;
}

// cp.async: if `wanted`, starts a copy of 4, 8 or 16 bytes from global to local memory. Unless
// `readable`, it writes zeros and leaves `from` alone. Only 16-byte copies can bypass the L1 cache.
#define COPY_ASYNC(cache_and_operands) \
  __asm__ volatile("{ .reg .pred wanted, blank; setp.ne.b32 wanted, %2, 0; setp.eq.b32 blank, %3, 0;" \
                   "  @wanted cp.async." cache_and_operands ", blank; }" \
                   :: "r"(to), "l"(from), "r"((int)wanted), "r"((int)readable) : "memory")

INLINE void copy_async(int bytes, uint to, const __global element* from, bool wanted, bool readable) {
  if (bytes == 16) COPY_ASYNC("cg.shared.global [%0], [%1], 16");
  else if (bytes == 8) COPY_ASYNC("ca.shared.global [%0], [%1], 8");
  else COPY_ASYNC("ca.shared.global [%0], [%1], 4");
}

// cp.async.commit_group: closes the batch of copies that this item has started.
INLINE void commit_copies(void) { __asm__ volatile("cp.async.commit_group;" ::: "memory"); }

// cp.async.wait_group: waits for all of this item's batches but the newest `pending`, a constant.
#define AWAIT_COPIES(pending) __asm__ volatile("cp.async.wait_group %0;" :: "n"(pending) : "memory")

// %nsmid: about the number of the card's multiprocessors.
INLINE uint multiprocessors(void) {
  uint count;
  __asm__("mov.u32 %0, %%nsmid;" : "=r"(count));
  return count;
}

#if IS_HALF
// ld.global.u16: one half if `readable`, and otherwise zero.
INLINE uint load_half_bits(const __global element* from, bool readable) {
  uint bits;
  __asm__ volatile("{ .reg .pred readable; setp.ne.b32 readable, %2, 0; mov.b32 %0, 0; @readable ld.global.u16 %0, [%1]; }"
                   : "=r"(bits) : "l"(from), "r"((int)readable));
  return bits;
}

// ld.global.v4 and st.global.v4: eight halves, if `wanted`.
INLINE uint4 load_run_or(const __global uint4* from, bool wanted, uint4 otherwise) {
  uint x = otherwise.x, y = otherwise.y, z = otherwise.z, w = otherwise.w;
  __asm__ volatile("{ .reg .pred p; setp.ne.b32 p, %5, 0; @p ld.global.v4.b32 {%0, %1, %2, %3}, [%4]; }"
                   : "+r"(x), "+r"(y), "+r"(z), "+r"(w) : "l"(from), "r"((int)wanted));
  return (uint4)(x, y, z, w);
}

// A load that is skipped gives negative zeros.
INLINE uint4 load_run_if(const __global uint4* from, bool wanted) { return load_run_or(from, wanted, 0x80008000); }

INLINE void store_run_if(__global uint4* to, bool wanted, uint4 run) {
  __asm__ volatile("{ .reg .pred p; setp.ne.b32 p, %5, 0; @p st.global.v4.b32 [%4], {%0, %1, %2, %3}; }"
                   :: "r"(run.x), "r"(run.y), "r"(run.z), "r"(run.w), "l"(to), "r"((int)wanted));
}

// st.shared.u16: one half.
INLINE void store_half_bits(uint to, uint bits) { __asm__ volatile("st.shared.u16 [%0], %1;" :: "r"(to), "r"(bits) : "memory"); }

// ldmatrix: four 8 x 8 matrices across a warp. Lanes 8i to 8i + 7 give the addresses of matrix i's
// lines. Lane q of quad g gets entries 2q and 2q + 1 of line g, or if `transposed`, entry g of those lines.
#define LOAD_MATRICES(variant) \
  __asm__ volatile("ldmatrix.sync.aligned.m8n8.x4" variant ".shared.b16 {%0, %1, %2, %3}, [%4];" \
                   : "=r"(x), "=r"(y), "=r"(z), "=r"(w) : "r"(at))

INLINE uint4 load_matrices(uint at, bool transposed) {
  uint x, y, z, w;
  if (transposed) LOAD_MATRICES(".trans");
  else LOAD_MATRICES("");
  return (uint4)(x, y, z, w);
}

// cvt: two halves in one word, to floats and back, rounded to nearest.
INLINE float2 from_halves(uint pair) {
  float x, y;
  __asm__("{ .reg .b16 x, y; mov.b32 {x, y}, %2; cvt.f32.f16 %0, x; cvt.f32.f16 %1, y; }" : "=f"(x), "=f"(y) : "r"(pair));
  return (float2)(x, y);
}

INLINE uint to_halves(float2 values) {
  uint pair;
  __asm__("cvt.rn.f16x2.f32 %0, %2, %1;" : "=r"(pair) : "f"(values.x), "f"(values.y));
  return pair;
}

INLINE float8 from_run(uint4 run) { return (float8)(from_halves(run.x), from_halves(run.y), from_halves(run.z), from_halves(run.w)); }
INLINE uint4 to_run(float8 x) { return (uint4)(to_halves(x.s01), to_halves(x.s23), to_halves(x.s45), to_halves(x.s67)); }

// mma.sync: C (16 x 8) + A (16 x 16) B (16 x 8) across a warp, with halves summed in single precision.
// A is the 8 x 8 matrices of its top left, bottom left, top right and bottom right. C is as in mma_16x8x4.
INLINE float4 mma_16x8x16(uint4 a, uint2 b, float4 c) {
  float c0 = c.s0, c1 = c.s1, c2 = c.s2, c3 = c.s3;
  __asm__ volatile("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                   : "+f"(c0), "+f"(c1), "+f"(c2), "+f"(c3) : "r"(a.s0), "r"(a.s1), "r"(a.s2), "r"(a.s3), "r"(b.s0), "r"(b.s1));
  return (float4)(c0, c1, c2, c3);
}
#else
// ld.shared: one element. Volatile, so that the compiler keeps it ahead of its use.
INLINE element load_shared(uint at) {
#if PRECISION == 32
  float x;
  __asm__ volatile("ld.shared.f32 %0, [%1];" : "=f"(x) : "r"(at));
  return x;
#elif PRECISION == 64
  double x;
  __asm__ volatile("ld.shared.f64 %0, [%1];" : "=d"(x) : "r"(at));
  return x;
#elif PRECISION == 3232
  float x, y;
  __asm__ volatile("ld.shared.v2.f32 {%0, %1}, [%2];" : "=f"(x), "=f"(y) : "r"(at));
  return (float2)(x, y);
#else
  double x, y;
  // Loaded apart, the parts can land in the register pairs that the tensor cores need.
  __asm__ volatile("ld.volatile.shared.f64 %0, [%2]; ld.volatile.shared.f64 %1, [%2 + 8];" : "=d"(x), "=d"(y) : "r"(at));
  return (double2)(x, y);
#endif
}
#endif

// ld.shared.v4: four adjacent floats, aligned to 16 bytes.
INLINE float4 load_shared_floats(uint at) {
  float x, y, z, w;
  __asm__ volatile("ld.shared.v4.f32 {%0, %1, %2, %3}, [%4];" : "=f"(x), "=f"(y), "=f"(z), "=f"(w) : "r"(at));
  return (float4)(x, y, z, w);
}

#if DOUBLE_SUMS
// mma.sync: C (16 x 8) + A (16 x 4) B (4 x 8) across a warp, in full IEEE double precision.
// Lane q of quad g holds A(g, q) and A(g + 8, q); B(q, g); and C(g, 2q), C(g, 2q + 1),
// C(g + 8, 2q) and C(g + 8, 2q + 1).
INLINE double4 mma_16x8x4(double a_top, double a_bottom, double b, double4 c) {
  double c0 = c.s0, c1 = c.s1, c2 = c.s2, c3 = c.s3;
#if SM >= 90
  __asm__ volatile("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
#else
  __asm__ volatile("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0, %1}, {%4}, {%6}, {%0, %1};"
                   "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%2, %3}, {%5}, {%6}, {%2, %3};"
#endif
                   : "+d"(c0), "+d"(c1), "+d"(c2), "+d"(c3) : "d"(a_top), "d"(a_bottom), "d"(b));
  return (double4)(c0, c1, c2, c3);
}
#endif
