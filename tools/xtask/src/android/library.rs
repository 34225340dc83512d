//! The game as a shared library. Linking needs only the names that Android's libraries export, so
//! a table of them stands in for the NDK, and a name that Android 8 lacks fails here, not on a phone.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

pub use super::abi::ARM64;
use super::abi::Abi;
use super::link_map;
use crate::cross::{self, Cross};
use crate::project::{self, PACKAGE};
use crate::shell::Run;

/// The manifest's entry points, one for each activity, then the provider's and android-activity's.
const EXPORTS: [&str; 6] = [
    "lianliankan_on_create",
    "lianliankan_on_link",
    "lianliankan_on_shortcut",
    "JNI_OnLoad",
    "ANativeActivity_onCreate",
    "android_main",
];

/// What clang's driver passes for Android. It also asks for an index of unwind tables, and for the
/// start files of C++'s destructors, and the library has neither.
const AS_THE_NDK: [&str; 4] = ["-znow", "-zrelro", "--hash-style=gnu", "--build-id=sha1"];
/// With the second, the part that is made read-only also ends on a 16 KB page.
const LARGE_PAGES: [&str; 2] = ["-zmax-page-size=16384", "-zcommon-page-size=16384"];
/// A Cortex-A53 can load from the wrong address after an `adrp` at the end of a page.
const CORTEX_A53: &str = "--fix-cortex-a53-843419";
/// See src/platform/android/workarounds/swallowed_input.rs.
const WRAP_INPUT: &str = "--wrap=AInputQueue_finishEvent";

/// Panics abort, yet LLVM still writes a table to unwind each function: a fifth of the library.
const NO_UNWIND_TABLES: &str =
    "SECTIONS { /DISCARD/ : { *(.eh_frame .ARM.exidx* .ARM.extab*) } } INSERT AFTER .text;";

/// Code that repeats itself compresses well. Moving its common runs into shared functions, or
/// reordering it for the processor, would each make the APK about 3% larger.
const REGULAR_CODE: [&str; 3] = [
    "-Cllvm-args=-enable-machine-outliner=never",
    "-Cllvm-args=-enable-misched=false",
    "-Cllvm-args=-enable-post-misched=false",
];
/// Puts like functions and data side by side, where zip finds them, which saves 6%.
const LIKE_WITH_LIKE: &str = "--bp-compression-sort=both";

/// `cargo COMMAND` on the game's library.
pub fn cargo(cross: &Cross, command: &str, profile: &str) -> Command {
    let mut cargo = cross.cargo(&[command, "--package", PACKAGE, "--lib", "--profile", profile]);
    cargo.arg(format!("--config=target.{}.rustflags=['-Cforce-unwind-tables=no']", cross.target));
    cargo
}

/// Writes `folder/ABI/liblianliankan.so`, and returns the path of its link map.
pub fn build(profile: &str, abi: Abi, folder: &Path) -> Result<PathBuf> {
    let cross = Cross::to(abi.target)?;
    cargo(&cross, "rustc", profile)
        .args(["--crate-type", "staticlib", "--"])
        .args(REGULAR_CODE)
        .run()?;

    let built = cross.output(profile);
    let work = built.join("link");
    project::empty_folder(&work)?;
    let exports = work.join("exports.map");
    project::write(&exports, &format!("{{ global: {}; local: *; }};", EXPORTS.join("; ")))?;
    let script = work.join("sections.ld");
    project::write(&script, NO_UNWIND_TABLES)?;
    let (name, map) = (format!("lib{PACKAGE}.so"), work.join("lld.map"));
    project::make_folder(&folder.join(abi.name))?;
    cross::linker()?
        .args(["-m", abi.emulation, "-shared", "-soname", &name, "--no-undefined"])
        .args(["-O2", "--gc-sections", "--icf=all", "--strip-all", "--pack-dyn-relocs=android"])
        .args((profile == "release" && cross::own_linker()?.is_some()).then_some(LIKE_WITH_LIKE))
        .args(AS_THE_NDK)
        .args(LARGE_PAGES)
        .args((abi == ARM64).then_some(CORTEX_A53))
        .args(["-znoexecstack", WRAP_INPUT, "--no-demangle", "-Map"])
        .arg(&map)
        .args(EXPORTS.map(|symbol| format!("--undefined={symbol}")))
        .arg("--version-script")
        .arg(exports)
        .arg("--script")
        .arg(script)
        .arg(built.join(format!("lib{PACKAGE}.a")))
        .args(system_libraries(abi, &work)?)
        .arg("-o")
        .arg(folder.join(abi.name).join(&name))
        .run()?;
    let functions = built.join(format!("lib{PACKAGE}.map"));
    project::write(&functions, &link_map::functions(&project::read(&map)?, abi))?;
    Ok(functions)
}

/// Empty libraries with the names and symbols of Android's own.
fn system_libraries(abi: Abi, work: &Path) -> Result<Vec<PathBuf>> {
    let table = project::read(&project::root().join("android/symbols.tsv"))?;
    let mut stubs = Vec::new();
    for (library, script) in linker_scripts(&table)? {
        let stub = work.join(library);
        project::write(&stub.with_extension("ld"), &script)?;
        cross::linker()?
            .args(["-m", abi.emulation, "-shared", "-soname", library])
            .arg(stub.with_extension("ld"))
            .arg("-o")
            .arg(&stub)
            .run()?;
        stubs.push(stub);
    }
    Ok(stubs)
}

fn linker_scripts(table: &str) -> Result<BTreeMap<&str, String>> {
    let mut scripts = BTreeMap::<_, String>::new();
    let rows = table.trim_start_matches('\u{feff}').lines().map(str::trim).zip(1..);
    for (row, line) in rows.filter(|(row, _)| !row.is_empty() && !row.starts_with('#')) {
        let (symbol, library) = row
            .split_once(char::is_whitespace)
            .with_context(|| format!("symbols.tsv line {line}: expected a symbol and a library"))?;
        scripts.entry(library.trim()).or_default().push_str(&format!("\"{symbol}\" = 1;\n"));
    }
    Ok(scripts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn symbols_are_grouped_by_library_however_the_table_was_saved() {
        let table = "\u{feff}# Names\r\nsin\tlibm.so\r\n\r\nread  libc.so \r\ncos\tlibm.so";
        let scripts = linker_scripts(table).unwrap();
        assert_eq!(scripts.len(), 2);
        assert_eq!(scripts["libc.so"], "\"read\" = 1;\n");
        assert_eq!(scripts["libm.so"], "\"sin\" = 1;\n\"cos\" = 1;\n");
    }

    #[test]
    fn a_broken_row_is_named_by_its_line() {
        let error = linker_scripts("sin\tlibm.so\ncos\n").unwrap_err();
        assert_eq!(error.to_string(), "symbols.tsv line 2: expected a symbol and a library");
    }
}
