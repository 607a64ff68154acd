// One call of a batch, as the host lays it out in 64 bytes.

typedef union {
  scalar value;
  long room[2];
} MemberScalar;

typedef struct {
  long offsets[4];
  MemberScalar alpha, beta;
} Member;
