"""Wins level 1 through AT-SPI alone. `cargo xtask test at-spi` gives it a screen and a bus."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import combinations
from typing import Any, TypeVar

import pyatspi
from gi.repository import Gio, GLib

Found = TypeVar("Found")
Node = Any

TILE = re.compile(r"(.+), row \d+, column \d+")
PATIENCE = 60  # Seconds, only so that a failure ends.


def until(hope: str, find: Callable[[], Found | None]) -> Found:
    end = time.monotonic() + PATIENCE
    while time.monotonic() < end:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := find():
                return found
        except GLib.Error:
            pass  # A node went while it was being read.
        time.sleep(0.05)
    raise AssertionError(f"waited in vain for {hope}")


def turn_reader_on() -> None:
    """As a screen reader does when it starts."""
    status = GLib.Variant("(ssv)", ("org.a11y.Status", "IsEnabled", GLib.Variant("b", True)))
    method = ("org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties", "Set")
    Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(*method, status, None, 0, -1)


def give_focus(process: int) -> None:
    """As a window manager does. A window without it reports no focus within."""
    search = ["search", "--sync", "--onlyvisible", "--all", "--pid", str(process), "--name", "."]
    subprocess.run(["xdotool", *search, "windowfocus"], check=True, timeout=PATIENCE)


def has_state(node: Node, state: int) -> bool:
    node.clearCache()
    return bool(node.getState().contains(state))


class Player:
    def __init__(self) -> None:
        self.heard: list[str] = []
        pyatspi.Registry.registerEventListener(self.hear, "object:announcement")
        desktop = pyatspi.Registry.getDesktop(0)
        apps = until("the window", lambda: [app for app in desktop if app and app.childCount > 0])
        self.window = apps[0][0]

    def hear(self, event: Node) -> None:
        print("heard:", event.any_data)
        self.heard.append(event.any_data)

    def nodes(self) -> list[Node]:
        self.window.clearCache()
        return [node for node in self.window if node is not None]

    def button(self, name: str) -> Node:
        return until(name, lambda: next((n for n in self.nodes() if n.name == name), None))

    def tiles(self) -> list[tuple[str, Node]]:
        buttons = (n for n in self.nodes() if n.getRole() == pyatspi.ROLE_PUSH_BUTTON)
        return [(name[1], node) for node in buttons if (name := TILE.fullmatch(node.name))]

    def press(self, node: Node) -> str:
        """Returns what the game says to that."""
        before = len(self.heard)
        assert node.queryAction().doAction(0)
        return until("an answer", lambda: self.heard[before:])[0]

    def clear_a_pair(self) -> str:
        for (picture, first), (other, second) in combinations(self.tiles(), 2):
            if picture == other:
                assert self.press(first) == f"Selected: {picture}."
                answer = self.press(second)
                if answer.startswith(f"Pair cleared: {picture}."):
                    return answer
                assert answer.startswith("Blocked"), answer
                assert self.press(second) == "Nothing selected."
        raise AssertionError("no pair can be cleared")


def play(player: Player) -> None:
    tiles = until("tiles", player.tiles)
    assert player.button("Level 1").getRole() == pyatspi.ROLE_HEADING
    picture, first = tiles[0]
    twin = next(node for other, node in tiles[1:] if other == picture)
    stranger = next(node for other, node in tiles if other != picture)

    player.press(stranger)
    assert player.press(first) == f"These two are different. Selected: {picture}."
    assert has_state(first, pyatspi.STATE_SELECTED)
    player.button("Next tile with the same picture").queryAction().doAction(0)
    until("the focus on its twin", lambda: has_state(twin, pyatspi.STATE_FOCUSED))
    player.press(first)

    for left in range(len(tiles) - 2, 0, -2):
        assert f" {left} tiles left." in player.clear_a_pair()
    assert "Cleared! Welcome, Level 1. Stars: 3 of 3." in player.clear_a_pair()
    assert player.press(player.button("Next level")).startswith("Level 2.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.argv[1], "--data-dir", folder, "--size", "240x400"]
        english = os.environ | {"LANGUAGE": "en_GB", "RUST_LOG": "error"}
        with subprocess.Popen(command, env=english) as game:
            try:
                turn_reader_on()
                player = Player()
                give_focus(game.pid)
                play(player)
            finally:
                game.kill()
    print("Level 1 was won through AT-SPI.")


if __name__ == "__main__":
    main()
