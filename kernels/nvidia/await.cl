// How groups order their work, through counters in global memory. Needs compute capability 7.0.

// %tid: the item's index in its group. Each use reads it afresh; otherwise the compiler computes the
// epilogue's addresses before the main loop and spills them.
INLINE uint item_id(void) {
  uint id;
  __asm__ volatile("mov.u32 %0, %%tid.x;" : "=r"(id));
  return id;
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

// red.release: adds one to a counter, in the same way.
INLINE void add_one_release(__global uint* counter) {
  __asm__ volatile("red.release.gpu.global.add.u32 [%0], 1;" :: "l"(counter) : "memory");
}

// bar.arrive and bar.sync: some of a group's warps, `items` in all, meet at barrier 0 to 15. Those that only arrive go on.
// `index` must be a constant, except in `wait_at`.
INLINE void arrive_at(uint index, uint items) { __asm__ volatile("bar.arrive %0, %1;" :: "i"(index), "r"(items) : "memory"); }

// An index in a register makes the kernel take all 16 barriers, and then only four groups fit on a multiprocessor.
INLINE void wait_at(uint index, uint items) { __asm__ volatile("bar.sync %0, %1;" :: "r"(index), "r"(items) : "memory"); }

INLINE void wait_at_if(uint index, uint items, bool waits) {
  __asm__ volatile("{ .reg .pred p; setp.ne.b32 p, %2, 0; @p bar.sync %0, %1; }" :: "i"(index), "r"(items), "r"((int)waits) : "memory");
}

// atom.inc: returns the counter and adds one to it, wrapping to 0 after `last`. It acquires and releases.
INLINE uint take_ticket(__global uint* counter, uint last) {
  uint ticket;
  __asm__ volatile("atom.acq_rel.gpu.global.inc.u32 %0, [%1], %2;" : "=r"(ticket) : "l"(counter), "r"(last) : "memory");
  return ticket;
}

// Waits until a counter is past `known`, and returns it. What was stored before it was raised is
// then visible to the whole group. `notice` may be used again after the next barrier.
INLINE uint await_count(const __global uint* counter, uint known, __local uint* notice) {
  if (item_id() == 0) {
    uint now;
    do now = load_acquire(counter);
    while (now <= known);
    *notice = now;
  }
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  return *notice;
}

// The same for the lesser of two counters. Two items read them side by side.
INLINE uint await_counts(const __global uint* one, const __global uint* other, uint known, __local uint notices[2]) {
  if (item_id() < 2) {
    uint now;
    do now = load_acquire(item_id() ? other : one);
    while (now <= known);
    notices[item_id()] = now;
  }
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  return min(notices[0], notices[1]);
}

// Whether this is the last of `count` groups to get here. If so, it sees what the others stored
// before, and the counter is 0 again.
INLINE bool arrives_last(__global uint* counter, uint count, __local uint* notice) {
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  if (item_id() == 0) *notice = take_ticket(counter, count - 1);
  barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
  return *notice == count - 1;
}
