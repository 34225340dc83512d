//! Playing against a ghost.

use std::time::Duration;

use lianliankan_career::race::{BEST_RACES, Race, Step, Winner};
use lianliankan_career::{Aid, BoardSource, Career, Mode, NewGame, save};

use crate::save::{FORMAT_2, json_of};
use crate::{TODAY, current, finish, play, reopened, small, win};

/// A friend's win, at three seconds a pair.
fn race_on(game: NewGame) -> Race {
    let mut friend = Career::new(7);
    win(&mut friend, game, 3);
    Race::find(&current(&friend).race().unwrap().code()).unwrap()
}

fn accept(career: &mut Career, race: &Race) {
    let game = career.invite(race.clone(), TODAY);
    assert!(career.start(game) && career.invitation().is_none());
}

fn result(career: &Career) -> (Winner, Option<u64>, Option<Aid>) {
    let result = current(career).race_result().unwrap();
    (result.winner, result.margin.map(|margin| margin.as_secs()), result.aid)
}

#[test]
fn only_an_unaided_win_on_a_free_or_daily_board_can_be_shared() {
    let mut career = Career::new(1);
    let has_race = |career: &Career| current(career).race().is_some();
    for (game, is_shared) in [
        (NewGame::Level(1), false),
        (NewGame::Run, false),
        (NewGame::Day(1), true),
        (small(1), true),
        (small(1), false),
    ] {
        career.start(game);
        play(&mut career, 1, 1);
        assert!(!has_race(&career));
        career = reopened(&career);
        finish(&mut career, 1);
        assert_eq!(has_race(&career), is_shared, "{game:?}");
    }
    career.start(small(2));
    career.show_hint();
    finish(&mut career, 1);
    assert!(!has_race(&career) && career.best_race(current(&career).source()).is_none());
}

#[test]
fn the_result_says_who_won_and_by_how_much() {
    let race = race_on(small(1));
    for (seconds, winner, margin) in
        [(2, Winner::Player, 12), (3, Winner::Tie, 0), (5, Winner::Ghost, 24)]
    {
        let mut career = Career::new(1);
        accept(&mut career, &race);
        play(&mut career, 6, seconds);
        career = reopened(&career);
        assert_eq!(current(&career).ghost_pairs(), Some(2 * seconds as usize));
        assert!(current(&career).race_result().is_none() && current(&career).replay().is_none());
        finish(&mut career, seconds);
        assert_eq!(result(&career), (winner, Some(margin), None));
        assert!(career.set_record() && current(&career).race().is_some());
    }
}

#[test]
fn an_aided_racer_is_told_so() {
    let mut career = Career::new(1);
    accept(&mut career, &race_on(small(1)));
    while career.play_hint().is_some() {}
    assert_eq!(result(&career), (Winner::Player, Some(35), Some(Aid::Hint)));
    assert!(career.start(NewGame::Race(current(&career).source())));
    finish(&mut career, 3);
    assert_eq!(result(&career), (Winner::Tie, Some(0), Some(Aid::SeenBefore)));
}

#[test]
fn the_ghost_can_be_watched_move_by_move() {
    let (mut career, race) = (Career::new(1), race_on(small(1)));
    accept(&mut career, &race);
    finish(&mut career, 1);
    let mut replay = current(&career).replay().unwrap();
    assert_eq!(replay.round().game().board(), current(&career).game().start());
    while !replay.is_over() {
        assert!(matches!(replay.step(), Some(Step::Moved(_))));
        let round = replay.round();
        assert_eq!(round.game().moves_made(), race.pairs_at(round.clock().played()));
    }
    assert_eq!(replay.round().clock().played(), race.time());
    assert!(replay.round().game().board().is_cleared() && replay.step().is_none());
}

#[test]
fn a_ghost_joins_a_game_under_way_and_replaces_only_another_board_s() {
    let mut career = Career::new(1);
    career.free_play_timed = true;
    for game in [NewGame::Day(TODAY), small(1)] {
        career.start(game);
        play(&mut career, 2, 1);
    }
    let other = career.invite(race_on(small(2)), TODAY);
    assert!(career.would_discard_for(other));
    for board in [NewGame::Day(TODAY), small(1), small(1)] {
        let game = career.invite(race_on(board), TODAY);
        assert!(!career.would_discard_for(game) && career.aid_for(game).is_none());
        assert!(career.start(game) && current(&career).ghost().is_some());
        assert_eq!((current(&career).game().moves_made(), current(&career).aid()), (2, None));
    }
    career.elapse(Duration::MAX);
    assert_eq!(result(&career), (Winner::Ghost, None, None));
    assert!(career.retry() && current(&career).ghost().is_some());
    assert!(!career.start(other));
}

#[test]
fn a_day_that_is_not_open_can_be_raced_and_is_left_as_it_was() {
    for day in [TODAY + 1, TODAY - 8, -700_000] {
        let (mut career, race) = (Career::new(1), race_on(NewGame::Day(day)));
        career.start(NewGame::Day(TODAY));
        play(&mut career, 1, 1);
        accept(&mut career, &race);
        play(&mut career, 1, 1);
        career = reopened(&career);
        assert!(!career.close_old_days(TODAY) && career.open_day(TODAY).is_some());
        assert_eq!(current(&career).source(), BoardSource::OtherDay(day));
        finish(&mut career, 1);
        assert!(matches!(result(&career), (Winner::Player, _, None)) && !career.set_record());

        let progress = career.progress();
        assert_eq!((progress.day_stars(day), progress.daily_time()), (0, None));
        assert_eq!(
            (progress.tally(Mode::Daily).wins, career.aid_for(NewGame::Day(day))),
            (0, None)
        );
        assert!(career.start(NewGame::again(current(&career).source())));
        assert_eq!(current(&career).aid(), Some(Aid::SeenBefore));
    }
}

#[test]
fn a_rematch_with_no_help_can_improve_one_s_best() {
    let mut career = Career::new(1);
    win(&mut career, small(1), 4);
    let source = current(&career).source();
    let best = |career: &Career| reopened(career).best_race(source).unwrap().as_secs();
    for (seconds, winner, kept) in [(5, Winner::Ghost, 47), (3, Winner::Player, 35)] {
        win(&mut career, NewGame::RaceBest(source), seconds);
        assert_eq!((result(&career), best(&career)), ((winner, Some(12), None), kept));
    }
    career.start(NewGame::RaceBest(source));
    career.play_hint();
    career = reopened(&career);
    let mut restarted = career.clone();
    finish(&mut career, 1);
    assert_eq!((result(&career).2, best(&career)), (Some(Aid::Hint), 35));

    assert!(restarted.restart());
    finish(&mut restarted, 2);
    assert_eq!((result(&restarted), best(&restarted)), ((Winner::Player, Some(12), None), 23));
}

#[test]
fn only_the_boards_won_last_keep_a_best() {
    let mut career = Career::new(1);
    let mut source_of = |seed| {
        win(&mut career, small(seed), 1);
        current(&career).source()
    };
    let sources: Vec<_> = (0..=BEST_RACES as u32).map(&mut source_of).collect();
    assert!(!career.start(NewGame::RaceBest(sources[0])));
    assert!(sources[1..].iter().all(|source| career.best_race(*source).is_some()));
}

#[test]
fn bests_and_a_ghost_that_joined_are_merged() {
    let mut base = Career::new(1);
    win(&mut base, small(1), 4);
    let source = current(&base).source();
    base.start(NewGame::Day(TODAY));
    let [mut mine, mut theirs] = [base.clone(), base.clone()];
    play(&mut mine, 2, 1);
    win(&mut theirs, NewGame::RaceBest(source), 2);
    accept(&mut theirs, &race_on(NewGame::Day(TODAY)));
    mine.invite(race_on(small(2)), TODAY);
    mine.absorb(&mine.reconcile(&theirs, Some(&base)).unwrap());
    assert_eq!(mine.best_race(source), Some(Duration::from_secs(23)));
    assert_eq!(current(&mine).game().moves_made(), 2);
    assert!(current(&mine).ghost().is_some() && mine.invitation().is_some());
}

#[test]
fn a_round_from_format_2_gives_a_code_only_if_all_its_moves_are_timed() {
    let mut career = save::decode(FORMAT_2.as_bytes()).unwrap();
    accept(&mut career, &race_on(NewGame::Day(TODAY)));
    let game = current(&career).game();
    assert!(game.moves_made() == 2 && game.repeatable_seed().is_some());
    finish(&mut career, 1);
    assert!(result(&career).2.is_none() && current(&career).race().is_none());

    let mut career = Career::new(1);
    career.start(small(1));
    let mut json = json_of(&save::encode(&career));
    json["rounds"][1]["game"].as_object_mut().unwrap().remove("repeatable").unwrap();
    career = save::decode(save::seal(&json.to_string()).as_bytes()).unwrap();
    finish(&mut career, 3);
    assert_eq!(current(&career).race(), Some(race_on(small(1))));
}
