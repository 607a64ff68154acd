// One wrapper per PTX instruction of the warp groups: four warps that multiply straight from local
// memory, in the background. Only compute capability 9.0 has them.

#include "nvidia/tile.cl"

// The driver compiles for sm_90, and these need sm_90a. src/backends/nvidia/retarget.rs takes this prefix off again.
#define SM_90A "trap;//sm_90a "

// fence.proxy.async: lets warp groups see what this item has copied to local memory.
INLINE void show_copies(void) { __asm__ volatile("fence.proxy.async.shared::cta;" ::: "memory"); }

// wgmma.fence: orders earlier uses of the sums before the next product.
INLINE void open_products(void) { __asm__ volatile(SM_90A "wgmma.fence.sync.aligned;" ::: "memory"); }

// wgmma.commit_group: closes the batch of products that this warp group has started.
INLINE void commit_products(void) { __asm__ volatile(SM_90A "wgmma.commit_group.sync.aligned;" ::: "memory"); }

// wgmma.wait_group: waits for all batches but the newest `pending`, a constant.
#define AWAIT_PRODUCTS(pending) __asm__ volatile(SM_90A "wgmma.wait_group.sync.aligned %0;" :: "n"(pending) : "memory")

// How wgmma finds a matrix at `at`: in swizzled lines of 128 bytes, with 1024 bytes to the next
// eight lines and a strip to the next 64 outer indices of the same k.
INLINE ulong descriptor(uint at) { return (at & 0x3ffff) >> 4 | DEPTH * 128 / 16 << 16 | 1024UL / 16 << 32 | 1UL << 62; }

#define SUMS_8(j) "+f"(sums->at[0][j]), "+f"(sums->at[0][j + 1]), "+f"(sums->at[1][j]), "+f"(sums->at[1][j + 1])
#define SUMS_32(j) SUMS_8(j), SUMS_8(j + 2), SUMS_8(j + 4), SUMS_8(j + 6)
#define SUMS_64(j) SUMS_32(j), SUMS_32(j + 8)
#define TEN(t) "%" #t "0, %" #t "1, %" #t "2, %" #t "3, %" #t "4, %" #t "5, %" #t "6, %" #t "7, %" #t "8, %" #t "9, "
#define THIRTY TEN() TEN(1) TEN(2)
#define SIXTY THIRTY TEN(3) TEN(4) TEN(5)
#define SUMS_128(j) SUMS_64(j), SUMS_64(j + 16)
#define SUMS_192(j) SUMS_128(j), SUMS_64(j + 32)
#define SUMS_256(j) SUMS_128(j), SUMS_128(j + 32)
// Drivers as late as 550 refuse a variadic macro.
#define WGMMA(cols, operands) \
  __asm__ volatile(SM_90A "wgmma.mma_async.sync.aligned.m64n" #cols "k16.f32.f16.f16 {" operands ";" \
                   : SUMS_##cols(0) : "l"(a), "l"(b), "n"(!A_ALONG_K), "n"(!B_ALONG_K))

// wgmma.mma_async: starts sums (64 x TILE_N) += A (64 x 16) B (16 x TILE_N), with halves summed in single
// precision. Each warp holds 16 rows, in blocks as in mma_16x8x4.
INLINE void start_product(Sums* sums, ulong a, ulong b) {
#if TILE_N == 64
  WGMMA(64, THIRTY "%30, %31}, %32, %33, 1, 1, 1, %34, %35");
#elif TILE_N == 128
  WGMMA(128, SIXTY "%60, %61, %62, %63}, %64, %65, 1, 1, 1, %66, %67");
#elif TILE_N == 192
  WGMMA(192, SIXTY TEN(6) TEN(7) TEN(8) "%90, %91, %92, %93, %94, %95}, %96, %97, 1, 1, 1, %98, %99");
#else
  WGMMA(256, SIXTY TEN(6) TEN(7) TEN(8) TEN(9) TEN(10) TEN(11)
        "%120, %121, %122, %123, %124, %125, %126, %127}, %128, %129, 1, 1, 1, %130, %131");
#endif
}
