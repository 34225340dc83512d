//! Whole games in each mode, and their clocks.

#[path = "../examples/forge/race.rs"]
mod race;
#[path = "../examples/forge/vet.rs"]
mod vet;

use std::{array::from_fn, collections::HashSet, time::Duration};

use lianliankan_levels::{
    FreePlay, Level, Topic,
    classic::{self, HINT_COST, MATCH_BONUS, Pace, STAGES},
    daily, expected_time, grade, journey, match_time, time_limit,
};
use lianliankan_rules::{Board, Deal, Recipe, Shift};

/// 2027-01-04.
const MONDAY: i32 = 20_822;

fn assert_fits_and_clears(deal: &Deal) {
    assert!(deal.board.width() <= 8 && deal.board.height() <= 12, "{deal:?}");
    assert!(deal.board.is_cleared_by(&deal.line, deal.shift), "{deal:?}");
}

#[test]
fn careless_play_finishes_every_level_with_few_shuffles() {
    for level in journey::levels() {
        let shuffles: usize = (0..20).map(|seed| race::play(&level.deal, seed).shuffles).sum();
        assert!(shuffles <= 2 * 20, "level {}: {shuffles}", level.number);
    }
}

#[test]
fn every_day_has_a_board_of_its_own() {
    let mut seen = HashSet::new();
    for day in (MONDAY..MONDAY + 3650).chain([i32::MIN, -1, 0, i32::MAX]) {
        let deal = daily(day);
        assert_fits_and_clears(&deal);
        assert!(deal.board.legal_pairs().len() >= 3, "day {day}");
        assert!(seen.insert(deal.board.rows()), "day {day}");
    }
}

#[test]
fn the_week_grows_harder_from_monday_to_sunday() {
    let mean_difficulty = |day: i32| {
        let deals = (0..64).map(|week| daily(day + 7 * week));
        deals.map(|deal| grade(&deal.board, deal.shift, 8, 0).difficulty).sum::<f32>() / 64.0
    };
    let week: Vec<_> = (MONDAY..MONDAY + 7).map(mean_difficulty).collect();
    assert!(week.is_sorted() && week[0] < 20.0 && week[6] < 60.0, "{week:?}");
}

#[test]
fn a_classic_run_grows_and_changes_its_shift_at_every_stage() {
    let mut orders = HashSet::new();
    for run in (0..60).chain([u64::MAX]) {
        let deals: Vec<_> = (0..STAGES).map(|stage| classic::stage(run, stage).deal).collect();
        deals.iter().for_each(assert_fits_and_clears);
        assert!(deals.is_sorted_by(|a, b| a.board.tile_count() < b.board.tile_count()));
        let shifts: Vec<_> = deals.iter().map(|deal| deal.shift).collect();
        assert_eq!(shifts[0], Shift::None);
        assert_eq!(shifts.iter().collect::<HashSet<_>>().len(), STAGES);
        orders.insert(shifts);
    }
    assert!(orders.len() > 55);
    assert_eq!(classic::stage(1, usize::MAX), classic::stage(1, STAGES - 1));
}

#[test]
fn hints_alone_empty_the_bar_before_the_last_pair() {
    for (run, index) in (0..60).flat_map(|run| (0..STAGES).map(move |index| (run, index))) {
        // No pace has longer bars.
        let stage = classic::stage_at(Pace::Relaxed, run, index);
        let hints = vec![HINT_COST; stage.deal.line.len() - 1];
        assert!(!race::wins(&stage, &hints, 1.0), "run {run}, stage {index}");
        assert!(stage.time > HINT_COST + MATCH_BONUS && stage.time.subsec_nanos() == 0);
    }
}

#[test]
fn classic_is_a_fair_race_of_about_ten_minutes() {
    let (mut taken, mut wins) = (Duration::ZERO, [0; 3]);
    for run in 0..100 {
        let stages = (0..STAGES).map(|index| classic::stage(classic::vetted_run(run), index));
        let play = |stage: classic::Stage| (race::play(&stage.deal, run.into()), stage);
        let games: Vec<_> = stages.map(play).collect();
        taken += games.iter().map(|(game, _)| game.time()).sum::<Duration>() / 100;
        for (wins, slowness) in wins.iter_mut().zip([0.75, 1.0, 1.5]) {
            *wins += u32::from(games.iter().all(|(game, s)| race::wins(s, &game.times, slowness)));
        }
    }
    assert!((540..690).contains(&taken.as_secs()), "{taken:?}");
    assert!(wins[0] > 85 && (40..80).contains(&wins[1]) && wins[2] < 20, "{wins:?}");
}

#[test]
fn each_pace_has_the_same_boards_and_suits_its_own_player() {
    let mut wins = [0; 3];
    for run in (0..classic::VETTED_RUNS).map(classic::vetted_run) {
        let stages = |pace| from_fn::<_, STAGES, _>(|index| classic::stage_at(pace, run, index));
        let paces @ [relaxed, steady, fast] = &Pace::ALL.map(stages);
        for ((relaxed, steady), fast) in relaxed.iter().zip(steady).zip(fast) {
            assert!(relaxed.deal == steady.deal && fast.deal == steady.deal);
            assert!(relaxed.time > steady.time && steady.time > fast.time, "run {run}");
        }
        assert!(paces.iter().all(|stages| stages.is_sorted_by_key(|stage| stage.time)));
        for seed in 0..2 {
            let races = steady.each_ref().map(|stage| race::play(&stage.deal, run + seed));
            for ((wins, stages), slowness) in wins.iter_mut().zip(paces).zip([1.5, 1.0, 0.75]) {
                let mut games = stages.iter().zip(&races);
                *wins += u32::from(games.all(|(s, game)| race::wins(s, &game.times, slowness)));
            }
        }
    }
    let percents = wins.map(|wins| 100 * wins / (2 * classic::VETTED_RUNS));
    assert!(percents.iter().all(|percent| (50..90).contains(percent)), "{percents:?}");
}

#[test]
fn every_vetted_run_is_different_and_tightens() {
    let runs: HashSet<_> = (0..classic::VETTED_RUNS).map(classic::vetted_run).collect();
    assert_eq!(runs.len(), classic::VETTED_RUNS as usize);
    assert!(runs.into_iter().all(vet::tightens));
    // Its limits are 60, 55, 95, 210 and 215 seconds.
    assert!(!vet::tightens(2027));
}

#[test]
fn only_the_hint_lesson_teaches_the_hint() {
    let teaches = |level: &Level| level.lesson.is_some_and(|lesson| lesson.topic == Topic::Hint);
    let numbers: Vec<_> = journey::levels().filter(teaches).map(|level| level.number).collect();
    assert_eq!(numbers, [journey::HINT_LESSON]);
}

#[test]
fn a_time_limit_is_comfortable_but_not_idle() {
    let (mut in_time, mut in_a_third) = (0, 0);
    for seed in 0..130 {
        let shift = Shift::ALL[seed as usize % 13];
        let deal = FreePlay { size: seed as usize % 6, shift, seed, ..FreePlay::default() }.deal();
        let taken = race::play(&deal, seed.into()).time();
        let limit = time_limit(&deal);
        in_time += u32::from(taken < limit);
        in_a_third += u32::from(taken < limit / 3);
    }
    assert!(in_time >= 125 && in_a_third < 20, "{in_time} {in_a_third}");
}

#[test]
fn a_match_takes_longer_with_more_tiles_and_more_turns() {
    let time = |board: &str| match_time(&board.parse().unwrap()).as_millis();
    assert_eq!(time("AA"), 1000 + 2 * 200);
    assert_eq!(time("AA/BB"), 1000 + 4 * 200 / 2);
    assert_eq!(time("A.A/B.B"), 1000 + 4 * 20_000 / 120);
    assert_eq!(time("A#A"), 1000 + 2 * 250);
}

#[test]
fn a_board_with_no_line_still_gets_a_time_limit() {
    let limit = |board: Board| time_limit(&Deal { board, shift: Shift::None, line: Vec::new() });
    assert_eq!(limit("AB/BA".parse().unwrap()), Duration::from_secs(20));
    assert_eq!(limit("..".parse().unwrap()), Duration::from_secs(10));
    assert!(limit(Recipe::new(30, 30).deal(0).unwrap().board) > Duration::from_secs(900));
}

#[test]
fn the_model_sees_only_the_pairs_that_ice_and_gates_allow() {
    let board = |text: &str| text.parse::<Board>().unwrap();
    let on_offer = |text| grade(&board(text), Shift::None, 5, 0).pairs_on_offer;
    assert_eq!(["AA/BB", "ice:a2/AA/BB"].map(on_offer), [1.5, 1.0]);
    assert_eq!(on_offer("key:A/AA#./.###/B=B#/####"), 1.0);
    let time =
        |text| expected_time(&Deal { board: board(text), shift: Shift::None, line: Vec::new() });
    assert_eq!(["AA/BB", "ice:a2/AA/BB"].map(|text| time(text).as_millis()), [2800, 3200]);
}

#[test]
fn a_grade_counts_what_the_player_meets() {
    // Four tiles offer two pairs, then two offer one, and all go round the stones.
    let found = grade(&"A#A/B#B".parse().unwrap(), Shift::None, 0, 0);
    assert_eq!((found.dead_ends, found.pairs_on_offer), (0.0, 1.5));
    assert_eq!((found.tiles_per_pair, found.two_turns), (2.0, 1.0));
    assert_eq!(grade(&".".parse().unwrap(), Shift::None, 5, 0).difficulty, 0.0);
}
