//! `cargo xtask`: every command that the README names.

mod android;
mod at_spi;
mod cross;
mod debian;
mod desktop;
mod fuzz;
mod ios;
mod lint;
mod prerelease;
mod project;
mod shell;
mod stand_in;
mod web;

use std::env;
use std::process::ExitCode;

use anyhow::{Result, bail};

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  play [ARGS]                Play in a phone-shaped window (--help lists ARGS)
  test                       Run every test; needs no display, GPU or sound card
  test 32-bit                Run the tests of deals and saves as 32-bit programs, on Linux
  test at-spi                Win level 1 as a screen reader would, on Linux
  prerelease                 Run the slow checks: the other two APKs, played; 32-bit tests; the
                             iOS app; the site's figures
  lint [desktop|phones]      Check formatting and run clippy, by default for all platforms
  lint stand-in              Lint the Android stand-in's C, and all Python
  apk [--abi arm64|armv7|x86_64|all] [--quick] [--install]
                             Write dist/lianliankan.apk; --install sends it to a phone
  scenarios [--abi arm64|armv7|x86_64|all] [FILTER]
                             Check the APK in dist/, and play it in a stand-in for Android
  ios [--watch SECONDS]      Write dist/Lianliankan.app and, with Xcode, run it in the simulator
  web [--quick] [--serve [PORT]]
                             Write the site to dist/web; --serve serves it on localhost
  web test                   Lint the site, and play a quick build in Chromium
  web figures                Play the release build in Chromium, and check its size and speed
  screenshots [ARGS]         Render the game's screens to PNG files
  measure [ARGS]             Measure the game against a bare Bevy app
  fuzz                       Build the fuzz targets and run each on its seeds
  bake [words]               Rebuild the baked assets, or only those that follow assets/text
  android-library PROFILE ABI FOLDER
                             Write FOLDER/ABI/liblianliankan.so, for Gradle";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args_os().skip(1).collect();
    let words: Option<Vec<_>> = arguments.iter().map(|argument| argument.to_str()).collect();
    match words.map_or_else(|| bail!("arguments must be UTF-8"), |words| obey(&words)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn obey(words: &[&str]) -> Result<()> {
    match words {
        ["play", arguments @ ..] => desktop::play(arguments),
        ["test"] => desktop::test(),
        ["test", "32-bit"] => prerelease::test_on_32_bits(),
        ["test", "at-spi"] => at_spi::test(),
        ["prerelease"] => prerelease::run(),
        ["lint"] => lint::desktop().and_then(|()| lint::phones()),
        ["lint", "desktop"] => lint::desktop(),
        ["lint", "phones"] => lint::phones(),
        ["lint", "stand-in"] => stand_in::lint(),
        ["scenarios", flags @ ..] if !matches!(flags, [.., "--help" | "-h"]) => {
            stand_in::scenarios(flags)
        }
        ["apk", flags @ ..] if !matches!(flags, [.., "--help" | "-h"]) => android::apk(flags),
        ["ios"] => ios::run(None),
        ["ios", "--watch", seconds] => ios::run(Some(seconds)),
        ["web", flags @ ..] if !matches!(flags, [.., "--help" | "-h"]) => web::run(flags),
        ["screenshots", arguments @ ..] => desktop::screenshots(arguments),
        ["measure", arguments @ ..] => desktop::measure(arguments),
        ["fuzz"] => fuzz::run_seeds(),
        ["bake", part @ ..] if matches!(part, [] | ["words"]) => desktop::bake(part),
        ["android-library", profile @ ("release" | "quick"), abi, folder] => {
            android::library::build(profile, android::abi::named(abi)?, folder.as_ref()).map(drop)
        }
        [] | ["help"] | [.., "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!("cannot make sense of `{}`\n\n{USAGE}", words.join(" ")),
    }
}
