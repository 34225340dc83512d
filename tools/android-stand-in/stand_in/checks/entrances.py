"""Whether links, text, files and the launcher's shortcut reach the game, and files leave it."""

import os
import re
from collections.abc import Iterator

from .. import activities
from ..apk import Apk


def faults(apk: Apk) -> Iterator[str]:
    addresses = filter(None, ["lianliankan://open", os.environ.get("LIANLIANKAN_SITE")])
    shortcut = activities.for_shortcut(apk)
    entrances = {
        **{address: activities.for_address(apk, f"{address}#board=1") for address in addresses},
        "shared text": activities.for_text(apk, "SEND"),
        "a text file": activities.for_text(apk, "VIEW"),
        "the shortcut": shortcut,
    }
    for what, activity in entrances.items():
        if not activity:
            yield f"no activity takes {what}"
        elif not (
            activity.element.is_true("excludeFromRecents")
            and activity.element.attributes.get("taskAffinity") == ""
        ):
            yield f"Recents could repeat {what}"
    if shortcut and "process" not in shortcut.element.attributes:
        yield "the shortcut would wait for a game that has hung"
    provider = activities.provider(apk, f"content://{apk.package}.files/")
    if not provider or "process" not in provider.attributes:
        yield "no private provider serves shared files from a process of its own"
    names, labels = (
        len(re.findall(rf"^ +resource \w+ \S+:string/{name}:", apk.resources, re.M))
        for name in ("name", "switch_graphics")
    )
    if labels != names:
        yield f"the shortcut is in {labels} of {names} languages"
