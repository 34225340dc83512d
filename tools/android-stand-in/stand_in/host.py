"""Compiles host/, the program that loads the game's library and stands in for Android."""

import hashlib
import subprocess
import tempfile
from pathlib import Path

from .abi import Abi
from .errors import UsageError, require
from .places import CACHE, HOST_SOURCE

# A shim's parameters are Android's choice, so many go unused.
WARNINGS = ("-Wall", "-Wextra", "-Wshadow", "-Wno-unused-parameter")


def compiler(abi: Abi) -> list[str]:
    """The command that compiles the host, less what to write."""
    jni = next(Path("/usr/lib/jvm").glob("*/include/jni.h"), None)
    if not jni:
        raise UsageError("cannot find a JDK's jni.h; `cargo xtask scenarios` installs all")
    gcc = f"{abi.triplet}-gcc"
    require(gcc)
    # Vulkan's, EGL's and XCB's headers are the same for every processor.
    headers = [f"-I{jni.parent}", f"-I{jni.parent}/linux", "-idirafter", "/usr/include"]
    return [
        gcc,
        "-std=gnu17",
        "-O1",
        "-g",
        *WARNINGS,
        *headers,
        *map(str, sorted(HOST_SOURCE.glob("*.c"))),
    ]


def build(abi: Abi, root: Path) -> Path:
    """Kept under a digest of its source, so that it is compiled once and not at each launch."""
    source = b"".join(map(Path.read_bytes, [Path(__file__), *sorted(HOST_SOURCE.glob("*.[ch]"))]))
    program = CACHE / f"host-{abi.name}-{hashlib.sha256(source).hexdigest()[:12]}"
    if not program.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        xcb = f"{root}/usr/lib/{abi.triplet}/libxcb.so.1"
        # The game's imports are looked up by name, in the host itself and in libm. So are the
        # helpers in libgcc that Mesa's compiled shaders call on armel.
        link = ["-rdynamic", xcb, "-Wl,--no-as-needed,--allow-shlib-undefined", "-lm", "-lgcc_s"]
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            draft = Path(scratch, "host")
            if subprocess.run([*compiler(abi), *link, "-o", draft], check=False).returncode:
                raise UsageError("cannot compile the host; `cargo xtask scenarios` installs all")
            draft.rename(program)
    return program
