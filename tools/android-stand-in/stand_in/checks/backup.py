"""Whether Android's own backup would carry the save, and nothing else."""

import re
from collections.abc import Iterator

from ..apk import Apk

SAVE = [("include", "file", name) for name in ("save.llk", "save.new", "save.old")]
# Each way to another phone, and the attribute that names its rules.
ROUTES = {
    "full-backup-content": "fullBackupContent",
    "cloud-backup": "dataExtractionRules",
    "device-transfer": "dataExtractionRules",
}
RULE = re.compile(r'E: (\S+) .*\n +A: domain="(.*?)".*\n +A: path="(.*?)"')


def faults(apk: Apk) -> Iterator[str]:
    if apk.number("allowBackup") == 0:
        yield "turns backup off"
    if "android:backupAgent" in apk.manifest:
        yield "names a backup agent, which has no code"
    for route, attribute in ROUTES.items():
        # With no rules, every file travels.
        for found in [rules(apk.xml(file), route) for file in apk.files(attribute)] or [[]]:
            if found != SAVE:
                yield f"the rules for {route} are {found}, not {SAVE}"


def rules(tree: str, route: str) -> list[tuple[str, str, str]]:
    """The rules under an element of aapt's tree, which nests by indenting."""
    element = re.search(rf"^( *)E: {route} .*\n((?:\1 .*\n)*)", tree, re.M)
    return sorted(RULE.findall(element[2])) if element else []
