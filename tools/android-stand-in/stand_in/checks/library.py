"""What Android's loader asks of a native library."""

import re
import tempfile
from collections.abc import Iterator

from .. import activities, symbols
from ..abi import Abi
from ..apk import Apk, output
from . import cortex_a53

PAGE = 16384
# What readelf prints for each thing that Android 8's loader refuses, by bionic's
# android-changes-for-ndk-developers.md. GNU readelf has no names for Android's own tags.
REFUSED = {
    "TEXTREL": "TEXTREL",
    "a writable and executable segment": r"^\s+LOAD .* [R ]WE ",
    "ANDROID_RELR": r"^ 0x0*6fffe000 ",
    "TLS": r"^\s+TLS ",
    "RELR": r"\(RELR\)",
    "a library with no section headers": r"Number of section headers:\s+0$",
    "floats passed in their own registers": "hard-float ABI",
}


def faults(apk: Apk, abi: Abi) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:
        file = apk.archive.extract(apk.library(abi), folder)
        elf = output(
            "readelf", "-W", "-h", "--segments", "--sections", "--dynamic", "--dyn-syms", file
        )
    if not re.search(rf"Machine:\s+{abi.machine}$", elf, re.M):
        yield f"the {abi.folder} library is not {abi.machine} code"
    alignments = re.findall(r"^\s+LOAD .* (0x\w+)$", elf, re.M)
    if abi.has_large_pages and any(int(alignment, 16) < PAGE for alignment in alignments):
        yield "a LOAD segment is not aligned to 16 KB"
    for start, size in re.findall(r"^\s+GNU_RELRO +\w+ (\w+) \w+ \w+ (\w+)", elf, re.M):
        if abi.has_large_pages and (int(start, 16) + int(size, 16)) % PAGE:
            yield "the RELRO segment does not end on a 16 KB page"
    if abi.name == "arm64":
        yield from erratum_faults(elf, apk.archive.read(apk.library(abi)))
    for feature, marker in REFUSED.items():
        if re.search(marker, elf, re.M):
            yield f"Android 8's loader refuses {feature}"
    if "(SONAME)" not in elf:
        yield "the library has no SONAME"
    yield from symbol_faults(elf, [it.entry_point for it in activities.of(apk)], symbols.exports())


def erratum_faults(elf: str, library: bytes) -> Iterator[str]:
    (text,) = re.findall(r" \.text +PROGBITS +(\w+) (\w+) (\w+)", elf)
    address, start, size = (int(number, 16) for number in text)
    if found := list(cortex_a53.unsafe_offsets(library[start : start + size], address)):
        yield f"a Cortex-A53 could go wrong in {len(found)} places, the first at {found[0]:#x}"


def symbol_faults(elf: str, entry_points: list[str], exports: dict[str, str]) -> Iterator[str]:
    needed = set(re.findall(r"\(NEEDED\).*\[(.*)\]", elf))
    for library in sorted(needed - set(exports.values())):
        yield f"needs {library}, which is not in {symbols.TABLE}"
    table = re.findall(r"^\s*\d+: \w+\s+\w+ \w+\s+(\w+)\s+\w+\s+(\w+) (\w+)", elf, re.M)
    defined = {name for _, section, name in table if section != "UND"}
    for entry_point in sorted(set(entry_points) - defined):
        yield f"{entry_point} is not exported"
    for binding, section, name in table:
        if section != "UND" or binding == "WEAK":
            continue
        if name not in exports:
            yield f"imports {name}, which is not in {symbols.TABLE}"
        elif exports[name] not in needed:
            yield f"imports {name} but does not list {exports[name]} as needed"
