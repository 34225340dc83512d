//! A checkout on a Mac whose tools are all `mock.sh`.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{self, Command};
use std::{env, fs};

use tempfile::TempDir;

use crate::executable::Executable;

const TOOLS: &str = "cargo codesign lipo open plutil rustc rustup sysctl xcode-select xcrun";

pub fn root() -> PathBuf {
    PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../..")
}

pub fn read(file: impl AsRef<Path>) -> String {
    let file = root().join(file);
    fs::read_to_string(&file).unwrap_or_else(|error| panic!("{}: {error}", file.display()))
}

pub struct Mac(TempDir);

impl Mac {
    /// The game's process is the test's own, so it lives.
    pub fn with_xcode(version: u32) -> Self {
        let mac = Self(TempDir::with_prefix("a mac ").unwrap());
        let window = match version {
            26 => "Xcode.app/Contents/Developer/Applications/Simulator.app",
            _ => "Xcode.app/Contents/Applications/DeviceHub.app",
        };
        for folder in ["bin", "state", "game", "tmp", window] {
            fs::create_dir_all(mac.path(folder)).unwrap();
        }
        let here = root().join("tools/xtask/tests/ios");
        for tool in TOOLS.split(' ') {
            symlink(here.join("mock.sh"), mac.path("bin").join(tool)).unwrap();
        }
        let sources = ["ios", "Cargo.toml"].map(|source| root().join(source));
        succeeds(Command::new("cp").arg("-R").args(sources).arg(mac.path("game")));
        mac.set("devices", read(here.join(format!("xcode-{version}.txt"))));
        mac.set("executable", Executable::default().bytes());
        mac.set("pid", process::id().to_string());
        mac
    }

    /// The same machine with no `xcrun`.
    pub fn linux() -> Self {
        let mac = Self::with_xcode(26);
        fs::remove_file(mac.path("bin/xcrun")).unwrap();
        mac
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn set(&self, state: &str, value: impl AsRef<[u8]>) {
        fs::write(self.path("state").join(state), value).unwrap();
    }

    pub fn edit(&self, file: &str, from: &str, to: &str) {
        let text = read(self.path(file));
        assert!(text.contains(from), "{file} lacks {from}");
        fs::write(self.path(file), text.replace(from, to)).unwrap();
    }

    /// Each call to a tool, on a line of its own.
    pub fn calls(&self) -> String {
        let calls = fs::read_to_string(self.path("calls")).unwrap_or_default();
        calls.replace(self.0.path().to_str().unwrap(), "~")
    }

    pub fn command(&self, program: impl AsRef<Path>) -> Command {
        let mut command = Command::new(program.as_ref());
        command.env_clear().env("HOME", self.0.path()).env("PATH", self.path("bin"));
        command.env("TMPDIR", self.path("tmp"));
        command
    }

    pub fn xtask(&self, watch: &str) -> Command {
        let mut xtask = self.command(env!("CARGO_BIN_EXE_xtask"));
        xtask.args(["ios", "--watch", watch]);
        xtask.env("CARGO_MANIFEST_DIR", self.path("game/tools/xtask"));
        xtask
    }
}

/// Returns all that it printed.
#[track_caller]
pub fn succeeds(command: &mut Command) -> String {
    ends(command, true)
}

#[track_caller]
pub fn fails(command: &mut Command) -> String {
    ends(command, false)
}

#[track_caller]
fn ends(command: &mut Command, well: bool) -> String {
    let output = command.output().unwrap();
    let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.success(), well, "{said}");
    said
}

/// Each piece must come after the one before.
#[track_caller]
pub fn assert_says(text: &str, pieces: &[&str]) {
    pieces.iter().fold(text, |rest, piece| match rest.split_once(piece) {
        Some((_, rest)) => rest,
        None => panic!("`{piece}` is missing or out of order in:\n{text}"),
    });
}
