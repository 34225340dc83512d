use std::time::Duration;

use lianliankan_career::save::{MAX_BYTES, SaveError, decode, encode, seal};
use lianliankan_career::{Aid, BoardSource, Career, Language, Mode, NewGame, RunEnd, Tally, Theme};
use lianliankan_levels::classic::Pace;
use lianliankan_rules::{Game, Shift, TileId};
use serde_json::{Value, json};

use crate::free_play::icy;
use crate::{TODAY, current, finish, play, reopened, small};

/// Never rewrite a fixture: add one for each new format.
pub const FORMAT_1: &str = include_str!("../fixtures/format-1.llk");
pub const FORMAT_2: &str = include_str!("../fixtures/format-2.llk");
pub const FORMAT_3: &str = include_str!("../fixtures/format-3.llk");

pub fn json_of(save: &str) -> Value {
    serde_json::from_str(save.split_once('\n').unwrap().1).unwrap()
}

#[test]
fn format_1_opens_whole() {
    let mut career = decode(FORMAT_1.as_bytes()).unwrap();
    let mut migrated = json_of(FORMAT_1);
    migrated.as_object_mut().unwrap().remove("last_numbered");
    migrated["boards_seen"] = json!([122_680_093]);
    assert_eq!(json_of(&encode(&career)), migrated);
    assert_eq!(career.aid_for(NewGame::Numbered(career.free_board())), Some(Aid::SeenBefore));
    assert_eq!(career.progress().run_end(&career.progress().runs()[0]), RunEnd::Unknown);
    assert_eq!(career.round().unwrap().aid(), Some(Aid::Unknown));

    let (progress, settings) = (career.progress(), career.settings);
    assert_eq!([1, 2, 3].map(|level| progress.stars(level)), [3, 2, 0]);
    assert_eq!((progress.daily_streak(20_811), progress.runs()[0].score), (1, 40));
    assert_eq!(progress.tally(Mode::Free), Tally { games: 2, wins: 1, streak: 1, best_streak: 1 });
    assert_eq!((settings.theme, settings.language), (Theme::Light, Some(Language::Chinese)));
    let open = |mode| career.open_round(mode).unwrap();
    assert_eq!(open(Mode::Journey).source(), BoardSource::Level(3));
    assert_eq!(open(Mode::Daily).source(), BoardSource::Day(20_812));
    assert_eq!(open(Mode::Classic).clock().played(), Duration::from_secs(5));
    assert_eq!(open(Mode::Free).game().shift(), Shift::In);

    // The current round has a move, with its shuffle, undone.
    let round = career.round_mut().unwrap();
    assert_eq!(round.game().board().rows(), ["AB", "CC", "BA"]);
    assert!(round.redo());
    assert_eq!(round.game().board().rows(), ["..", "BA", "BA"]);
}

#[test]
fn format_2_opens_whole() {
    let mut career = decode(FORMAT_2.as_bytes()).unwrap();
    assert_eq!(json_of(&encode(&career)), json_of(FORMAT_2));

    let progress = career.progress();
    assert_eq!([1, 2, 3].map(|level| progress.stars(level)), [3, 2, 0]);
    let ends: Vec<_> = progress.runs().iter().map(|run| progress.run_end(run)).collect();
    assert_eq!(ends, [RunEnd::GivenUp]);
    assert_eq!(progress.tally(Mode::Free), Tally { games: 1, wins: 1, streak: 1, best_streak: 1 });
    let day = |day| career.open_day(day).map(|round| (round.game().moves_made(), round.aid()));
    assert_eq!([20_812, 20_813].map(day), [Some((2, None)), Some((1, Some(Aid::PairCount)))]);
    assert_eq!(career.aid_for(small(1)), Some(Aid::SeenBefore));
    assert_eq!(current(&career).game().rewind_target(), Some(0));

    career.resume(Mode::Classic);
    career.elapse(Duration::MAX);
    assert!(career.retry());
    assert_eq!((current(&career).game().moves_made(), current(&career).score()), (0, 1350));
}

#[test]
fn format_3_opens_whole() {
    let mut career = decode(FORMAT_3.as_bytes()).unwrap();
    assert_eq!(json_of(&encode(&career)), json_of(FORMAT_3));

    let progress = career.progress();
    assert_eq!(
        ([1, 2, 12].map(|level| progress.stars(level)), progress.next_level()),
        ([3, 0, 3], 13)
    );
    assert!(progress.level_time(12).is_some() && progress.is_flawless(12));
    assert_eq!((progress.runs_at(Pace::Fast)[0].score, progress.runs()), (60, &[][..]));
    assert_eq!((career.pace(), career.free_board()), (Pace::Fast, icy(0, 3)));
    assert!(
        career.preferences().light_equal && career.best_race(BoardSource::Day(TODAY - 1)).is_some()
    );
    let round = current(&career);
    assert!(round.game().start().has_obstacles() && round.shown_pair().is_some());

    career.set_preferences(career.preferences().with(|it| it.light_equal = false));
    assert!(career.resume_board(BoardSource::OtherDay(TODAY + 2)));
    finish(&mut career, 1);
    assert!(current(&career).race_result().is_some() && current(&career).race().is_some());
}

#[test]
fn rewind_goes_to_the_same_move_after_a_relaunch() {
    let mut career = Career::new(1);
    let game = Game::new("ABC/CAB/AA.".parse().unwrap(), Shift::None, 0).unwrap();
    let answer = game.question().unwrap().answer();
    career.begin_custom(game).unwrap();
    career.round_mut().unwrap().learn(answer);
    career.play(TileId(6), TileId(7)).unwrap();
    career.round_mut().unwrap().shuffle();

    let mut career = reopened(&career);
    assert!(career.round_mut().unwrap().rewind());
    assert_eq!(current(&career).game().board().rows(), ["ABC", "CAB", "AA."]);
}

#[test]
fn a_reopened_career_deals_the_same_boards() {
    let mut career = Career::new(3);
    play(&mut career, 4, 2);
    let mut reopened = reopened(&career);
    for game in [NewGame::Run, NewGame::Free] {
        assert!(career.start(game) && reopened.start(game));
        assert_eq!(reopened, career);
    }
}

#[test]
fn a_save_reads_the_same_however_an_editor_saved_it() {
    let header = FORMAT_1.lines().next().unwrap();
    let indented = format!("{header}\n{}", FORMAT_1[header.len()..].replace(',', ",\n\t"));
    let career = decode(FORMAT_1.as_bytes()).unwrap();
    for text in [
        format!("\u{feff}{FORMAT_1}"),
        FORMAT_1.replace('\n', " \r\n"),
        FORMAT_1.replace('\n', "\r"),
        FORMAT_1.trim_end().to_owned(),
        indented,
    ] {
        assert_eq!(decode(text.as_bytes()).unwrap(), career);
    }
}

#[test]
fn a_save_that_parses_but_breaks_the_rules_is_refused() {
    for (place, value) in [
        ("/rounds/0/origin", json!({"level": 4})),
        ("/rounds/0/origin", json!({"level": 0})),
        ("/rounds/0/origin", json!({"day": 1})),
        ("/rounds/0/game/moves/0", json!([0, 0])),
        ("/rounds/0/game/made", json!(99)),
        ("/rounds/0/game/board/0", json!("A")),
        ("/rounds/0/game/line", json!([])),
        ("/rounds/1/clock/limit", json!(null)),
        ("/rounds/1/clock/limit", json!({"secs": 0, "nanos": 0})),
        ("/rounds/1/origin/stage/stage", json!(5)),
        ("/rounds/4/game/shuffles/0/tiles/0/1", json!(9)),
        ("/progress/stars/0", json!(4)),
        ("/progress/free_times", json!({"99": {"secs": 1, "nanos": 0}})),
        ("/free_play/size", json!(99)),
    ] {
        let mut json = json_of(FORMAT_1);
        *json.pointer_mut(place).unwrap() = value;
        let refusal = decode(seal(&json.to_string()).as_bytes());
        assert!(matches!(refusal, Err(SaveError::Unsound | SaveError::Malformed(_))), "{place}");
    }
}

#[test]
fn each_kind_of_bad_file_has_its_own_error() {
    let error = |text: &str| decode(text.as_bytes()).unwrap_err();
    assert!(matches!(error(""), SaveError::NotASave));
    assert!(matches!(error("lianliankan-save 0 0\n{}"), SaveError::NotASave));
    assert!(matches!(error("lianliankan-save 12\n"), SaveError::Newer(12)));
    assert!(matches!(error(&FORMAT_1.replace("light", "dark")), SaveError::Damaged));
    assert!(matches!(error(&(FORMAT_1.to_owned() + &" ".repeat(MAX_BYTES))), SaveError::TooLarge));
}
