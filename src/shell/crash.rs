//! When the game cannot go on, it leaves a bug report and tells the player.

use std::fs;
use std::panic::{self, PanicHookInfo};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, Once, OnceLock};

use crate::platform;
use crate::saving::CRASH_REPORT;
use crate::text::{Phrase, SystemLocale, Words};

static REPORT: OnceLock<PathBuf> = OnceLock::new();
/// The report up to its reason.
static HEADING: Mutex<String> = Mutex::new(String::new());
static CAUSE: OnceLock<Cause> = OnceLock::new();

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cause {
    /// The game's own code.
    Game,
    /// The GPU, or a library, which is how most of a driver's failures show.
    Engine,
    /// A screen reader's adapter.
    Reader,
    NoGpu,
}

impl Cause {
    /// The compiler gives the game's files by relative paths, and those of libraries in full.
    fn of_panic_in(file: &str) -> Self {
        match Path::new(file).has_root() {
            true if from_crate(file).starts_with("accesskit") => Self::Reader,
            true => Self::Engine,
            false => Self::Game,
        }
    }

    fn message(self, words: Words) -> &'static str {
        words.say(if self == Self::NoGpu { Phrase::FatalNoGpu } else { Phrase::FatalFault })
    }
}

/// From here on, a panic on any thread is reported in `folder`.
pub(super) fn watch(folder: Option<PathBuf>) {
    if let Some(folder) = folder {
        REPORT.get_or_init(|| folder.join(CRASH_REPORT));
    }
    name_gpu("none");
    let print = panic::take_hook();
    let first = Once::new();
    panic::set_hook(Box::new(move |panic| {
        print(panic);
        // A second panic waits here, or its abort would cut the first one's message short.
        first.call_once(|| report(panic));
    }));
}

pub(super) fn name_gpu(gpu: &str) {
    let heading = heading(&platform::device(), gpu);
    if let Some(file) = REPORT.get() {
        platform::report_native_crashes(file, &heading);
    }
    if let Ok(mut kept) = HEADING.lock() {
        *kept = heading;
    }
}

#[track_caller]
pub(super) fn fail(cause: Cause, reason: &str) -> ! {
    CAUSE.get_or_init(|| cause);
    panic!("{reason}")
}

fn heading(device: &str, gpu: &str) -> String {
    format!("Lianliankan {}\nDevice: {device}\nGPU: {gpu}\nReason: ", env!("CARGO_PKG_VERSION"))
}

fn report(panic: &PanicHookInfo) {
    let (file, line) = panic.location().map_or(("", 0), |at| (at.file(), at.line()));
    let cause = *CAUSE.get_or_init(|| Cause::of_panic_in(file));
    match cause {
        Cause::Engine => platform::blame_gpu(),
        Cause::Reader => platform::blame_reader(),
        Cause::Game | Cause::NoGpu => {}
    }
    if let (Some(report), Ok(heading)) = (REPORT.get(), HEADING.lock()) {
        let reason = panic.payload_as_str().unwrap_or("a panic");
        let text = format!("{heading}{reason}\nAt: {}:{line}\n", from_crate(file));
        let folder = report.parent().map_or(Ok(()), fs::create_dir_all);
        if let Err(error) = folder.and_then(|()| fs::write(report, text)) {
            eprintln!("could not write {}: {error}", report.display());
        }
    }
    platform::show_fatal(cause.message(SystemLocale::read().words(None)));
}

/// A library's path from its own folder on. The rest is long, and names whoever built the game.
fn from_crate(file: &str) -> &str {
    let folder = file.rfind("/src/").and_then(|source| file[..source].rfind('/'));
    folder.map_or(file, |slash| &file[slash + 1..])
}

#[cfg(test)]
mod tests {
    use std::process::Command;
    use std::{env, thread};

    use lianliankan_career::Language;

    use super::*;

    const LIBRARY: &str = "/home/me/.cargo/registry/src/index/wgpu-29.0.4/src/api/surface.rs";

    #[test]
    fn only_a_panic_outside_the_game_counts_against_the_gpu() {
        assert_eq!(Cause::of_panic_in(file!()), Cause::Game);
        assert_eq!(Cause::of_panic_in(LIBRARY), Cause::Engine);
        let adapter = LIBRARY.replace("wgpu-29.0.4", "accesskit_android-0.7.5");
        assert_eq!(Cause::of_panic_in(&adapter), Cause::Reader);
    }

    #[test]
    fn a_place_is_given_from_its_crate() {
        assert_eq!(from_crate(LIBRARY), "wgpu-29.0.4/src/api/surface.rs");
        assert_eq!(from_crate("src/lib.rs"), "src/lib.rs");
    }

    /// The hook is the whole process's, so the test runs itself again to panic there.
    #[test]
    fn the_first_panic_is_written_down_and_announced() {
        const FOLDER: &str = "CRASH_TEST_FOLDER";
        if let Some(folder) = env::var_os(FOLDER) {
            watch(Some(folder.into()));
            name_gpu("gl Acme 3");
            thread::spawn(|| panic!("the first")).join().unwrap_err();
            panic!("the second");
        }
        for (locale, language) in
            [("en_GB", Language::English), ("zh_CN", Language::SimplifiedChinese)]
        {
            let home = tempfile::tempdir().unwrap();
            let folder = home.path().join("not yet made");
            let output = Command::new(env::current_exe().unwrap())
                .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
                .env(FOLDER, &folder)
                .env("LANGUAGE", locale)
                .output()
                .unwrap();
            let text = fs::read_to_string(folder.join(CRASH_REPORT)).unwrap();
            let heading = heading(&platform::device(), "gl Acme 3");
            assert!(text.starts_with(&format!("{heading}the first\nAt: {}:", file!())), "{text}");
            // Only Linux takes its language from the environment.
            if cfg!(target_os = "linux") {
                let printed = String::from_utf8_lossy(&output.stderr);
                assert_eq!(
                    printed.matches(Cause::Game.message(language.into())).count(),
                    1,
                    "{printed}"
                );
            }
        }
    }
}
