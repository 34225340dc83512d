"""Java classes: those of Android's that host/java.txt declares, and the APK's own."""

import re
import tempfile
from dataclasses import dataclass, field

from .apk import Apk, output
from .places import HOST_SOURCE

TABLE = HOST_SOURCE / "java.txt"


@dataclass(frozen=True)
class Member:
    name: str
    signature: str
    api: int = 1
    notes: tuple[str, ...] = ()


@dataclass
class Class:
    name: str
    api: int = 1
    parents: list[str] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)

    def __str__(self) -> str:
        """As in java.txt."""
        members = (
            f"    {it.name} {it.signature} {it.api} {' '.join(it.notes)}" for it in self.members
        )
        return "\n".join([" ".join([self.name, str(self.api), *self.parents]), *members, ""])


def declared() -> list[Class]:
    classes: list[Class] = []
    for line in TABLE.read_text().splitlines():
        match line.partition("#")[0].split():
            case [name, signature, api, *notes] if line.startswith(" "):
                classes[-1].members.append(Member(name, signature, int(api), tuple(notes)))
            case [name, api, *parents]:
                classes.append(Class(name, int(api), parents))
    return classes


def dump(apk: Apk) -> list[str]:
    """Each class by dexdump. It runs Android's own verifier first, and lists none if that fails."""
    if "classes.dex" not in apk.archive.namelist():
        return []
    with tempfile.TemporaryDirectory() as folder:
        listing = output("dexdump", "-d", apk.archive.extract("classes.dex", folder))
    return re.split(r"^Class #", listing, flags=re.M)[1:]


def own(apk: Apk) -> list[Class]:
    classes = []
    for section in dump(apk):
        heading, _, body = section.partition("Static fields")
        name, *parents = re.findall(r"'L(.*);'", heading)
        methods = re.findall(r"name +: '(.*)'\n +type +: '(.*)'\n +access +: (.*)", body)
        members = [
            Member(method, signature, notes=("native",) if "NATIVE" in access else ())
            for method, signature, access in methods
        ]
        classes.append(Class(name, parents=parents, members=members))
    return classes
