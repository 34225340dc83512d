//! The stand-in for Android in tools/android-stand-in: what it needs, its scenarios and its lints.

use std::env;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::Args;

use crate::android::abi::{self, ARM64, ARMV7, Abi, Abis};
use crate::shell::{Run, cargo, which};
use crate::{android, debian, project};

const FOLDER: &str = "tools/android-stand-in";
const TO_COMPILE: &[&str] =
    &["python3", "default-jdk-headless", "libegl-dev", "libvulkan-dev", "libxcb1-dev"];
const TO_RUN: &[&str] = &[
    "aapt",
    "apksigner",
    "binutils",
    "curl",
    "dexdump",
    "zip",
    "unzip",
    "xvfb",
    "imagemagick",
    "tzdata",
];

fn compiler(abi: Abi) -> &'static [&'static str] {
    match abi {
        ARM64 => &["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"],
        ARMV7 => &["gcc-arm-linux-gnueabi", "libc6-dev-armel-cross"],
        _ => &["gcc", "libc6-dev"],
    }
}

/// For an emulated processor the stand-in fetches its own Mesa.
fn machine(abi: Abi) -> &'static [&'static str] {
    match abi {
        ARM64 | ARMV7 => &["qemu-user"],
        _ => &["libvulkan1", "mesa-vulkan-drivers", "libegl1", "libgl1-mesa-dri"],
    }
}

fn require(packages: &[&[&str]]) -> Result<()> {
    let suits = env::consts::ARCH == "x86_64" && which("apt-get").is_some();
    ensure!(suits, "the Android stand-in needs Debian on x86_64");
    debian::require(&packages.concat())
}

#[derive(Args)]
pub struct Options {
    /// arm64, armv7, x86_64 or all
    #[arg(long, value_parser = abi::asked_for, default_value = "arm64")]
    abi: Abis,
    /// Play every scenario, which is slow
    #[arg(long, conflicts_with = "filter")]
    all: bool,
    /// Play the scenarios with this in their names
    #[arg(default_value = "first_launch")]
    filter: String,
}

pub fn scenarios(options: Options) -> Result<()> {
    let filter = (!options.all).then_some(&options.filter);
    for abi in options.abi.0 {
        let apk = project::root().join("dist").join(android::file_name("release", abi));
        let remedy = format!("cargo xtask apk --abi {}", abi.short);
        ensure!(apk.exists(), "{} is missing; run: {remedy}", apk.display());
        require(&[TO_COMPILE, TO_RUN, compiler(abi), machine(abi)])?;
        let test = |name| {
            let mut test = cargo();
            test.args(["test", "--package", "xtask", "--test", name, "--", "--ignored"]);
            test.env("APK", &apk).env("APK_ABI", abi.short);
            test
        };
        let listed = test("scenarios").arg("--list").args(filter).read()?;
        ensure!(listed.contains(": test"), "no scenario has `{}` in its name", options.filter);
        test("packaging").run()?;
        test("scenarios").args(filter).run()?;
    }
    Ok(())
}

/// It needs no APK.
pub fn lint_java() -> Result<()> {
    debian::program("javac", "default-jdk-headless", "install a JDK")?;
    debian::program("npm", "npm", "install Node.js")?;
    Command::new(project::root().join(FOLDER).join("check-java")).run()?;
    let proof = ["test", "--quiet", "--package", "xtask", "--test", "java_api", "--", "--ignored"];
    cargo().args(proof).run()
}

pub fn lint() -> Result<()> {
    require(&[TO_COMPILE, &["python3-venv", "cppcheck"], &abi::ALL.map(compiler).concat()])?;
    let (folder, linters) = (project::root().join(FOLDER), project::cache_dir()?.join("linters"));
    let python = |module| {
        let mut python = Command::new(linters.join("bin/python"));
        python.current_dir(&folder).args(["-m", module]);
        python
    };
    if !linters.join("bin/pip").exists() {
        Command::new("python3").args(["-m", "venv"]).arg(&linters).run()?;
    }
    python("pip").args(["install", "--requirement", "linters.txt"]).read()?;
    python("stand_in.lint").run()
}
