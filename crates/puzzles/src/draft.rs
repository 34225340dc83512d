use lianliankan_rules::{Board, Dice, Face, Shift};

use crate::{
    Kind,
    small_board::{Cells, Frame, KEY, STRIDE, SmallBoard},
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Piece {
    Gap,
    Stone,
    Gate,
    Tile(u8),
    Frozen(u8),
}

/// A board being built, whose pieces can change places.
#[derive(Clone)]
pub(crate) struct Draft {
    width: usize,
    shift: Shift,
    /// In reading order.
    pieces: Vec<Piece>,
}

impl Draft {
    pub fn scattered(kind: &Kind, dice: &mut Dice) -> Self {
        let (width, height) = kind.size;
        let mut pieces = Vec::new();
        for (piece, count) in
            [(Piece::Gap, kind.gaps), (Piece::Stone, kind.stones), (Piece::Gate, kind.gates)]
        {
            pieces.extend((0..count).map(|_| piece));
        }
        if kind.gates > 0 {
            pieces.extend([Piece::Tile(KEY); 2]);
        }
        let (count, in_fours) = (width * height - pieces.len(), 4 * kind.fours);
        let face = |n: usize| if n < in_fours { n / 4 } else { kind.fours + (n - in_fours) / 2 };
        let mut faces: Vec<_> = (0..count).map(|n| KEY + 1 + face(n) as u8).collect();
        dice.shuffle(&mut faces);
        let (frozen, loose) = faces.split_at(kind.ice);
        pieces.extend(frozen.iter().copied().map(Piece::Frozen));
        pieces.extend(loose.iter().copied().map(Piece::Tile));
        dice.shuffle(&mut pieces);
        Self { width, shift: kind.shift, pieces }
    }

    /// The same with two different pieces swapped.
    pub fn varied(&self, dice: &mut Dice) -> Self {
        let mut varied = self.clone();
        while varied.pieces == self.pieces {
            varied.pieces.swap(dice.below(self.pieces.len()), dice.below(self.pieces.len()));
        }
        varied
    }

    /// Whether a gap bites into the board's outline.
    pub fn is_ragged(&self) -> bool {
        let inner_rows = self.width..self.pieces.len() - self.width;
        let is_inside =
            |at| inner_rows.contains(&at) && (1..self.width - 1).contains(&(at % self.width));
        self.pieces.iter().enumerate().any(|(at, &piece)| piece == Piece::Gap && !is_inside(at))
    }

    pub fn small_board(&self) -> (SmallBoard, Frame) {
        let mut board = SmallBoard::default();
        let mut frame = Frame { floor: 0, stones: 0, shift: self.shift };
        for (y, row) in (1..).zip(self.pieces.chunks(self.width)) {
            for (x, &piece) in (1..).zip(row) {
                let cell: Cells = 1 << (y * STRIDE + x);
                frame.floor |= cell;
                match piece {
                    Piece::Gap => {}
                    Piece::Stone => frame.stones |= cell,
                    Piece::Gate => board.gates |= cell,
                    Piece::Tile(face) => board.put(cell, face),
                    Piece::Frozen(face) => {
                        board.put(cell, face);
                        board.ice |= cell;
                    }
                }
            }
        }
        frame.floor &= !frame.stones;
        (board, frame)
    }

    pub fn board(&self) -> Board {
        let symbol = |face| Face(face - KEY).to_char();
        let (mut header, mut rows) = (String::new(), String::new());
        if self.pieces.contains(&Piece::Gate) {
            header = format!("key:{}\n", symbol(KEY));
        }
        for (y, row) in ('1'..).zip(self.pieces.chunks(self.width)) {
            for (x, &piece) in ('a'..).zip(row) {
                rows.push(match piece {
                    Piece::Gap => '.',
                    Piece::Stone => '#',
                    Piece::Gate => '=',
                    Piece::Tile(face) => symbol(face),
                    Piece::Frozen(face) => {
                        header += &format!("ice:{x}{y}\n");
                        symbol(face)
                    }
                });
            }
            rows.push('\n');
        }
        (header + &rows).parse().expect("every face has an even count")
    }
}
