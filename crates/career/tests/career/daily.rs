use lianliankan_career::{BoardSource, Career, MOST_DAILIES, NewGame, Stretch};

use crate::*;

#[test]
fn a_daily_s_stars_count_in_the_total() {
    let mut career = Career::new(1);
    (0..3).for_each(|ago| win(&mut career, NewGame::Day(TODAY - ago), 1));
    assert_eq!(career.progress.total_stars(), 9);
}

#[test]
fn a_missed_day_mends_the_streak_and_a_friend_s_tomorrow_adds_to_it() {
    let mut career = Career::new(1);
    let streaks = [-2, 0, -1, 1].map(|day| {
        win(&mut career, NewGame::Day(TODAY + day), 1);
        career.progress.daily_streak(TODAY)
    });
    assert_eq!((streaks, career.progress.best_daily_streak()), ([0, 1, 3, 4], 4));
}

#[test]
fn each_day_of_a_month_keeps_its_own_game_and_the_oldest_goes_only_after_a_question() {
    let mut career = Career::new(1);
    for day in (0..MOST_DAILIES as i32).map(NewGame::Day) {
        assert!(career.discarded_by(day).is_empty() && career.deal_and_start(day));
        play(&mut career, 1, 1);
    }
    let at_stake = career.discarded_by(NewGame::Day(TODAY));
    assert_eq!(Vec::from_iter(at_stake.iter().map(|it| it.source)), [BoardSource::Day(0)]);
}

#[test]
fn the_strip_shows_where_the_player_was_slow_and_what_help_they_had() {
    let mut career = started(NewGame::Day(TODAY));
    let pairs = current(&career).game.board().tile_count() / 2;
    play(&mut career, pairs / 2, 2);
    play(&mut career, 1, 90);
    hint(&mut career);
    finish(&mut career, 2);
    let (day, strip) = career.progress.strips[0];
    assert_eq!(
        (day, strip.hints, strip.dead_ends, strip.time),
        (TODAY, 1, 0, current(&career).clock.played)
    );
    assert_eq!([strip.stretches[0], strip.stretches[4]], [Stretch::Quick, Stretch::Slow]);
}

#[test]
fn today_s_strip_outlasts_days_that_are_made_up_and_a_second_try_s_says_so() {
    let mut career = Career::new(1);
    let clear = |career: &mut Career, day| {
        career.deal_and_start(NewGame::Day(day));
        finish(career, 1);
        [TODAY, day].map(|it| career.progress.strip(BoardSource::Day(it)).unwrap().is_first_try)
    };
    (0..6).for_each(|ago| assert_eq!(clear(&mut career, TODAY - ago), [true; 2]));
    assert_eq!(clear(&mut career, TODAY), [false; 2]);
}
