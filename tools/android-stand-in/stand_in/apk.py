"""An APK's files, manifest and resources, as aapt reads them."""

import re
import subprocess
import zipfile
from functools import cached_property
from pathlib import Path

from .abi import ABIS, Abi
from .errors import UsageError, require


def output(*command: str | Path) -> str:
    require(str(command[0]))
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout


class Apk:
    def __init__(self, path: Path) -> None:
        if not zipfile.is_zipfile(path):
            raise UsageError(f"{path} is not an APK" if path.exists() else f"{path} is missing")
        self.path = path
        self.archive = zipfile.ZipFile(path)
        self.manifest = self.xml("AndroidManifest.xml")
        if "E: manifest" not in self.manifest:
            raise UsageError(f"{path} is not an APK")

    @cached_property
    def resources(self) -> str:
        return output("aapt", "dump", "--values", "resources", self.path)

    @cached_property
    def badging(self) -> str:
        """What a launcher and a store would show."""
        return output("aapt", "dump", "badging", self.path)

    def number(self, name: str) -> int | None:
        """The first attribute of that name, which may refer to a resource."""
        match = re.search(rf"android:{name}\(0x\w+\)=(@|\(type 0x\w+\))(0x\w+)", self.manifest)
        if match and match[1] == "@":
            match = re.search(rf"^ +resource ({match[2]}) .* d=(0x\w+)", self.resources, re.M)
        return int(match[2], 16) if match else None

    def xml(self, file: str) -> str:
        return output("aapt", "dump", "xmltree", self.path, file)

    def files(self, name: str) -> list[str]:
        """The files that an attribute refers to, one for each configuration."""
        match = re.search(rf"android:{name}\(0x\w+\)=@(0x\w+)", self.manifest)
        return self.files_of(match[1]) if match else []

    def files_of(self, resource: str) -> list[str]:
        pattern = rf'^ +resource {resource} .*\n +\(string\d+\) "(.*)"'
        return re.findall(pattern, self.resources, re.M)

    def meta_data(self, name: str, default: str) -> str:
        pattern = rf'"{re.escape(name)}"\)\n.*android:value\(0x\w+\)="([^"]*)"'
        match = re.search(pattern, self.manifest)
        return match[1] if match else default

    @property
    def package(self) -> str:
        return "".join(re.findall(r'A: package="(.*?)"', self.manifest))

    @property
    def entry_point(self) -> str:
        return self.meta_data("android.app.func_name", "ANativeActivity_onCreate")

    def library(self, abi: Abi) -> str:
        return f"lib/{abi.folder}/lib{self.meta_data('android.app.lib_name', 'main')}.so"

    @property
    def abis(self) -> list[Abi]:
        return [abi for abi in ABIS if self.library(abi) in self.archive.namelist()]
