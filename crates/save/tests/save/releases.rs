//! What each release stored opens whole. Beside each fixture lies what that release read in it.

use std::fs;
use std::time::Duration;

use lianliankan_career::race::{Reply, Winner};
use lianliankan_career::{
    Assists, Career, Language, Mode, Nickname, Round, Settings, Theme, TileSet,
};
use lianliankan_duel::Side;
use lianliankan_levels::classic::Pace;
use lianliankan_puzzles::Rating;
use lianliankan_save::link::{Link, race_code};
use lianliankan_save::{FileSystem, Folder, export, file};
use serde_json::{Value, json};

use crate::*;

fn facts(career: &Career) -> Value {
    let (progress, millis) = (&career.progress, |time: Duration| time.as_millis() as u64);
    let level = |(level, stars): (usize, &lianliankan_career::Stars)| {
        (stars.count > 0).then(|| {
            json!([
                level,
                stars.count,
                progress.level_times.get(&level).map(Duration::as_secs),
                stars.crown
            ])
        })
    };
    let runs = |pace| {
        Vec::from_iter(
            progress
                .runs_at(pace)
                .iter()
                .map(|it| json!([it.score, it.stages_cleared, millis(it.time)])),
        )
    };
    let counts = |mode| Some(progress.tally(mode)).map(|it| [it.games, it.wins, it.best_streak]);
    let round = |round: &Round| {
        json!({
            "board": round.game.board().one_line(), "played": millis(round.clock.played),
            "left": round.clock.left().map(millis), "hints": round.hints, "score": round.score.points,
            "redo": round.game.can_redo(), "ghost": round.ghost.as_ref().map(race_code),
        })
    };
    in_order(json!({
        "levels": Vec::from_iter((1..).zip(&progress.levels).filter_map(level)),
        "next_level": progress.next_level(),
        "days": Vec::from_iter(progress.days.iter().filter(|it| it.1.count > 0).map(|(day, it)| (day, it.count))),
        "runs": Pace::ALL.map(runs),
        "counts": ([Mode::Journey, Mode::Classic, Mode::Daily, Mode::Free].map(counts)),
        "daily_time": progress.daily_time.map(millis),
        "free_times": Vec::from_iter(progress.free_times.iter().map(|(it, time)| (it.width, it.height, millis(*time)))),
        "rounds": Vec::from_iter(career.rounds.open().map(round)),
    }))
}

fn in_order(mut facts: Value) -> Value {
    ["rounds", "free_times"]
        .into_iter()
        .for_each(|it| facts[it].as_array_mut().unwrap().sort_by_key(Value::to_string));
    facts
}

fn expected(name: &str) -> Value {
    in_order(serde_json::from_str(&text_of(&format!("{name}.json"))).unwrap())
}

fn saves() -> Vec<String> {
    let names = fs::read_dir(fixture("saves"))
        .unwrap()
        .map(|it| it.unwrap().file_name().into_string().unwrap());
    let saves = Vec::from_iter(
        names.filter_map(|name| Some(format!("saves/{}", name.strip_suffix(".llk")?))),
    );
    assert!(saves.len() >= 15);
    saves
}

#[test]
fn every_save_opens_whole_and_is_the_same_in_today_s_format() {
    for name in saves() {
        let career = whole(&text_of(&format!("{name}.llk")));
        assert_eq!(facts(&career), expected(&name), "{name}");
        assert_eq!(whole(&file::encode(&career)), career, "{name}");
    }
}

#[test]
fn every_game_under_way_can_be_played_to_its_end() {
    for name in saves() {
        let career = whole(&text_of(&format!("{name}.llk")));
        for source in career.rounds.open().map(|round| round.source) {
            let mut career = career.clone();
            assert!(career.rounds.resume(source));
            while let Some(round) = career.round().filter(|round| round.ending().is_none()) {
                match round.game.clone().wait_for_hint() {
                    Some([first, second]) => drop(career.play(first, second).unwrap()),
                    None => assert!(career.shuffle(round.game.arrange().unwrap())),
                }
            }
            assert!(career.round().unwrap().is_won(), "{source:?} of {name}");
        }
    }
}

#[test]
fn settings_and_choices_are_kept() {
    let career = veteran();
    let settings = Settings {
        effects: false,
        music: true,
        haptics: true,
        theme: Theme::Light,
        tiles: TileSet::Mahjong,
        corner_index: true,
        language: Some(Language::Korean),
        reduce_motion: Some(true),
        left_handed: true,
        assists: Assists { count_pairs: true, dead_end_alert: false, light_equals: true },
    };
    let choices = career.choices;
    assert_eq!(
        (career.settings, choices.pace, choices.timed, choices.board.shape),
        (settings, Pace::Relaxed, true, Some(50))
    );
    let first = whole(&text_of("saves/format-1.llk")).settings;
    assert_eq!((first.theme, first.language), (Theme::Light, Some(Language::SimplifiedChinese)));
}

#[test]
fn side_files_are_folded_in_once_and_then_go() {
    for name in ["saves/side-files", "saves/overwritten"] {
        let folder = tempfile::tempdir().unwrap();
        for entry in fs::read_dir(fixture(name)).unwrap().map(Result::unwrap) {
            fs::copy(entry.path(), folder.path().join(entry.file_name())).unwrap();
        }
        for _ in 0..2 {
            let opened = Folder::open(&FileSystem, folder.path(), "game");
            assert_eq!(
                (facts(&opened.career.unwrap()), opened.trouble),
                (expected(name), None),
                "{name}"
            );
        }
        let left = fs::read_dir(folder.path())
            .unwrap()
            .map(|it| it.unwrap().file_name().into_string().unwrap());
        assert_eq!(left.filter(|it| it.contains("format") || it.contains("spare")).count(), 0);
    }
}

#[test]
fn every_export_opens_whole() {
    for (export, read) in [
        ("format-1", "exports/format-1"),
        ("format-2", "exports/format-2"),
        ("format-2-veteran", "saves/format-3-every-mode"),
    ] {
        let progress = export::decode(&text_of(&format!("exports/{export}.txt"))).unwrap().progress;
        let mut expected = expected(read);
        expected["rounds"] = json!([]);
        assert_eq!(facts(&Career { progress, ..Career::default() }), expected, "{export}");
    }
}

#[test]
fn format_4_keeps_its_puzzles_duel_and_friends_and_so_does_export_3() {
    let career = whole(&text_of("saves/format-4-every-mode.llk"));
    let (progress, duel) = (&career.progress, career.open_match().unwrap().duel());
    let boards = [
        "....../....../....../.....J/g.Uldg/..fVld/..JeaU/fXXVea",
        "ice:e1,f2,b4,d4,c7,d8/lUXLiL/.JdafV/XJUedi/gViege/ffXVJd/.aUaXl/ligVJf/alUdeg",
    ];
    assert_eq!(Side::ALL.map(|side| duel.board(side).one_line()), boards);
    assert_eq!((progress.puzzles.rating, progress.strips.len()), (Rating(1022), 3));
    assert_eq!(progress.score_against(&Nickname::new("Panda").unwrap()), [1, 0]);
    assert_eq!(career.nickname, Nickname::new("小明"));
    assert_eq!(export::decode(&text_of("exports/format-3.txt")), Ok(career.into()));
}

#[test]
fn a_named_race_and_a_position_open_as_they_were_sent() {
    let Ok(Link::Race(race)) = Link::find(&text_of("races/format-2.txt")) else { panic!() };
    let reply = Reply { to: Nickname::new("Panda"), winner: Winner::Player };
    assert_eq!((&race.from, &race.answer), (&Nickname::new("小明"), &Some(reply)));
    assert!(race.check().is_some() && race.time().as_secs() == 8);
    let Ok(Link::Position(position)) = Link::find(&text_of("position-1.txt")) else { panic!() };
    let career = whole(&text_of("saves/format-4-every-mode.llk"));
    let daily = &career.rounds.last_of(Mode::Daily).unwrap().game;
    assert_eq!(
        (position.board.one_line(), position.shift),
        (daily.board().one_line(), daily.shift())
    );
}
