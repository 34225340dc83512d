//! Makes and measures the levels. See docs/dev/levels.md, and for puzzles docs/dev/puzzles.md.

mod endless;
mod fill;
mod plot;
mod puzzles;
mod report;
mod reviews;
mod sheet;
mod speed;
mod teach;

use std::{fs, path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use clap::{Parser, ValueEnum, builder::RangedU64ValueParser};
use lianliankan_levels::{
    card::{self, Card},
    journey::{DRAWN_LEVELS, LAST_LEVEL},
};

/// The games behind each stored difficulty and each point of the curve.
const GAMES: usize = 1000;
/// The top of the Journey's first climb, where Moon Peak ends.
const SUMMIT: usize = 120;

/// Makes and measures the levels.
#[derive(Parser)]
enum Command {
    /// Deal, prove and grade these levels, or else each that has no proof
    Fill {
        #[arg(value_parser = from_one_to(DRAWN_LEVELS))]
        levels: Vec<usize>,
    },
    /// Measure every drawn level again
    Regrade,
    /// Draw docs/dev/levels.svg and print the Journey's figures
    Plot,
    /// Grade the first thousand endless levels against their aims
    Endless {
        /// How many games to play on each
        #[arg(default_value_t = GAMES)]
        games: usize,
    },
    /// Print an SVG of 200 levels' shapes, starting with this one
    Sheet {
        #[arg(value_parser = from_one_to(LAST_LEVEL))]
        level: usize,
    },
    /// Grade and play the boards of one mode, or else of each
    Report { mode: Option<Mode> },
    /// Time the calls that start a game
    Speed,
    /// Choose the teaching puzzles and the spares again, which changes those numbers' puzzles
    ChoosePuzzles,
    /// Check and time built puzzles, and print their figures by grade
    Puzzles {
        /// How many of each grade
        #[arg(default_value_t = 100, value_parser = from_one_to(1_000_000))]
        count: usize,
    },
    /// Review random games of levels and 8x12 deals, and print how often the coach decides
    Reviews {
        /// How many games to play on each
        #[arg(default_value_t = 10, value_parser = from_one_to(GAMES))]
        games: usize,
    },
}

#[derive(Clone, Copy, ValueEnum)]
enum Mode {
    Daily,
    Classic,
    FreePlay,
}

fn from_one_to(last: usize) -> RangedU64ValueParser<usize> {
    (1..=last as u64).into()
}

fn main() -> ExitCode {
    let Err(error) = run(Command::parse()) else { return ExitCode::SUCCESS };
    eprintln!("forge: {error:#}");
    ExitCode::from(2)
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::Fill { levels } => edit_levels(|number, card| {
            if levels.contains(&number) || levels.is_empty() && card.proof.is_empty() {
                fill::fill(number, card)?;
                println!("{number} {}: {:.1}", card.name, card.difficulty.unwrap_or_default());
            }
            Ok(())
        })?,
        Command::Regrade => edit_levels(|_, card| {
            fill::regrade(card);
            Ok(())
        })?,
        Command::Plot => fs::write(in_project("docs/dev/levels.svg"), plot::curve()?)?,
        Command::Endless { games } => endless::print(games),
        Command::Sheet { level } => print!("{}", sheet::contact_sheet(level)?),
        Command::Report { mode: Some(mode) } => report::print(mode),
        Command::Report { mode: None } => {
            Mode::value_variants().iter().copied().for_each(report::print)
        }
        Command::Speed => speed::print(),
        Command::ChoosePuzzles => fs::write(in_project("assets/puzzles.txt"), puzzles::choose()?)?,
        Command::Puzzles { count } => puzzles::check(count)?,
        Command::Reviews { games } => reviews::print(games)?,
    }
    Ok(())
}

fn in_project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Edits the cards of each chapter's file, whose name starts with its number, and saves any change.
fn edit_levels(mut edit: impl FnMut(usize, &mut Card) -> Result<()>) -> Result<()> {
    let folder = in_project("assets/levels");
    let mut names = Vec::new();
    for entry in fs::read_dir(&folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| name.starts_with(char::is_numeric) && name.ends_with(".txt"));
    names.sort();
    let mut number = 0;
    for name in names {
        let path = folder.join(&name);
        let old = fs::read_to_string(&path).with_context(|| name.clone())?;
        let mut cards = Vec::new();
        for text in card::split(&old) {
            number += 1;
            let place = || format!("{name}, level {number}");
            let mut card: Card = text.parse().with_context(place)?;
            edit(number, &mut card).with_context(place)?;
            cards.push(card.to_string());
        }
        let new = cards.join("\n");
        if new != old {
            // A write that is cut short must not cost the designer a chapter.
            let draft = path.with_extension("new");
            fs::write(&draft, new)?;
            fs::rename(draft, path)?;
        }
    }
    Ok(())
}
