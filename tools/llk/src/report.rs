use std::fmt;

use lianliankan_coach::{Mistake, Review};
use lianliankan_levels::Level;
use lianliankan_puzzles::{Puzzle, Rating};
use lianliankan_rules::{Board, Cell, Face, Line, Path, Shift, Verdict};
use serde::Serialize;

const MOVES_PER_ROW: usize = 6;

/// What a command says about one board.
pub enum Report {
    Moves { board: Board, paths: Vec<Path> },
    Solved { board: Board, verdict: Verdict },
    Played { board: Board, line: Line, shuffles: usize },
    Proved { board: Board, line: Line },
    Level(Level),
    Puzzle(Puzzle),
    Reviewed { board: Board, review: Review },
}

#[derive(Serialize)]
#[serde(untagged)]
enum Json<'a> {
    Moves {
        moves: Vec<Move<'a>>,
    },
    Solved {
        verdict: &'a str,
        line: &'a [[Cell; 2]],
    },
    Played {
        line: &'a Line,
        shuffles: usize,
    },
    Proved {
        #[serde(flatten)]
        board: Written,
        line: &'a Line,
    },
    Level {
        level: usize,
        shift: Shift,
        #[serde(flatten)]
        board: Written,
        line: &'a Line,
        difficulty: f32,
    },
    Puzzle {
        puzzle: u32,
        shift: Shift,
        #[serde(flatten)]
        board: Written,
        line: &'a Line,
        rating: Rating,
    },
    Mistake {
        verdict: &'a str,
        /// From 1.
        r#move: usize,
        pair: [Cell; 2],
        #[serde(flatten)]
        board: Written,
        winning: &'a Line,
        losing: &'a Line,
        trap: &'a Line,
        trapped: &'a [Cell],
        buried: &'a [Cell],
    },
    NoMistake {
        verdict: &'a str,
    },
}

/// A board's rows, and what they do not show.
#[derive(Serialize)]
struct Written {
    board: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ice: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    key: Option<char>,
}

impl Written {
    fn of(board: &Board) -> Self {
        Self {
            board: board.rows(),
            ice: board.ice().collect(),
            key: board.key().map(Face::to_char),
        }
    }
}

#[derive(Serialize)]
struct Move<'a> {
    path: &'a [Cell],
}

impl Report {
    pub fn json(&self) -> impl Serialize {
        match self {
            Self::Moves { paths, .. } => Json::Moves {
                moves: paths.iter().map(|path| Move { path: path.points() }).collect(),
            },
            Self::Solved { verdict, .. } => {
                let (verdict, line) = name_and_line(verdict);
                Json::Solved { verdict, line }
            }
            Self::Played { line, shuffles, .. } => Json::Played { line, shuffles: *shuffles },
            Self::Proved { board, line } => Json::Proved { board: Written::of(board), line },
            Self::Level(Level { number, deal, difficulty, .. }) => Json::Level {
                level: *number,
                shift: deal.shift,
                board: Written::of(&deal.board),
                line: &deal.line,
                difficulty: *difficulty,
            },
            Self::Puzzle(Puzzle { number, deal, rating }) => Json::Puzzle {
                puzzle: *number,
                shift: deal.shift,
                board: Written::of(&deal.board),
                line: &deal.line,
                rating: *rating,
            },
            Self::Reviewed { review: review @ Review::Mistake(mistake), .. } => Json::Mistake {
                verdict: review_name(review),
                r#move: mistake.moves_before + 1,
                pair: mistake.trap.moves[0],
                board: Written::of(&mistake.position.board),
                winning: &mistake.winning,
                losing: &mistake.losing,
                trap: &mistake.trap.moves,
                trapped: &mistake.trap.trapped,
                buried: &mistake.trap.buried,
            },
            Self::Reviewed { review, .. } => Json::NoMistake { verdict: review_name(review) },
        }
    }
}

/// The board, with all else in comments, so that one command can read what another prints.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Moves { board, paths } => {
                writeln!(f, "{board}\n// moves: {}", paths.len())?;
                paths.iter().try_for_each(|path| writeln!(f, "// {}", joined(path.points())))
            }
            Self::Solved { board, verdict } => {
                let (verdict, line) = name_and_line(verdict);
                writeln!(f, "{board}\n// verdict: {verdict}")?;
                write_line(f, line)
            }
            Self::Played { board, line, shuffles } => {
                writeln!(f, "{board}\n// shuffles: {shuffles}")?;
                write_line(f, line)
            }
            Self::Proved { board, line } => {
                writeln!(f, "{board}")?;
                write_line(f, line)
            }
            Self::Level(Level { number, deal, difficulty, .. }) => {
                writeln!(f, "// level {number}, shift {}, difficulty {difficulty}", deal.shift)?;
                writeln!(f, "{}", deal.board)?;
                write_line(f, &deal.line)
            }
            Self::Puzzle(Puzzle { number, deal, rating }) => {
                writeln!(f, "// puzzle {number}, shift {}, rating {rating}", deal.shift)?;
                writeln!(f, "{}", deal.board)?;
                write_line(f, &deal.line)
            }
            Self::Reviewed { review: Review::Mistake(mistake), .. } => write_mistake(f, mistake),
            Self::Reviewed { board, review } => {
                writeln!(f, "{board}\n// verdict: {}", review_name(review))
            }
        }
    }
}

fn name_and_line(verdict: &Verdict) -> (&'static str, &[[Cell; 2]]) {
    match verdict {
        Verdict::Clearable(line) => ("clearable", line),
        Verdict::Lost => ("lost", &[]),
        Verdict::Unknown => ("unknown", &[]),
    }
}

fn review_name(review: &Review) -> &'static str {
    match review {
        Review::Mistake(_) => "mistake",
        Review::LostFromStart => "lost",
        Review::NotLost => "clearable",
        Review::Undecided => "unknown",
    }
}

fn write_mistake(f: &mut fmt::Formatter<'_>, mistake: &Mistake) -> fmt::Result {
    let Mistake { moves_before, position, winning, losing, trap } = mistake;
    let number = moves_before + 1;
    writeln!(f, "// before move {number}\n{}\n// verdict: mistake", position.board)?;
    writeln!(f, "// move {number} loses: {}", joined(&trap.moves[0]))?;
    for (name, moves) in [("winning", winning), ("losing", losing), ("trap", &trap.moves)] {
        write_moves(f, name, moves)?;
    }
    for (name, cells) in [("trapped", &trap.trapped), ("buried", &trap.buried)] {
        if !cells.is_empty() {
            let cells: Vec<_> = cells.iter().map(Cell::to_string).collect();
            writeln!(f, "// {name}: {}", cells.join(" "))?;
        }
    }
    Ok(())
}

fn write_line(f: &mut fmt::Formatter<'_>, line: &[[Cell; 2]]) -> fmt::Result {
    write_moves(f, "line", line)
}

fn write_moves(f: &mut fmt::Formatter<'_>, name: &str, moves: &[[Cell; 2]]) -> fmt::Result {
    moves.chunks(MOVES_PER_ROW).try_for_each(|moves| {
        let moves: Vec<_> = moves.iter().map(|pair| joined(pair)).collect();
        writeln!(f, "// {name}: {}", moves.join(" "))
    })
}

fn joined(cells: &[Cell]) -> String {
    cells.iter().map(Cell::to_string).collect::<Vec<_>>().join("-")
}
