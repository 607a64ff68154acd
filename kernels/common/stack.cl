// The operands of a strided batch: for each member a matrix of any orientation, or an array.

typedef struct { long offset, row_step, col_step, stride; } StackPlace;
typedef struct { long offset, stride; } ArraysPlace;

// Moves the kernel's buffer `x` to where a member's operand starts.
#define GO_TO_MEMBER(x, member) (x += given.x.offset + (member) * given.x.stride)
// The index of an entry of its matrix from there.
#define AT(x, row, col) ((row) * given.x.row_step + (col) * given.x.col_step)
