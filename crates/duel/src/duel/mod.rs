//! One game: what the players do. What happens by itself is in `clock`.

mod clock;
mod replay;

use std::time::Duration;

use lianliankan_coach::Attempt;
use lianliankan_levels::repaint;
use lianliankan_rules::{Board, Cell, Dice, Face, Recipe, Refusal, TileId};
pub(crate) use replay::Move;

use crate::{Computer, Event, Setup, Side, field::Field};

/// A match continues a run if it comes sooner than this after the last.
pub const RUN_WINDOW: Duration = Duration::from_secs(4);
/// A run sends and melts ice at this length, and again at each multiple of it.
pub const ATTACK_RUN: u32 = 4;
/// How long ice is announced before it lands.
pub const ICE_WARNING: Duration = Duration::from_millis(1500);
/// Each further hint in a row adds this to the wait. A fixed wait would beat anyone slower than it.
const LONGER_WAIT: Duration = Duration::from_secs(3);

/// After a hint on a board of this size, a side must go this long with no match before it has
/// another. Pairs take longer to find among more tiles.
///
/// If playing did not restart the wait, the hint would be a free pair every few seconds.
pub fn wait_after_hint((width, height): (u8, u8)) -> Duration {
    Duration::from_secs((u64::from(width) * u64::from(height)).div_ceil(6).max(8))
}

/// One game: the first to clear their board wins.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    players: [Player; 2],
    attacks: bool,
    wait_after_hint: Duration,
    /// Plays side Two.
    computer: Option<Computer>,
    /// Exact, so that short steps add up. All else is timed in whole milliseconds.
    clock: Duration,
    /// Those that people made. The computer's follow from the seed.
    moves: Vec<Move>,
    last_dead_end: Option<Attempt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Player {
    field: Field,
    pending: Pending,
    hints_in_a_row: u32,
}

/// What will happen to a side by itself, each with its time on the clock.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Pending {
    /// The run of this length ends.
    run: Option<(Duration, u32)>,
    /// The hint works again.
    hint: Option<Duration>,
    /// Ice lands on these cells.
    ice: Option<(Duration, Vec<Cell>)>,
    /// The computer clears this pair.
    turn: Option<(Duration, [TileId; 2])>,
}

impl Duel {
    /// The duel of a match that has so many before it. `None` if the setup is out of range.
    pub(crate) fn new(setup: Setup, earlier: usize) -> Option<Self> {
        let size = setup.checked_size()?;
        let mut seeds = Dice::new(setup.seed);
        let mut dice = Dice::new((0..earlier).fold(seeds.seed(), |_, _| seeds.seed()));
        let recipe = Recipe::new(setup.width.into(), setup.height.into());
        let mut deal = recipe.deal(dice.seed()).expect("a plain rectangle can be dealt");
        deal.board = repaint(&deal.board, &[], Face::DEALT, dice.seed());
        let players = Side::ALL.map(|side| Player {
            field: Field::new(setup.handicap.share(side, &deal, size), dice.seed()),
            pending: Pending::default(),
            hints_in_a_row: 0,
        });
        let computer = setup.rival.map(|rival| Computer::new(rival, dice.seed()));
        let wait_after_hint = wait_after_hint((setup.width, setup.height));
        let (attacks, clock, moves) = (setup.attacks, Duration::ZERO, Vec::new());
        let mut duel =
            Self { players, attacks, wait_after_hint, computer, clock, moves, last_dead_end: None };
        duel.plan_turn(Side::Two);
        Some(duel)
    }

    /// A side's board as it stands. It is never dead.
    pub fn board(&self, side: Side) -> &Board {
        &self.player(side).field.board
    }

    /// A side's board as it was dealt.
    pub fn start(&self, side: Side) -> &Board {
        &self.player(side).field.start
    }

    /// The side that has cleared its board.
    pub fn winner(&self) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.board(side).is_cleared())
    }

    /// A side's quick matches in a row, or 0 once the [`RUN_WINDOW`] has passed.
    pub fn run(&self, side: Side) -> u32 {
        self.player(side).pending.run.map_or(0, |(_, length)| length)
    }

    /// The tiles that announced ice is aimed at. It lands on no others.
    pub fn incoming(&self, side: Side) -> Vec<Cell> {
        let aimed = self.player(side).pending.ice.iter().flat_map(|(_, cells)| cells);
        aimed.copied().filter(|&cell| self.board(side).tile_at(cell).is_some()).collect()
    }

    /// The moves that last led a person to a dead end, for the coach.
    pub fn last_dead_end(&self) -> Option<&Attempt> {
        self.last_dead_end.as_ref()
    }

    /// The whole of a side's present wait: the [`wait_after_hint`], and more after hints in a row.
    pub fn wait_after_hint(&self, side: Side) -> Duration {
        self.wait_after_hint + LONGER_WAIT * self.player(side).hints_in_a_row.saturating_sub(1)
    }

    /// How long until a side's hint works again, unless it makes a match first.
    pub fn hint_wait(&self, side: Side) -> Duration {
        self.player(side).pending.hint.map_or(Duration::ZERO, |ready| ready - self.clock)
    }

    /// Clears a pair, and shuffles the board if that leaves it dead. A refusal changes nothing.
    ///
    /// A rival's tiles, and all tiles once the duel is won, count as [`Refusal::Gone`].
    pub fn play(&mut self, side: Side, a: TileId, b: TileId) -> Result<Vec<Event>, Refusal> {
        self.make_move(side, [a, b], false)
    }

    /// Clears a pair at once, and starts the run afresh. Does nothing while that side must wait.
    pub fn hint(&mut self, side: Side) -> Vec<Event> {
        let events = self.hinted(side).and_then(|pair| self.make_move(side, pair, true).ok());
        events.unwrap_or_default()
    }

    fn hinted(&mut self, side: Side) -> Option<[TileId; 2]> {
        let is_ready = self.takes_moves(side) && self.hint_wait(side).is_zero();
        is_ready.then(|| self.player_mut(side).field.hint())?
    }

    fn takes_moves(&self, side: Side) -> bool {
        self.winner().is_none() && (side == Side::One || self.computer.is_none())
    }

    fn make_move(
        &mut self,
        side: Side,
        pair: [TileId; 2],
        is_hint: bool,
    ) -> Result<Vec<Event>, Refusal> {
        if !self.takes_moves(side) {
            return Err(Refusal::Gone);
        }
        let events = self.clear(side, pair, is_hint)?;
        self.moves.push(Move { at: self.played().as_millis() as u64, side, pair, is_hint });
        Ok(events)
    }

    /// Clears a pair for a person or the computer, with all that follows.
    fn clear(
        &mut self,
        side: Side,
        pair: [TileId; 2],
        is_hint: bool,
    ) -> Result<Vec<Event>, Refusal> {
        let (now, run) = (self.played(), if is_hint { 1 } else { self.run(side) + 1 });
        let attacks = self.attacks && run.is_multiple_of(ATTACK_RUN);
        let Player { field, hints_in_a_row, .. } = self.player_mut(side);
        let mut events = vec![Event::Cleared { side, cleared: field.play(pair)?, run, is_hint }];
        *hints_in_a_row = if is_hint { *hints_in_a_row + 1 } else { 0 };
        let hint_is_ready = now + self.wait_after_hint(side);
        let Player { field, pending, .. } = self.player_mut(side);
        if field.board.is_cleared() {
            self.players.iter_mut().for_each(|player| player.pending = Pending::default());
            self.clock = now;
            events.push(Event::Won(side));
            return Ok(events);
        }
        pending.run = Some((now + RUN_WINDOW, run));
        if is_hint || pending.hint.is_some() {
            pending.hint = Some(hint_is_ready);
        }
        if attacks && field.board.has_obstacles() {
            events.push(Event::Melted(side, field.melt()));
        }
        if field.board.is_dead() {
            let attempt = field.shuffle();
            if self.takes_moves(side) {
                self.last_dead_end = Some(attempt);
            }
            events.push(Event::Shuffled(side));
        }
        if attacks {
            events.extend(self.attack(side.other()));
        }
        self.plan_turn(side);
        Ok(events)
    }

    /// Announces ice to `target`, unless some is on its way already or no tile can take it.
    fn attack(&mut self, target: Side) -> Option<Event> {
        let lands = self.played() + ICE_WARNING;
        let Player { field, pending, .. } = self.player_mut(target);
        let aimed = pending.ice.is_none().then(|| field.aim()).filter(|cells| !cells.is_empty())?;
        pending.ice = Some((lands, aimed));
        Some(Event::Warned(target))
    }

    fn player(&self, side: Side) -> &Player {
        &self.players[side as usize]
    }

    fn player_mut(&mut self, side: Side) -> &mut Player {
        &mut self.players[side as usize]
    }
}
