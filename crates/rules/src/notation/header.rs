//! The lines above a board's rows, which name its ice and its key.

use std::collections::BTreeMap;

use super::{
    error::{BoardError, Fault, Mark},
    is_padding, trim,
};
use crate::{
    Cell, Face, MAX_SIDE,
    grid::{Grid, Spot},
};

const LETTERS: u8 = 26;
/// An error quotes no more of a word than this.
const QUOTED: usize = 12;

#[derive(Default)]
pub(super) struct Header {
    /// Where it starts, unless it is empty.
    pub start: Option<Mark>,
    ice: BTreeMap<Cell, Mark>,
    key: Option<(Face, Mark)>,
}

impl Header {
    /// Takes in `text` if it is an `ice:` or `key:` line, and says where its colon is.
    pub fn read(&mut self, line: usize, text: &str) -> Result<Option<Mark>, BoardError> {
        let Some((name, value)) = text.split_once(':') else { return Ok(None) };
        let mark = Mark::of(':', line, text);
        match trim(name) {
            "ice" => {
                let words = value.split(|symbol| symbol == ',' || is_padding(symbol));
                for word in words.filter(|word| !word.is_empty()) {
                    let cell = named_cell(word).ok_or_else(|| {
                        mark.blame(Fault::NotACell(word.chars().take(QUOTED).collect()))
                    })?;
                    self.ice.entry(cell).or_insert(mark);
                }
            }
            "key" => {
                let face = trim(value).parse().ok().and_then(Face::from_char);
                let face = face.ok_or(mark.blame(Fault::NotAFace))?;
                if self.key.replace((face, mark)).is_some() {
                    return Err(mark.blame(Fault::SecondKey));
                }
            }
            _ => return Ok(None),
        }
        self.start.get_or_insert(mark);
        Ok(Some(mark))
    }

    pub fn key(&self) -> Option<Face> {
        self.key.map(|(face, _)| face)
    }

    /// Freezes the tiles that it names, and checks the key.
    pub fn apply(&self, grid: &mut Grid) -> Result<(), BoardError> {
        for (&cell, mark) in &self.ice {
            let spot = grid.spot(cell).filter(|&spot| grid.is_loose(spot));
            grid.freeze(spot.ok_or_else(|| mark.blame(Fault::IceOnNoTile(cell_name(cell))))?);
        }
        let Some((key, mark)) = self.key else { return Ok(()) };
        let tiles: Vec<Spot> = grid.all_spots_of(key).collect();
        let symbol = key.to_char();
        match tiles.iter().find(|&&spot| grid.is_frozen(spot)) {
            _ if tiles.len() != 2 => Err(mark.blame(Fault::KeyCount(symbol, tiles.len()))),
            Some(spot) => Err(mark.blame(Fault::FrozenKey(symbol, cell_name(spot.cell())))),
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
