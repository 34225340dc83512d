"""Whether the APK says of itself what the project's settings do, and asks for no more."""

import re
import tomllib
from collections.abc import Iterator

from ..apk import Apk
from ..places import PROJECT

TARGET_API = 36
ABI_DIGITS = {"armv7": 1, "arm64": 2, "x86_64": 4}
LAUNCH_COLOUR = "0xff1c4046"
CHINESE_NAMES = {"zh": "连连看", "zh-Hant": "連連看"}
# ActivityInfo's CONFIG_ bits. Any other change restarts the activity, and with it the process.
EVERY_CHANGE = 0xD0007FFF
# Any other feature would bar some phones.
FEATURES = {"uses-gl-es: '0x30000'"}


def faults(apk: Apk) -> Iterator[str]:
    yield from identity_faults(apk)
    if not (apk.number("exported") and "android.intent.category.LAUNCHER" in apk.manifest):
        yield "no exported launcher activity"
    icon = fact(apk, r"^application: .*icon='(.+?)'")
    if icon not in apk.archive.namelist():
        yield "no launcher icon"
    if not re.search(rf"color/launch: .* d={LAUNCH_COLOUR}", apk.resources):
        yield f"the launch colour is not {LAUNCH_COLOUR}"
    if "E: uses-permission" in apk.manifest:
        yield "asks for a permission"
    features = set(re.findall(r"^ *(uses-(?:gl-es|feature):.*)", apk.badging, re.M))
    # Android assumes this one of every app.
    features.discard("uses-feature: name='android.hardware.faketouch'")
    if features != FEATURES:
        yield f"requires {sorted(features)}, not {sorted(FEATURES)}"
    if missing := EVERY_CHANGE & ~(apk.number("configChanges") or 0):
        yield f"configChanges lacks {missing:#x}"


def identity_faults(apk: Apk) -> Iterator[str]:
    cargo, mobile = (
        tomllib.loads((PROJECT / name).read_text("utf-8-sig"))
        for name in ("Cargo.toml", "mobile.toml")
    )
    version = cargo["workspace"]["package"]["version"]
    digit = ABI_DIGITS[apk.abis[0].name] if len(apk.abis) == 1 else 0
    version_code = int("".join(part.zfill(3) for part in version.split("."))) * 10 + digit
    for what, pattern, wanted in (
        ("identifier", r"^package: name='(.*?)'", mobile["app"]["identifier"]),
        ("version", r"versionName='(.*?)'", version),
        ("version code", r"versionCode='(.*?)'", version_code),
        ("oldest API", r"^sdkVersion:'(.*)'", mobile["android"]["min-sdk-version"]),
        ("target API", r"^targetSdkVersion:'(.*)'", TARGET_API),
        ("name", r"^application-label:'(.*)'", mobile["app"]["stylized-name"]),
        *(
            (f"name in {locale}", rf"^application-label-{locale}:'(.*)'", name)
            for locale, name in CHINESE_NAMES.items()
        ),
    ):
        if (found := fact(apk, pattern)) != str(wanted):
            yield f"the {what} is {found}, not {wanted}"


def fact(apk: Apk, pattern: str) -> str | None:
    match = re.search(pattern, apk.badging, re.M)
    return match[1] if match else None
