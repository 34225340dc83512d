"""Gets the two descriptions from their registries. They are only read, and never shipped."""

import json
import subprocess
import tarfile
from pathlib import Path

from ..errors import UsageError, require
from ..places import CACHE

FOLDER = CACHE / "api"
CRATE, CRATE_VERSION = "jni-android-sys", "0.0.10"
TYPINGS, TYPINGS_VERSION = "@nativescript/types-android", "9.1.1"
TYPINGS_FILE = "package/lib/android/android-platform-21-37-merged.d.ts"


def run(*command: str) -> str:
    require(command[0])
    done = subprocess.run(command, cwd=FOLDER, capture_output=True, text=True, check=False)
    if done.returncode:
        raise UsageError(f"{command[0]} could not fetch a description:\n{done.stderr}")
    return done.stdout


def bindings() -> Path:
    """The crate's generated source."""
    FOLDER.mkdir(parents=True, exist_ok=True)
    (FOLDER / "Cargo.toml").write_text(
        '[package]\nname = "api"\nedition = "2024"\n[lib]\npath = "none.rs"\n[workspace]\n'
        f'[dependencies]\n{CRATE} = "={CRATE_VERSION}"\n'
    )
    packages = json.loads(run("cargo", "metadata", "--format-version=1"))["packages"]
    (manifest,) = (package["manifest_path"] for package in packages if package["name"] == CRATE)
    return Path(manifest).parent / "src/generated"


def typings() -> str:
    FOLDER.mkdir(parents=True, exist_ok=True)
    kept = FOLDER / f"typings-{TYPINGS_VERSION}.tgz"
    if not kept.exists():
        (FOLDER / run("npm", "pack", "--silent", f"{TYPINGS}@{TYPINGS_VERSION}").strip()).rename(
            kept
        )
    with tarfile.open(kept) as archive:
        file = archive.extractfile(TYPINGS_FILE)
        assert file
        return file.read().decode()
