//! The lines above a board's rows, which name its ice and its key.

use std::collections::BTreeMap;

use super::{NotationError, is_padding, trim};
use crate::{
    Cell, Face, MAX_SIDE,
    grid::{Grid, Spot},
};

const LETTERS: u8 = 26;
/// An error quotes no more of a word than this.
const QUOTED: usize = 12;

/// Each part keeps the number of the line that named it.
#[derive(Default)]
pub(super) struct Header {
    pub first_line: Option<usize>,
    ice: BTreeMap<Cell, usize>,
    key: Option<(Face, usize)>,
}

impl Header {
    /// Takes in `text` if it is an `ice:` or `key:` line, and says whether it was.
    pub fn read(&mut self, line: usize, text: &str) -> Result<bool, NotationError> {
        let Some((name, value)) = text.split_once(':') else { return Ok(false) };
        match trim(name) {
            "ice" => {
                let words = value.split(|symbol| symbol == ',' || is_padding(symbol));
                for word in words.filter(|word| !word.is_empty()) {
                    let cell = named_cell(word).ok_or_else(|| NotationError::NotACell {
                        line,
                        word: word.chars().take(QUOTED).collect(),
                    })?;
                    self.ice.entry(cell).or_insert(line);
                }
            }
            "key" => {
                let face = trim(value).parse().ok().and_then(Face::from_char);
                let face = face.ok_or(NotationError::NotAFace { line })?;
                if self.key.replace((face, line)).is_some() {
                    return Err(NotationError::SecondKey { line });
                }
            }
            _ => return Ok(false),
        }
        self.first_line.get_or_insert(line);
        Ok(true)
    }

    pub fn key(&self) -> Option<Face> {
        self.key.map(|(face, _)| face)
    }

    /// Freezes the tiles that it names, and checks the key.
    pub fn apply(&self, grid: &mut Grid) -> Result<(), NotationError> {
        for (&cell, &line) in &self.ice {
            let no_tile = || NotationError::IceOnNoTile { line, cell: cell_name(cell) };
            grid.freeze(grid.spot(cell).filter(|&spot| grid.is_loose(spot)).ok_or_else(no_tile)?);
        }
        let Some((key, line)) = self.key else { return Ok(()) };
        let tiles: Vec<Spot> = grid.all_spots_of(key).collect();
        let (symbol, count) = (key.to_char(), tiles.len());
        match tiles.iter().find(|&&spot| grid.is_frozen(spot)) {
            _ if count != 2 => Err(NotationError::KeyCount { line, symbol, count }),
            Some(spot) => {
                Err(NotationError::FrozenKey { line, symbol, cell: cell_name(spot.cell()) })
            }
            None => Ok(()),
        }
    }
}

/// As in a spreadsheet: `b1` is the second cell of the top row, and `aa` follows `z`.
pub(super) fn cell_name(Cell { x, y }: Cell) -> String {
    let prefix = if x as u8 >= LETTERS { "a" } else { "" };
    format!("{prefix}{}{}", char::from(b'a' + x as u8 % LETTERS), y + 1)
}

fn named_cell(name: &str) -> Option<Cell> {
    let (column, row) = name.split_at(name.find(|symbol: char| symbol.is_ascii_digit())?);
    let x = match *column.as_bytes() {
        [letter @ b'a'..=b'z'] => letter - b'a',
        [b'a', letter @ b'a'..=b'z'] => LETTERS + (letter - b'a'),
        _ => return None,
    };
    let y = row.parse::<u8>().ok()?.checked_sub(1)?;
    (usize::from(x.max(y)) < MAX_SIDE).then(|| Cell::new(x as i8, y as i8))
}
