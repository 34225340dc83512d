//! Several games play at random on one save, and hear of each write's result some time later.

use std::time::Duration;

use lianliankan_career::{BoardSource, Career, Merged, Mode, NewGame, Round};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;

use crate::{finish, play, reopened, small, win};

#[derive(Clone)]
struct Game {
    career: Career,
    base: Career,
    unheard: Option<Merged>,
}

impl Game {
    fn hear(&mut self) {
        let sight = |it: &Round| (it.source(), it.game().board().rows(), *it.clock(), it.score());
        let before = self.career.round().map(sight);
        self.unheard.take().inspect(|merged| self.career.absorb(merged));
        assert_eq!(self.career.round().map(sight), before);
    }

    fn write(&mut self, disk: &mut Career) {
        self.hear();
        assert_eq!(self.career.reconcile(&self.base, Some(&self.base)), None);
        self.unheard = self.career.reconcile(disk, Some(&self.base));
        let merged = reopened(self.unheard.as_ref().map_or(&self.career, Merged::career));
        assert_eq!(merged.reconcile(disk, Some(disk)), None);
        (*disk, self.base) = (merged.clone(), merged);
    }
}

/// Lets the games act, then has each of them write twice.
fn simulate(seed: u64, mut act: impl FnMut(&mut Career, &mut Pcg32)) -> Career {
    let (mut rng, mut disk) = (Pcg32::seed_from_u64(seed), Career::new(seed));
    let mut games = vec![Game { career: disk.clone(), base: disk.clone(), unheard: None }; 3];
    for _ in 0..60 {
        let game = &mut games[rng.random_range(..3usize)];
        match rng.random_range(0..5) {
            0 => game.write(&mut disk),
            1 => game.hear(),
            _ => act(&mut game.career, &mut rng),
        }
    }
    (0..6).for_each(|turn| games[turn % 3].write(&mut disk));
    for game in &mut games {
        game.hear();
        for mode in [Mode::Journey, Mode::Classic, Mode::Daily, Mode::Free] {
            assert_eq!(game.career.progress().tally(mode), disk.progress().tally(mode), "{seed}");
        }
    }
    disk
}

#[test]
fn every_game_counts_once_and_no_win_is_lost() {
    for seed in 0..12 {
        let (mut boards, mut best, mut levels, mut level_wins) = (0, u64::MAX, 0, 0);
        let disk = simulate(seed, |career, rng| {
            let (seconds, level) = (rng.random_range(1..50), career.progress().next_level());
            if rng.random_bool(0.8) {
                (boards, best) = (boards + 1, best.min(seconds));
                win(career, small(boards), seconds);
            } else {
                (levels, level_wins) = (levels.max(level), level_wins + 1);
                win(career, NewGame::Level(level), seconds);
            }
        });
        let progress = disk.progress();
        let (free, journey) = (progress.tally(Mode::Free), progress.tally(Mode::Journey));
        assert_eq!([free.games, free.wins, free.streak], [boards; 3], "seed {seed}");
        assert_eq!([journey.games, journey.wins], [level_wins; 2], "seed {seed}");
        assert_eq!(progress.total_stars(), 3 * levels);
        assert!(progress.free_times().eq([((4, 6), Duration::from_secs(12 * best - 1))]));
        assert!((1..=boards).all(|board| disk.aid_for(small(board)).is_some()));
        assert_eq!(disk.open_round(Mode::Free), None);
    }
}

#[test]
fn any_play_leaves_a_sound_save_that_all_the_games_agree_on() {
    for seed in 0..24 {
        let mut days = Vec::new();
        let disk = simulate(seed, |career, rng| {
            match rng.random_range(0..12) {
                0 => _ = career.start(small(rng.random_range(0..4))),
                1 => _ = career.start(NewGame::Day(rng.random_range(0..12))),
                2 => _ = career.start(NewGame::Run),
                3 => _ = career.resume([Mode::Daily, Mode::Classic][rng.random_range(..2usize)]),
                4 => _ = career.restart() || career.retry(),
                5 => career.elapse(Duration::from_secs(500)),
                6 if rng.random_bool(0.3) => career.clear_statistics(),
                7 => finish(career, 1),
                _ => play(career, 1, 1),
            }
            if let Some(BoardSource::Day(day)) = career.round().map(Round::source) {
                days.push((day, career.progress().day_stars(day)));
            }
        });
        assert!(days.iter().all(|(day, stars)| disk.progress().day_stars(*day) >= *stars));
    }
}
