//! "Show me why": the losing move, what it led to, and a search for a better one.

use lianliankan_career::{Help, Move, Round};
use lianliankan_coach::{Attempt, Judgement, Mistake, Position, Review, Trap};
use lianliankan_rules::{Cell, Deal, Game, Refusal, TileId};

use super::launch::is_against_time;
use super::{GameEvent, GameState, Screen, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Thinking,
    /// The coach has nothing proved to show.
    LostFromStart,
    Undecided,
    /// The losing pair is marked.
    Mistake,
    /// It is played, and then the moves to the dead end.
    Why,
    Buried,
    Trapped,
    /// The player looks for a better move, and is told how it fares.
    Search,
    Judging,
    Wins,
    LosesToo,
    Unjudged,
}

pub(super) struct Coaching {
    pub game: Game,
    pub shown: Option<[TileId; 2]>,
    pub blamed: Vec<Cell>,
    /// The player's own try, and where it leads if it loses.
    tried: Option<[Cell; 2]>,
    trap: Option<Trap>,
}

impl Coaching {
    fn at(Position { board, shift }: Position) -> Self {
        let game = Game::from_deal(Deal { board, shift, line: Vec::new() }, 0);
        Self { game, shown: None, blamed: Vec::new(), tried: None, trap: None }
    }

    fn tiles(&self, [a, b]: [Cell; 2]) -> Option<[TileId; 2]> {
        Some([self.game.board().tile_at(a)?.id, self.game.board().tile_at(b)?.id])
    }

    fn play(&mut self, [first, second]: [TileId; 2]) -> Result<GameEvent, Refusal> {
        let cleared = self.game.play(first, second)?;
        (self.shown, self.blamed) = (None, Vec::new());
        Ok(GameEvent::Cleared(Side::One, Move { cleared, combo: 1, is_hint: false }))
    }
}

impl GameState {
    /// On a board that has just shuffled itself, unless a clock would be cheated, and on a result.
    pub fn offers_coach(&self) -> bool {
        let has_just_shuffled = |round: &Round| {
            round.game.shuffled().is_some_and(|it| !it.requested) && !is_against_time(round)
        };
        self.dead_end().is_some()
            && (self.top_screen() == Screen::Result
                || self.playing().is_some_and(has_just_shuffled))
    }

    pub(super) fn dead_end(&self) -> Option<&Attempt> {
        match self.current_match() {
            Some(game) => game.duel().last_dead_end(),
            None => self.career.round()?.last_dead_end.as_ref(),
        }
    }

    /// The round whose dead end the coach looks into. A duel has none, and touches none.
    pub(super) fn coached_round(&self) -> Option<&Round> {
        self.career.round().filter(|_| self.current_match().is_none())
    }

    pub(super) fn review(&self) -> Option<&Review> {
        self.reviewed
            .as_ref()
            .filter(|(of, _)| Some(of) == self.dead_end())
            .map(|(_, review)| review)
    }

    pub(super) fn mistake(&self) -> Option<&Mistake> {
        let Review::Mistake(mistake) = self.review()? else { return None };
        Some(mistake)
    }

    pub(super) fn open_coach(&mut self) -> Option<GameEvent> {
        let start = self.dead_end().filter(|_| self.offers_coach())?.start.clone();
        if self.coached_round().is_some() {
            self.career.take(Help::Coach);
        }
        self.coaching = Some(Coaching::at(start));
        self.screens.push(Screen::Coach(Step::Thinking));
        self.selected = [None; 2];
        self.show_review();
        Some(GameEvent::Dealt)
    }

    /// Ends [`Step::Thinking`], if the review has come.
    pub(super) fn show_review(&mut self) -> Option<GameEvent> {
        match self.review().filter(|_| self.top_screen() == Screen::Coach(Step::Thinking))? {
            Review::Mistake(_) => self.coach(Step::Mistake),
            Review::LostFromStart => self.turn(Screen::Coach(Step::LostFromStart)),
            Review::NotLost | Review::Undecided => self.turn(Screen::Coach(Step::Undecided)),
        }
    }

    /// Goes on to one of the steps that a button leads to.
    pub(super) fn coach(&mut self, step: Step) -> Option<GameEvent> {
        let Screen::Coach(now) = self.top_screen() else { return None };
        let Mistake { position, trap, .. } = self.mistake()?.clone();
        let old = self.coaching.take()?;
        let mut fresh = Coaching::at(position);
        fresh.trap = old.trap.clone().filter(|_| step == Step::Why).or(Some(trap.clone()));
        fresh
            .blamed
            .extend(trap.moves.first().filter(|_| step == Step::Mistake).into_iter().flatten());
        let goes_on = step == Step::Why && matches!(now, Step::Mistake | Step::Buried);
        (self.coaching, self.selected) = (Some(if goes_on { old } else { fresh }), [None; 2]);
        self.turn(Screen::Coach(step));
        (!goes_on).then_some(GameEvent::Dealt)
    }

    /// The next move on the way to the dead end.
    pub(super) fn play_trap(&mut self) -> Option<GameEvent> {
        let coaching = self.coaching.as_mut()?;
        let (trap, made) = (coaching.trap.clone()?, coaching.game.moves_made());
        let (step, blamed) = match trap.moves.get(made) {
            _ if made == 1 && !trap.buried.is_empty() && coaching.blamed.is_empty() => {
                (Step::Buried, trap.buried)
            }
            Some(pair) => return coaching.play(coaching.tiles(*pair)?).ok(),
            None => (Step::Trapped, trap.trapped),
        };
        coaching.blamed = blamed;
        self.turn(Screen::Coach(step))
    }

    pub(super) fn try_pair(&mut self, pair: [TileId; 2]) -> Result<GameEvent, Refusal> {
        let coaching = self.coaching.as_mut().ok_or(Refusal::Gone)?;
        let [first, second] = pair.map(|tile| coaching.game.board().cell_of(tile));
        let event = coaching.play(pair)?;
        coaching.tried = first.zip(second).map(Into::into);
        self.turn(Screen::Coach(Step::Judging));
        Ok(event)
    }

    pub(super) fn to_judge(&self) -> Option<(Position, [Cell; 2])> {
        let tried = self
            .coaching
            .as_ref()?
            .tried
            .filter(|_| self.top_screen() == Screen::Coach(Step::Judging))?;
        Some((self.mistake()?.position.clone(), tried))
    }

    pub(super) fn take_judgement(&mut self, judgement: Judgement) -> Option<GameEvent> {
        self.to_judge()?;
        let step = match judgement {
            Judgement::Wins => Step::Wins,
            Judgement::Undecided => Step::Unjudged,
            Judgement::Loses(trap) => {
                self.coaching.as_mut()?.trap = Some(trap);
                Step::LosesToo
            }
        };
        self.turn(Screen::Coach(step))
    }

    pub(super) fn show_winning_pair(&mut self) -> Option<GameEvent> {
        let winning = *self.mistake().filter(|_| self.takes_taps(Side::One))?.winning.first()?;
        let coaching = self.coaching.as_mut()?;
        (coaching.shown, self.selected) = (coaching.tiles(winning), [None; 2]);
        Some(GameEvent::PairShown)
    }
}
