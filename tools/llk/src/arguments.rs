use std::{
    fmt,
    path::{Path, PathBuf},
};

use clap::{
    Args, Parser, Subcommand,
    builder::{PossibleValuesParser, TypedValueParser},
};
use lianliankan_rules::{Cell, DEFAULT_NODES, Line, Shift};

const NOTATION: &str = "\
Boards are written one row a line: `.` empty, `#` stone, `=` gate, A-Z a-z 0-9 faces. Above
the rows, `ice: a1 c2` freezes tiles (a1 is the top left), and `key: A` names the pair that opens the
gates. Blank lines separate boards, and lines that start with `//` are comments. In what llk prints,
a cell is [column,row], from 0 at the top left.

What llk prints without --json it can also read:
  llk deal --size 8x12 --shift down | llk solve --shift down";

/// The Lianliankan level designer's tool.
#[derive(Parser)]
#[command(version, after_help = NOTATION)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Print one JSON object a line, one line a board
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Subcommand)]
pub enum Command {
    /// List each legal pair with the ends and corners of its path
    Moves {
        #[command(flatten)]
        source: Source,
    },
    /// Say whether a board is clearable (with a line), lost, or unknown
    Solve {
        #[command(flatten)]
        slide: Slide,
        /// Answer unknown after this much work; a node is one position of an 8x12 board
        #[arg(long, value_name = "N", default_value_t = DEFAULT_NODES)]
        nodes: u64,
        #[command(flatten)]
        source: Source,
    },
    /// Use the game's hint until a board is cleared, shuffling at dead ends
    Autoplay {
        #[command(flatten)]
        slide: Slide,
        #[command(flatten)]
        source: Source,
    },
    /// Rearrange a board's tiles so that it is clearable, with a line that proves it
    Shuffle {
        #[command(flatten)]
        slide: Slide,
        /// The same seed gives the same shuffle
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        #[command(flatten)]
        source: Source,
    },
    /// Deal clearable boards, each with a line that proves it
    Deal {
        /// Columns and rows, up to 30x30
        #[arg(long, value_name = "WxH", value_parser = size)]
        size: (usize, usize),
        #[command(flatten)]
        slide: Slide,
        /// Tiles of each face: an even number
        #[arg(long, value_name = "N", default_value_t = 4)]
        copies: usize,
        /// How many cells are stones
        #[arg(long, value_name = "N", default_value_t = 0)]
        stones: usize,
        /// How many tiles are frozen until a neighbour is cleared
        #[arg(long, value_name = "N", default_value_t = 0)]
        ice: usize,
        /// How many cells are gates, which open when the key pair is cleared
        #[arg(long, value_name = "N", default_value_t = 0)]
        gates: usize,
        /// The first board's seed; each later board takes the next
        #[arg(long, value_name = "N", default_value_t = 0)]
        seed: u64,
        /// How many boards to deal
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = count)]
        count: u64,
    },
    /// Print the Journey's levels with their lines and difficulties
    Levels {
        /// The first level's number
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = count)]
        from: u64,
        /// How many levels to print
        #[arg(long, value_name = "M", default_value_t = 120, value_parser = count)]
        count: u64,
    },
    /// Print puzzles with their lines and ratings, which are model-labelled
    Puzzles {
        /// The first puzzle's number
        #[arg(long, value_name = "N", default_value_t = 1, value_parser = count)]
        from: u64,
        /// How many puzzles to print
        #[arg(long, value_name = "M", default_value_t = 60, value_parser = count)]
        count: u64,
    },
    /// Name the move of a line that lost a board, and the moves that would have won
    Review {
        #[command(flatten)]
        slide: Slide,
        /// The moves as llk prints them: "[0,0]-[1,0] [0,1]-[2,1]", or the same in JSON
        #[arg(long, value_name = "MOVES", value_parser = line)]
        line: Line,
        #[command(flatten)]
        source: Source,
    },
}

#[derive(Args)]
pub struct Slide {
    /// How tiles slide after each move
    #[arg(long, value_name = "S", default_value_t, value_parser = shift())]
    pub shift: Shift,
}

#[derive(Args)]
pub struct Source {
    /// A file of boards; without it, or with `-`, standard input
    file: Option<PathBuf>,
}

impl Source {
    /// `None` for standard input.
    pub fn path(&self) -> Option<&Path> {
        self.file.as_deref().filter(|&path| path != "-")
    }
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path().unwrap_or(Path::new("standard input")).display().fmt(f)
    }
}

fn shift() -> impl TypedValueParser<Value = Shift> {
    PossibleValuesParser::new(Shift::ALL.map(Shift::name)).try_map(|name| name.parse::<Shift>())
}

fn size(text: &str) -> Result<(usize, usize), &'static str> {
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()))
        .ok_or("expected columns and rows, such as 8x12")
}

fn line(text: &str) -> Result<Line, String> {
    let cell = |text: &str| serde_json::from_str::<Cell>(text).ok();
    let pair = |(number, text): (usize, &str)| {
        let pair = text.split_once('-').and_then(|(a, b)| Some([cell(a)?, cell(b)?]));
        pair.ok_or_else(|| format!("move {number} is not two cells, such as [0,0]-[1,0]"))
    };
    serde_json::from_str(text).or_else(|_| (1..).zip(text.split_whitespace()).map(pair).collect())
}

fn count(text: &str) -> Result<u64, &'static str> {
    text.parse().ok().filter(|&count| count > 0).ok_or("expected a whole number from 1 up")
}
