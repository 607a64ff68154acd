// A loop that deals the positions of contiguous lines out to items.
//
// ITEMS  the group size
// RUN    positions per item
//
// Launch one group for each run of ITEMS * RUN positions of a line.

INLINE long runs_per_line(long length) { return (length + ITEMS * RUN - 1) / (ITEMS * RUN); }
INLINE long own_line(long length) { return get_group_id(0) / runs_per_line(length); }
INLINE long own_run(long length) { return get_group_id(0) % runs_per_line(length) * (ITEMS * RUN); }

#define EACH_POSITION(position, length) \
  for (long position = own_run(length) + get_local_id(0), end = min(own_run(length) + ITEMS * RUN, length); \
       position < end; position += ITEMS)
