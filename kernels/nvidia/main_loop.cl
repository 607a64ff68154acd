// sums += A B for one tile, with copies, fragment loads and products overlapped.
// Follows one of the multipliers, which supplies Fragments, Reader, SLICES and STEP_DEPTH.

#include "nvidia/feed.cl"
#include "nvidia/supply.cl"

#define STEPS (DEPTH / STEP_DEPTH)
// The stages that copies run ahead. Warp groups are still reading one stage when the next begins.
#define AHEAD (STAGES - 1 - WARP_GROUPS)
#define A_PASSES PASSES(A_ALONG_K, TILE_M)
#define B_PASSES PASSES(B_ALONG_K, TILE_N)
#define COPIES (A_PASSES + B_PASSES)
// A stage's copies are spread evenly between the slices that come before its barrier.
#define SLOTS ((STEPS - 1) * SLICES)
#define COPIES_PER_SLOT ((COPIES + SLOTS - 1) / SLOTS)
#define COPIES_BEFORE(slot) (((slot) * COPIES + SLOTS - 1) / SLOTS)

typedef struct { Feed a, b; } Feeds;

INLINE void start_copy(Feeds* feeds, int copy, uint stage, bool ragged, int depth) {
  if (copy < A_PASSES) feed_pass(&feeds->a, copy, A_PASSES, PIECE(A_ALONG_K) * ELEMENT_BYTES, stage, ragged, depth);
  else feed_pass(&feeds->b, copy - A_PASSES, B_PASSES, PIECE(B_ALONG_K) * ELEMENT_BYTES, stage, ragged, depth);
}

// Follows a stage's last copy.
INLINE void commit_stage(const Feeds* feeds, uint stage) {
#if HOLDS_PIECES
  store_held(&feeds->a, A_PASSES, stage);
  store_held(&feeds->b, B_PASSES, stage);
#else
  commit_copies();
#endif
}

INLINE void stop_feeds(Feeds* feeds) { feeds->a.passes = feeds->b.passes = 0; }

INLINE uint next_stage(uint stage) { return stage == (STAGES - 1) * STAGE_BYTES ? 0 : stage + STAGE_BYTES; }

// Afterwards the oldest stage in flight may be read, and the next one in turn overwritten.
INLINE void await_stage(void) {
  AWAIT_COPIES(AHEAD - 1);
#if WARP_GROUPS
  show_copies();
  AWAIT_PRODUCTS(STEPS - 1);
#endif
  barrier(CLK_LOCAL_MEM_FENCE);
}

// Adds k = first_k .. first_k + count - 1, using PIPELINE_BYTES of local memory at `pipeline`.
// Only the first stage can be ragged, which keeps that test out of the loop. So `count` must be a
// multiple of DEPTH unless the stages run `downwards`, from the last k.
INLINE void accumulate(Sums* sums, uint pipeline, Panel a, Panel b, Modes modes, long first_k, long count, bool downwards,
                       Supply supply) {
  const int stages = (ulong)(count + DEPTH - 1) / DEPTH;
  const long skipped = downwards ? (long)(stages - 1) * DEPTH : 0;
  const int k_step = downwards ? -DEPTH : DEPTH;
  Feeds feeds;
  feeds.a = make_feed(A_ALONG_K, modes.a.along_k, TILE_M, a, pipeline, first_k + skipped, k_step);
  feeds.b = make_feed(B_ALONG_K, modes.b.along_k, TILE_N, b, pipeline + A_PANEL_BYTES, first_k + skipped, k_step);

  NO_UNROLL for (int stage = 0; stage < AHEAD; stage++) {
    if (stage == stages) stop_feeds(&feeds);
    await_supply(&supply, stages - 1 - stage);
    UNROLL for (int copy = 0; copy < COPIES; copy++)
      start_copy(&feeds, copy, stage * STAGE_BYTES, downwards, stage == 0 ? count - skipped : DEPTH);
    commit_stage(&feeds, stage * STAGE_BYTES);
  }
  await_stage();

  const Reader reader = make_reader(own_warp_lane(), modes);
  uint reading = 0, writing = AHEAD * STAGE_BYTES;
  Fragments fragments[2];
  load_fragments(&fragments[0], &reader, pipeline, 0);

  NO_UNROLL for (int left = stages; left > 0; left--) {
    if (left <= AHEAD) stop_feeds(&feeds);
    await_supply(&supply, left - 1 - AHEAD);
    UNROLL for (int step = 0; step < STEPS; step++) {
      // The last step's fragments are already in registers, so the barrier comes before it.
      if (step == STEPS - 1) {
        commit_stage(&feeds, writing);
        await_stage();
        writing = WARP_GROUPS ? next_stage(writing) : reading;
        reading = next_stage(reading);
      }
      load_fragments(&fragments[(step + 1) % 2], &reader, pipeline + reading, (step + 1) % STEPS * STEP_DEPTH);
      UNROLL for (int slice = 0; slice < SLICES; slice++) {
        multiply_slice(sums, &fragments[step % 2], slice);
        const int slot = step * SLICES + slice;
        UNROLL for (int turn = 0; turn < COPIES_PER_SLOT; turn++) {
          const int copy = COPIES_BEFORE(slot) + turn;
          if (slot < SLOTS && copy < COPIES_BEFORE(slot + 1)) start_copy(&feeds, copy, writing, false, DEPTH);
        }
      }
    }
  }
#if WARP_GROUPS
  finish_products(sums);
#endif
}
