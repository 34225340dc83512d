"""Finds the code on which a Cortex-A53 can reach the wrong address: Arm's erratum 843419."""

import struct
from collections.abc import Iterator

PAGE = 4096


def unsafe_offsets(code: bytes, address: int) -> Iterator[int]:
    """An `adrp` in a page's last two places, a load or store, and then one through its register.

    This knows only the commonest forms, which is enough to tell that the linker did not mend them.
    """
    first_end = -address % PAGE
    for page_end in range(first_end or PAGE, len(code) - 12, PAGE):
        for offset in (at for at in (page_end - 8, page_end - 4) if at >= 0):
            adrp, second, third, fourth = struct.unpack_from("<4I", code, offset)
            register = adrp & 31
            if adrp & 0x9F000000 != 0x90000000 or not is_access(second) or second & 31 == register:
                continue
            is_branch = third & 0x1C000000 == 0x14000000
            later = [third] if is_branch else [third, fourth]
            if any(is_access(it) and it >> 5 & 31 == register for it in later):
                yield address + offset


def is_access(instruction: int) -> bool:
    """A load or store of one register, at an unsigned offset."""
    return instruction & 0x3B000000 == 0x39000000
