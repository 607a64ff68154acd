// Loads and stores that carry their own condition. With a branch around each, a load would wait for the one before it, and
// the compiler would take far longer.

#if PRECISION == 32 || PRECISION == 3232
#define PART_TYPE "f32"
#define PART_CLASS "f"
typedef float Part;
#else
#define PART_TYPE "f64"
#define PART_CLASS "d"
typedef double Part;
#endif
#define IF_BELOW(index, count, instruction) "{ .reg .pred p; setp.lt.u32 p, " index ", " count "; @p " instruction "; }"

// ld.global and st.global: one element, if `index` is below `count`. A load that is skipped gives zero.
INLINE number load_if_below(const __global element* from, uint index, uint count) {
  Part re = 0, im = 0;
#if IS_COMPLEX
  __asm__ volatile(IF_BELOW("%3", "%4", "ld.global.v2." PART_TYPE " {%0, %1}, [%2]")
                   : "+" PART_CLASS(re), "+" PART_CLASS(im) : "l"(from), "r"(index), "r"(count));
#else
  __asm__ volatile(IF_BELOW("%2", "%3", "ld.global." PART_TYPE " %0, [%1]") : "+" PART_CLASS(re) : "l"(from), "r"(index), "r"(count));
#endif
  return from_parts(re, im);
}

INLINE void store_if_below(__global element* to, uint index, uint count, number x) {
  const Part re = real_part(x);
#if IS_COMPLEX
  const Part im = imaginary_part(x);
  __asm__ volatile(IF_BELOW("%1", "%2", "st.global.v2." PART_TYPE " [%0], {%3, %4}")
                   :: "l"(to), "r"(index), "r"(count), PART_CLASS(re), PART_CLASS(im));
#else
  __asm__ volatile(IF_BELOW("%1", "%2", "st.global." PART_TYPE " [%0], %3") :: "l"(to), "r"(index), "r"(count), PART_CLASS(re));
#endif
}
