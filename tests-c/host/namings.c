/* A program whose BLAS has other names or wider integers. Usage: namings ITS_LIBRARY PLAIN_LIBRARY */
#define _GNU_SOURCE
#include "next_blas/namings.h"

#include "cases.h"

/* A leading dimension that is never stepped over. Cut to 32 bits, the wide one would be too short. */
static const Integer FAR = sizeof(Integer) == 8 ? (Integer)(1LL << 40) : 1 << 20;
static const Integer one = 1, two = 2;
static void** caller;
static int64_t* last_integer;

static void load_own(const char* path) {
  void* library = load(path);
  caller = dlsym(library, "caller"), last_integer = dlsym(library, "last_integer");
}

static void* object_of(const void* address) {
  Dl_info info;
  REQUIRE(dladdr(address, &info));
  return info.dli_fbase;
}

static int multiplies(void) {
  const double a[] = {1, 2, 3, 4}, b[] = {5, 6};
  double c[] = {0, 0};
  NAMED(cblas_dgemm)(102, 111, 111, 2, 1, 2, 1, a, 2, b, FAR, 0, c, FAR);
  return c[0] == 23 && c[1] == 34;
}

static int factors(void) {
  double a[] = {1, 4};
  Integer pivots[] = {-1, -1}, info = -1;
  NAMED(dgetrf_)(&two, &one, a, &FAR, pivots, &info);
  return info == 0 && pivots[0] == 2 && pivots[1] == -1 && a[0] == 4 && a[1] == 0.25;
}

/* `by_a_jump` holds from a function's second call on. */
static void its_library_serves(int by_a_jump) {
  int (*const routines[])(void) = {multiplies, multiplies, factors, factors};
  for (int index = 0; index < 4; index++) {
    *last_integer = 0;
    REQUIRE(!routines[index]() && *last_integer == FAR);
    REQUIRE(!by_a_jump || index % 2 == 0 || object_of(*caller) == object_of(&one));
  }
}

static void the_device_serves(void) {
  REQUIRE(multiplies() && factors());
  const double lu[] = {4, 0.25, 2, 1}, x[] = {1, 2, 3};
  double b[] = {3.5, 6};
  Integer pivots[] = {2, 2}, info = -1;
  NAMED(dgetrs_)("N", &two, &one, lu, &two, pivots, b, &FAR, &info);
  REQUIRE(info == 0 && b[0] == 0.5 && b[1] == 2);
  REQUIRE(NAMED(cblas_ddot)(3, x, 1, x, -1) == 10);
}

static void a_wrong_argument_is_reported(int by_its_library) {
  Integer info = 0;
  NAMED(dgetrf_)(&two, &two, NULL, &one, NULL, &info);
  REQUIRE(by_its_library ? *last_integer == 1 : info == -4);
}

int main(int argc, char** argv) {
  REQUIRE(argc == 3);
  CASE("auto", (load_own(argv[1]), its_library_serves(1)));
#ifdef PLAIN
  CASE("always", (load_own(argv[1]), its_library_serves(0)));
  (void)the_device_serves, (void)a_wrong_argument_is_reported;
#else
  CASE("always", (load_own(argv[1]), the_device_serves(), a_wrong_argument_is_reported(1)));
  /* The library with plain names is no namesake, and the one that comes later is. */
  CASE("auto", (load(argv[2]), the_device_serves(), a_wrong_argument_is_reported(0), load_own(argv[1]), its_library_serves(1)));
#endif
  puts("namings: ok");
  return 0;
}
