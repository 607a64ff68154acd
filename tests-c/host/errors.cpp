// An error handler may throw or longjmp, out of any routine. Usage: errors LIBRARY_WITH_HANDLERS
#include <csetjmp>
#include <sstream>
#include <string>

#include "cases.h"

using Address = const void*;

extern "C" {
void dgemv_(Address, Address, Address, Address, Address, Address, Address, Address, Address, void*, Address);
void dgemm_(Address, Address, Address, Address, Address, Address, Address, Address, Address, Address, Address, void*, Address);
void xerbla_array_(const char*, const int*, const int*);
}

static void (*leave)(int);
static std::jmp_buf landing;
static int jumped_with;
static std::string reported;

static void by_throwing(int position) { throw position; }
static void by_jumping(int position) { jumped_with = position, std::longjmp(landing, 1); }

extern "C" void xerbla_(const char* name, const int* position, size_t length) {
  reported.assign(name, length);
  leave(*position);
}

// The position that the handler left with, or 0 if the call returned.
template <typename Call>
static int position_of(Call call) {
  if (setjmp(landing)) return jumped_with;
  try {
    call();
  } catch (int position) {
    return position;
  }
  return 0;
}

// Calls each routine that checks its arguments with a wrong first one, and returns how many there are.
static int refuse_all(const std::string& prefix, const std::string& suffix) {
  std::istringstream stems(
      "gemv gbmv symv sbmv spmv hemv hbmv hpmv trmv tbmv tpmv trsv tbsv tpsv ger geru gerc syr spr syr2 spr2 her hpr her2 hpr2 "
      "gemm gemmt gemmtr symm hemm syrk herk syr2k her2k trmm trsm omatcopy");
  void* ours = load("libclblast_netlib.so.1");
  static const int wrong[4] = {-1};
  const Address w = suffix.empty() ? nullptr : wrong;
  int count = 0;
  for (std::string stem; stems >> stem;) {
    for (const char precision : {'s', 'd', 'c', 'z'}) {
      using Routine = void (*)(Address, Address, Address, Address, Address, Address, Address, Address, Address, Address, Address,
                               Address, Address, Address);
      const auto routine = reinterpret_cast<Routine>(dlsym(ours, (prefix + precision + stem + suffix).c_str()));
      if (!routine) continue;
      // The second call is a jump, if there is a next BLAS.
      for (int time = 0; time < 2; time++) REQUIRE(position_of([&] { routine(w, w, w, w, w, w, w, w, w, w, w, w, w, w); }) == 1);
      count++;
    }
  }
  return count;
}

static void the_programs_handler_leaves(void (*how)(int), const char* next_blas) {
  leave = how;
  if (next_blas) load(next_blas);
  const int one = 1, two = 2, large = 200;
  const double a[] = {1, 2, 3, 4};
  double y[] = {7, 7};
  REQUIRE(position_of([&] { dgemv_("N", &two, &two, a, a, &one, a, &one, a, y, &one); }) == 6 && y[0] == 7);
  REQUIRE(position_of([&] { dgemm_("N", "N", &large, &large, &large, a, a, &large, a, &large, a, y, &one); }) == 13);
  REQUIRE(refuse_all("", "_") == 104);
  // OpenBLAS numbers the arguments of CBLAS in its own way.
  if (!next_blas) {
    REQUIRE(refuse_all("cblas_", "") == 108);
    const int length = 6, position = 3;
    REQUIRE(position_of([&] { xerbla_array_("DGETRFXYZ", &length, &position); }) == 3 && reported == "DGETRF" + std::string(26, ' '));
  }
  REQUIRE(position_of([&] { dgemv_("N", &two, &two, a, a, &two, a, &one, a, y, &one); }) == 0 && y[0] == 14 && y[1] == 17);
}

// In a program that has no handler, reports reach a library's through ours.
static void a_librarys_handler_leaves(void (*how)(int), const char* path) {
  void *library = load(path), *ours = load("libclblast_netlib.so.1");
  *static_cast<void (**)(int)>(dlsym(library, "leave")) = how;
  const char* report = static_cast<char*>(dlsym(library, "report"));
  const auto fortran = reinterpret_cast<decltype(&xerbla_)>(dlsym(ours, "xerbla_"));
  const auto cblas = reinterpret_cast<void (*)(int, const char*, const char*, ...)>(dlsym(ours, "cblas_xerbla"));
  const int position = 4;
  REQUIRE(position_of([&] { fortran("DPOTRF", &position, 6); }) == 4 && report == std::string("DPOTRF"));
  REQUIRE(position_of([&] { cblas(2, "cblas_dgemm", ": %s is %d", "TransA", 7); }) == 2);
  REQUIRE(report == std::string("cblas_dgemm: TransA is 7"));
  REQUIRE(refuse_all("cblas_", "") == 108);
}

int main(int argc, char** argv) {
  REQUIRE(argc == 2);
  for (const auto how : {by_throwing, by_jumping}) {
    CASE("auto", the_programs_handler_leaves(how, nullptr));
    CASE("auto", the_programs_handler_leaves(how, "libopenblas.so.0"));
    CASE("always", the_programs_handler_leaves(how, "libopenblas.so.0"));
    CASE("auto", a_librarys_handler_leaves(how, argv[1]));
  }
  puts("errors: ok");
  return 0;
}
