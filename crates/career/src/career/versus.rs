//! Versus matches. They touch no record but the rivals beaten.

use lianliankan_duel::{Duel, Match, Setup, Side};
use lianliankan_rules::Dice;

use crate::Career;

impl Career {
    /// The match under way.
    pub fn open_match(&self) -> Option<&Match> {
        self.versus.as_ref().filter(|game| game.winner().is_none())
    }

    /// Begins a match as the choices have it, on boards of this width and height.
    pub fn start_match(&mut self, (width, height): (u8, u8)) -> bool {
        self.seed = Dice::new(self.seed).seed();
        let choices = self.choices.versus;
        let rival = choices.has_rival.then_some(choices.rival);
        let handicap = if choices.has_rival { Default::default() } else { choices.handicap };
        let setup =
            Setup { seed: self.seed, width, height, attacks: choices.attacks, handicap, rival };
        Match::new(setup).map(|game| self.versus = Some(game)).is_some()
    }

    pub fn duel<T>(&mut self, step: impl FnOnce(&mut Duel) -> T) -> Option<T> {
        let game = self.versus.as_mut()?;
        let outcome = step(game.duel_mut());
        let beaten = game.setup().rival.filter(|_| game.winner() == Some(Side::One));
        self.progress.rivals_beaten.extend(beaten);
        Some(outcome)
    }
}
