"""Check the game's Java against published descriptions of Android's API.

Each call in the game's source must be in host/java.txt, and each line of that in a description, at
the API level that it claims. The APK's own classes must compile against those with no warning.
It exits 1 on a fault, and 2 if a description cannot be had.
"""

import argparse
import sys
from collections.abc import Iterator

from .. import java
from ..errors import UsageError
from . import calls, fetch, javac
from .bindings import NEWEST, Bindings, key
from .typings import Typings


def has_class(bindings: Bindings, typings: Typings, declared: java.Class) -> bool:
    if declared.api > NEWEST:
        return typings.has_class(declared.name, declared.api) and not declared.parents
    lineage = {name for name, _ in bindings.lineage(declared.name, declared.api)}
    return set(map(key, [declared.name, *declared.parents])) <= lineage


def has_member(bindings: Bindings, typings: Typings, owner: str, member: java.Member) -> bool:
    if member.api > NEWEST:
        return typings.has_member(owner, member)
    classes = [each for _, each in bindings.lineage(owner, member.api)]
    wanted = (member.name, member.signature, "static" in member.notes)
    # A constructor is not inherited.
    searched = classes[:1] if member.name == "<init>" else classes
    return any(
        (it.name, it.signature, it.is_static) == wanted for c in searched for it in c.members
    )


def faults(classes: list[java.Class]) -> Iterator[str]:
    bindings, typings = Bindings(fetch.bindings()), Typings(fetch.typings())
    yield from calls.faults(classes)
    for declared in classes:
        if not has_class(bindings, typings, declared):
            name = " extending ".join([declared.name, *declared.parents])
            yield f"API {declared.api} has no {name}"
        for it in declared.members:
            if not has_member(bindings, typings, declared.name, it):
                yield f"API {it.api} has no {it.name} {it.signature} in {declared.name}"
    yield from javac.faults(bindings)


def main() -> int:
    argparse.ArgumentParser(description=__doc__).parse_args()
    classes = java.declared()
    try:
        found = list(faults(classes))
    except UsageError as error:
        print(f"check-java: {error}", file=sys.stderr)
        return 2
    members = sum(len(each.members) for each in classes)
    print(*found, f"{len(found)} faults in {len(classes)} classes and {members} members", sep="\n")
    return 1 if found else 0
