//! `cargo xtask`: every command that the README names.

mod android;
mod arguments;
mod at_spi;
mod cross;
mod debian;
mod desktop;
mod fuzz;
mod ios;
mod lint;
mod listings;
mod prerelease;
mod project;
mod release;
mod shell;
mod stand_in;
mod web;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use crate::arguments::{Lints, OtherTests, Task};

fn main() -> ExitCode {
    match obey(Task::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn obey(task: Task) -> Result<()> {
    match task {
        Task::Play(passed) => desktop::play(&passed.arguments),
        Task::Test { only: None } => desktop::test(),
        Task::Test { only: Some(OtherTests::On32Bits) } => prerelease::test_on_32_bits(),
        Task::Test { only: Some(OtherTests::AtSpi) } => at_spi::test(),
        Task::Test { only: Some(OtherTests::Sweeps) } => prerelease::sweep(),
        Task::Test { only: Some(OtherTests::Monkey) } => prerelease::run_monkey(),
        Task::Release => release::run(),
        Task::Prerelease => prerelease::run(),
        Task::Lint { only: None } => lint::desktop().and_then(|()| lint::phones()),
        Task::Lint { only: Some(Lints::Desktop) } => lint::desktop(),
        Task::Lint { only: Some(Lints::Phones) } => lint::phones(),
        Task::Lint { only: Some(Lints::StandIn) } => stand_in::lint(),
        Task::Lint { only: Some(Lints::Java) } => stand_in::lint_java(),
        Task::Apk(options) => android::apk(options),
        Task::Scenarios(options) => stand_in::scenarios(options),
        Task::Ios(options) => ios::run(options),
        Task::Web(options) => web::run(options),
        Task::Screenshots(passed) => desktop::screenshots(&passed.arguments),
        Task::Measure(passed) => desktop::measure(&passed.arguments),
        Task::Fuzz => fuzz::run_seeds(),
        Task::Bake { only } => desktop::bake(only),
        Task::AndroidLibrary { profile, abi, folder } => {
            android::library::build(&profile, abi, &folder).map(drop)
        }
        Task::AndroidManifest { from, to } => android::app_links::write_manifest(&from, &to),
    }
}
