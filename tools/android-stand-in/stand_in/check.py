"""Check what Android checks as it installs an APK and loads its library, and that it is this game.

It exits 1 on a fault, and 2 on misuse. Passing does not show that the game runs.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from .abi import ABIS
from .apk import Apk
from .checks import archive, backup, code, entrances, library, manifest, paths
from .errors import UsageError


def faults(apk: Apk, wanted_abi: str | None) -> Iterator[str]:
    for check in (archive, manifest, backup, entrances, code, paths):
        yield from check.faults(apk)
    held = [abi.name for abi in apk.abis]
    if wanted_abi and held != [wanted_abi]:
        yield f"holds libraries for {held}, not for {wanted_abi} alone"
    for abi in apk.abis:
        yield from library.faults(apk, abi)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("apk", type=Path)
    parser.add_argument("--abi", choices=[abi.name for abi in ABIS], help="all that it may hold")
    options = parser.parse_args()
    try:
        found = list(faults(Apk(options.apk), options.abi))
    except UsageError as error:
        print(f"check-apk: {error}", file=sys.stderr)
        return 2
    print(*found, f"{len(found)} faults, {options.apk.stat().st_size / 1e6:.2f} MB", sep="\n")
    return 1 if found else 0
