//! What `cargo xtask` can be asked to do.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, Parser, ValueEnum};

use crate::android::abi::{self, Abi};
use crate::{android, ios, stand_in, web};

/// Builds, tests and packages Lianliankan.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
pub enum Task {
    /// Play in a phone-shaped window
    Play(PassedOn),
    /// Run every test; needs no display or sound card
    Test { only: Option<OtherTests> },
    /// Run the checks that are too slow for every change
    Prerelease,
    /// Write the APKs, the site, the stores' listings and their checksums to dist/release
    Release,
    /// Check formatting and run clippy, by default for the desktop and the phones
    Lint { only: Option<Lints> },
    /// Write dist/lianliankan.apk
    Apk(android::Options),
    /// Check the APK in dist/, and play it in a stand-in for Android
    Scenarios(stand_in::Options),
    /// Write dist/Lianliankan.app and, with Xcode, run it in the simulator
    Ios(ios::Options),
    /// Write the site to dist/web
    Web(web::Options),
    /// Render the game's screens to PNG files
    Screenshots(PassedOn),
    /// Measure the game's speed and memory
    Measure(PassedOn),
    /// Build the fuzz targets and run each on its seeds
    Fuzz,
    /// Rebuild the baked assets, or only those that follow assets/text
    Bake {
        #[arg(value_parser = ["words"])]
        only: Option<String>,
    },
    /// Write FOLDER/ABI/liblianliankan.so, for Gradle
    AndroidLibrary {
        #[arg(value_parser = ["release", "quick"])]
        profile: String,
        #[arg(value_parser = abi::named)]
        abi: Abi,
        folder: PathBuf,
    },
    /// Copy a manifest, adding the links of LIANLIANKAN_SITE, for Gradle
    AndroidManifest { from: PathBuf, to: PathBuf },
}

#[derive(Args)]
#[command(disable_help_flag = true)]
pub struct PassedOn {
    /// For the program itself, whose --help lists them
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    pub arguments: Vec<OsString>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum OtherTests {
    /// The tests of deals and saves as 32-bit programs, on Linux
    #[value(name = "32-bit")]
    On32Bits,
    /// Level 1, won as a screen reader would, on Linux
    AtSpi,
    /// The rules' promises, on many more boards
    Sweeps,
    /// A million random steps
    Monkey,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Lints {
    Desktop,
    Phones,
    /// The Android stand-in's C, and all Python
    StandIn,
    /// Android's Java, and the game's calls to it, against a published description of the API
    Java,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Option<Task> {
        Task::try_parse_from(format!("xtask {line}").split(' ')).ok()
    }

    #[test]
    fn the_documented_commands_are_understood_and_others_are_not() {
        let good = "test,test 32-bit,test at-spi,lint stand-in,apk --install --abi armv7 --quick,\
                    apk --abi all,scenarios gl --abi x86_64,ios --watch 5,web --serve --quick,\
                    web --serve 81,web test,web figures,bake words";
        let bad = "apk --abi,apk --abi mips,apk armv7,scenarios gl vulkan,ios --watch soon,\
                   web --serve 70000,web test --quick,bake all";
        assert_eq!(good.split(',').find(|line| parse(line).is_none()), None);
        assert_eq!(bad.split(',').find(|line| parse(line).is_some()), None);
    }

    #[test]
    fn the_games_own_options_are_passed_on() {
        let Some(Task::Play(passed)) = parse("play --help --shift down") else { panic!() };
        assert_eq!(passed.arguments, ["--help", "--shift", "down"]);
    }
}
