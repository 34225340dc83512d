use std::collections::BTreeSet;

use lianliankan_rules::{Board, Face};

/// How many pictures a tile set has.
pub const PICTURES: u8 = Face::DEALT as u8;

/// The picture of a key.
const KEY: u8 = 17;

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
    /// The picture that trades places with [`KEY`], so that only what opens gates looks like a key.
    traded: Option<u8>,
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
        let borrowed = faces.range(PICTURES..).copied().zip(unused).collect();
        let untraded = Self { borrowed, traded: None };
        Ok(Self { traded: board.key().map(|key| untraded.get(key)), ..untraded })
    }

    pub fn get(&self, Face(face): Face) -> u8 {
        let picture = self.borrowed.iter().find(|loan| loan.0 == face).map_or(face, |loan| loan.1);
        match self.traded {
            Some(traded) if picture == traded => KEY,
            Some(traded) if picture == KEY => traded,
            _ => picture,
        }
    }
}

#[test]
fn only_the_face_that_opens_the_gates_shows_a_key() {
    let shown = |board| {
        let pictures = Pictures::of(&str::parse::<Board>(board).unwrap()).unwrap();
        ['A', 'R', '9'].map(|face| pictures.get(Face::from_char(face).unwrap()))
    };
    assert_eq!(shown("AARR99"), [0, KEY, 1]);
    assert_eq!(shown("key:A/AA=RR99"), [KEY, 0, 1]);
    assert_eq!(shown("key:R/AA=RR99"), [0, KEY, 1]);
    assert_eq!(shown("key:9/AA=RR99"), [0, 1, KEY]);
}
