//! The level files: boards in the usual notation, each under `// key: value` comments.

use std::{fmt, str::FromStr};

use lianliankan_rules::{Board, Cell, Face, Line, NotationError, Shift};

use crate::Topic;

const MOVES_PER_LINE: usize = 12;

/// One board of a level file, and what its comments say.
///
/// ```
/// # use lianliankan_levels::card::Card;
/// let card: Card = "// name: Tiny\n// shift: down\n// proof: a1-b1\nAA".parse()?;
/// assert!(card.board.is_cleared_by(&card.proof, card.shift));
/// # Ok::<(), lianliankan_levels::card::CardError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// What the shape shows.
    pub name: String,
    /// How tiles slide.
    pub shift: Shift,
    /// What it teaches.
    pub lesson: Option<Topic>,
    /// Pictures that it should have.
    pub featured: Vec<Face>,
    /// The copies of each face to deal into its shape.
    pub copies: Option<usize>,
    /// The difficulty to deal for. Without one, the faces stay as they are written.
    pub aim: Option<f32>,
    /// The difficulty as measured.
    pub difficulty: Option<f32>,
    /// Moves that clear it.
    pub proof: Line,
    /// The board.
    pub board: Board,
}

/// Why a text is not a [`Card`]. Lines count from the card's first.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "the messages say it")]
pub enum CardError {
    #[error(transparent)]
    Board(#[from] NotationError),
    #[error(
        "line {line}: a comment is `key: value`, and the keys are \
         name, shift, lesson, featured, copies, aim, difficulty and proof"
    )]
    Key { line: usize },
    #[error("line {line}: `{value}` is not a valid {key}")]
    Value { line: usize, key: String, value: String },
}

fn trim(line: &str) -> &str {
    line.trim_matches(|symbol: char| symbol.is_whitespace() || symbol == '\u{feff}')
}

/// The text of each card in a file, where blank lines separate them.
pub fn split(file: &str) -> Vec<&str> {
    let (mut cards, mut start, mut end) = (Vec::new(), 0, 0);
    for line in file.split_inclusive('\n') {
        end += line.len();
        if trim(line).is_empty() {
            cards.push(&file[start..end - line.len()]);
            start = end;
        }
    }
    cards.push(&file[start..]);
    cards.retain(|card| !card.is_empty());
    cards
}

/// The key and the value of a `// key: value` line. Any other comment has no key.
fn comment(line: &str) -> Option<(&str, &str)> {
    let text = trim(line).strip_prefix("//")?;
    let (key, value) = text.split_once(':').unwrap_or(("", text));
    Some((key.trim(), value.trim()))
}

/// The [`name`](Card::name) in the text of a card, without reading its board.
pub(crate) fn name(card: &str) -> Option<&str> {
    card.lines().filter_map(comment).find_map(|(key, value)| (key == "name").then_some(value))
}

/// Reads a cell such as `b1`, the second of the top row.
fn cell(name: &str) -> Option<Cell> {
    let column = name.bytes().next().filter(u8::is_ascii_lowercase)?;
    let row: i8 = name[1..].parse().ok().filter(|&row| row > 0)?;
    Some(Cell::new((column - b'a') as i8, row - 1))
}

pub(crate) fn cell_name(cell: Cell) -> String {
    format!("{}{}", char::from(b'a' + cell.x as u8), cell.y + 1)
}

fn moves(text: &str) -> Option<Line> {
    let pair = |text: &str| text.split_once('-').and_then(|(a, b)| Some([cell(a)?, cell(b)?]));
    text.split_whitespace().map(pair).collect()
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        let mut card = Self {
            name: String::new(),
            shift: Shift::None,
            lesson: None,
            featured: Vec::new(),
            copies: None,
            aim: None,
            difficulty: None,
            proof: Line::new(),
            board: text.parse()?,
        };
        for (line, text) in (1..).zip(text.lines()) {
            let Some((key, value)) = comment(text) else { continue };
            let bad = || CardError::Value { line, key: key.into(), value: value.into() };
            let score = || value.parse().ok().filter(|score| (0.0..=100.0).contains(score));
            let topic = || Topic::ALL.into_iter().find(|topic| topic.name() == value);
            let faces = || value.chars().map(Face::from_char).collect::<Option<_>>();
            match key {
                "name" => card.name = value.into(),
                "shift" => card.shift = value.parse().map_err(|_| bad())?,
                "lesson" => card.lesson = Some(topic().ok_or_else(bad)?),
                "featured" => card.featured = faces().ok_or_else(bad)?,
                "copies" => card.copies = Some(value.parse().map_err(|_| bad())?),
                "aim" => card.aim = Some(score().ok_or_else(bad)?),
                "difficulty" => card.difficulty = Some(score().ok_or_else(bad)?),
                "proof" => card.proof.extend(moves(value).ok_or_else(bad)?),
                _ => return Err(CardError::Key { line }),
            }
        }
        Ok(card)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let featured: String = self.featured.iter().map(|face| face.to_char()).collect();
        let fields = [
            ("name", Some(self.name.clone())),
            ("shift", Some(self.shift.to_string())),
            ("lesson", self.lesson.map(|topic| topic.name().into())),
            ("featured", Some(featured)),
            ("copies", self.copies.map(|copies| copies.to_string())),
            ("aim", self.aim.map(|aim| aim.to_string())),
            ("difficulty", self.difficulty.map(|difficulty| format!("{difficulty:.1}"))),
        ];
        for (key, value) in fields {
            if let Some(value) = value.filter(|value| !value.is_empty()) {
                writeln!(f, "// {key}: {value}")?;
            }
        }
        for moves in self.proof.chunks(MOVES_PER_LINE) {
            let moves: Vec<_> = moves.iter().map(|pair| pair.map(cell_name).join("-")).collect();
            writeln!(f, "// proof: {}", moves.join(" "))?;
        }
        writeln!(f, "{}", self.board)
    }
}
