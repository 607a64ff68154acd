/* A library with error handlers of its own, as R and Octave have. Each writes down its report and then calls `leave`. */
#include <stdarg.h>
#include <stdio.h>

char report[100];
void (*leave)(int position);

void xerbla_(const char* name, const int* position, size_t length) {
  snprintf(report, sizeof report, "%.*s", (int)length, name);
  leave(*position);
}

void cblas_xerbla(int position, const char* routine, const char* format, ...) {
  va_list values;
  va_start(values, format);
  const int length = snprintf(report, sizeof report, "%s", routine);
  vsnprintf(report + length, sizeof report - length, format, values);
  va_end(values);
  leave(position);
}
