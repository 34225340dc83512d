"""Installs an APK on a phone of a given description, and launches it."""

import os
import resource
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from signal import SIGKILL

from . import activities, graphics, host, intents, java, storage, symbols, sysroot
from .apk import Apk
from .errors import GameError, UsageError
from .game import PATIENCE, Game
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


# Has another app copy what is at an address into a file.
Fetch = Callable[[str, str], None]


@contextmanager
def launch(apk: Apk, phone: Phone, screen: Screen, by: str) -> Iterator[tuple[Game, Fetch]]:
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
        own = java.own(apk)
        (folder / "java").write_text("".join(map(str, java.declared() + own)))
        picked = by.removeprefix("pick ") if by.startswith("pick ") else ""
        pickers = (it.name for it in own if picked and "android/app/Fragment" in it.parents)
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
            "APP_FIRST_INTENT": intents.describe(apk, by) if by and not picked else "",
            "APP_PICKER": next(pickers, ""),
            "APP_PICKED": picked,
            "APP_PACKAGE": apk.package,
            "APP_LIBRARY": folder / "apk" / apk.library(abi),
            "APP_ENTRY_POINT": apk.entry_point,
            "APP_ASSETS": folder / "apk/assets",
            "APP_DATA": data,
        }
        environment = os.environ | {name: str(value) for name, value in settings.items()}
        command = [*emulator, str(host.build(abi, root))]

        def fetch(address: str, file: str) -> None:
            provider = activities.provider(apk, address)
            if not provider:
                raise GameError(f"the manifest has no provider for {address}")
            name = activities.class_of(apk, provider).replace(".", "/")
            words = [*command, name, address, file]
            if subprocess.run(words, env=environment, timeout=PATIENCE, check=False).returncode:
                raise GameError(f"the process of {name} failed")

        with tied(command, SIGKILL, environment) as process:
            yield Game(process), fetch
