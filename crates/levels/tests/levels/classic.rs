//! Any seed gives a run that tightens and is fair.

use std::{array::from_fn, collections::HashSet, sync::LazyLock, time::Duration};

use lianliankan_levels::{
    Stage,
    classic::{self, HINT_COST, MATCH_BONUS, Pace, STAGES},
    expected_time,
    player::{Attempt, Turn},
};
use lianliankan_rules::{Dice, Shift, TileId};

use crate::{assert_fits_and_clears, attempt};

type Run = [Stage; STAGES];

static RUNS: LazyLock<Vec<Run>> = LazyLock::new(|| random_runs(0, 100));

fn run(pace: Pace, seed: u64) -> Run {
    from_fn(|index| classic::stage(pace, seed, index))
}

fn random_runs(seed: u64, count: usize) -> Vec<Run> {
    let mut dice = Dice::new(seed);
    (0..count).map(|_| run(Pace::Steady, dice.seed())).collect()
}

/// Takes the bars of one run for those of all, which a test below bears out.
fn percent_won(attempts: &[[Attempt; STAGES]], pace: Pace, slowness: u32) -> usize {
    let stages = run(pace, 0);
    let wins =
        |run: &&[Attempt; STAGES]| run.iter().zip(&stages).all(|(it, s)| it.wins(s, slowness));
    100 * attempts.iter().filter(wins).count() / attempts.len()
}

fn assert_fair(runs: &[Run]) {
    let mut dice = Dice::new(1);
    let play = |run: &Run| run.each_ref().map(|stage| attempt(&stage.deal, dice.seed()));
    let attempts: Vec<_> = runs.iter().map(play).collect();
    let taken = attempts.iter().flatten().map(Attempt::time).sum::<Duration>() / runs.len() as u32;
    assert!((540..690).contains(&taken.as_secs()), "{taken:?}");
    let wins = [75, 100, 150].map(|slowness| percent_won(&attempts, Pace::Steady, slowness));
    assert!(wins[0] > 85 && (40..80).contains(&wins[1]) && wins[2] < 20, "{wins:?}");
    for (pace, slowness) in Pace::ALL.into_iter().zip([150, 100, 75]) {
        let percent = percent_won(&attempts, pace, slowness);
        assert!((50..90).contains(&percent), "{pace:?}: {percent}");
    }
}

fn assert_sound(run: &Run) {
    for Stage { deal, time } in run {
        assert_fits_and_clears(deal);
        let bonuses = MATCH_BONUS * (deal.line.len() as u32 - 1);
        assert!(expected_time(deal) < (*time + bonuses) * 11 / 10, "{deal:?} is hopeless");
    }
    assert!(run.is_sorted_by(|a, b| a.deal.board.tile_count() < b.deal.board.tile_count()));
    assert_eq!(run[0].deal.shift, Shift::None);
    assert_eq!(run.iter().map(|stage| stage.deal.shift).collect::<HashSet<_>>().len(), STAGES);
}

#[test]
fn a_run_grows_and_changes_its_shift_at_every_stage() {
    RUNS.iter().chain([&run(Pace::Steady, u64::MAX)]).for_each(assert_sound);
    let shifts = |run: &Run| run.each_ref().map(|stage| stage.deal.shift);
    assert!(RUNS[..60].iter().map(shifts).collect::<HashSet<_>>().len() > 55);
    let stage = |index| classic::stage(Pace::Steady, 1, index);
    assert_eq!(stage(usize::MAX), stage(STAGES - 1));
}

#[test]
fn every_run_is_new() {
    let boards: HashSet<_> = RUNS.iter().flatten().map(|stage| stage.deal.board.rows()).collect();
    assert_eq!(boards.len(), RUNS.len() * STAGES);
}

#[test]
fn each_stage_has_at_least_the_time_of_the_last_and_less_for_each_tile() {
    let tiles = |stage: &Stage| stage.deal.board.tile_count() as u32;
    for run in RUNS.iter().chain(&Pace::ALL.map(|pace| run(pace, 0))) {
        assert!(run.is_sorted_by(|a, b| a.time <= b.time && b.time / tiles(b) < a.time / tiles(a)));
    }
    assert!(RUNS.iter().all(|run| run[0].time >= Duration::from_secs(2) * tiles(&run[0])));
}

#[test]
fn paces_share_their_boards_and_runs_share_their_bars() {
    let [first, second] = [0, u64::MAX].map(|seed| Pace::ALL.map(|pace| run(pace, seed)));
    let bars = |paces: &[Run; 3]| paces.as_flattened().iter().map(|it| it.time).collect::<Vec<_>>();
    assert_eq!(bars(&first), bars(&second));
    for [relaxed, steady, fast] in [first, second] {
        for ((relaxed, steady), fast) in relaxed.iter().zip(steady).zip(fast) {
            assert!(relaxed.deal == steady.deal && fast.deal == steady.deal);
            assert!(relaxed.time > steady.time && steady.time > fast.time);
        }
    }
}

#[test]
fn hints_alone_empty_the_bar_before_the_last_pair() {
    let mut dice = Dice::new(2);
    for stage in Pace::ALL.repeat(4).into_iter().flat_map(|pace| run(pace, dice.seed())) {
        let hint = Turn { pair: [TileId(0), TileId(1)], time: HINT_COST };
        let hints = Attempt { turns: vec![hint; stage.deal.line.len() - 1], shuffles: 0 };
        assert!(!hints.wins(&stage, 100), "{stage:?}");
        assert!(stage.time > HINT_COST + MATCH_BONUS && stage.time.subsec_nanos() == 0);
    }
}

#[test]
fn a_run_takes_about_ten_minutes_and_each_pace_suits_its_own_player() {
    assert_fair(&RUNS);
}

#[test]
#[ignore = "a sweep for before a release"]
fn two_thousand_other_runs_are_sound_and_fair() {
    let runs = random_runs(3, 2000);
    runs.iter().for_each(assert_sound);
    assert_fair(&runs);
}
