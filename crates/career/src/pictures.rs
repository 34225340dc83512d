use std::collections::BTreeSet;

use lianliankan_rules::{Board, Face};

/// How many pictures a tile set has.
pub const PICTURES: u8 = Face::DEALT as u8;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnfitBoard {
    #[error("the board has no tiles")]
    Empty,
    #[error("the board has {0} different faces, and the game has only {PICTURES} pictures")]
    TooManyFaces(usize),
}

/// Which picture shows each face of a board. The notation has more faces than there are
/// pictures, so its last ones borrow pictures that the board leaves unused.
#[derive(Clone, Debug, Default)]
pub struct Pictures {
    borrowed: Vec<(u8, u8)>,
}

impl Pictures {
    pub fn of(board: &Board) -> Result<Self, UnfitBoard> {
        let faces: BTreeSet<u8> = board.tiles().map(|(_, tile)| tile.face.0).collect();
        match faces.len() {
            0 => return Err(UnfitBoard::Empty),
            count if count > PICTURES.into() => return Err(UnfitBoard::TooManyFaces(count)),
            _ => {}
        }
        let unused = (0..PICTURES).filter(|picture| !faces.contains(picture));
        Ok(Self { borrowed: faces.range(PICTURES..).copied().zip(unused).collect() })
    }

    pub fn get(&self, Face(face): Face) -> u8 {
        self.borrowed.iter().find(|loan| loan.0 == face).map_or(face, |loan| loan.1)
    }
}
