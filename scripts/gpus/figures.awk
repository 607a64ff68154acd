# Reads a kernel's assembly for an AMD or Intel GPU, and prints its figures as NAME=VALUE:
#   spill      bytes spilled: for each hardware thread on Intel, and all of a work-item's scratch memory on AMD
#   mads       the percentage of the main loop's instructions that are floating-point multiply-adds
#   loop       the instructions of the main loop
#   registers, and on Intel simd and private (bytes of arrays in memory), or on AMD waves (for each SIMD)
# The main loop is the shortest that has at least half the multiply-adds of any other.

/^; (NumVgprs|ScratchSize|Occupancy):/ { note[$2] = $3 }
/^ +(grf_count|simd_size|spill_size|private_size):/ { note[$1] = $2 }

# LLVM also jumps back from blocks that it has moved out of line, but it marks the real loops.
/^(L[0-9]+|\.LBB[0-9_]+):/ { label = substr($1, 1, length($1) - 1) }
/^L[0-9]+:/ || /Loop Header/ || (/^\.LBB/ && /in Loop/) {
  instructions_before[label] = instructions
  mads_before[label] = mads
}

/^\t[a-z]/ || /\|M[0-9]+\)|[ \t](jmpi|sync\.[a-z]+)[ \t]/ {
  instructions++
  if (/v_(pk_|dual_)?(fma|fmac|mad|mac)_(mix_)?f(16|32|64)/ || /[ \t]mad \([^)]*\)[^:]*:(f|df|hf) /) mads++
  if (/s_c?branch|[ \t](jmpi|goto|goto\.b|while)[ \t]/) {
    for (field = 2; field <= NF; field++) {
      if ($field in instructions_before) {
        loops++
        loop_instructions[loops] = instructions - instructions_before[$field]
        loop_mads[loops] = mads - mads_before[$field]
        if (loop_mads[loops] > most_mads) most_mads = loop_mads[loops]
      }
    }
  }
}

END {
  if (!instructions || !("NumVgprs:" in note || "grf_count:" in note)) {
    print "figures.awk: this is no assembly that it knows" >"/dev/stderr"
    exit 1
  }
  for (loop = 1; loop <= loops; loop++) {
    if (2 * loop_mads[loop] >= most_mads && (!main || loop_instructions[loop] < loop_instructions[main])) main = loop
  }
  share = main ? 100 * loop_mads[main] / loop_instructions[main] : 0
  printf "spill=%d mads=%d loop=%d ", note["spill_size:"] + note["ScratchSize:"], share, loop_instructions[main]
  if ("NumVgprs:" in note) printf "registers=%d waves=%d\n", note["NumVgprs:"], note["Occupancy:"]
  else printf "registers=%d simd=%d private=%d\n", note["grf_count:"], note["simd_size:"], note["private_size:"]
}
