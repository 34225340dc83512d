//! Makes and measures the levels. See docs/levels.md.

mod dead_end;
mod endless;
mod fill;
mod plot;
mod race;
mod report;
mod sheet;
mod speed;
mod teach;
mod vet;

use std::{env, error::Error, fs, path::PathBuf, process::ExitCode};

use lianliankan_levels::{
    card::{self, Card},
    journey::{DRAWN_LEVELS, LAST_LEVEL},
};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// The games behind each stored difficulty and each point of the curve.
const GAMES: usize = 1000;

const USAGE: &str = "usage: forge COMMAND
  fill [LEVEL...]  deal, prove and grade these levels, or else each that has no proof
  regrade          measure every drawn level again
  plot             draw docs/levels.svg and print the Journey's figures
  endless [GAMES]  grade the first thousand endless levels against their aims
  sheet LEVEL      print an SVG of 200 levels' shapes, starting with this one
  report           grade and race the boards of Daily, Classic and Free play
  report classic   race only the Classic runs
  vet COUNT        print the first seeds of Classic runs whose limits tighten
  speed            time what the game calls between frames";

fn main() -> ExitCode {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let arguments: Vec<_> = arguments.iter().map(String::as_str).collect();
    match run(&arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::from(2)
        }
    }
}

fn run(arguments: &[&str]) -> Outcome {
    match arguments {
        ["fill", numbers @ ..] => {
            let numbers = numbers.iter().map(|text| level_number(text, DRAWN_LEVELS));
            let numbers = numbers.collect::<Outcome<Vec<_>>>()?;
            edit_levels(|number, card| {
                if numbers.contains(&number) || numbers.is_empty() && card.proof.is_empty() {
                    fill::fill(number, card)?;
                    println!("{number} {}: {:.1}", card.name, card.difficulty.unwrap_or_default());
                }
                Ok(())
            })
        }
        ["regrade"] => edit_levels(|_, card| {
            fill::regrade(card);
            Ok(())
        }),
        ["plot"] => Ok(fs::write(in_project("docs/levels.svg"), plot::curve()?)?),
        ["endless"] => {
            endless::print(GAMES);
            Ok(())
        }
        ["endless", games] => {
            endless::print(count(games)?);
            Ok(())
        }
        ["sheet", first] => {
            print!("{}", sheet::contact_sheet(level_number(first, LAST_LEVEL)?)?);
            Ok(())
        }
        ["report"] => {
            report::print();
            Ok(())
        }
        ["report", "classic"] => {
            report::classic_table();
            Ok(())
        }
        ["vet", runs] => {
            let count = count(runs)?;
            (0..).filter(|run| vet::tightens(*run)).take(count).for_each(|run| println!("{run},"));
            Ok(())
        }
        ["speed"] => {
            speed::print();
            Ok(())
        }
        _ => Err(USAGE.into()),
    }
}

fn count(text: &str) -> Outcome<usize> {
    Ok(text.parse().map_err(|_| format!("`{text}` is not a count"))?)
}

fn level_number(text: &str, last: usize) -> Outcome<usize> {
    let number = text.parse().ok().filter(|number| (1..=last).contains(number));
    Ok(number.ok_or_else(|| format!("`{text}` is not a level from 1 to {last}"))?)
}

fn in_project(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Edits the cards of each chapter's file, whose name starts with its number, and saves any change.
fn edit_levels(mut edit: impl FnMut(usize, &mut Card) -> Outcome) -> Outcome {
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
        let old = fs::read_to_string(&path).map_err(|error| format!("{name}: {error}"))?;
        let mut cards = Vec::new();
        for text in card::split(&old) {
            number += 1;
            let place = |error: &dyn Error| format!("{name}, level {number}: {error}");
            let mut card = text.parse().map_err(|error| place(&error))?;
            edit(number, &mut card).map_err(|error| place(&*error))?;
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
