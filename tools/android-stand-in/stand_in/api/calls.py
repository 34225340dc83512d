"""The game's own calls, as the macros of src/platform/android/java.rs write them."""

import re
from collections.abc import Iterator

from .. import java
from ..places import PROJECT

SOURCE = PROJECT / "src/platform/android"
USE = re.compile(r'\b(call|call_static|field|new)!\([^"]*((?:"[^"]*",?\s*)+)')


def faults(classes: list[java.Class]) -> Iterator[str]:
    """Only a running game knows an object's class, so that is left to the stand-in."""
    members = [(each.name, it) for each in classes for it in each.members]
    statics = {(owner, it.name, it.signature) for owner, it in members if "static" in it.notes}
    others = {(it.name, it.signature) for _, it in members if "static" not in it.notes}
    known: dict[str, set[tuple[str, ...]]] = {
        "call": {*others},
        "field": {*others},
        "call_static": {*statics},
        "new": {(owner, it.signature) for owner, it in members if it.name == "<init>"},
    }
    for file in sorted(SOURCE.rglob("*.rs")):
        source, place = re.sub(r"(?m)^\s*//.*", "", file.read_text()), file.relative_to(PROJECT)
        if file.name != "java.rs" and re.search(r"jni_(str|sig)!|bind_java_type!", source):
            yield f"{place} names Java without the macros of java.rs"
        for macro, literals in USE.findall(source):
            words = tuple(re.findall(r'"(.*?)"', literals))
            if words not in known[macro]:
                yield f"{place} uses {' '.join(words)}, which is not in java.txt"
