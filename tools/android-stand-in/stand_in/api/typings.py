"""NativeScript's typings, for what came after API 28. They call every kind of number the same."""

import re

from ..java import Member
from .descriptors import java_name, split

SCOPE = re.compile(r"(\t*)(?:declare|export)(?: abstract)? (?:module|class) (\w+)")
SINCE = re.compile(r"/\*\*.*@since (\d+)")
MEMBER = re.compile(r"\t+public (?:abstract )?(.*);")
NAMES = {"java.lang.String": "string", **dict.fromkeys(["int", "long", "float"], "number")}


class Typings:
    def __init__(self, source: str) -> None:
        # The first API level of each class, and of each member as `Class name(types): result`.
        self.since: dict[str, int] = {}
        scopes: list[str] = []
        api = 0
        for line in source.splitlines():
            if note := SINCE.search(line):
                api = int(note[1])
                continue
            if scope := SCOPE.match(line):
                scopes[len(scope[1]) :] = [scope[2]]
                self.since.setdefault(".".join(scopes), api)
            elif member := MEMBER.match(line):
                owner = ".".join(scopes[: line.count("\t")])
                plain = re.sub(r"(?<=[(,]) ?\w+: | \| null", "", member[1])
                self.since.setdefault(f"{owner} {plain}", max(api, self.since.get(owner, 0)))
            api = 0

    def has_class(self, name: str, api: int) -> bool:
        return self.since.get(java_name(f"L{name};"), api + 1) <= api

    def has_member(self, owner: str, member: Member) -> bool:
        *parameters, result = (NAMES.get(it, it) for it in map(java_name, split(member.signature)))
        static = "static " if "static" in member.notes else ""
        call = f"({','.join(parameters)})" if member.signature.startswith("(") else ""
        line = f"{java_name(f'L{owner};')} {static}{member.name}{call}: {result}"
        return self.since.get(line, member.api + 1) <= member.api
