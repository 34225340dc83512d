//! Boards are dealt, and hard ones shuffled, off the frame. An intent that needs a board waits for
//! it, and the boards that the player is likely to want next are dealt ahead.

use bevy::prelude::*;
use lianliankan_career::race::Race;
use lianliankan_career::{BoardSource, Dealt, NewGame, fingerprint};
use lianliankan_coach::Position;
use lianliankan_rules::{Arrangement, Game, Record};
use serde::{Deserialize, Serialize};

use super::{Action, GameState, Intent, IntentQueue, Screen};
use crate::jobs::Job;
use crate::pacing::Waker;
use crate::platform::Worker;
use crate::text::Today;

/// More than the player is ever one tap from.
const KEPT: usize = 8;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Order {
    Board(BoardSource),
    /// Its board, if its moves are legal.
    Race(Race),
    /// Its deal, if it can be proved clearable.
    Position(Position),
}

impl Order {
    pub(super) fn deal(&self) -> Option<Dealt> {
        match self {
            Self::Board(source) => source.deal(),
            Self::Race(race) => race.check(),
            Self::Position(position) => {
                let source = BoardSource::Position(fingerprint(&position.board, position.shift));
                Some(Dealt { source, deal: position.prove().ok()?, limit: None })
            }
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum DealJob {
    Deal(Order),
    Shuffle(Box<Record>),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Done {
    Dealt(Box<(Order, Option<Dealt>)>),
    Shuffled(Option<Arrangement>),
}

impl Job for DealJob {
    type Output = Done;
    const NAME: &str = "deal";

    fn run(self, _: &dyn Fn() -> bool) -> Option<Done> {
        Some(match self {
            Self::Deal(order) => Done::Dealt(Box::new((order.clone(), order.deal()))),
            Self::Shuffle(game) => {
                Done::Shuffled(Game::from_record(*game).ok().and_then(|game| game.arrange()))
            }
        })
    }
}

/// The orders that were filled last.
#[derive(Default)]
pub(super) struct Deals(Vec<(Order, Option<Dealt>)>);

impl Deals {
    pub(super) fn keep(&mut self, order: Order, dealt: Option<Dealt>) {
        self.0.insert(0, (order, dealt));
        self.0.truncate(KEPT);
    }

    pub(super) fn of(&self, source: BoardSource) -> Option<Dealt> {
        self.0.iter().flat_map(|(_, dealt)| dealt).find(|it| it.source == source).cloned()
    }

    pub(super) fn is_legal(&self, race: &Race) -> bool {
        self.0.iter().any(|it| matches!(it, (Order::Race(checked), Some(_)) if checked == race))
    }

    fn has(&self, order: &Order) -> bool {
        self.0.iter().any(|(filled, dealt)| match (order, dealt) {
            (Order::Board(source), Some(dealt)) => *source == dealt.source,
            _ => filled == order,
        })
    }
}

#[derive(Resource, Default)]
pub struct Dealer {
    worker: Worker<DealJob>,
    asked: Option<DealJob>,
}

impl Dealer {
    pub fn is_busy(&self) -> bool {
        self.asked.is_some()
    }
}

impl GameState {
    /// What must be dealt before this intent's turn.
    pub(super) fn order_for(&self, intent: &Intent) -> Option<Order> {
        let order = match *intent {
            Intent::Try(action) if self.must_ask(action) => return None,
            Intent::Try(Action::Start(game)) | Intent::Confirm(Action::Start(game)) => {
                return self.order_to_start(game);
            }
            Intent::Invite(ref race) => Order::Race(race.clone()),
            Intent::Pose(ref position) => Order::Position(*position.clone()),
            Intent::Watch => Order::Board(self.career.round()?.source),
            _ => return None,
        };
        Some(order).filter(|order| !self.deals.has(order))
    }

    fn order_to_start(&self, game: NewGame) -> Option<Order> {
        let source = self.career.source_of(game).filter(|it| self.career.rounds.on(*it).is_none());
        self.order_of(source?)
    }

    fn order_of(&self, source: BoardSource) -> Option<Order> {
        Some(Order::Board(source))
            .filter(|order| !self.deals.has(order) && self.dealt(source).is_none())
    }

    pub(super) fn dealt(&self, source: BoardSource) -> Option<Dealt> {
        self.deals.of(source).or_else(|| self.career.progress.puzzles.mistake(source))
    }

    /// The board that this screen's main button leads to.
    fn likely_order(&self, today: i32) -> Option<Order> {
        let puzzles = &self.career.progress.puzzles;
        self.order_to_start(match (self.top_screen(), self.career.round().map(|it| it.source)) {
            (Screen::Confirm(Action::Start(game)) | Screen::Invitation(game), _) => game,
            (Screen::Result, _) => NewGame::Level(self.career.level_to_offer()?),
            (Screen::Play, Some(stage @ BoardSource::Stage { .. })) => {
                return self.order_of(stage.next_stage()?);
            }
            (Screen::Play, Some(BoardSource::Puzzle(number))) => {
                return puzzles.after(number).into_iter().find_map(|source| self.order_of(source));
            }
            (Screen::Puzzles, _)
            | (Screen::Play, Some(BoardSource::Position(_) | BoardSource::Mistake(_))) => {
                NewGame::Puzzle(puzzles.next(today))
            }
            (Screen::Home, _) => NewGame::Level(self.career.progress.next_level()),
            _ => return None,
        })
    }
}

pub(super) fn collect(
    mut dealer: ResMut<Dealer>,
    mut state: ResMut<GameState>,
    mut queue: ResMut<IntentQueue>,
) {
    if !dealer.is_busy() {
        return;
    }
    for done in dealer.worker.results() {
        let asked = dealer.asked.take();
        match done {
            Done::Dealt(done) => state.deals.keep(done.0, done.1),
            Done::Shuffled(arrangement) if asked == shuffle_job(&state) => {
                arrangement.into_iter().for_each(|it| queue.new.push_front(Intent::Rearrange(it)));
            }
            Done::Shuffled(_) => {}
        }
    }
}

pub(super) fn ask(
    mut dealer: ResMut<Dealer>,
    state: Res<GameState>,
    queue: Res<IntentQueue>,
    today: Res<Today>,
    waker: Res<Waker>,
) {
    if !dealer.is_busy() {
        let order = || state.order_for(queue.new.front()?);
        let deal = || order().or_else(|| state.likely_order(today.0)).map(DealJob::Deal);
        dealer.asked = shuffle_job(&state).or_else(deal);
        dealer.worker.send(dealer.asked.clone(), &waker);
    }
}

fn shuffle_job(state: &GameState) -> Option<DealJob> {
    state.to_shuffle().map(|game| DealJob::Shuffle(Box::new(game.record())))
}
