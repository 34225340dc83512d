//! Wins boards that have too many positions for the tree. It can never prove a loss.
//!
//! Each game takes one of the longest lines so far up to a random move, and plays on greedily. It favours
//! the tiles that recent games left over, and otherwise that line's pairs. Under a shift it also
//! hurries to thaw ice, and makes no move that strands any.

use std::{borrow::Cow, ops::Range};

use super::{
    Budget, Stop,
    position::{Move, Position, Tile, for_each_pair},
};
use crate::{dice::Dice, grid::Spot};

/// What a tile's urgency gains when it is left over.
const BLAME: i32 = 64;
/// Each game forgives one part in this many.
const FORGIVEN: i32 = 8;
const NOISE: usize = 96;
const SAME_PAIR: i32 = 150;
/// Tiles far apart are seldom joined for long.
const PER_CELL_APART: i32 = 4;
/// A move gains this many times the blame of the ice that it thaws.
const THAW: i32 = 3;
/// The blame of a guide's first pair. Early games keep to its order, and later ones stray.
const GUIDE_BLAME: usize = 8000;
/// A line may be this much shorter than the one that it replaces, or the games would stall.
const SLACK: usize = 8;
/// One game in this many starts from the first move.
const RESTART: usize = 12;

/// What the games so far say of a tile.
#[derive(Clone, Copy, Default)]
struct Note {
    blame: i32,
    partner: Option<Tile>,
}

pub(super) struct Replays<'a> {
    start: &'a Position,
    notes: Vec<Note>,
    line: Vec<Move>,
    pub games: usize,
    dice: Dice,
}

impl<'a> Replays<'a> {
    pub fn new(start: &'a Position) -> Self {
        let notes = vec![Note::default(); start.count()];
        Self { start, notes, line: Vec::new(), games: 0, dice: Dice::new(0) }
    }

    /// Favours these pairs, the earlier the more. They need not be legal.
    pub fn guided(start: &'a Position, guide: &[Move]) -> Self {
        let mut replays = Self::new(start);
        replays.follow(guide);
        for (index, pair) in guide.iter().enumerate() {
            let blame = (GUIDE_BLAME * (guide.len() - index) / guide.len()) as i32;
            pair.iter().for_each(|&tile| replays.notes[usize::from(tile)].blame = blame);
        }
        replays
    }

    fn follow(&mut self, pairs: &[Move]) {
        for &[a, b] in pairs {
            self.notes[usize::from(a)].partner = Some(b);
            self.notes[usize::from(b)].partner = Some(a);
        }
    }

    /// Where the line that is kept ends.
    pub fn dead_end(&self) -> Position {
        let mut position = self.start.clone();
        self.line.iter().for_each(|&pair| position.play(pair));
        position
    }

    /// Plays one game, and returns its line if it wins.
    pub fn play(&mut self, budget: &mut Budget) -> Result<Option<Vec<[Spot; 2]>>, Stop> {
        let mut line = self.opening();
        self.games += 1;
        let mut here = self.start.clone();
        budget.spend_position(&here.grid)?;
        for &pair in &line {
            budget.spend_move(&here.grid)?;
            here.play(pair);
        }
        self.play_on(&mut here, &mut line, budget)?;
        if 2 * line.len() == here.count() {
            return Ok(Some(self.start.clone().into_line(&line)));
        }
        for (tile, note) in (0..).zip(&mut self.notes) {
            note.blame += BLAME * i32::from(here.has(tile)) - note.blame / FORGIVEN;
        }
        if line.len() + SLACK >= self.line.len() {
            self.follow(&line);
            self.line = line;
        }
        Ok(None)
    }

    /// The moves that the next game takes over. Late cuts are the cheapest, so the likeliest.
    fn opening(&mut self) -> Vec<Move> {
        if self.games.is_multiple_of(RESTART) {
            return Vec::new();
        }
        let reach = self.dice.below(self.line.len()) + 1;
        self.line[..self.line.len().saturating_sub(self.dice.below(reach) + 1)].to_vec()
    }

    /// Plays until there is no move, or none that spares the ice.
    fn play_on(
        &mut self,
        here: &mut Position,
        line: &mut Vec<Move>,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let urgency = |note: &Note| note.blame + self.dice.below(NOISE) as i32;
        let urgencies: Vec<_> = self.notes.iter().map(urgency).collect();
        let left = |tiles: Range<Tile>| tiles.filter(|&tile| here.has(tile)).collect();
        let mut families: Vec<Vec<_>> = here.families().map(left).collect();
        let room = &mut vec![0; here.count()];
        let mut barred = Vec::new();
        loop {
            let urgencies = self.with_thawing(here, &urgencies, budget)?;
            let choice = self.choose(here, &families, &urgencies, &barred, room, budget)?;
            let Some((family, pair)) = choice else { return Ok(()) };
            if here.strands_ice(pair, budget)? {
                barred.push(pair);
                continue;
            }
            barred.clear();
            families[family].retain(|tile| !pair.contains(tile));
            budget.spend_move(&here.grid)?;
            here.play(pair);
            line.push(pair);
        }
    }

    /// Makes the tiles beside ice more urgent.
    fn with_thawing<'u>(
        &self,
        here: &Position,
        urgencies: &'u [i32],
        budget: &mut Budget,
    ) -> Result<Cow<'u, [i32]>, Stop> {
        let mut urgencies = Cow::from(urgencies);
        if here.can_strand_ice() {
            budget.spend_move(&here.grid)?;
            for ice in here.grid.ice() {
                let blame = self.notes[usize::from(here.tile_at(ice))].blame;
                for spot in ice.neighbours().into_iter().filter(|&spot| here.grid.is_loose(spot)) {
                    urgencies.to_mut()[usize::from(here.tile_at(spot))] += THAW * blame;
                }
            }
        }
        Ok(urgencies)
    }

    /// The best move that is not `barred` among the tiles left of each face, and which of those
    /// `families` it is in.
    fn choose(
        &self,
        here: &Position,
        families: &[Vec<Tile>],
        urgencies: &[i32],
        barred: &[Move],
        room: &mut [Tile],
        budget: &mut Budget,
    ) -> Result<Option<(usize, Move)>, Stop> {
        let (mut best, mut most) = (None, i32::MIN);
        for (family, tiles) in families.iter().enumerate().filter(|(_, tiles)| !tiles.is_empty()) {
            let (mut weighed, mut tested) = (tiles.len(), 0);
            for_each_pair(here.exposed(tiles.iter().copied(), room).0, |pair| {
                let ([a, b], [from, to]) = (pair.map(usize::from), here.spots(pair));
                let same = i32::from(self.notes[a].partner == Some(pair[1]));
                let apart = (from.x().abs_diff(to.x()) + from.y().abs_diff(to.y())) as i32;
                let score = urgencies[a] + urgencies[b] + SAME_PAIR * same + PER_CELL_APART * apart;
                weighed += 1;
                if score > most {
                    tested += 1;
                    if here.joins(pair) && !barred.contains(&pair) {
                        (best, most) = (Some((family, pair)), score);
                    }
                }
            });
            budget.spend_pairs(tested + weighed / 3)?;
        }
        Ok(best)
    }
}
