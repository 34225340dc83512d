//! A seeded monkey does all that a player and a phone can do, in any order.

use std::collections::{BTreeMap, BTreeSet};
use std::thread::{available_parallelism, spawn};
use std::time::Duration;

use bevy::input::keyboard::Key;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use lianliankan::pacing::Tempo;
use lianliankan::platform::SafeArea;
use lianliankan::platform::reader::Reader;
use lianliankan::platform::{Appearance, SystemEvent};
use lianliankan::state::{Screen, Side};
use lianliankan::text::Today;
use lianliankan::ui::Viewport;
use lianliankan_career::Career;
use lianliankan_save::link::seal_position;
use lianliankan_save::{export, file};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use rig::{FRAME, RACE, Rig, SECOND, TODAY, VETERAN};

const SCREENS: usize = 37;
const ICE_AND_GATES: u64 = 122_890_133_412;

#[test]
fn a_monkey_breaks_nothing() {
    let mut screens = rampage(0..2, 1_500);
    // Any change to the game sends it another way, which may miss a screen.
    for seed in 2..40 {
        if screens.len() < SCREENS {
            screens.extend(rampage(seed..seed + 1, 500));
        }
    }
    assert_eq!(screens.len(), SCREENS, "it sees every screen: {screens:?}");
}

#[test]
#[ignore = "`cargo xtask prerelease` runs it"]
fn a_monkey_breaks_nothing_in_a_million_steps() {
    let (mut screens, mut failed) = (BTreeSet::new(), Vec::new());
    // One long run shows every fault, and not only the first.
    for seeds in Vec::from_iter(2..102).chunks(available_parallelism().map_or(1, usize::from)) {
        let run = |&seed| (seed, spawn(move || rampage(seed..seed + 1, 10_000)));
        for (seed, monkey) in Vec::from_iter(seeds.iter().map(run)) {
            match monkey.join() {
                Ok(seen) => screens.extend(seen),
                Err(_) => failed.push(seed),
            }
        }
    }
    assert!(failed.is_empty(), "these seeds failed: {failed:?}");
    assert_eq!(screens.len(), SCREENS, "it sees every screen");
}

/// Returns the screens that it saw.
fn rampage(seeds: std::ops::Range<u64>, steps: usize) -> BTreeSet<&'static str> {
    let mut screens = BTreeSet::new();
    for seed in seeds {
        println!("seed {seed}");
        let mut dice = Pcg64Mcg::seed_from_u64(seed);
        let mut rig = if seed % 2 == 0 { Rig::first_launch() } else { Rig::with_career(&VETERAN) };
        let mut pressed = BTreeSet::new();
        let mut reopened = (String::new(), Career::new(0));
        for _ in 0..steps {
            // Searches, saves and pictures stay in flight for some steps, and then all arrive. So
            // the seed decides when, and a fault can be seen again.
            rig.hold_jobs(true);
            rig = step(rig, &mut dice);
            if dice.random_bool(0.2) {
                explore(&mut rig, &mut pressed, &mut dice);
            }
            // The lock comes from a thread that cannot be held.
            while rig.state().is_taking_over() {
                rig.frame_after(Duration::ZERO);
            }
            check_board(&rig);
            if dice.random_bool(0.4) {
                rig.catch_up();
                check_save(&rig, &mut reopened);
                rig.assert_one_more_frame_changes_nothing();
            }
            screens.insert(rig.screen().name());
        }
        rig.hold_jobs(false);
    }
    screens
}

/// Presses a button that it has not yet tried on this screen.
fn explore(rig: &mut Rig, pressed: &mut BTreeSet<(&str, String)>, dice: &mut Pcg64Mcg) {
    let (screen, mut buttons) = (rig.screen().name(), rig.buttons());
    buttons.retain(|(name, _)| !pressed.contains(&(screen, name.to_string())));
    buttons.sort_by(|a, b| a.0.cmp(&b.0));
    if let Some((name, area)) = buttons.choose(dice) {
        pressed.insert((screen, name.to_string()));
        rig.frame_after(30 * FRAME);
        rig.tap(area.center());
    }
}

fn step(mut rig: Rig, dice: &mut Pcg64Mcg) -> Rig {
    match dice.random_range(0..1000) {
        0..500 => tap(&mut rig, dice, 0.6),
        500..535 => {
            use Key::*;
            let keys = [ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Tab, Enter, Enter, PageDown];
            let shortcuts = ["e", "s", "n"].map(|letter| Character(letter.into()));
            rig.key([&keys[..], &shortcuts].concat().choose(dice).unwrap().clone());
        }
        535..550 => {
            let links = [
                format!("race={}", *RACE),
                format!("board={ICE_AND_GATES}"),
                "puzzle=7".into(),
                seal_position(b"down AB/CC/AB"),
            ];
            rig.app
                .world_mut()
                .write_message(SystemEvent::Link(links.choose(dice).unwrap().clone()));
        }
        550..560 => {
            rig.get::<Reader>().set_listening(dice.random());
            rig.app.insert_resource(Appearance {
                dark: dice.random(),
                text_scale: dice.random_range(0.5..2.0),
                reduced_motion: dice.random(),
            });
        }
        560..620 => (0..dice.random_range(2..30)).for_each(|_| tap(&mut rig, dice, 0.6)),
        620..720 => {
            use TouchPhase::*;
            let phase = *[Started, Started, Moved, Ended, Canceled].choose(dice).unwrap();
            rig.touch(dice.random_range(1..4), phase, aim(&rig, dice));
        }
        720..750 => rig.back(),
        750..770 => resize(&mut rig, dice),
        770..780 => rig.focus(dice.random()),
        780..790 => {
            rig.suspend();
            rig.resume_after(Duration::from_secs(dice.random_range(0..100_000)));
        }
        790..800 => {
            rig.app.insert_resource(Today(TODAY + dice.random_range(-20..20)));
            rig.frame_after(Duration::from_secs(dice.random_range(0..100_000)));
        }
        800..803 => {
            rig.suspend();
            let before = rig.saved();
            assert_eq!(file::encode(&before), file::encode(rig.career()));
            if dice.random_bool(0.3) {
                std::fs::write(rig.folder.path().join("crash.txt"), "Reason: a monkey").unwrap();
            }
            rig = rig.relaunch();
            assert_eq!(rig.career().progress, before.progress);
        }
        803 => _ = rig.app.world_mut().write_message(SystemEvent::LockWanted),
        804..900 => (0..2).for_each(|_| rig.frame_after(15 * FRAME)),
        _ => {
            // A held hint keeps the screen moving, by design.
            (1..4).for_each(|finger| rig.touch(finger, TouchPhase::Canceled, Vec2::ZERO));
            rig.settle();
            return rig;
        }
    }
    rig.frame_after(FRAME * dice.random_range(0..32));
    if rig.screen() == Screen::Settings && dice.random_bool(0.1) {
        let code = export::encode(&VETERAN);
        let pasted = [None, Some(code[1..].into()), Some(code)].choose(dice).unwrap().clone();
        rig.app.world_mut().write_message(SystemEvent::Pasted(pasted));
        rig.frame();
    }
    if rig.screen() == Screen::Free && dice.random_bool(0.1) {
        let pasted = RACE[dice.random_range(0..2)..].to_owned();
        rig.app.world_mut().write_message(SystemEvent::Pasted(Some(pasted)));
        rig.frame();
    }
    // Left to chance, it would seldom finish a race or a stage, or watch a replay.
    let is_racing = rig
        .state()
        .playing()
        .is_some_and(|round| round.ghost.is_some() || round.source.next_stage().is_some());
    if is_racing && dice.random_bool(0.3) {
        for _ in 0..24 {
            tap(&mut rig, dice, 1.0);
            rig.frame_after(FRAME);
        }
    }
    if let Some(watch) = rig.button("watch").filter(|_| dice.random_bool(0.5)) {
        rig.pass(3 * SECOND, SECOND / 10);
        rig.tap(watch.center());
    }
    rig
}

/// `skill` is the chance that it taps a pair, where there is one.
fn tap(rig: &mut Rig, dice: &mut Pcg64Mcg, skill: f64) {
    let side = *Side::ALL.choose(dice).unwrap();
    let table = rig
        .state()
        .table(side)
        .or(rig.state().table(Side::One))
        .filter(|it| rig.state().takes_taps(it.side));
    let pairs = table.map(|it| (it.board.legal_pairs(), rig.layout_of(it.side)));
    match pairs
        .and_then(|(pairs, layout)| Some((*pairs.choose(dice)?, layout)))
        .filter(|_| dice.random_bool(skill))
    {
        Some((pair, layout)) => {
            pair.into_iter().for_each(|cell| rig.queue_tap(layout.centre(cell)))
        }
        None => rig.queue_tap(aim(rig, dice)),
    }
}

fn aim(rig: &Rig, dice: &mut Pcg64Mcg) -> Vec2 {
    let mut buttons = rig.buttons();
    buttons.sort_by(|a, b| a.0.cmp(&b.0));
    let anywhere = Vec2::new(dice.random_range(-0.1..1.1), dice.random_range(-0.1..1.1));
    let button = buttons.choose(dice).filter(|_| dice.random_bool(0.7));
    button.map_or(anywhere * rig.get::<Viewport>().size, |(_, area)| area.center())
}

fn resize(rig: &mut Rig, dice: &mut Pcg64Mcg) {
    let odd = (dice.random_range(0..900), dice.random_range(0..900));
    let size = *[(0, 0), (1, 1), odd, (390, 844), (844, 390), (320, 320), (360, 640), (1024, 768)]
        .choose(dice)
        .unwrap();
    rig.resize(size.into(), *[1.0, 1.5, 2.0, 2.625].choose(dice).unwrap());
    let [left, top, right, bottom] = [(); 4].map(|()| *[0.0, 0.0, 48.0].choose(dice).unwrap());
    rig.app.insert_resource(SafeArea { left, top, right, bottom });
}

fn check_board(rig: &Rig) {
    for table in rig.state().tables() {
        let mut counts = BTreeMap::<_, usize>::new();
        table.board.tiles().for_each(|(_, it)| *counts.entry(it.face.0).or_default() += 1);
        assert!(counts.values().all(|count| count % 2 == 0));
        assert!(table.selected.is_none_or(|tile| table.board.cell_of(tile).is_some()));
        if rig.screen().is_board() {
            assert!(!table.board.is_cleared() && (!table.board.is_dead() || rig.is_waiting()));
        }
    }
    assert!(rig.state().playing().is_none_or(|round| round.ending().is_none()));
    if rig.tempo() != Tempo::Moving {
        rig.assert_sprites_match_board();
    }
}

/// `reopened` is the last save that was read, which spares reading the same one again.
fn check_save(rig: &Rig, reopened: &mut (String, Career)) {
    let text = rig.saved_text();
    if text != reopened.0 {
        *reopened = (text.clone(), rig.saved());
    }
    assert_same_but_for_the_clock(&reopened.1, rig.career());
}

/// A tick of the clock alone is not saved.
fn assert_same_but_for_the_clock(saved: &Career, live: &Career) {
    let kept = |it: &Career| {
        let rounds = it
            .rounds
            .open()
            .map(|it| (it.source, it.hints, it.score.points, it.helps.clone(), it.game.clone()));
        let boards =
            it.open_match().map(|it| Side::ALL.map(|side| it.duel().board(side).one_line()));
        (it.settings, it.choices, Vec::from_iter(rounds), boards)
    };
    assert_eq!(kept(saved), kept(live));
    // A save keeps times to the millisecond.
    let progress = Career { progress: live.progress.clone(), ..default() };
    assert_eq!(
        saved.progress,
        file::decode(file::encode(&progress).as_bytes()).unwrap().career.progress
    );
}
