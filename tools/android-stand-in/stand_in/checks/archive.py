"""What Android's installer asks of the file."""

import struct
import zipfile
from collections.abc import Iterator

from ..apk import Apk, output
from .library import PAGE


def faults(apk: Apk) -> Iterator[str]:
    names = apk.archive.namelist()
    if "v2): true" not in output("apksigner", "verify", "--verbose", apk.path):
        yield "no valid v2 signature"
    if "resources.arsc" not in names or not can_be_mapped(apk, "resources.arsc", 4):
        yield "resources.arsc must be stored uncompressed and 4-byte aligned"
    libraries = [apk.library(abi) for abi in apk.abis]
    if not libraries:
        yield "no library has the name that the manifest gives"
    for name in names:
        if name.endswith(".so") and name not in libraries:
            yield f"nothing loads {name}"
    mapped = all(can_be_mapped(apk, name, PAGE) for name in libraries)
    if apk.number("extractNativeLibs") == 0 and not mapped:
        yield "with extractNativeLibs false the library must be stored and 16 KB aligned"


def can_be_mapped(apk: Apk, name: str, alignment: int) -> bool:
    entry = apk.archive.getinfo(name)
    with apk.path.open("rb") as file:
        # The entry's own header ends with the lengths of the name and padding that follow it.
        file.seek(entry.header_offset + 26)
        start = entry.header_offset + 30 + sum(struct.unpack("<HH", file.read(4)))
    return entry.compress_type == zipfile.ZIP_STORED and not start % alignment
