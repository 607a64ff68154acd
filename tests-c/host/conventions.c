/* A program keeps the calling convention of its own BLAS. Usage: conventions STAND_IN_BLAS */
#define _GNU_SOURCE
#include "cases.h"
#include "next_blas/dialects.h"

#ifdef RESULT_FIRST
#define DECLARE_DOT(name, type) void name(type*, const Integer*, const type*, const Integer*, const type*, const Integer*)
#define DOT(name, x, y) \
  ({ \
    __typeof__(*x * *y) result[2] = {99, 99}; \
    name(result, &two, x, &one, y, &one); \
    REQUIRE(result[1] == 99); \
    result[0]; \
  })
#else
#define DECLARE_DOT(name, type) type name(const Integer*, const type*, const Integer*, const type*, const Integer*)
#define DOT(name, x, y) name(&two, x, &one, y, &one)
#endif

DECLARE_DOT(cdotu_, float complex);
DECLARE_DOT(cdotc_, float complex);
DECLARE_DOT(zdotu_, double complex);
DECLARE_DOT(zdotc_, double complex);
Real sdot_(const Integer*, const float*, const Integer*, const float*, const Integer*);
Real sdsdot_(const Integer*, const float*, const float*, const Integer*, const float*, const Integer*);
Real sasum_(const Integer*, const void*, const Integer*), scasum_(const Integer*, const void*, const Integer*);
Real snrm2_(const Integer*, const void*, const Integer*), scnrm2_(const Integer*, const void*, const Integer*);
Real scabs1_(const void*);
Integer idamax_(const Integer*, const double*, const Integer*);
double cblas_ddot(Integer, const double*, Integer, const double*, Integer);
void dtrsm_(const char*, const char*, const char*, const char*, const Integer*, const Integer*, const double*, const double*,
            const Integer*, double*, const Integer*, size_t, size_t, size_t, size_t);

static const Integer one = 1, two = 2;

static void* object_of(const void* address) {
  Dl_info info;
  REQUIRE(dladdr(address, &info));
  return info.dli_fbase;
}

enum Server { DEVICE, NEXT_BLAS, NEXT_BLAS_BY_A_JUMP };

/* The first call of a function looks for the next BLAS and may try it out, so the second shows who serves it. */
#define TWICE(condition) \
  do { \
    REQUIRE(condition); \
    *calls = 0; \
    REQUIRE(condition); \
    REQUIRE(*calls == (server != DEVICE)); \
    REQUIRE(server != NEXT_BLAS_BY_A_JUMP || object_of(*caller) == object_of(&one)); \
  } while (0)

static void functions_return_their_values(const char* path, enum Server server) {
  void* library = load(path);
  int* calls = dlsym(library, "calls");
  void** caller = dlsym(library, "caller");
  const float complex cx[] = {1 + 2 * I, 3 + 4 * I}, cy[] = {5 + 6 * I, 7 + 8 * I}, short_one[] = {1 + 2 * I, -2};
  const double complex zx[] = {cx[0], cx[1]}, zy[] = {cy[0], cy[1]};
  const float x[] = {3, -4}, y[] = {5, 6};
  const double d[] = {3, -4};
  TWICE(DOT(cdotc_, cx, cy) == 70 - 8 * I);
  TWICE(DOT(zdotc_, zx, zy) == 70 - 8 * I);
  TWICE(DOT(cdotu_, cx, cy) == -18 + 68 * I);
  TWICE(DOT(zdotu_, zx, zy) == -18 + 68 * I);
  TWICE(sdot_(&two, x, &one, y, &one) == -9);
  TWICE(sdsdot_(&two, y, x, &one, y, &one) == -4);
  TWICE(sasum_(&two, x, &one) == 7);
  TWICE(scasum_(&two, cx, &one) == 10);
  TWICE(snrm2_(&two, x, &one) == 5);
  TWICE(scnrm2_(&two, short_one, &one) == 3);
  TWICE(scabs1_(cy) == 11);
  TWICE(idamax_(&two, d, &one) == 2);
  TWICE(cblas_ddot(2, d, 1, d, -1) == -24);
}

/* A small call is a jump from its second time on, and a large one never is. */
static void lengths_of_characters_arrive(const char* path) {
  size_t* lengths = dlsym(load(path), "lengths");
  static double a[200 * 200], b[200 * 200];
  const Integer sizes[] = {2, 2, 200};
  for (const Integer* n = sizes; n < sizes + 3; n++) {
    dtrsm_("L", "U", "N", "U", n, n, a, a, n, b, n, 1, 1, 1, 1);
    for (int i = 0; i < 4; i++) REQUIRE(lengths[i]-- == 1);
  }
}

int main(int argc, char** argv) {
  REQUIRE(argc == 2);
  CASE("auto", functions_return_their_values(argv[1], NEXT_BLAS_BY_A_JUMP));
  CASE("always", functions_return_their_values(argv[1], sizeof(Integer) == 8 ? NEXT_BLAS : DEVICE));
  CASE("auto", lengths_of_characters_arrive(argv[1]));
  puts("conventions: ok");
  return 0;
}
