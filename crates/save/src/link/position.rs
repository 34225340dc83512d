//! A position as one word of capitals and digits: its shift, a space and its notation, deflated.

use lianliankan_career::Pictures;
use lianliankan_coach::Position;
use lianliankan_rules::Board;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;

use crate::CodeError;
use crate::envelope::Envelope;

/// As many as the largest Free play board has.
pub const MOST_CELLS: usize = 18 * 12;
/// Room for that board with all of it frozen.
const MOST_BYTES: usize = 2 << 10;
const POSITION: Envelope = Envelope { start: "LLKXBOARD", end: "Z", newest: 1 };

pub(super) fn position_code(Position { board, shift }: &Position) -> String {
    seal_position(format!("{shift} {}", board.one_line()).as_bytes())
}

/// Makes a position's code of any bytes.
pub fn seal_position(bytes: &[u8]) -> String {
    POSITION.close(1, &compress_to_vec(bytes, 9))
}

pub(super) fn find_position(text: &str) -> Result<Position, CodeError> {
    read(&POSITION.open(text)?.1).ok_or(CodeError::Damaged)
}

fn read(deflated: &[u8]) -> Option<Position> {
    let bytes = decompress_to_vec_with_limit(deflated, MOST_BYTES).ok()?;
    let (shift, board) = str::from_utf8(&bytes).ok()?.split_once(' ')?;
    let (shift, board) = (shift.parse().ok()?, board.parse::<Board>().ok()?);
    let fits = board.width() * board.height() <= MOST_CELLS && Pictures::of(&board).is_ok();
    fits.then_some(Position { board, shift })
}
