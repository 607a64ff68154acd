// A run: WIDTH adjacent elements, which move as one vector wherever they are aligned for that.
//
// WIDTH  1, 2 or 4, and at most 16 bytes of numbers

#if WIDTH * PARTS == 1
#define RUN_OF(name) name
#elif WIDTH * PARTS == 2
#define RUN_OF(name) PASTE(name, 2)
#else
#define RUN_OF(name) PASTE(name, 4)
#endif

typedef RUN_OF(REAL) run_reals;
typedef union { run_reals all; real each[WIDTH * PARTS]; } Run;

INLINE number number_at(Run run, int i) { return from_parts(run.each[i * PARTS], run.each[i * PARTS + PARTS - 1]); }

INLINE void set_number(Run* run, int i, number x) {
  run->each[i * PARTS + PARTS - 1] = imaginary_part(x);
  run->each[i * PARTS] = real_part(x);
}

// A run that may still be on its way from memory. Any arithmetic on it would wait for the load, so that is left to `to_run`.
#if IS_HALF
typedef RUN_OF(ushort) half_bits;
#if WIDTH == 4
typedef uint2 words;
#elif WIDTH == 2
typedef uint words;
#else
typedef ushort words;
#endif
#define WORDS ((WIDTH + 1) / 2)

// A vector load fills `low`. Single loads put even elements there, and odd ones in `high`.
typedef struct {
  union { words all; uint each[WORDS]; } low, high;
} Fetched;

INLINE Fetched no_elements(void) {
  Fetched run;
  UNROLL for (int i = 0; i < WORDS; i++) run.low.each[i] = run.high.each[i] = 0;
  return run;
}

INLINE void read_vector(Fetched* run, const __global element* from) { run->low.all = *(const __global words*)from; }

INLINE void read_element(Fetched* run, int i, const __global element* from) {
  const uint bits = ((const __global ushort*)from)[i];
  if (i % 2) run->high.each[i / 2] = bits;
  else run->low.each[i / 2] = bits;
}

INLINE Run to_run(Fetched fetched, bool conjugate) {
  const half_bits bits = RUN_OF(as_ushort)((words)(fetched.low.all | fetched.high.all << (WIDTH > 1 ? 16 : 0)));
  const Run run = {RUN_OF(vload_half)(0, (const half*)&bits)};
  return run;
}

INLINE void write_vector(__global element* to, Run run) {
  half_bits bits;
  PASTE(RUN_OF(vstore_half), _rte)(run.all, 0, (half*)&bits);
  *(__global half_bits*)to = bits;
}
#else
typedef Run Fetched;

INLINE Fetched no_elements(void) {
  const Run run = {(run_reals)0};
  return run;
}

INLINE void read_vector(Fetched* run, const __global element* from) { run->all = *(const __global run_reals*)from; }
INLINE void read_element(Fetched* run, int i, const __global element* from) { set_number(run, i, from[i]); }

INLINE Run to_run(Fetched run, bool conjugate) {
  UNROLL for (int i = 0; i < WIDTH; i++) set_number(&run, i, conjugate_if(conjugate, number_at(run, i)));
  return run;
}

INLINE void write_vector(__global element* to, Run run) { *(__global run_reals*)to = run.all; }
#endif

// Whether every line of a matrix starts on a whole run. A buffer over the host's memory need not, even at offset 0.
INLINE bool is_aligned(const __global element* start, long ld) {
  return WIDTH == 1 || (((uint)(size_t)start / ELEMENT_BYTES | (uint)ld) & (WIDTH - 1)) == 0;
}

// Reads elements `first` to `end - 1` of a run, and gives zeros for the others.
INLINE Fetched read_run(const __global element* from, int first, int end, bool aligned) {
  Fetched run = no_elements();
  if (aligned && first <= 0 && end >= WIDTH) {
    read_vector(&run, from);
  } else if (WIDTH > 1) {
    UNROLL for (int i = 0; i < WIDTH; i++) {
      if (i >= first && i < end) read_element(&run, i, from);
    }
  }
  return run;
}

INLINE void write_run(__global element* to, int first, int end, bool aligned, Run run) {
  if (aligned && first <= 0 && end >= WIDTH) {
    write_vector(to, run);
  } else if (WIDTH > 1) {
    UNROLL for (int i = 0; i < WIDTH; i++) {
      if (i >= first && i < end) store(to, i, number_at(run, i));
    }
  }
}
