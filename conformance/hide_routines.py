"""Copies CLBlast under another SONAME, with all but the listed symbols hidden.

Usage: hide_routines.py LIBRARY LIST COPY
"""

import struct
import sys
from pathlib import Path

original, wanted, copy = sys.argv[1:]
elf, keep = bytearray(Path(original).read_bytes()), set(Path(wanted).read_bytes().split())
assert elf[:6] == b"\x7fELF\2\1", "needs 64-bit little-endian ELF"
(table,), (step, count) = struct.unpack_from("<Q", elf, 40), struct.unpack_from("<HH", elf, 58)
sections = [struct.unpack_from("<4xI16xQQI", elf, table + i * step) for i in range(count)]
_, start, size, link = next(s for s in sections if s[0] == 11)  # the dynamic symbols
names = sections[link][1]
for at in range(start, start + size, 24):
    name, defined = struct.unpack_from("<I2xH", elf, at)
    if defined and bytes(elf[names + name : elf.index(0, names + name)]) not in keep:
        elf[at + 5] = 2  # hidden visibility
at = elf.index(b"libclblast.so.1\0", names)
elf[at : at + 15] = b"libclbhelp.so.1"
Path(copy).write_bytes(elf)
