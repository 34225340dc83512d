//! Ice and gates, by touch.

use bevy::prelude::*;
use lianliankan::board::Overlay;
use lianliankan::feedback::Feedback;
use lianliankan::state::Screen;
use lianliankan::text::Phrase;
use lianliankan::ui::Art;
use lianliankan_art::Picture;
use lianliankan_career::{BoardSource, Career};
use lianliankan_rules::{Cell, Shift};
use lianliankan_sound::Sound;

use rig::Rig;
use rig::log::logged;

const BOARD: &str = "ice:b2/key:A/AA=B/CCB.";

/// The ice, the key's badges and the gates that are drawn.
fn drawn(rig: &Rig) -> [usize; 3] {
    let worn = |kind| rig.all::<Overlay>().iter().filter(|(_, it)| **it == kind).count();
    let gates = rig.all::<Art>().into_iter().filter(|it| it.1.picture() == Picture::Gate);
    [worn(Overlay::Ice), worn(Overlay::Key), gates.count()]
}

fn heard(rig: &Rig, sound: Sound) -> bool {
    let messages = rig.get::<Messages<Feedback>>();
    messages.get_cursor().read(messages).any(|it| *it == Feedback::Sound(sound))
}

#[test]
fn a_frozen_tile_says_why_it_cannot_be_picked_and_keeps_the_selection() {
    let mut rig = Rig::with_board(BOARD, Shift::None);
    rig.join([Cell::new(0, 1), Cell::new(1, 1)]);
    assert_eq!((rig.notice(), rig.selected()), (Some(Phrase::Frozen), Some(Cell::new(0, 1))));
    assert!(heard(&rig, Sound::Frozen) && rig.board().tile_count() == 6);
}

#[test]
fn the_key_thaws_and_opens_and_undo_and_a_relaunch_put_all_back() {
    let mut rig = Rig::with_board(BOARD, Shift::None);
    assert_eq!(drawn(&rig), [1, 2, 1]);
    rig.join([Cell::new(0, 0), Cell::new(1, 0)]);
    assert!(heard(&rig, Sound::Thaw) && heard(&rig, Sound::Gates));
    rig.settle();
    assert_eq!(drawn(&rig), [0, 0, 0]);

    let lines = logged(|| rig.press("undo"));
    assert!(lines.contains(&format!("play board shift=none {BOARD}")), "{lines:?}");
    let mut rig = rig.relaunch();
    rig.settle();
    assert_eq!((drawn(&rig), rig.board().one_line()), ([1, 2, 1], BOARD.into()));
    rig.press("pause");
    assert_eq!(drawn(&rig), [0, 0, 1], "a pause hides where the keys are");
}

#[test]
fn free_play_deals_a_shape_with_ice_and_gates_and_its_number_brings_it_back() {
    let mut rig = Rig::playing("free options shapes shape-9 more-ice more-gates next-shift start");
    let (BoardSource::Free(board), start) = (rig.round().source, rig.board().one_line()) else {
        panic!("{:?}", rig.screen());
    };
    assert!(board.shape == Some(8) && drawn(&rig).iter().all(|count| *count > 0));
    let lines = logged(|| rig.win_by_hints());
    assert!(rig.screen() == Screen::Result && !lines.contains(&"play shuffle".into()));

    rig.seat(Career::new(1), rig.career().settings);
    rig.press_all("pause home free keypad");
    let number = board.number().to_string();
    assert_eq!(number.len(), 12);
    number.chars().for_each(|digit| rig.press(&format!("digit-{digit}")));
    rig.press("start");
    assert_eq!(rig.board().one_line(), start);
}
