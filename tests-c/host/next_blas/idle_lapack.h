/* The `info` that the idle LAPACK gives. */
enum { REACHED_NEXT = 12345 };
