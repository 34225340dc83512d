"""Installs an APK on a phone of a given description, and launches it."""

import os
import resource
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from signal import SIGKILL

from . import graphics, host, intents, java, storage, symbols, sysroot
from .apk import Apk
from .errors import UsageError
from .game import Game
from .process import tied
from .screen import Screen


@dataclass(frozen=True)
class Phone:
    api: int
    density: int
    locale: str
    zone: str
    graphics: str
    talkback: str
    calls: str
    splash_clock: str
    data: Path | None  # The app's private folder, if it is to outlast the launch.


@contextmanager
def launch(apk: Apk, phone: Phone, screen: Screen, intent: str | None) -> Iterator[Game]:
    """Leaving kills the game with no warning, as Android may."""
    if not apk.abis:
        raise UsageError(f"{apk.path} holds no library that its manifest names")
    abi = apk.abis[0]
    root = sysroot.find(abi)
    emulator = [*abi.emulator, "-L", str(root)] if abi.emulator else []
    # Some crashes are asked for, and none should leave a core file.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        apk.archive.extractall(folder / "apk")
        data = (phone.data or folder / "data").resolve()
        data.mkdir(parents=True, exist_ok=True)
        storage.prepare(folder / "storage", phone.zone)
        (folder / "symbols").write_text("\n".join(["", *symbols.exports(), ""]))
        (folder / "java").write_text("".join(map(str, java.declared() + java.own(apk))))
        settings = graphics.environment(phone.graphics, abi, root) | {
            "DISPLAY": screen.display,
            "XDG_RUNTIME_DIR": folder,
            "TZ": phone.zone,
            "PHONE_API": phone.api,
            "PHONE_WIDTH": screen.size[0],
            "PHONE_HEIGHT": screen.size[1],
            "PHONE_DENSITY": phone.density,
            "PHONE_LOCALE": phone.locale,
            "PHONE_TALKBACK": phone.talkback,
            "PHONE_STORAGE": folder / "storage",
            "PHONE_SYMBOLS": folder / "symbols",
            "PHONE_JAVA": folder / "java",
            "PHONE_CALLS": phone.calls,
            "PHONE_SPLASH_CLOCK": phone.splash_clock,
            "APP_FIRST_INTENT": intents.describe(apk, intent) if intent else "",
            "APP_LIBRARY": folder / "apk" / apk.library(abi),
            "APP_ENTRY_POINT": apk.entry_point,
            "APP_ASSETS": folder / "apk/assets",
            "APP_DATA": data,
        }
        environment = os.environ | {name: str(value) for name, value in settings.items()}
        with tied([*emulator, str(host.build(abi, root))], SIGKILL, environment) as process:
            yield Game(process)
