"""Whether the APK's Java would load, and whether java.txt has all that its library names."""

import re
from collections.abc import Iterator

from .. import activities, java
from ..apk import Apk

NATIVE_ACTIVITY = "android/app/NativeActivity"
TYPE = rb"\[*(?:[ZBCSIJFDV]|L[\w/$]+;)"
# JNI takes C strings, which sets these apart from the library's other text.
SIGNATURE = re.compile(rb"(\((?:%b)*\)%b)\0" % (TYPE, TYPE))
CLASS = re.compile(rb"((?:java|android)(?:[./][a-z]+)+[./][A-Z][a-z][\w$]*)\0")


def faults(apk: Apk) -> Iterator[str]:
    own = {it.name: it for it in java.own(apk)}
    if not own or apk.number("hasCode") == 0:
        yield "Android would load no class from classes.dex"
    for activity in activities.of(apk):
        name = activity.name.replace(".", "/")
        if NATIVE_ACTIVITY not in [name, *(own[name].parents if name in own else ())]:
            yield f"classes.dex has no native activity {activity.name}"
    library = apk.meta_data("android.app.lib_name", "main")
    loading = rf'const-string v0, "{library}".*\n.*invoke-static {{v0}}, \S+System;.loadLibrary:'
    for provider in activities.parse(apk.manifest).find("provider"):
        name = activities.class_of(apk, provider).replace(".", "/")
        if not any(f"'L{name};'" in it and re.search(loading, it) for it in java.dump(apk)):
            yield f"classes.dex has no {name} that loads the library"
    for abi in apk.abis:
        yield from undeclared(apk.archive.read(apk.library(abi)), [*java.declared(), *own.values()])


def undeclared(library: bytes, classes: list[java.Class]) -> Iterator[str]:
    """This reaches the calls of the game's crates, and those that no scenario makes."""
    named = {
        it.name for each in classes for it in each.members if it.name.encode() + b"\0" in library
    }
    signatures = {it.signature for each in classes for it in each.members if it.name in named}
    for signature in sorted({it.decode() for it in SIGNATURE.findall(library)} - signatures):
        yield f"java.txt has no method of the library's with the signature {signature}"
    names = tuple(it.name for it in classes)
    for found in sorted({it.decode() for it in CLASS.findall(library)}):
        name = found.replace(".", "/")
        # The game has a few dotted names as plain text, which runs on into whatever follows.
        if name not in names and not (found.startswith("android.") and name.startswith(names)):
            yield f"java.txt has no class {name}"
