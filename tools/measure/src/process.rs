//! The real binary in a real window, watched from outside.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

pub struct Process {
    child: Child,
    pub started: Instant,
    lines: Receiver<Line>,
    /// All that has been read so far.
    pub log: Vec<Line>,
}

pub struct Line {
    pub at: Instant,
    pub text: String,
}

pub fn game_program() -> PathBuf {
    beside_this("lianliankan")
}

fn beside_this(name: &str) -> PathBuf {
    std::env::current_exe().unwrap().with_file_name(name)
}

impl Process {
    pub fn game(data_dir: &Path, arguments: &[&str]) -> Self {
        Self::game_at(&game_program(), data_dir, arguments)
    }

    pub fn game_at(program: &Path, data_dir: &Path, arguments: &[&str]) -> Self {
        Self::start(Command::new(program).arg("--data-dir").arg(data_dir).args(arguments))
    }

    pub fn bare(program: &Path) -> Self {
        Self::start(&mut Command::new(program))
    }

    fn start(command: &mut Command) -> Self {
        command.env("RUST_LOG", "error,lianliankan=info,frames=debug").env("NO_COLOR", "1");
        let started = Instant::now();
        let mut child =
            command.env_remove("WAYLAND_DISPLAY").stderr(Stdio::piped()).spawn().unwrap();
        let (outbox, lines) = mpsc::channel();
        let log = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
        thread::spawn(move || {
            log.for_each(|text| _ = outbox.send(Line { at: Instant::now(), text }));
        });
        Self { child, started, lines, log: Vec::new() }
    }

    /// Reads up to the next line with this text.
    pub fn expect(&mut self, text: &str) -> &Line {
        loop {
            let line = self.lines.recv_timeout(Duration::from_secs(60));
            self.log.push(line.unwrap_or_else(|_| panic!("the game never logged `{text}`")));
            if self.log[self.log.len() - 1].text.contains(text) {
                return &self.log[self.log.len() - 1];
            }
        }
    }

    /// Waits, and returns how many frames were drawn in that time.
    pub fn watch(&mut self, time: Duration) -> usize {
        self.log.extend(self.lines.try_iter());
        let from = self.log.len();
        thread::sleep(time);
        self.log.extend(self.lines.try_iter());
        self.frames_since(from)
    }

    pub fn frames_since(&self, line: usize) -> usize {
        self.log[line..].iter().filter(|line| line.text.contains("frame whole=")).count()
    }

    /// Moves the mouse to the last place that the trace gave for this, such as `hint`.
    pub fn point_at(&self, name: &str) {
        let key = format!(" {name}=");
        let found = self.log.iter().rev().find_map(|line| line.text.split_once(&key));
        let (x, y) = found.unwrap().1.split(' ').next().unwrap().split_once(',').unwrap();
        xdotool(&["mousemove", "--window", &self.window(), x, y]);
    }

    pub fn resize(&self, width: u32, height: u32) {
        xdotool(&["windowsize", &self.window(), &width.to_string(), &height.to_string()]);
    }

    fn window(&self) -> String {
        let pid = self.child.id().to_string();
        xdotool(&["search", "--all", "--pid", &pid, "--name", "Lianliankan"]).trim().into()
    }

    /// Of all its threads.
    pub fn cpu(&self) -> Duration {
        let threads = fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        let run_time = |folder: fs::DirEntry| {
            let figures = fs::read_to_string(folder.path().join("schedstat")).ok()?;
            figures.split(' ').next()?.parse::<u64>().ok()
        };
        Duration::from_nanos(threads.flatten().filter_map(run_time).sum())
    }

    /// `figure` is a name in the kernel's status file: `VmRSS`, or `VmHWM` for the peak.
    pub fn megabytes(&self, figure: &str) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let size = status.split_once(figure).unwrap().1.split_whitespace().nth(1).unwrap();
        size.parse::<f64>().unwrap() * 1024.0 / 1e6
    }

    /// Sends SIGKILL, reads the rest of the log, and returns when it was sent.
    pub fn kill(&mut self) -> Instant {
        self.child.kill().unwrap();
        let killed = Instant::now();
        self.child.wait().unwrap();
        self.log.extend(self.lines.iter());
        killed
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn xdotool(arguments: &[&str]) -> String {
    let output = Command::new("xdotool").args(arguments).output().expect("cannot run xdotool");
    assert!(output.status.success(), "xdotool {arguments:?}: {output:?}");
    String::from_utf8_lossy(&output.stdout).into()
}
