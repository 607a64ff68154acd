/* What Netlib's testers leave out: CLBlast's own routines, the mixed precisions and the error handlers. */
#include "guarded.h"

#define SAME(array, ...) (memcmp(array, (__typeof__(*array)[]){__VA_ARGS__}, sizeof array) == 0)

void dgemv_(const char*, const int*, const int*, const double*, const double*, const int*, const double*, const int*, const double*,
            double*, const int*);
int idamax_(const int*, const double*, const int*);
float complex cdotc_(const int*, const void*, const int*, const void*, const int*);

static char refusal[64];

void xerbla_(const char* name, const int* position, size_t length) { sprintf(refusal, "%.*s|%d", (int)length, name, *position); }

static void reductions(void) {
  const float x[] = {2, 99, -4, 99, -1, 99, 3};
  const float complex z[] = {1 + 2 * I, -3 + I};
  CHECK(cblas_ssum(4, x, 2) == 0 && cblas_scsum(2, z, 1) == -2 && cblas_dsum(2, (double[]){1, 2}, 1) == 3);
  CHECK(cblas_isamax(4, x, 2) == 1 && cblas_isamin(4, x, 2) == 2 && cblas_ismax(4, x, 2) == 3 && cblas_ismin(4, x, 2) == 1);
  CHECK(cblas_isamax(0, NULL, 1) == 0 && cblas_sasum(4, x, -2) == 0 && cblas_snrm2(-1, NULL, 1) == 0);
  CHECK(idamax_(&(int){2}, (double[]){1, -2}, &(int){1}) == 2 && idamax_(&(int){0}, NULL, &(int){1}) == 0);
  CHECK(cdotc_(&(int){2}, z, &(int){1}, z, &(int){-1}) == -2 && cblas_scabs1(z + 1) == 4);
  /* Single precision would lose the 1. */
  const float large[] = {0x1p20f, 1, -0x1p20f};
  CHECK(cblas_dsdot(2, large, 1, large, 1) == 0x1p40 + 1 && cblas_sdsdot(3, 2, large, -1, large, 0) == 0x1p20f + 2);
}

static void complex_by_real(void) {
  Value x[] = {1 + I, 2}, y[] = {I, 1}, a = 3 * I, b = 4, s;
  double c;
  cblas_zdscal(2, 2, x, 1);
  cblas_zdrot(2, x, 1, y, -1, 2, 3);
  CHECK(x[0] == 7 + 4 * I && x[1] == 8 + 3 * I && y[1] == -4 - 6 * I && y[0] == -12 + 2 * I);
  cblas_zrotg(&a, &b, &c, &s);
  CHECK(cabs(a - 5 * I) < 1e-15 && b == 4 && fabs(c - 0.6) < 1e-15 && cabs(s - 0.8 * I) < 1e-15);
}

static void element_by_element(void) {
  float z[] = {NAN, 9, NAN}, b[] = {0, 0, 0, 9, 0, 0, 0};
  cblas_shad(2, 2, (float[]){1, 2}, 1, (float[]){3, 4}, -1, 0, z, 2);
  CHECK(SAME(z, 8, 9, 12));
  cblas_somatcopy(CblasColMajor, CblasTrans, 2, 3, 2, (float[]){1, 2, 3, 4, 5, 6}, 2, b, 4);
  CHECK(SAME(b, 2, 6, 10, 9, 4, 8, 12));

  float image[] = {1, 2, 3, 4, 5, 6}, columns[8];
  cblas_sim2col(CLBlastKernelModeCrossCorrelation, 1, 2, 3, 1, 2, 0, 1, 1, 2, 1, 1, image, columns);
  CHECK(SAME(columns, 0, 2, 0, 5, 1, 3, 4, 6));
  cblas_sim2col(CLBlastKernelModeConvolution, 1, 2, 3, 1, 2, 0, 1, 1, 2, 1, 1, image, columns);
  cblas_scol2im(CLBlastKernelModeConvolution, 1, 2, 3, 1, 2, 0, 1, 1, 2, 1, 1, columns, image);
  CHECK(SAME(columns, 1, 3, 4, 6, 0, 2, 0, 5) && SAME(image, 2, 4, 6, 8, 10, 12));
}

static void refusals_reach_the_programs_handler(void) {
  double y[] = {7, 7};
  const double a[] = {1, 2, 3, 4};
  dgemv_("n", &(int){2}, &(int){2}, a, a, &(int){1}, a, &(int){1}, a, y, &(int){1});
  CHECK(strcmp(refusal, "DGEMV |6") == 0);
  cblas_dgemv(CblasRowMajor, CblasNoTrans, 2, -2, 1, a, 2, a, 1, 1, y, 1);
  CHECK(strcmp(refusal, "CBLAS_DGEMV|4") == 0 && SAME(y, 7, 7));
}

int main(void) {
  reductions();
  complex_by_real();
  element_by_element();
  refusals_reach_the_programs_handler();
  puts("extras: ok");
  return 0;
}
