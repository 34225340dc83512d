use std::time::Duration;

use lianliankan_levels::{classic, daily, journey, time_limit};
use lianliankan_rules::Game;

use super::{Carried, GRACE, Round};
use crate::race::Course;
use crate::recent::Recent;
use crate::{Aid, BoardSource, Clock};

impl Round {
    /// Deals the board of a source. `Custom` has none of its own.
    pub(crate) fn deal(source: BoardSource, seed: u64) -> Option<Self> {
        let (deal, limit) = match Some(source).filter(|source| source.exists())? {
            BoardSource::Level(number) => (journey::any_level(number)?.deal, None),
            BoardSource::Stage { run, stage, pace } => {
                let stage = classic::stage_at(pace, run, stage);
                (stage.deal, Some(stage.time))
            }
            BoardSource::Day(day) | BoardSource::OtherDay(day) => (daily(day), None),
            BoardSource::Free { board, timed } => {
                let deal = board.deal();
                let limit = timed.then(|| time_limit(&deal));
                (deal, limit)
            }
            BoardSource::Custom => return None,
        };
        // Any win on such a board may become a race.
        let game = match Course::of(source) {
            Some(course) => course.game_of(deal),
            None => Game::from_deal(deal, seed),
        };
        Some(Self::new(source, game, limit))
    }

    pub(crate) fn new(source: BoardSource, game: Game, limit: Option<Duration>) -> Self {
        let mut clock = Clock::new(limit);
        clock.hold(GRACE);
        Self {
            source,
            game,
            clock,
            hints: 0,
            aided: false,
            aid: None,
            later_aid: None,
            shown: None,
            paid: Recent::default(),
            times: Vec::new(),
            ghost: None,
            begun: false,
            combo: 0,
            last_match: Duration::ZERO,
            score: 0,
            carried: None,
            superseded: false,
        }
    }

    /// The next stage of a Classic run, which carries on this one's score and help.
    pub(crate) fn next_stage(&self, seed: u64) -> Option<Self> {
        let next = self.source.next().filter(|_| self.awaits_next_stage())?;
        let carried = Carried { score: self.score, hints: self.hints, played: self.clock.played() };
        Some(Self { aided: self.aided, aid: self.aid, ..Self::deal(next, seed)?.carrying(carried) })
    }

    /// This round as it began, but aided.
    pub(crate) fn retried(&self, seed: u64) -> Option<Self> {
        let mut fresh = Self { ghost: self.ghost.clone(), ..Self::deal(self.source, seed)? };
        fresh.take_aid(Aid::Retry);
        let is_later_stage = matches!(self.source, BoardSource::Stage { stage: 1.., .. });
        Some(if is_later_stage { fresh.carrying(self.carried.unwrap_or_default()) } else { fresh })
    }

    fn carrying(mut self, carried: Carried) -> Self {
        let Carried { score, hints, played } = carried;
        self.clock.carry_on(played);
        Self { score, hints, begun: true, carried: Some(carried), ..self }
    }
}
