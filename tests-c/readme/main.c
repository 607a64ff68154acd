/* Runs the README's C example, which CMake cuts out of it. */
#include "../rig.h"
#include "readme.inc"

int main(void) {
  const Rig rig = open_rig();
  float lower[] = {2, 0, 1, 4}, b[] = {2, 4, 6, 17, 22, 27};
  CHECK_OK(solve(rig.context, rig.queue, 2, 3, lower, b));
  for (size_t i = 0; i < COUNT(b); i++) CHECK(b[i] == i + 1);
  close_rig(rig);
  puts("readme: ok");
}
