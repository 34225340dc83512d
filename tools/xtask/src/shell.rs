//! Running other programs, with errors that say which one failed.

use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

pub trait Run {
    /// Runs to its end, which must be a success.
    fn run(&mut self) -> Result<()>;
    /// The same, returning what it printed. Its complaints show only if it fails.
    fn read(&mut self) -> Result<String>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        let name = name(self);
        let status = self.status().with_context(|| format!("cannot run `{name}`"))?;
        ensure!(status.success(), "`{name}` failed ({status})");
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let name = name(self);
        let output =
            self.stdin(Stdio::null()).output().with_context(|| format!("cannot run `{name}`"))?;
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "`{name}` failed: {}", complaint.trim());
        Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }
}

/// The program and its first argument, which is often a subcommand.
fn name(command: &Command) -> String {
    let program = PathBuf::from(command.get_program());
    let words = program.file_name().into_iter().chain(command.get_args().take(1));
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

/// Through cargo, so that a step is just what a person would run again.
pub fn xtask(arguments: &[&str]) -> Command {
    println!("== cargo xtask {}", arguments.join(" "));
    let mut xtask = cargo();
    xtask.arg("xtask").args(arguments);
    xtask
}

pub fn which(program: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    env::split_paths(&folders).map(|folder| folder.join(program)).find(|path| path.is_file())
}

pub fn is_set(variable: &str) -> bool {
    env::var_os(variable).is_some_and(|value| !value.is_empty())
}
