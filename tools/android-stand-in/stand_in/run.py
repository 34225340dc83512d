"""Run an APK's own library in a stand-in for Android, from a script on standard input.

It exits 1 on a crash, a panic, a hang or an unmet expect, and 2 on misuse. Its end kills the game,
as Android may; run it again with the same --data to see what was kept.
"""

import argparse
import os
import re
import signal
import sys
import time
from pathlib import Path

from . import graphics, intents, script
from .apk import Apk
from .errors import GameError, UsageError
from .phone import Phone, launch
from .screen import open_screen, parse_size

OLDEST_API = 26


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__,
        epilog=script.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("apk", type=Path)
    add("--size", default="390x844", help="in pixels (%(default)s)")
    add("--density", default="160", help="160 is one pixel to a point (%(default)s)")
    add("--locale", default="en-US", help="(%(default)s)")
    add("--zone", default=os.environ.get("TZ", "").lstrip(":") or "UTC", help="(TZ, or UTC)")
    add("--api", type=int, default=36, help="(%(default)s)")
    add("--graphics", choices=graphics.KINDS, default="both", help="(%(default)s)")
    add("--talkback", choices=["off", "on"], default="off", help="(%(default)s)")
    add("--calls", choices=["work", "fail"], default="work", help="Java's and AAudio's (work)")
    add("--splash-clock", choices=["runs", "stopped"], default="runs", help="(%(default)s)")
    add("--by", default="", metavar="COMMAND", help="start by view*, send*, pick or shortcut")
    add("--data", type=Path, help="the app's private folder; a fresh one by default")
    add("--doomed", action="store_true", help="read no script: the game must end by itself")
    options = parser.parse_args()
    for sound, complaint in (
        (re.fullmatch(r"[1-9]\d{1,2}", options.density), "--density is a number such as 420"),
        (re.fullmatch(r"[a-z]{2}[\w-]{0,60}", options.locale), "--locale is a tag such as pt-BR"),
        (re.fullmatch(f"|pick .+|{intents.PATTERN}", options.by), "--by cannot start the game"),
        (options.api >= OLDEST_API, f"--api is a number from {OLDEST_API}"),
        (not (options.data and options.data.is_file()), "--data is a folder"),
    ):
        if not sound:
            parser.error(complaint)
    return options


def run(options: argparse.Namespace) -> None:
    apk, size = Apk(options.apk), parse_size(options.size)
    phone = Phone(
        api=options.api,
        density=int(options.density),
        locale=options.locale,
        zone=options.zone,
        graphics=options.graphics,
        talkback=options.talkback,
        calls=options.calls,
        splash_clock=options.splash_clock,
        data=options.data,
    )
    with open_screen(size) as screen, launch(apk, phone, screen, options.by) as (game, fetch):
        try:
            if options.doomed:
                print(f"run-apk: ended {game.await_end()}")
            else:
                script.Script(apk, game, screen, fetch).play(sys.stdin)
        except GameError:
            time.sleep(0.5)  # For the rest of a panic's message.
            raise


def main() -> int:
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        run(parse_arguments())
    except UsageError as error:
        print(f"run-apk: {error}", file=sys.stderr)
        return 2
    except GameError as error:
        print(f"run-apk: FAULT {error}")
        return 1
    print("run-apk: ok")
    return 0
