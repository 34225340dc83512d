"""Lints the stand-in. `cargo xtask lint stand-in` runs this where linters.txt is installed."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from . import host
from .abi import ABIS
from .places import CACHE, HOST_SOURCE, TOOL

# The project's only other Python.
AT_SPI = TOOL.parent.parent / "tests/at_spi.py"


def main() -> int:
    installed = Path(sys.executable).parent
    cppcheck = ["cppcheck", "--quiet", "--error-exitcode=1"]
    commands: list[Sequence[str | Path]] = [
        [installed / "ruff", "format", "--no-cache", "--check"],
        [installed / "ruff", "check", "--no-cache"],
        [installed / "mypy", "--cache-dir", CACHE / "mypy"],
        [installed / "ruff", "format", "--no-cache", "--check", AT_SPI],
        [installed / "ruff", "check", "--no-cache", AT_SPI],
        [installed / "mypy", "--cache-dir", CACHE / "mypy", "--ignore-missing-imports", AT_SPI],
        [installed / "clang-format", "--dry-run", "--Werror", *HOST_SOURCE.glob("*.[ch]")],
        [*cppcheck, "--enable=warning,performance", HOST_SOURCE],
        *([*host.compiler(abi), "-Werror", "-fsyntax-only"] for abi in ABIS),
    ]
    return max(abs(subprocess.call(command, cwd=TOOL)) for command in commands)


if __name__ == "__main__":
    sys.exit(main())
