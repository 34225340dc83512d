use lianliankan_career::{Aid, BoardSource, Career, Mode, NewGame, Tally, Theme};

use crate::{current, finish, play, reopened, small, win};

/// Two games that start from one save, and that save.
fn fork(career: &Career) -> [Career; 3] {
    [(); 3].map(|()| reopened(career))
}

fn take_in(mine: &mut Career, theirs: &Career, base: &Career) {
    let merged = mine.reconcile(&reopened(theirs), Some(base)).unwrap();
    mine.absorb(&merged);
    assert_eq!(&reopened(mine), merged.career());
}

fn moves(career: &Career, mode: Mode) -> Option<usize> {
    career.open_round(mode).map(|round| round.game().moves_made())
}

#[test]
fn wins_records_and_settings_of_both_sides_are_kept() {
    let mut career = Career::new(1);
    win(&mut career, small(0), 5);
    let [mut mine, mut theirs, base] = fork(&career);
    win(&mut mine, small(1), 3);
    win(&mut mine, NewGame::Day(7), 1);
    mine.settings.music = true;
    win(&mut theirs, small(2), 2);
    win(&mut theirs, NewGame::Level(1), 1);
    theirs.settings.theme = Theme::Light;
    take_in(&mut mine, &theirs, &base);

    let progress = mine.progress();
    assert_eq!(progress.tally(Mode::Free), Tally { games: 3, wins: 3, streak: 3, best_streak: 3 });
    assert_eq!((progress.stars(1), progress.day_stars(7)), (3, 3));
    assert!(progress.free_times().eq(theirs.progress().free_times()));
    assert_eq!((mine.settings.music, mine.settings.theme), (true, Theme::Light));
    assert_eq!(mine.aid_for(small(2)), Some(Aid::SeenBefore));
    assert!(mine.set_record() && current(&mine).source() == BoardSource::Day(7));
}

#[test]
fn cleared_statistics_stay_cleared_and_later_games_count() {
    let mut career = Career::new(1);
    win(&mut career, small(0), 1);
    let [mut cleared, mut other, base] = fork(&career);
    cleared.clear_statistics();
    win(&mut other, small(1), 5);
    for (mut mine, theirs) in [(cleared.clone(), &other), (other.clone(), &cleared)] {
        take_in(&mut mine, theirs, &base);
        let tally = Tally { games: 1, wins: 1, streak: 1, best_streak: 1 };
        assert_eq!(mine.progress().tally(Mode::Free), tally);
        assert_eq!(mine.progress().free_times().count(), 0);
    }
}

#[test]
fn a_finished_round_does_not_come_back() {
    let mut career = Career::new(1);
    play(&mut career, 2, 1);
    let [mut done, mut idle, base] = fork(&career);
    finish(&mut done, 1);
    assert_eq!(done.reconcile(&idle, Some(&base)), None);

    take_in(&mut idle, &done, &base);
    assert_eq!((current(&idle).game().moves_made(), moves(&idle, Mode::Journey)), (2, None));
    idle.elapse(std::time::Duration::from_secs(1));
    assert_eq!(moves(&reopened(&idle), Mode::Journey), None);
}

#[test]
fn the_round_on_screen_stays_and_counts_again_once_it_is_played() {
    let mut career = Career::new(1);
    play(&mut career, 1, 1);
    let [mut mine, mut theirs, base] = fork(&career);
    play(&mut theirs, 4, 1);
    take_in(&mut mine, &theirs, &base);
    assert_eq!((current(&mine).game().moves_made(), moves(&mine, Mode::Journey)), (1, Some(5)));
    play(&mut mine, 1, 1);
    assert_eq!(moves(&reopened(&mine), Mode::Journey), Some(2));
    assert_eq!(current(&mine).aid(), Some(Aid::SeenBefore));
}

#[test]
fn a_game_with_moves_is_not_lost_to_another_of_its_mode() {
    let mut theirs = Career::new(1);
    win(&mut theirs, NewGame::Level(1), 1);
    theirs.start(NewGame::Level(2));
    play(&mut theirs, 3, 1);
    for pairs in [0, 1] {
        let mut mine = Career::new(2);
        play(&mut mine, pairs, 1);
        mine.merge_once(&theirs, None);
        assert_eq!((current(&mine).source(), current(&mine).aid()), (BoardSource::Level(1), None));
        finish(&mut mine, 1);
        assert!(mine.would_discard_for(NewGame::Level(2)));
        assert_eq!(moves(&reopened(&mine), Mode::Journey), Some(3));
    }
}

#[test]
fn a_career_is_taken_in_only_once() {
    let (mut mine, mut theirs) = (Career::new(1), Career::new(2));
    win(&mut theirs, small(1), 1);
    for _ in 0..2 {
        mine.merge_once(&theirs, None);
        mine = reopened(&mine);
        assert_eq!(mine.progress().tally(Mode::Free).games, 1);
    }
}
