"""Whether the APK names a folder of the machine that built it."""

import os
import re
from collections.abc import Iterator

from ..apk import Apk
from ..places import PROJECT

# Another machine's folders can only be told by their usual names.
USUAL = (r"/\.cargo/", r"/\.rustup/", r"/home/\w+/", r"/Users/\w+/", r"/root/")
VARIABLES = ("HOME", "CARGO_HOME", "RUSTUP_HOME", "CARGO_TARGET_DIR")


def faults(apk: Apk) -> Iterator[str]:
    folders = [str(PROJECT), *(os.environ.get(name, "") for name in VARIABLES)]
    # A name such as /src or /app is part of too many other paths.
    own = (re.escape(f"{it.rstrip('/')}/") for it in folders if it.count("/") > 1 and it[0] == "/")
    pattern = re.compile(rf"(?:{'|'.join([*USUAL, *own])})[!-~]{{0,80}}".encode())
    for name in apk.archive.namelist():
        if found := pattern.findall(apk.archive.read(name)):
            yield f"{name} holds {len(found)} paths of its builder's, as {found[0].decode()}"
