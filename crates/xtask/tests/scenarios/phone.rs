//! A stand-in phone, given commands on its standard input and read through the play trace.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs};

use lianliankan_rules::Board;

/// Only for a game that has stopped answering: emulation is slow, and this is no speed test.
const PATIENCE: Duration = Duration::from_secs(240);

pub struct Phone {
    process: Child,
    output: Lines<BufReader<ChildStdout>>,
    pub log: Vec<String>,
    folder: PathBuf,
}

fn dist() -> PathBuf {
    PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap()).join("../../dist")
}

/// An empty folder for a scenario's saves and screenshots.
pub fn fresh_folder(scenario: &str) -> PathBuf {
    let folder = dist().join("scenarios").join(scenario);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

impl Phone {
    /// Returns once a board and its buttons are laid out.
    pub fn launch(folder: &Path, options: &str) -> Self {
        let mut process = Command::new(env::var_os("RUN_APK").expect("RUN_APK names the stand-in"))
            .arg(dist().join("lianliankan.apk"))
            .args(options.split(' '))
            .arg("--data")
            .arg(folder.join("data"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let output = BufReader::new(process.stdout.take().unwrap()).lines();
        let mut phone = Self { process, output, log: Vec::new(), folder: folder.to_owned() };
        phone.until("a board appears", |phone| phone.latest("play button pause").is_some());
        phone
    }

    /// Returns once the command has been carried out, with the number of frames drawn so far.
    pub fn obey(&mut self, command: &str) -> u32 {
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
        drop(self.process.stdin.take());
        for line in self.output.by_ref().map_while(Result::ok) {
            println!("{line}");
            self.log.push(line);
        }
        assert!(self.process.wait().unwrap().success());
        assert_eq!(self.latest("jni: API"), None, "a Java member was used unguarded");
        assert_eq!(self.latest("could not"), None, "a platform call failed");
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
