"""The crate jni-android-sys, which has each public member's exact signature up to API 28."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

OLDEST, NEWEST = 26, 28
METHOD = re.compile(r'java.flags == (.*), .name == "(.*)", .descriptor == "(.*)"')
FIELD = re.compile(r'require_class_(static_)?field\(".*?", "(.*?)\\0", "(.*?)\\0"')
TEXT_CONSTANT = re.compile(r"pub const (\w+) : &'static str")


@dataclass(frozen=True)
class Member:
    name: str
    signature: str
    is_static: bool
    is_abstract: bool = False


@dataclass
class Class:
    is_interface: bool
    parents: list[str]
    members: list[Member]


class Bindings:
    def __init__(self, folder: Path) -> None:
        # A level's index names, for each class, the file of the level that last changed it.
        self.files = {
            api: {
                name: folder / file
                for file, name in re.findall(
                    r'include!\("(api-level-\d+/(.*?)\.rs)"\)',
                    (folder / f"api-level-{api}.rs").read_text(),
                )
            }
            for api in range(OLDEST, NEWEST + 1)
        }

    def find(self, name: str, api: int) -> Class | None:
        file = self.files[max(api, OLDEST)].get(key(name))
        if not file:
            return None
        source = file.read_text()
        heading = re.findall(r' (?:class|interface|enum) \w+ \(".*', source)[0]
        members = [
            *(
                Member(method, signature, "STATIC" in flags, "ABSTRACT" in flags)
                for flags, method, signature in METHOD.findall(source)
            ),
            *(Member(it, kind, bool(static)) for static, it, kind in FIELD.findall(source)),
            *(Member(it, "Ljava/lang/String;", True) for it in TEXT_CONSTANT.findall(source)),
        ]
        parents = [it.replace("::", "/") for it in re.findall(r"crate::([\w:]+)", heading)]
        return Class(" interface " in heading, parents, members)

    def lineage(self, name: str, api: int) -> Iterator[tuple[str, Class]]:
        """The class and then its ancestors, each by its key."""
        if found := self.find(name, api):
            yield key(name), found
            for parent in found.parents:
                yield from self.lineage(parent, api)


def key(name: str) -> str:
    return name.replace("$", "_")
