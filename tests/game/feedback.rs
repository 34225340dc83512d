//! Sounds, haptics and motion follow the settings.

use bevy::prelude::*;
use lianliankan::feedback::Feedback;
use lianliankan::platform::{Appearance, Haptic};
use lianliankan::ui::{Art, UiContext};
use lianliankan_art::Picture;
use lianliankan_career::{Career, Settings};
use lianliankan_sound::Sound;

use rig::Rig;

fn cues_of_a_match(rig: &mut Rig) -> Vec<Feedback> {
    rig.app.world_mut().resource_mut::<Messages<Feedback>>().clear();
    let mut feedback = Vec::new();
    for cell in rig.good_pair() {
        rig.tap_cell(cell.x, cell.y);
        feedback.extend(rig.app.world_mut().resource_mut::<Messages<Feedback>>().drain());
    }
    feedback
}

#[test]
fn a_match_is_heard_and_felt_and_rises_with_the_combo() {
    let mut rig = Rig::playing("continue");
    assert!(!rig.career().settings.music);
    for combo in [1, 2] {
        let select = [Feedback::Sound(Sound::Select), Feedback::Touch(Haptic::Select)];
        let join = [Feedback::Sound(Sound::Match { combo }), Feedback::Touch(Haptic::Match)];
        assert_eq!(cues_of_a_match(&mut rig), [select, join].concat());
    }
}

#[test]
fn effects_and_haptics_can_be_turned_off() {
    let mut rig = Rig::first_launch();
    rig.seat(Career::new(1), Settings { effects: false, haptics: false, ..default() });
    assert_eq!(cues_of_a_match(&mut rig), []);
}

#[test]
fn reduced_motion_throws_no_sparks() {
    let sparks = |presses| {
        let mut rig = Rig::playing(presses);
        rig.tap_hint();
        let is_spark = |art: &Art| art.picture() == Picture::Spark;
        rig.all::<Sprite>().iter().filter(|(it, _)| it.get().is_some_and(is_spark)).count()
    };
    assert!(sparks("continue") > 0);
    assert_eq!(sparks("settings motion back continue"), 0);
}

#[test]
fn motion_follows_the_system_until_the_player_says_otherwise() {
    let mut rig = Rig::playing("settings");
    rig.app.insert_resource(Appearance { reduced_motion: true, ..default() });
    for is_calm in [true, false, true] {
        rig.settle();
        assert_eq!(rig.get::<UiContext>().is_calm(), is_calm);
        rig.press("motion");
    }
}

#[test]
fn the_left_handed_layout_moves_the_hint_to_the_left() {
    let right = Rig::playing("continue").layout().hint;
    let left = Rig::playing("settings hand back continue").button("hint").unwrap().center();
    assert!(right.x > 300.0 && left.distance(Vec2::new(390.0 - right.x, right.y)) < 2.0);
}
