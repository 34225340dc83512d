//! A program that was written against release 0.1.0 still compiles, and still works.
#![allow(unused_imports, reason = "naming each path is the test")]

use std::borrow::Cow;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan::cue::{Cue, Cues, plugin as _};
use lianliankan::input::{Fingers, HintPressed, Presence, plugin as _};
use lianliankan::locale::{Phrase, SystemLanguage, Today, Words, is_chinese, minutes};
use lianliankan::pace::{Pace, Tempo, Waker, plugin as _};
use lianliankan::platform::{
    HAS_HAPTICS, Haptic, SafeArea, data_dir, haptic, leave, missing_display, plugin as _,
    set_dark_bars, speaker, today, window,
};
use lianliankan::play::{HintIcon, Layout, Link, Notice, Pose, TileSprite, plugin as _};
use lianliankan::save::{Folder, SaveTrouble, Scribe, Trouble, open, plugin as _, seed_from_time};
use lianliankan::screens::{credit_pages, plugin as _};
use lianliankan::shell::painter::plugin as _;
use lianliankan::shell::{app, engine};
use lianliankan::table::trace::{button, layout};
use lianliankan::table::{
    Digits, Discard, Facing, Happening, Heard, Intent, Intents, Screen, Search, Table, plugin as _,
};
use lianliankan::theme::ease::{in_out, out, spring};
use lianliankan::theme::layer::{
    BACKDROP, HALO, LIFTED, LINK, MARK, PARTICLE, SOCKET, TILE, VANISHING,
};
use lianliankan::theme::size::{BODY, LARGE, SMALL, TITLE};
use lianliankan::theme::{
    Action, Appear, Art, CountUp, Gallery, Look, Order, Palette, Tone, Tween, Viewport, Widget,
    area_of, column, plugin as _, row, to_world,
};
use lianliankan::{Launch, Phase, install, run};
use lianliankan_art::Icon;
use lianliankan_career::{Language, Mode, Origin, Wish};
use tempfile::TempDir;

use crate::rig::{Rig, headless};

fn installed() -> Rig {
    let (mut app, folder) = (headless::engine(), TempDir::new().unwrap());
    let data_dir = Some(folder.path().into());
    install(&mut app, Launch { game: None, seed: Some(7), size: None, data_dir });
    let mut rig = Rig::around(app, folder);
    rig.settle();
    rig
}

/// Neither match has a wildcard, so a new variant would not compile.
fn is_about_the_board(intent: Intent, screen: Screen) -> bool {
    use Intent as I;
    use Screen as S;
    let is_move = match intent {
        I::Tap(_) | I::Hint | I::Undo | I::Redo | I::Rewind => true,
        I::Launch | I::Elapse(_) | I::Interrupt | I::Pause | I::Back | I::Home | I::Confirm => {
            false
        }
        I::Open(_) | I::Turn(_) | I::Resume(_) | I::Set(_) | I::Type(_) | I::Erase => false,
        I::Start(Discard::For(_) | Discard::Restart) | I::Choose { board: _, timed: _ } => false,
    };
    match screen {
        S::Play => is_move,
        S::Home | S::Pause | S::Result | S::Confirm(_) | S::Classic | S::Daily | S::Free => false,
        S::Map { chapter: _ } | S::Credits { page: _ } => false,
        S::Keypad(_) | S::Statistics | S::Settings => false,
    }
}

#[test]
fn released_intents_play_and_released_views_follow() {
    let mut rig = installed();
    let actions = rig.all::<Action>();
    let hint = actions.iter().find(|(_, action)| action.name == "hint").unwrap().1.intent;
    assert!(is_about_the_board(hint, rig.get::<Table>().screen()));
    assert_eq!(rig.all::<Notice>()[0].1.phrase, Phrase::TeachJoin);

    let intents = [hint, Intent::Pause, Wish::Level(1).into()];
    rig.app.world_mut().resource_mut::<Intents>().extend(intents);
    rig.settle();
    let (table, discard) = (rig.get::<Table>(), Discard::For(Wish::Level(1)));
    assert_eq!(
        (table.screen(), table.mode_of(discard)),
        (Screen::Confirm(discard), Some(Mode::Journey))
    );
    assert_eq!((rig.round().origin(), rig.round().hints()), (Origin::Level(1), 1));

    rig.press_all("keep help");
    assert_eq!(rig.get::<Table>().screen(), Screen::Pause, "a newer screen shows what is under it");
    rig.press_all("back settings language");
    assert_eq!(rig.get::<Look>().words.say(Phrase::Settings), "设置");
}

#[test]
fn a_program_s_own_button_and_trouble_are_taken_up() {
    let mut rig = installed();
    let look = rig.get::<Look>().clone();
    let mine = row(0.0).size(50.0, 50.0).at(px(0), px(200));
    let mine = mine.insert(Action { name: Cow::Borrowed("mine"), intent: Intent::Hint });
    look.safe_root(5).with(mine).spawn(&mut rig.app.world_mut().commands(), false);
    rig.app.world_mut().flush();
    rig.app.world_mut().write_message(SaveTrouble(Trouble::Newer));
    rig.settle();
    rig.press("mine");
    assert_eq!((rig.round().hints(), rig.all::<Notice>()[0].1.phrase), (1, Phrase::SaveNewer));
    assert_eq!(
        (Phrase::ALL.len(), Words(Language::English).origin(Origin::Level(3))),
        (132, "Level 3".into())
    );
}

#[test]
fn released_happenings_cues_and_digits_follow_the_game() {
    let mut rig = installed();
    rig.tap_hint();
    let (happenings, cues) = (rig.get::<Messages<Happening>>(), rig.get::<Messages<Cue>>());
    assert!(happenings.get_cursor().read(happenings).any(|it| matches!(it, Happening::Cleared(_))));
    let joined = Cue::Touch(Haptic::Match);
    assert_eq!(cues.get_cursor().read(cues).filter(|cue| **cue == joined).count(), 1);

    let board = lianliankan_levels::FreePlay::default();
    let typed = format!("{}7", board.number());
    let digits = typed.bytes().fold(Digits::default(), |digits, it| digits.typed(it - b'0'));
    assert_eq!((digits.is_full(), digits.board()), (true, Some(board)));
}
