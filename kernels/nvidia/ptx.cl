// One wrapper per PTX instruction. Needs compute capability 8.0.
//
// SM  the compute capability times ten
//
// A `uint` address is a byte address in local ("shared") memory.

INLINE uint shared_address(const __local void* pointer) { return (uint)(size_t)pointer; }

// %tid: the item's index in its group. Each use reads it afresh; otherwise the compiler computes the
// epilogue's addresses before the main loop and spills them.
INLINE uint item_id(void) {
  uint id;
  __asm__ volatile("mov.u32 %0, %%tid.x;" : "=r"(id));
  return id;
}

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

// ld.shared.v4: four adjacent floats, aligned to 16 bytes.
INLINE float4 load_shared_floats(uint at) {
  float x, y, z, w;
  __asm__ volatile("ld.shared.v4.f32 {%0, %1, %2, %3}, [%4];" : "=f"(x), "=f"(y), "=f"(z), "=f"(w) : "r"(at));
  return (float4)(x, y, z, w);
}

// ld.acquire: reads a counter. What its writer stored before it is visible afterwards.
INLINE uint load_acquire(const __global uint* counter) {
  uint value;
  __asm__ volatile("ld.acquire.gpu.global.u32 %0, [%1];" : "=r"(value) : "l"(counter) : "memory");
  return value;
}

// st.release: writes a counter after all stores that a barrier has ordered before this one.
INLINE void store_release(__global uint* counter, uint value) {
  __asm__ volatile("st.release.gpu.global.u32 [%0], %1;" :: "l"(counter), "r"(value) : "memory");
}

// atom.inc: returns the counter and adds one to it, wrapping to 0 after `last`.
INLINE uint take_ticket(__global uint* counter, uint last) {
  uint ticket;
  __asm__ volatile("atom.global.inc.u32 %0, [%1], %2;" : "=r"(ticket) : "l"(counter), "r"(last) : "memory");
  return ticket;
}

#if DOUBLE_SUMS
// shfl.sync.idx: the value held by lane `source` of this lane's quad of four.
INLINE double from_quad_lane(double x, int source) {
  double y;
  __asm__ volatile("{ .reg .b32 low, high; mov.b64 {low, high}, %1;"
                   "  shfl.sync.idx.b32 low, low, %2, 0x1c1f, -1;"
                   "  shfl.sync.idx.b32 high, high, %2, 0x1c1f, -1;"
                   "  mov.b64 %0, {low, high}; }" : "=d"(y) : "d"(x), "r"(source));
  return y;
}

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
