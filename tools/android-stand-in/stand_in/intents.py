"""What other apps and the launcher send to the game, in the form that host/intents.c reads."""

from . import activities
from .apk import Apk
from .errors import GameError

FROM_RECENTS = 0x100000
PATTERN = r"(view|view-from-recents|send|view-file|send-file) .+|shortcut"


def describe(apk: Apk, command: str) -> str:
    verb, _, content = command.partition(" ")
    match verb:
        case "shortcut":
            activity, kind = activities.for_shortcut(apk), "nothing"
        case "send":
            activity, kind = activities.for_text(apk, "SEND"), "text"
        case "send-file":
            activity, kind = activities.for_text(apk, "SEND"), "shared-file"
        case "view-file":
            activity, kind = activities.for_text(apk, "VIEW"), "opened-file"
        case _:
            activity, kind = activities.for_address(apk, content), "address"
    if not activity:
        raise GameError(f"the manifest has no activity for: {command}")
    process = "own-process" if "process" in activity.element.attributes else "same-process"
    flags = FROM_RECENTS if verb == "view-from-recents" else 0
    name = activity.name.replace(".", "/")
    return f"{name} {activity.entry_point} {process} {flags} {kind} {content}"
