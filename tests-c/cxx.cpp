// CLBlast's C++ interface: complex scalars, strings and maps across the boundary, and the tuners.
#include "rig.h"

#include <clBLAS.h>
#include <clblast.h>

#include <complex>
#include <vector>

using namespace clblast;
using Parameters = std::unordered_map<std::string, size_t>;

#define SUCCEEDS(call) CHECK((call) == StatusCode::kSuccess)

template <typename R>
static void complex_scalars(Rig rig) {
  using T = std::complex<R>;
  const std::vector<T> values = {{1, 2}, {3, -1}, {0, 1}};
  const T alpha(2, -3), beta(-1, 4);
  cl_mem buffer = upload(rig, values.data(), 3 * sizeof(T));
  SUCCEEDS(Gemm(Layout::kRowMajor, Transpose::kConjugate, Transpose::kNo, 1, 1, 1, alpha, buffer, 0, 1, buffer, 1, 1, beta, buffer, 2, 1, &rig.queue));
  const size_t first = 0, second = 1;
  SUCCEEDS(AxpyBatched(1, &beta, buffer, &first, 1, buffer, &second, 1, 1, &rig.queue));
  SUCCEEDS(Herk<R>(Layout::kRowMajor, Triangle::kUpper, Transpose::kNo, 1, 1, 2, buffer, 1, 1, 3, buffer, 0, 1, &rig.queue));
  std::vector<T> now(3);
  download(rig, buffer, now.data(), 3 * sizeof(T));
  CHECK(now[2] == alpha * std::conj(values[0]) * values[1] + beta * values[2]);
  CHECK(now[1] == beta * values[0] + values[1] && now[0] == T(2 * std::norm(now[1]) + 3, 0));
}

static void every_kernel_has_values_that_can_be_set_again(Rig rig) {
  for (const char* kernel : {"Xaxpy", "Xdot", "Xgemv", "XgemvFast", "XgemvFastRot", "Xger", "Copy", "Pad", "Transpose", "Padtranspose",
                             "Xgemm", "XgemmDirect", "Xconvgemm", "Invert", "GemmRoutine", "TrsvRoutine"}) {
    Parameters values = {{"a name that is too long to be stored inside its string", 7}};
    SUCCEEDS(RetrieveParameters(rig.device, kernel, Precision::kHalf, values));
    CHECK(values.size() > 1);
    SUCCEEDS(OverrideParameters(rig.device, kernel, Precision::kHalf, values));
  }
  Parameters values = {{"WGS1", 24}};
  CHECK(OverrideParameters(rig.device, "Xgemv", Precision::kHalf, values) == StatusCode::kMissingOverrideParameter);
  CHECK(RetrieveParameters(rig.device, "Xnone", Precision::kHalf, values) == StatusCode::kDatabaseError);
  SUCCEEDS(OverrideParameters(rig.device, "Xgemv", Precision::kHalf, {{"WGS1", 48}, {"WPT1", 3}}));
  SUCCEEDS(RetrieveParameters(rig.device, "Xgemv", Precision::kHalf, values));
  CHECK((values == Parameters{{"WGS1", 48}, {"WPT1", 3}}));
}

// A tuner's values are not applied, and can be.
#define TUNES(kernel, ...) \
  do { \
    Parameters before, found, after; \
    SUCCEEDS(RetrieveParameters(rig.device, #kernel, Precision::kSingle, before)); \
    SUCCEEDS(Tune##kernel<float>(&rig.queue, __VA_ARGS__, 0.02, found)); \
    SUCCEEDS(RetrieveParameters(rig.device, #kernel, Precision::kSingle, after)); \
    CHECK(before == after); \
    SUCCEEDS(OverrideParameters(rig.device, #kernel, Precision::kSingle, found)); \
  } while (0)

static void tuners(Rig rig) {
  TUNES(Xaxpy, 4096);
  TUNES(Xdot, 4096);
  TUNES(Xgemv, 70, 50);
  TUNES(Xger, 70, 50);
  TUNES(Copy, 70, 50);
  TUNES(Pad, 70, 50);
  TUNES(Transpose, 70, 50);
  TUNES(Padtranspose, 70, 50);
  TUNES(Invert, 64, 64, 16);
  TUNES(XgemmDirect, 70, 50, 30);
  TUNES(Xgemm, 70, 50, 30);
  Parameters none;
  CHECK(TuneXaxpy<float>(&rig.queue, 0, 1, none) == StatusCode::kInvalidDimension && none.empty());
}

int main() {
  Rig rig = open_rig();
  complex_scalars<float>(rig);
  complex_scalars<double>(rig);
  every_kernel_has_values_that_can_be_set_again(rig);
  tuners(rig);
  SUCCEEDS(ClearCache());
  CHECK_OK(clblasSetup());
  puts("cxx: ok");
}
