//! What is on screen of a board, whether it is a round's, the coach's or one side of a duel.

use lianliankan_career::{Pictures, Round};
use lianliankan_duel::Side;
use lianliankan_rules::{Board, Cell, Game, Shift, TileId};

use super::{GameState, Screen};

/// Which side of the tiles can be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facing {
    Up,
    Down,
}

pub struct Table<'a> {
    /// Outside a duel there is only [`Side::One`].
    pub side: Side,
    pub board: &'a Board,
    pub start: &'a Board,
    pub shift: Shift,
    pub facing: Facing,
    pub selected: Option<TileId>,
    /// A pair that the player may take.
    pub shown: Option<[TileId; 2]>,
    /// The tiles that the coach blames.
    pub blamed: &'a [Cell],
    /// The tiles that ice is on its way to.
    pub threatened: Vec<Cell>,
    /// The board whose faces decide the pictures.
    pictured: &'a Board,
}

impl Table<'_> {
    pub fn pictures(&self) -> Pictures {
        Pictures::of(self.pictured).unwrap_or_default()
    }
}

impl GameState {
    pub fn tables(&self) -> impl Iterator<Item = Table<'_>> {
        Side::ALL.into_iter().filter_map(|side| self.table(side))
    }

    pub fn table(&self, side: Side) -> Option<Table<'_>> {
        let plain = |board, start, shift, facing| Table {
            side,
            board,
            start,
            shift,
            facing,
            selected: self.selected[side as usize],
            shown: None,
            blamed: &[],
            threatened: Vec::new(),
            pictured: start,
        };
        if let Some((game, facing)) = self.showing_match() {
            let duel = game.duel();
            let table = plain(duel.board(side), duel.start(side), Shift::None, facing);
            return Some(Table { threatened: duel.incoming(side), ..table });
        }
        let of = |game, facing| plain(Game::board(game), game.start(), game.shift(), facing);
        match (side, self.top_screen(), &self.coaching) {
            (Side::Two, ..) => None,
            (_, Screen::Coach(_), Some(coaching)) => Some(Table {
                shown: coaching.shown,
                blamed: &coaching.blamed,
                pictured: self.coached_round().map_or(&coaching.game, |it| &it.game).start(),
                ..of(&coaching.game, Facing::Up)
            }),
            _ => self
                .showing()
                .map(|(round, facing)| Table { shown: round.shown, ..of(&round.game, facing) }),
        }
    }

    /// The round whose board is on screen.
    pub fn showing(&self) -> Option<(&Round, Facing)> {
        use Screen::*;
        let facing = match self.screens[..] {
            [Play] if self.is_away => Facing::Down,
            [Play | Result] | [Play, StageCleared] | [Result, FinalBoard | Invitation(_)] => {
                Facing::Up
            }
            [Result, Replay] => return Some((self.watched()?, Facing::Up)),
            [Pause] | [Pause, Confirm(_)] | [Play, Countdown(_)] => Facing::Down,
            _ => return None,
        };
        Some((self.career.round()?, facing))
    }

    /// Whether a person's taps on this side's tiles count now.
    pub fn takes_taps(&self, side: Side) -> bool {
        match self.top_screen() {
            Screen::Duel => side == Side::One || self.has_two_players(),
            screen => {
                side == Side::One
                    && matches!(screen, Screen::Play | Screen::Coach(super::Step::Search))
            }
        }
    }
}
