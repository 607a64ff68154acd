/* The GPUs that the shim can pretend to be, as their drivers describe them. */
#ifndef GPUS_H
#define GPUS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
  const char* key; /* what SHIM_DEVICE calls it: for AMD and Intel, the compiler's name for the target */
  const char *vendor, *name;
  unsigned compute_units, megahertz;
  size_t group_items, local_kib;
  bool has_doubles;
  const char* board;   /* AMD's drivers give the architecture as the name, and the product here */
  unsigned capability; /* NVIDIA's compute capability, times ten */
} Gpu;

#define AMD "Advanced Micro Devices, Inc."
#define INTEL "Intel(R) Corporation"
#define NVIDIA "NVIDIA Corporation"

/* NVIDIA's driver reports 48 KiB of local memory whatever a kernel may declare, which is the figure here. */
static const Gpu GPUS[] = {
    {"tgllp", INTEL, "Intel(R) Iris(R) Xe Graphics", 96, 1300, 512, 64, false, NULL, 0},
    {"dg2", INTEL, "Intel(R) Arc(TM) A770 Graphics", 512, 2400, 1024, 64, false, NULL, 0},
    {"bmg", INTEL, "Intel(R) Arc(TM) B580 Graphics", 160, 2850, 1024, 128, true, NULL, 0},
    {"gfx906", AMD, "gfx906:sramecc+:xnack-", 60, 1801, 256, 64, true, "AMD Radeon VII", 0},
    {"gfx1030", AMD, "gfx1030", 36, 2575, 256, 64, true, "AMD Radeon RX 6800 XT", 0},
    {"gfx1100", AMD, "gfx1100", 48, 2371, 256, 64, true, "AMD Radeon RX 7900 XTX", 0},
    {"gfx1201", AMD, "gfx1201", 32, 2400, 256, 64, true, "AMD Radeon RX 9070 XT", 0},
    {"mali", "ARM", "Mali-G610 r0p0", 4, 1000, 1024, 32, false, NULL, 0},
    {"adreno", "QUALCOMM", "QUALCOMM Adreno(TM) 740", 6, 680, 1024, 32, false, NULL, 0},
    {"apple", "Apple", "Apple M1", 8, 1000, 256, 32, false, NULL, 0},
    {"gtx1080", NVIDIA, "NVIDIA GeForce GTX 1080", 20, 1733, 1024, 48, true, NULL, 61},
    {"rtx2080", NVIDIA, "NVIDIA GeForce RTX 2080", 46, 1710, 1024, 48, true, NULL, 75},
    {"a100", NVIDIA, "NVIDIA A100-SXM4-80GB", 108, 1410, 1024, 163, true, NULL, 80},
    {"rtx3090", NVIDIA, "NVIDIA GeForce RTX 3090", 82, 1695, 1024, 99, true, NULL, 86},
    {"rtx4090", NVIDIA, "NVIDIA GeForce RTX 4090", 128, 2520, 1024, 99, true, NULL, 89},
    {"h100", NVIDIA, "NVIDIA H100 80GB HBM3", 132, 1980, 1024, 227, true, NULL, 90},
    {"h20", NVIDIA, "NVIDIA H20", 78, 1980, 1024, 227, true, NULL, 90},
    {"rtx5090", NVIDIA, "NVIDIA GeForce RTX 5090", 170, 2407, 1024, 99, true, NULL, 120},
};

#endif
