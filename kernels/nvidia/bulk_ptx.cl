// One wrapper per PTX instruction of the bulk copies, which move a box of a matrix into local memory by themselves, and
// of the barriers in local memory that they report to. Only compute capability 9.0 has the instructions that make a map.

#include "nvidia/ptx.cl"
#include "nvidia/warp_group_ptx.cl"

// The side of a box, in halves.
#define BOX 64
#define BOX_BYTES (BOX * BOX * 2)

// Tells a copy how a matrix lies in global memory.
typedef struct { uint words[32]; } __attribute__((aligned(128))) TensorMap;

#define REPLACE(field, operands) SM_90A "tensormap.replace.tile." field ".shared::cta.b1024." operands ";\n"

// tensormap.replace and tensormap.cp_fenceproxy: a whole warp makes the map of a matrix of halves in `draft`, and leaves
// it in `map`. Its boxes land swizzled, as warp groups read them, with zeros for what lies outside the matrix.
INLINE void make_map(__global TensorMap* map, __local TensorMap* draft, const __global element* matrix, long ld, uint length, uint lines) {
  draft->words[item_id() % 32] = 0;
  sync_warp();
  if (item_id() % 32 == 0) {
    __asm__ volatile(REPLACE("global_address", "b64 [%0], %1") REPLACE("rank", "b32 [%0], 1")
                     REPLACE("global_dim", "b32 [%0], 0, %3") REPLACE("global_dim", "b32 [%0], 1, %4")
                     REPLACE("global_stride", "b64 [%0], 0, %2")
                     REPLACE("box_dim", "b32 [%0], 0, 64") REPLACE("box_dim", "b32 [%0], 1, 64")
                     REPLACE("element_stride", "b32 [%0], 0, 1") REPLACE("element_stride", "b32 [%0], 1, 1")
                     REPLACE("elemtype", "b32 [%0], 6") REPLACE("interleave_layout", "b32 [%0], 0")
                     REPLACE("swizzle_mode", "b32 [%0], 3") REPLACE("fill_mode", "b32 [%0], 0")
                     :: "r"(shared_address(draft)), "l"(matrix), "l"(2 * ld), "r"(length), "r"(lines) : "memory");
  }
  sync_warp();
  __asm__ volatile(SM_90A "tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic.release.gpu.sync.aligned [%0], [%1], 128;\n"
                   SM_90A "fence.proxy.tensormap::generic.acquire.gpu [%0], 128;\n"
                   SM_90A "cp.async.bulk.commit_group;\n"
                   SM_90A "cp.async.bulk.wait_group.read 0;\n" :: "l"(map), "r"(shared_address(draft)) : "memory");
  sync_warp();
}

// cp.async.bulk.tensor: starts to copy the box from `position` of `line` on. Its bytes count towards the barrier `gate`.
INLINE void copy_box(uint to, const __global TensorMap* map, uint position, uint line, uint gate) {
  __asm__ volatile("cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [%0], [%1, {%2, %3}], [%4];"
                   :: "r"(to), "l"(map), "r"(position), "r"(line), "r"(gate) : "memory");
}

// mbarrier.init: each phase of the barrier ends after this many arrivals, and the bytes that they announce.
INLINE void make_gate(uint gate, uint arrivals) { __asm__ volatile("mbarrier.init.shared::cta.b64 [%0], %1;" :: "r"(gate), "r"(arrivals) : "memory"); }

// mbarrier.arrive: in the items for which `arrives` holds.
INLINE void arrive_at_gate(uint gate, bool arrives) {
  __asm__ volatile("{ .reg .pred p; setp.ne.b32 p, %1, 0; @p mbarrier.arrive.shared::cta.b64 _, [%0]; }" :: "r"(gate), "r"((int)arrives) : "memory");
}

INLINE void announce_bytes(uint gate, uint bytes) {
  __asm__ volatile("mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" :: "r"(gate), "r"(bytes) : "memory");
}

// mbarrier.try_wait: waits for the end of a phase, of which only the parity counts. Phase -1 has ended at the start.
INLINE void await_gate(uint gate, uint phase) {
  __asm__ volatile("{ .reg .pred p; AGAIN: mbarrier.try_wait.parity.shared::cta.b64 p, [%0], %1; @!p bra AGAIN; }"
                   :: "r"(gate), "r"(phase % 2) : "memory");
}
