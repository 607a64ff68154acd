/* Expands routines.inc for each precision. The includer defines:
 *   PREFIX        what the functions' names start with
 *   QUEUE(event)  their last arguments
 *   SCRATCH       a comma and a scratch buffer, if the interface wants one
 *   OWN_ROUTINES  the file with the checks that only it has
 *   HAS_HALF */
#include "operand.h"

#define PASTE_TOKENS(a, b) a##b
#define PASTE(a, b) PASTE_TOKENS(a, b)
#define F(name) PASTE(PREFIX, PASTE(P, name))
#define LOCAL(name) PASTE(name, P)
#define AS(x) PASTE(AS_, P)(x)
#define EITHER(real, complex) PASTE(PICK_, IS_COMPLEX)(F(real), F(complex))
#define PICK_0(real, complex) real
#define PICK_1(real, complex) complex

#define VECTOR(x) (x).buffer, OFFSET, INC
#define MATRIX(a) (a).buffer, OFFSET, LD
#define RUN(function, ...) \
  do { \
    cl_event done = NULL; \
    CHECK_OK(function(__VA_ARGS__, QUEUE(&done))); \
    await(done); \
  } while (0)

static Value alpha, beta;

static Plain on_side(CLBlastSide side, Plain a, Plain b) { return side == CLBlastSideLeft ? times(a, b) : times(b, a); }

#define P S
#define TYPE float
#define NORM S
#define AS_REAL AS_S
#define IS_COMPLEX 0
#define IS_HALF 0
#include "routines.inc"

#define P D
#define TYPE double
#define NORM D
#define AS_REAL AS_D
#define IS_COMPLEX 0
#define IS_HALF 0
#include "routines.inc"

#define P C
#define TYPE cl_float2
#define NORM Sc
#define AS_REAL AS_S
#define IS_COMPLEX 1
#define IS_HALF 0
#include "routines.inc"

#define P Z
#define TYPE cl_double2
#define NORM Dz
#define AS_REAL AS_D
#define IS_COMPLEX 1
#define IS_HALF 0
#include "routines.inc"

#if HAS_HALF
#define P H
#define TYPE cl_half
#define NORM H
#define AS_REAL AS_H
#define IS_COMPLEX 0
#define IS_HALF 1
#include "routines.inc"
#endif
