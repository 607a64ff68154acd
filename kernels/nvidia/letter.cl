// How one group sends another a number through global memory, with no fence.

#define WORDS (ELEMENT_BYTES / 4)

// st.relaxed and ld.relaxed: each word of 64 bits moves whole, and past the first-level cache.
INLINE void store_relaxed(__global ulong* to, ulong word) {
  __asm__ volatile("st.relaxed.gpu.global.u64 [%0], %1;" :: "l"(to), "l"(word) : "memory");
}

INLINE void store_relaxed_pair(__global ulong* to, ulong first, ulong second) {
  __asm__ volatile("st.relaxed.gpu.global.v2.u64 [%0], {%1, %2};" :: "l"(to), "l"(first), "l"(second) : "memory");
}

INLINE ulong load_relaxed(const __global ulong* from) {
  ulong word;
  __asm__ volatile("ld.relaxed.gpu.global.u64 %0, [%1];" : "=l"(word) : "l"(from) : "memory");
  return word;
}

INLINE ulong2 load_relaxed_pair(const __global ulong* from) {
  ulong first, second;
  __asm__ volatile("ld.relaxed.gpu.global.v2.u64 {%0, %1}, [%2];" : "=l"(first), "=l"(second) : "l"(from) : "memory");
  return (ulong2)(first, second);
}

// Each word has 32 bits of a number, a note of 24 and the step's stamp of 8. So a letter shows by itself that it has
// arrived, which saves the two fences around a flag.
typedef struct { ulong words[WORDS]; } Letter;

typedef union {
  number value;
  uint parts[WORDS];
} Bits;

INLINE ulong tag_of(int step, uint note) { return (ulong)(note << 8 | (step + 1)) << 32; }

INLINE void store_letter(__global Letter* to, ulong tag, number value) {
  const Bits bits = {value};
  if (WORDS == 1) store_relaxed(to->words, tag | bits.parts[0]);
  UNROLL for (int i = 1; i < WORDS; i += 2) store_relaxed_pair(to->words + i - 1, tag | bits.parts[i - 1], tag | bits.parts[i]);
}

INLINE void post(__global Letter* to, int step, number value, uint note) { store_letter(to, tag_of(step, note), value); }

// What lies there now, which may be a mix of two letters.
INLINE Letter peek(const __global Letter* from) {
  Letter letter;
  if (WORDS == 1) letter.words[0] = load_relaxed(from->words);
  UNROLL for (int i = 1; i < WORDS; i += 2) {
    const ulong2 pair = load_relaxed_pair(from->words + i - 1);
    letter.words[i - 1] = pair.x;
    letter.words[i] = pair.y;
  }
  return letter;
}

// Whether all of it is from this step.
INLINE bool is_stamped(Letter letter, int step) {
  bool is_whole = true;
  UNROLL for (int i = 0; i < WORDS; i++) is_whole &= ((uint)(letter.words[i] >> 32) & 255) == (uint)step + 1;
  return is_whole;
}

INLINE uint note_of(Letter letter) { return letter.words[0] >> 40; }

INLINE number value_of(Letter letter) {
  Bits bits;
  UNROLL for (int i = 0; i < WORDS; i++) bits.parts[i] = letter.words[i];
  return bits.value;
}

INLINE number receive(const __global Letter* from, int step) {
  Letter letter;
  do letter = peek(from);
  while (!is_stamped(letter, step));
  return value_of(letter);
}
