"""Compiles the APK's Java against outlines of the classes that it imports."""

import re
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path

from ..errors import require
from ..places import PROJECT
from .bindings import OLDEST, Bindings, key
from .descriptors import java_name, split

SOURCE = PROJECT / "android/app/src/main/java"


def faults(bindings: Bindings) -> Iterator[str]:
    files = sorted(SOURCE.rglob("*.java"))
    source = "".join(map(Path.read_text, files))
    imports = {it.replace(".", "/") for it in re.findall(r"^import (android\..*);", source, re.M)}
    parents = set(re.findall(r"\w+", " ".join(re.findall(r" class \w+([^{]*)", source))))
    require("javac")
    with tempfile.TemporaryDirectory() as scratch:
        for name in imports:
            package, _, short = name.rpartition("/")
            nested = set(re.findall(rf"(?<![\w.]){short}\.([A-Z]\w+)", source))
            file = Path(scratch, f"{name}.java")
            file.parent.mkdir(parents=True, exist_ok=True)
            text = outline(bindings, name, nested, imports | {"java/lang/String"}, parents)
            file.write_text(f"package {package.replace('/', '.')};\n{text}")
        javac = ["javac", "-Xlint:all", "-Werror", "--release", "11", "-sourcepath", scratch]
        done = subprocess.run(
            [*javac, "-d", f"{scratch}/built", *files], capture_output=True, text=True, check=False
        )
    if done.returncode:
        yield done.stderr


def outline(
    bindings: Bindings, name: str, nested: set[str], imports: set[str], parents: set[str]
) -> str:
    """A parent has each method that must be overridden, and each other whose types are at hand."""
    found = bindings.find(name, OLDEST)
    if not found:
        return ""
    short = re.split("[/_]", key(name))[-1]
    lines = [
        outline(bindings, f"{name}${inner}", set(), imports, parents) for inner in sorted(nested)
    ]
    methods = [it for it in found.members if it.signature[0] == "(" and it.name != "<init>"]
    # A bridge method differs from another only in its result.
    for method in {(it.name, it.signature.split(")")[0]): it for it in methods}.values():
        is_at_hand = set(re.findall(r"L(.*?);", method.signature)) <= imports
        if short in parents and not method.is_static and (method.is_abstract or is_at_hand):
            *kinds, result = map(java_name, split(method.signature))
            parameters = ", ".join(f"{kind} p{index}" for index, kind in enumerate(kinds))
            manner = "abstract" if method.is_abstract else "native"
            lines.append(f"public {manner} {result} {method.name}({parameters});")
    kind = "interface" if found.is_interface else "abstract class"
    return "\n".join([f"public {'static ' * ('$' in name)}{kind} {short} {{", *lines, "}"])
