//! The desktop game's command line.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use bevy::math::UVec2;
use clap::Parser;
use lianliankan::game::{Launch, seed_from_time};
use lianliankan::{platform, shell};
use lianliankan_career::Pictures;
use lianliankan_rules::{Board, Game, MAX_NOTATION_BYTES, NotationError, Recipe, Shift};

/// Clear pairs of equal tiles that a line with at most two turns can join.
///
/// Keys: arrows and Enter pick, H hint, E show a pair, S shuffle, U undo, Y redo, P pause, Esc back.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    /// Play the board in this file: one row a line, `.` empty, `#` stone, `=` gate, A-Z a-z 0-9 faces
    #[arg(long, value_name = "FILE")]
    board: Option<PathBuf>,
    /// How tiles slide: none, down, up, left, right, in-x, out-x, in-y, out-y, shear-x, shear-y,
    /// in or out. Without --board, it deals a 6x8 board
    #[arg(long)]
    shift: Option<Shift>,
    /// Make deals and shuffles repeatable. Without --board, it deals a 6x8 board
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// The window's size [default: 390x844]
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    size: Option<UVec2>,
    /// Keep the save in this folder
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

fn main() -> ExitCode {
    match launch(Arguments::parse()) {
        Ok(launch) => ExitCode::from(u8::from(shell::run(launch).is_error())),
        Err(message) => {
            _ = writeln!(io::stderr(), "lianliankan: {message}");
            ExitCode::from(2)
        }
    }
}

fn launch(arguments: Arguments) -> Result<Launch, String> {
    let Arguments { board, shift, seed, size, data_dir } = arguments;
    let wants_a_deal = shift.is_some() || seed.is_some();
    let (shift, game_seed) = (shift.unwrap_or_default(), seed.unwrap_or_else(seed_from_time));
    let game = match board {
        Some(path) => Some(
            read_game(&path, shift, game_seed)
                .map_err(|why| format!("{}: {why}", path.display()))?,
        ),
        None if wants_a_deal => {
            let deal = Recipe { shift, ..Recipe::new(6, 8) }.deal(game_seed);
            Some(Game::from_deal(deal.map_err(|why| why.to_string())?, game_seed))
        }
        None => None,
    };
    platform::missing_display().map_or(Ok(Launch { game, seed, size, data_dir }), Err)
}

fn read_game(path: &Path, shift: Shift, seed: u64) -> Result<Game, Box<dyn std::error::Error>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_NOTATION_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_NOTATION_BYTES {
        return Err(NotationError::TooLong.into());
    }
    // A byte-order mark selects UTF-16, which Windows tools write.
    let board = encoding_rs::UTF_8.decode(&bytes).0.parse::<Board>()?;
    Pictures::of(&board)?;
    Ok(Game::new(board, shift, seed)?)
}

fn window_size(text: &str) -> Result<UVec2, String> {
    let side = |side: &str| side.parse().ok().filter(|side| (100..=4096).contains(side));
    let size = text.split_once(['x', 'X']).and_then(|(w, h)| Some(UVec2::new(side(w)?, side(h)?)));
    size.ok_or_else(|| "expected a width and a height from 100 to 4096, such as 390x844".into())
}
