//! The level designer's tool: finds moves, solves, deals, shuffles and reviews boards.

mod arguments;
mod input;
mod output;
mod progress;
mod report;
mod review;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use lianliankan_levels::journey::{self, LAST_LEVEL};
use lianliankan_puzzles::{self as puzzles, puzzle};
use lianliankan_rules::{Board, Game, Line, Recipe, Verdict, solve_unless};

use arguments::{Arguments, Command, Source};
use progress::Progress;
use report::Report;

fn main() -> ExitCode {
    let Err(error) = run(Arguments::parse()) else { return ExitCode::SUCCESS };
    // A reader such as `head` has all that it wants.
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // Not `eprintln!`, which panics if it cannot print.
    _ = writeln!(io::stderr(), "llk: {error:#}");
    ExitCode::from(2)
}

fn run(Arguments { command, json }: Arguments) -> Result<()> {
    match command {
        Command::Moves { source } => for_each_board(&source, json, |board, _| {
            Ok(Report::Moves { paths: board.legal_moves(), board })
        }),
        Command::Solve { slide, nodes, source } => {
            for_each_board(&source, json, |board, progress| {
                let verdict = solve_unless(&board, slide.shift, nodes, &|spent| {
                    progress.show(spent, nodes, "nodes");
                    false
                });
                Ok(Report::Solved { verdict: verdict.unwrap_or(Verdict::Unknown), board })
            })
        }
        Command::Autoplay { slide, source } => for_each_board(&source, json, |board, progress| {
            let (line, shuffles) = autoplay(Game::new(board.clone(), slide.shift, 0)?, progress)?;
            Ok(Report::Played { board, line, shuffles })
        }),
        Command::Shuffle { slide, seed, source } => {
            for_each_board(&source, json, |board, progress| {
                let mut game = Game::new(board, slide.shift, seed)?;
                game.shuffle();
                Ok(Report::Proved {
                    board: game.board().clone(),
                    line: autoplay(game, progress)?.0,
                })
            })
        }
        Command::Deal { size: (width, height), slide, copies, stones, ice, gates, seed, count } => {
            let recipe = Recipe {
                shift: slide.shift,
                copies,
                stones,
                ice,
                gates,
                ..Recipe::new(width, height)
            };
            let deals = (0..count).map(|index| {
                let deal = recipe.deal(seed.wrapping_add(index))?;
                Ok(Report::Proved { board: deal.board, line: deal.line })
            });
            output::print(deals, &Progress::new(count), json)
        }
        Command::Levels { from, count } => {
            let last = from.saturating_add(count - 1);
            ensure!(
                last <= LAST_LEVEL as u64,
                "the Journey ends at level {LAST_LEVEL}; use a smaller --from or --count"
            );
            let levels = (from as usize..=last as usize).map(|number| {
                let level = journey::level(number);
                level.map(Report::Level).with_context(|| format!("there is no level {number}"))
            });
            output::print(levels, &Progress::new(count), json)
        }
        Command::Puzzles { from, count } => {
            let last = from.saturating_add(count - 1);
            ensure!(
                last <= puzzles::LAST.into(),
                "the puzzles end at number {}; use a smaller --from or --count",
                puzzles::LAST
            );
            let puzzles = (from as u32..=last as u32).map(|number| {
                let puzzle = puzzle(number);
                puzzle.map(Report::Puzzle).with_context(|| format!("there is no puzzle {number}"))
            });
            output::print(puzzles, &Progress::new(count), json)
        }
        Command::Review { slide, line, source } => for_each_board(&source, json, |board, _| {
            Ok(Report::Reviewed { review: review::of(&board, slide.shift, &line)?, board })
        }),
    }
}

fn for_each_board(
    source: &Source,
    json: bool,
    report: impl Fn(Board, &Progress) -> Result<Report>,
) -> Result<()> {
    let boards = input::read(source).with_context(|| source.to_string())?;
    let progress = Progress::new(boards.len() as u64);
    let reports = boards.into_iter().zip(1..).map(|(board, number)| {
        report(board, &progress).with_context(|| format!("{source}: board {number}"))
    });
    output::print(reports, &progress, json)
}

/// Takes hints until the board is cleared, and counts the dead ends that had to be shuffled.
fn autoplay(mut game: Game, progress: &Progress) -> Result<(Line, usize)> {
    let (mut line, mut shuffles) = (Line::new(), 0);
    let pairs = game.board().tile_count() as u64 / 2;
    while !game.board().is_cleared() {
        progress.show(line.len() as u64, pairs, "pairs");
        if game.board().is_dead() {
            game.shuffle();
            shuffles += 1;
        }
        let [a, b] = game.wait_for_hint().context("the hint found no move")?;
        line.push(game.play(a, b)?.path.ends());
    }
    Ok((line, shuffles))
}
