"""The commands of a script. Each line is one; a blank line or one that begins with # is skipped.

tap X Y [X Y...]                                      a finger on each, all between two frames
down X Y [N] | move X Y [N] | up X Y [N] | cancel X Y finger N, or else 0; places are in pixels
back | home | open | resize W H                       what the player does to an app
pause | resume | blur | focus                         one change of state, and no other
key CODE      press a key, by its number in KeyEvent
view ADDRESS | view-from-recents ADDRESS | send TEXT  from another app; a tab is a line break
view-file PATH | send-file PATH | pick [PATH]         a file, by its full path; `pick` alone cancels
fetch ADDRESS FILE                                    the app that was sent a file copies it
dialog type TEXT | dialog okay|cancel|done            done is the keyboard's key
talkback-on | talkback-off | read                     read prints each node's number and name
hover X Y | lift | visit NODE | click NODE            TalkBack's finger, swipe and double tap
calls-fail | calls-work                               whether Java throws and AAudio refuses
light | large-text | less-motion                      change a setting of the system
destroy       close the activity; the process must then end by itself
unplug        disconnect the audio stream, as removing headphones does
audio         print the open streams, and the peak level since the last call
frames        print how many frames have been presented
find RRGGBB   print the box that holds all the pixels of a colour
settle        wait until the screen shows something and has stopped changing
wait SECONDS | shot FILE.png | expect REGEX (wait for a log line)
"""

import re
import time
from collections.abc import Iterable
from typing import NamedTuple

from . import intents
from .apk import Apk
from .errors import UsageError
from .game import Game
from .phone import Fetch
from .screen import Screen, parse_size

PLACE = r"( -?\d+(\.\d+)?){2}"
COMMAND = re.compile(
    rf"tap({PLACE}){{1,10}}|(down|move|up){PLACE}( \d)?|(cancel|hover){PLACE}"
    r"|wait (\d+\.?\d*|\.\d+)|pick( /.+)?|fetch \S+ .+|dialog (type .+|okay|cancel|done)"
    "|(resize|shot|expect) .+|back|home|open|pause|resume|blur|focus|destroy|unplug|audio"
    r"|frames|settle|ping|light|large-text|less-motion|talkback-(on|off)|read|lift"
    r"|(visit|click|key) \d{1,6}"
    rf"|calls-(fail|work)|find [0-9a-f]{{6}}|(?!shortcut)({intents.PATTERN})"
)
# A still screen may change this much, which allows for a ticking clock.
STILL_SHARE = 0.005
STILL_FRAMES = STILL_SAMPLES = 4
BLANK_SHADES = 2


class Sample(NamedTuple):
    picture: bytes
    frames: int
    busy_seconds: float


class Script:
    def __init__(self, apk: Apk, game: Game, screen: Screen, fetch: Fetch) -> None:
        self.apk, self.game, self.screen, self.fetch = apk, game, screen, fetch
        self.expected_up_to = 0

    def play(self, lines: Iterable[str]) -> None:
        self.game.send("ping")  # Answered once the activity has started.
        for line in map(str.strip, lines):
            if line and not line.startswith("#"):
                self.obey(line)
                self.game.check()
        if not self.game.destroyed:
            # The game must take the input that it was sent, and survive it.
            self.game.until(self.caught_up, "not responding to input", 60)
            time.sleep(1)
            self.game.check()

    def obey(self, line: str) -> None:
        verb, *words = line.split()
        is_verbatim = verb in ("shot", "expect", "send", "send-file", "view-file", "pick", "fetch")
        rest = line.removeprefix(verb).strip() if is_verbatim else " ".join(words)
        command = f"{verb} {rest}".strip()
        if not COMMAND.fullmatch(command):
            raise UsageError(f"bad command: {line}")
        match verb:
            case "wait":
                time.sleep(float(rest))
            case "shot":
                self.screen.grab(rest)
            case "expect":
                self.expect(rest)
            case "find":
                print("host: found", *self.screen.find(bytes.fromhex(rest)), flush=True)
            case "fetch":
                self.fetch(*rest.split(maxsplit=1))
            case _ if self.game.destroyed:
                raise UsageError(f"{verb} comes after destroy")
            case "settle":
                self.settle()
            case "destroy":
                self.game.destroy()
            case "view" | "view-from-recents" | "send" | "view-file" | "send-file":
                self.game.send(f"intent {intents.describe(self.apk, command)}")
            case "resize":
                self.screen.size = parse_size(rest)
                self.game.send(command)
            case _:
                self.game.send(command)

    def caught_up(self) -> bool:
        self.game.send("ping")
        return not self.game.unfinished_input

    def settle(self) -> None:
        """A still screen must last some frames or some quiet seconds, as one frame may be slow."""
        samples: list[Sample] = []

        def still() -> bool:
            time.sleep(1)
            picture = self.screen.grab("gray:-")
            self.game.send("ping")
            now = Sample(picture, self.game.frames, self.game.busy_seconds())
            changed = sum(map(int.__ne__, samples[0].picture, picture)) if samples else 0
            if changed > len(picture) * STILL_SHARE:
                samples.clear()
            samples.append(now)
            if len(samples) < STILL_SAMPLES or len(set(picture)) <= BLANK_SHADES:
                return False
            quiet = now.busy_seconds - samples[-STILL_SAMPLES].busy_seconds < 1
            return quiet or now.frames - samples[0].frames >= STILL_FRAMES

        self.game.until(still, "the screen stayed blank or never came to rest")

    def expect(self, pattern: str) -> None:
        try:
            wanted = re.compile(pattern)
        except re.error as error:
            raise UsageError(f"bad pattern {pattern}: {error}") from None

        def seen() -> bool:
            while self.expected_up_to < len(self.game.log):
                self.expected_up_to += 1
                if wanted.search(self.game.log[self.expected_up_to - 1]):
                    return True
            return False

        self.game.until(seen, f"no log line matched {pattern}")
