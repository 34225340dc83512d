"""The manifest's activities and providers, and which of them Android would turn to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote, urlsplit

from .apk import Apk

LINE = re.compile(r'( *)(?:E: (\S+)|A: (?:android:)?(\w+)\S*?=(?:"(.*?)" |\(type \w+\))?(\S*))')


@dataclass
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Element"] = field(default_factory=list)

    def find(self, tag: str) -> Iterator["Element"]:
        for child in self.children:
            yield from [child] if child.tag == tag else child.find(tag)

    def values(self, tag: str, attribute: str) -> list[str]:
        return [it.attributes[attribute] for it in self.find(tag) if attribute in it.attributes]

    def is_true(self, attribute: str) -> bool:
        return self.attributes.get(attribute) == "0xffffffff"


def parse(tree: str) -> Element:
    """From aapt's tree, which nests by indenting."""
    open_elements = [(-1, Element("file"))]
    for match in filter(None, map(LINE.match, tree.splitlines())):
        indent, tag, attribute, string, number = match.groups()
        if not tag:
            open_elements[-1][1].attributes[attribute] = number if string is None else string
            continue
        while open_elements[-1][0] >= len(indent):
            open_elements.pop()
        element = Element(tag)
        open_elements[-1][1].children.append(element)
        open_elements.append((len(indent), element))
    return open_elements[0][1]


@dataclass
class Activity:
    name: str
    element: Element

    def meta_data(self, name: str) -> dict[str, str]:
        entries = (entry.attributes for entry in self.element.find("meta-data"))
        return next((entry for entry in entries if entry["name"] == f"android.app.{name}"), {})

    @property
    def entry_point(self) -> str:
        return self.meta_data("func_name").get("value", "ANativeActivity_onCreate")

    def filters(self, action: str, *categories: str) -> Iterator[Element]:
        """Those that another app's intent of this kind would pass."""
        wanted = {f"android.intent.category.{name}" for name in categories}
        for it in self.element.find("intent-filter") if self.element.is_true("exported") else ():
            acts = f"android.intent.action.{action}" in it.values("action", "name")
            if acts and wanted <= set(it.values("category", "name")):
                yield it


def class_of(apk: Apk, element: Element) -> str:
    return re.sub(r"^(?=\.)", apk.package, element.attributes["name"])


def of(apk: Apk) -> list[Activity]:
    return [Activity(class_of(apk, it), it) for it in parse(apk.manifest).find("activity")]


def provider(apk: Apk, address: str) -> Element | None:
    """One that serves only the apps that were sent an address."""
    for it in parse(apk.manifest).find("provider"):
        is_private = it.is_true("grantUriPermissions") and not it.is_true("exported")
        if is_private and address.startswith(f"content://{it.attributes['authorities']}/"):
            return it
    return None


def for_address(apk: Apk, address: str) -> Activity | None:
    """Android 12 gives an app a site's links only through a filter that it has verified."""
    parts = urlsplit(address)

    def takes(it: Element) -> bool:
        hosts, paths = it.values("data", "host"), it.values("data", "path")
        return (
            parts.scheme in it.values("data", "scheme")
            and (not parts.scheme.startswith("http") or it.is_true("autoVerify"))
            and (not hosts or parts.hostname in hosts)
            and (not paths or unquote(parts.path) in paths)
        )

    return next(
        (it for it in of(apk) if any(map(takes, it.filters("VIEW", "DEFAULT", "BROWSABLE")))), None
    )


def for_text(apk: Apk, action: str) -> Activity | None:
    for activity in of(apk):
        for it in activity.filters(action, "DEFAULT"):
            if "text/plain" in it.values("data", "mimeType"):
                return activity
    return None


def for_shortcut(apk: Apk) -> Activity | None:
    launchers = (it for it in of(apk) if any(it.filters("MAIN", "LAUNCHER")))
    resources = (it.meta_data("shortcuts").get("resource", "") for it in launchers)
    targets = [
        intent.attributes.get("targetClass")
        for resource in resources
        for file in apk.files_of(resource.removeprefix("@"))
        for intent in parse(apk.xml(file)).find("intent")
        if intent.attributes.get("targetPackage") == apk.package and "action" in intent.attributes
    ]
    return next((it for it in of(apk) if it.name in targets), None)
