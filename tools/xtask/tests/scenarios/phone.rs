//! A stand-in phone, given commands on its standard input and read through the play trace.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use lianliankan_rules::Board;

/// Only for a game that has stopped answering: emulation is slow, and this is no speed test.
const PATIENCE: Duration = Duration::from_secs(240);

/// A screen of 360x640 points, with half a pixel to each.
pub const TINY: &str = "--size 180x320 --density 80";
/// Tall enough that Settings does not scroll.
pub const TALL: &str = "--size 180x560 --density 80";

pub struct Phone {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    pub log: Vec<String>,
    pub folder: PathBuf,
    /// Whether the stand-in was made to fail a call.
    calls_fail: bool,
}

pub fn root() -> PathBuf {
    PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../..")
}

/// The path in an environment variable, or else this one in the project.
fn path_from(variable: &str, usual: &str) -> PathBuf {
    env::var_os(variable).map_or_else(|| root().join(usual), PathBuf::from)
}

/// `--by` takes the rest of the options, spaces and all.
fn arguments(options: &str) -> Vec<&str> {
    match options.split_once(" --by ") {
        Some((others, command)) => others.split(' ').chain(["--by", command]).collect(),
        None => options.split(' ').collect(),
    }
}

/// An empty folder for a scenario's saves and screenshots.
pub fn fresh_folder(scenario: &str) -> PathBuf {
    let abi = env::var("APK_ABI").unwrap_or("arm64".into());
    let folder = root().join("dist/scenarios").join(abi).join(scenario);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(folder.join("data")).unwrap();
    folder
}

impl Phone {
    /// Returns once a board and its buttons are laid out.
    pub fn launch(folder: &Path, options: &str) -> Self {
        let mut phone = Self::start(folder, options);
        phone.until("a board appears", |phone| phone.latest("play button pause").is_some());
        phone
    }

    /// For a game that must end by itself. Returns its log, whose last lines say how it did.
    pub fn doomed(folder: &Path, options: &str) -> Self {
        let mut phone = Self::start(folder, &format!("{options} --doomed"));
        phone.finish();
        phone
    }

    /// Returns at once.
    pub fn start(folder: &Path, options: &str) -> Self {
        let calls_fail = options.contains("--calls=fail");
        let mut process = Command::new(path_from("RUN_APK", "tools/android-stand-in/run-apk"))
            .arg(path_from("APK", "dist/lianliankan.apk"))
            .args(arguments(options))
            .arg("--data")
            .arg(folder.join("data"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        Self { process, output, log: Vec::new(), folder: folder.to_owned(), calls_fail }
    }

    /// Kills the game as soon as it logs `marker`, even if its activity has not yet started.
    pub fn kill_at(mut self, marker: &str) {
        // So that the stand-in gives up on a game that never logs it.
        writeln!(self.process.stdin.take().unwrap(), "expect {marker}").unwrap();
        let mut lines =
            self.output.by_ref().map_while(Result::ok).inspect(|line| println!("{line}"));
        assert!(lines.any(|line| line.contains(marker)), "the game never logged {marker}");
        // The shell's `kill` is always there, and its signal lets the stand-in tidy up.
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill {}", self.process.id())])
                .status()
                .unwrap()
                .success()
        );
    }

    /// Returns once the command has been carried out, with the number of frames drawn so far.
    pub fn obey(&mut self, command: &str) -> u32 {
        self.calls_fail |= command == "calls-fail";
        writeln!(self.process.stdin.as_ref().unwrap(), "{command}\nframes").unwrap();
        loop {
            let line = self.output.next().unwrap_or_else(|| panic!("{command} failed")).unwrap();
            if let Some(frames) = line.strip_prefix("host: frames=") {
                return frames.parse().unwrap();
            }
            println!("{line}");
            self.log.push(line);
        }
    }

    /// For a call that fails by some other means than `calls-fail`.
    pub fn expect_failure(&mut self) {
        self.calls_fail = true;
    }

    #[track_caller]
    pub fn until(&mut self, hope: &str, mut met: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !met(self) {
            assert!(start.elapsed() < PATIENCE, "waited in vain until {hope}");
            self.obey("wait 0.3");
        }
    }

    /// What follows `marker` in the newest line that has it.
    pub fn latest(&self, marker: &str) -> Option<&str> {
        self.log.iter().rev().find_map(|line| Some(line.split_once(marker)?.1.trim()))
    }

    pub fn count(&self, marker: &str) -> usize {
        self.log.iter().filter(|line| line.contains(marker)).count()
    }

    /// `Vulkan` or `GL`, once a frame has been presented.
    pub fn backend(&mut self) -> &str {
        const MARKER: &str = "host: first frame by";
        self.until("a frame is drawn", |phone| phone.latest(MARKER).is_some());
        self.latest(MARKER).unwrap()
    }

    /// Waits until the splash screen goes, and returns how many frames were presented before that.
    pub fn frames_behind_splash(&mut self) -> u32 {
        const MARKER: &str = "host: window shows frames=";
        self.until("the splash screen goes", |phone| phone.latest(MARKER).is_some());
        self.latest(MARKER).unwrap().split(' ').next().unwrap().parse().unwrap()
    }

    pub fn board(&self) -> Board {
        let rows = self.latest("play board").unwrap().split_once(' ').unwrap().1;
        rows.parse().unwrap()
    }

    /// `hint`, `origin` or `pitch`.
    pub fn layout(&self, name: &str) -> [i32; 2] {
        let mut parts = self.latest("play layout").unwrap().split(' ');
        point(parts.find_map(|part| part.strip_prefix(name)?.strip_prefix('=')).unwrap())
    }

    pub fn tap(&mut self, [x, y]: [i32; 2]) {
        self.obey(&format!("tap {x} {y}"));
    }

    /// The number of open streams, and the peak level since the last call.
    pub fn listen(&mut self) -> (u32, f32) {
        self.obey("audio");
        let report = self.latest("host: audio streams=").unwrap();
        let (streams, peak) = report.split_once(" peak=").unwrap();
        (streams.parse().unwrap(), peak.parse().unwrap())
    }

    /// The left, top, right and bottom of a colour, if it is on the screen.
    pub fn find(&mut self, colour: &str) -> Option<[i32; 4]> {
        self.obey(&format!("find {colour}"));
        let edges = self.latest("host: found").unwrap().split_whitespace();
        Vec::from_iter(edges.map(|it| it.parse().unwrap())).try_into().ok()
    }

    pub fn screenshot(&mut self, name: &str) {
        self.obey("settle");
        self.obey(&format!("shot {}/{name}.png", self.folder.display()));
    }

    pub fn rest(&mut self) {
        self.until("drawing stops", |phone| phone.obey("wait 0") == phone.obey("wait 10"));
    }

    /// Android closes the activity, and the process must end by itself. The stand-in waits only as
    /// long as a few emulated frames take, so the game should be at rest or in the background.
    pub fn destroy(self) {
        writeln!(self.process.stdin.as_ref().unwrap(), "destroy").unwrap();
        self.kill();
    }

    /// The stand-in kills the game, with no warning, when its commands run out.
    pub fn kill(mut self) {
        self.finish();
    }

    fn finish(&mut self) {
        drop(self.process.stdin.take());
        for line in self.output.by_ref().map_while(Result::ok) {
            println!("{line}");
            self.log.push(line);
        }
        assert!(self.process.wait().unwrap().success());
        assert_eq!(self.latest("jni: API"), None, "a Java member was used unguarded");
        // wgpu has the same words for a backend that the phone lacks.
        let failed = |line: &&String| line.contains("could not") && !line.contains("did not open");
        let failure = self.log.iter().find(failed);
        assert_eq!(failure.is_some(), self.calls_fail, "a platform call's failure: {failure:?}");
    }
}

impl Drop for Phone {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it after a failed assertion too.
        let _ = self.process.wait();
    }
}

pub fn point(text: &str) -> [i32; 2] {
    let (x, y) = text.trim().split_once(',').unwrap();
    [x, y].map(|number| number.parse().unwrap())
}
