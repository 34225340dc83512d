//! The processors that Android runs on.

use anyhow::{Context, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Abi {
    /// Its name after `--abi`.
    pub short: &'static str,
    /// Android's name for it.
    pub name: &'static str,
    pub target: &'static str,
    /// LLD's name for it.
    pub emulation: &'static str,
    /// The last digit of its version code. A store offers a device the highest that it can run.
    pub rank: u32,
}

pub const ARM64: Abi = Abi {
    short: "arm64",
    name: "arm64-v8a",
    target: "aarch64-linux-android",
    emulation: "aarch64linux",
    rank: 2,
};
pub const ARMV7: Abi = Abi {
    short: "armv7",
    name: "armeabi-v7a",
    target: "armv7-linux-androideabi",
    emulation: "armelf_linux_eabi",
    rank: 1,
};
pub const X86_64: Abi = Abi {
    short: "x86_64",
    name: "x86_64",
    target: "x86_64-linux-android",
    emulation: "elf_x86_64",
    rank: 4,
};
/// Old emulators. It has no APK of its own here, but cargo-mobile2 asks Gradle for one.
const X86: Abi =
    Abi { short: "x86", name: "x86", target: "i686-linux-android", emulation: "elf_i386", rank: 3 };

/// Those that have an APK.
pub const ALL: [Abi; 3] = [ARM64, ARMV7, X86_64];

/// The value of `--abi`.
#[derive(Clone)]
pub struct Abis(pub Vec<Abi>);

pub fn asked_for(value: &str) -> Result<Abis> {
    let abis: Vec<_> = ALL.into_iter().filter(|abi| value == abi.short || value == "all").collect();
    (!abis.is_empty()).then_some(Abis(abis)).context("expected arm64, armv7, x86_64 or all")
}

pub fn named(name: &str) -> Result<Abi> {
    ALL.into_iter().chain([X86]).find(|abi| abi.name == name).with_context(|| {
        format!("the game is built for arm64-v8a, armeabi-v7a, x86_64 and x86, not {name}")
    })
}
