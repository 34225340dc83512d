use lianliankan_career::{BEST_RACES, BoardSource, Career, Export, Mode, NewGame};

use crate::*;

fn veteran() -> Career {
    let mut career = Career::new(3);
    let games = [12, 24, 36, 48].map(NewGame::Level).into_iter();
    games
        .chain([small(1), NewGame::Day(TODAY), NewGame::Puzzle(BoardSource::Puzzle(1))])
        .for_each(|it| win(&mut career, it, 2));
    career.deal_and_start(small(2));
    play(&mut career, 3, 1);
    career.settings.music = true;
    career.start_match((6, 6));
    career
}

#[test]
fn of_two_matches_the_one_that_has_come_further_stays() {
    let [behind, ahead] = [1, 2].map(|seconds| {
        let mut career = Career::new(seconds);
        career.start_match((6, 6));
        career.versus.as_mut().unwrap().duel_mut().elapse(std::time::Duration::from_secs(seconds));
        career
    });
    for (mut here, there) in [(behind.clone(), ahead.clone()), (ahead.clone(), behind)] {
        here.import(there.into());
        assert_eq!(here.versus, ahead.versus);
    }
}

#[test]
fn a_new_device_gets_everything_and_a_second_import_adds_nothing() {
    let (old, mut new) = (veteran(), Career::new(9));
    new.import(old.clone().into());
    assert_eq!(
        (&new.progress, new.settings, new.round()),
        (&old.progress, old.settings, old.round())
    );
    assert_eq!(new.versus, old.versus);
    let once = new.clone();
    new.import(old.into());
    assert_eq!(new, once);
}

#[test]
fn after_an_import_continue_does_not_lead_back_to_an_early_level() {
    let progress = veteran().progress;
    for level in [1, 12] {
        let mut new = started(NewGame::Level(level));
        play(&mut new, 1, 1);
        new.import(Export { progress: progress.clone(), ..Export::default() });
        assert_eq!((new.rounds.open().count(), new.progress.next_level()), (0, 49));
    }
}

#[test]
fn a_board_that_was_only_dealt_is_still_a_first_try_and_its_later_moves_can_follow() {
    for game in [NewGame::Day(TODAY), NewGame::Puzzle(BoardSource::Puzzle(1)), small(1)] {
        let (mut there, mut here) = (started(game), Career::new(2));
        here.import(there.clone().into());
        let once = here.clone();
        here.import(there.clone().into());
        assert_eq!(here, once);
        here.deal_and_start(game);
        assert!(current(&here).is_first_try, "{game:?}");
        play(&mut there, 2, 1);
        here.import(there.clone().into());
        assert_eq!(here.round(), there.round());
    }
}

#[test]
fn an_import_pushes_out_none_of_the_device_s_own_races_or_mistakes() {
    let lose = |career: &mut Career, seed| {
        let deal = career.source_of(small(seed)).and_then(BoardSource::deal).unwrap().deal;
        career.progress.puzzles.keep_mistake(TODAY, deal);
    };
    let (mut here, mut there) = (Career::new(1), Career::new(2));
    for seed in 0..=BEST_RACES as u32 {
        let career = if seed == 0 { &mut here } else { &mut there };
        win(career, small(seed), 1);
        lose(career, seed);
    }
    let own = here.progress.clone();
    here.import(there.clone().into());
    let (both, other) = (here.progress, there.progress);
    assert_eq!(both.races, [&other.races[1..], &own.races].concat());
    assert_eq!(
        both.puzzles.mistakes,
        [&other.puzzles.mistakes[1..], &own.puzzles.mistakes].concat()
    );
}

#[test]
fn the_better_of_each_record_is_kept_whichever_way_it_goes() {
    let (mut quick, mut slow) = (Career::new(1), Career::new(2));
    [NewGame::Level(1), small(1)].into_iter().for_each(|game| win(&mut quick, game, 1));
    [NewGame::Level(1), NewGame::Level(2), small(1)]
        .into_iter()
        .for_each(|game| win(&mut slow, game, 3));
    for (mut own, other) in [(quick.clone(), slow.clone()), (slow, quick.clone())] {
        own.import(other.into());
        let (own, quick) = (own.progress, &quick.progress);
        assert_eq!((own.total_stars(), own.tally(Mode::Journey).wins), (6, 2));
        assert_eq!(
            (own.level_times[&1], &own.free_times, &own.races),
            (quick.level_times[&1], &quick.free_times, &quick.races)
        );
    }
}

#[test]
fn an_old_export_mends_no_streak_and_brings_back_no_first_try() {
    let mut career = veteran();
    let old = Export::from(career.clone());
    career.deal_and_start(small(3));
    let before = career.clone();
    career.import(old);
    assert_eq!((career.progress.tally(Mode::Free).streak, &career), (0, &before));
}

#[test]
fn of_two_games_on_one_board_the_further_is_kept_whichever_way_it_goes() {
    for game in [NewGame::Level(1), NewGame::Run] {
        let mut behind = started(game);
        play(&mut behind, 3, 1);
        let mut ahead = behind.clone();
        if game == NewGame::Run {
            finish(&mut ahead, 1);
            ahead.deal_and_start(NewGame::NextStage);
        }
        play(&mut ahead, 2, 1);
        for (mut own, other) in [(behind.clone(), &ahead), (ahead.clone(), &behind)] {
            own.import(other.clone().into());
            assert_eq!(own.rounds, ahead.rounds, "{game:?}");
        }
    }
}

#[test]
fn a_classic_run_that_has_ended_does_not_come_back() {
    let mut career = started(NewGame::Run);
    play(&mut career, 3, 1);
    let old = Export::from(career.clone());
    career.elapse(Duration::from_secs(3600));
    career.import(old);
    assert_eq!(career.rounds.last_of(Mode::Classic), None);
}
