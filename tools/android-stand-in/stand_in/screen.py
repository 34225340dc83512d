"""The phone's screen: the top left corner of a virtual X display."""

import os
import re
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from signal import SIGTERM

from .errors import UsageError, require
from .process import tied

LARGEST_SIDE = 2800
# What a trip through linear light may change a channel by.
ROUNDING = 4


def parse_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([1-9]\d{0,3})[x ]([1-9]\d{0,3})", text)
    if not match or max(map(int, match.groups())) > LARGEST_SIDE:
        raise UsageError(f"{text} is not a width and a height, each up to {LARGEST_SIDE}")
    return int(match[1]), int(match[2])


@dataclass
class Screen:
    display: str
    size: tuple[int, int]

    def grab(self, target: str) -> bytes:
        """Writes a picture to a file, or returns it if the target is such as `gray:-`."""
        area = ["-crop", "{}x{}+0+0".format(*self.size), "+repage"]
        source = ["-silent", "-window", "root"]
        command = ["import", *source, *area, "-depth", "8", target]
        environment = os.environ | {"DISPLAY": self.display}
        run = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=False)
        if run.returncode:
            raise UsageError(f"cannot write {target}")
        return run.stdout

    def find(self, colour: bytes) -> list[int]:
        """The left, top, right and bottom of the pixels of a colour, if there are any."""
        picture = self.grab("rgb:-")
        found = [
            divmod(at // 3, self.size[0])
            for at in range(0, len(picture), 3)
            if all(abs(picture[at + n] - colour[n]) <= ROUNDING for n in range(3))
        ]
        rows, columns = [row for row, _ in found], [column for _, column in found]
        return [min(columns), min(rows), max(columns), max(rows)] if found else []


@contextmanager
def open_screen(size: tuple[int, int]) -> Iterator[Screen]:
    require("import")
    whole = f"{LARGEST_SIDE}x{LARGEST_SIDE}x24"
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", whole]
    with tied(command, SIGTERM) as server:
        # Before its number, it may complain of each display that is taken.
        number = next(filter(str.isdecimal, map(str.strip, server.stdout or ())), None)
        if not number:
            raise UsageError("Xvfb did not start")
        yield Screen(f":{number}", size)
