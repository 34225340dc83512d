//! The whole game from a keyboard.

use bevy::input::keyboard::Key::{self, ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Enter, Tab};
use bevy::prelude::*;
use lianliankan::access::{Focus, Ring, Spot};
use lianliankan::pacing::Tempo;
use lianliankan::state::Screen;
use lianliankan::ui::ButtonAction;
use lianliankan_career::{BoardSource, Settings};
use lianliankan_rules::{Cell, Shift};

use rig::Rig;

fn spot(rig: &Rig) -> Spot {
    rig.get::<Focus>().spot().unwrap().clone()
}

/// By arrows, as the board is drawn.
fn walk_to(rig: &mut Rig, goal: Cell) {
    while let Spot::Cell(cell) = spot(rig)
        && cell != goal
    {
        let way = rig.layout().centre(goal) - rig.layout().centre(cell);
        rig.key(match way {
            Vec2 { x: 1.0.., .. } => ArrowRight,
            Vec2 { x: ..-1.0, .. } => ArrowLeft,
            Vec2 { y: 1.0.., .. } => ArrowDown,
            _ => ArrowUp,
        });
        assert_ne!(spot(rig), Spot::Cell(cell));
    }
    assert_eq!(spot(rig), Spot::Cell(goal));
}

#[test]
fn level_one_is_won_with_arrows_and_enter_upright_and_turned() {
    for size in [(390, 844), (844, 390)] {
        let mut rig = Rig::first_launch();
        rig.resize(size.into(), 1.0);
        rig.settle();
        rig.key(ArrowRight);
        while rig.screen() == Screen::Play {
            for cell in rig.good_pair() {
                walk_to(&mut rig, cell);
                rig.key(Enter);
            }
            rig.settle();
        }
        assert_eq!(spot(&rig), Spot::Button("next".into()));
        rig.key(Enter);
        assert_eq!(rig.round().source, BoardSource::Level(2));
    }
}

#[test]
fn tab_brings_every_button_of_every_screen_into_view_in_a_small_window() {
    let mut rig = Rig::first_launch();
    rig.resize(UVec2::splat(320), 1.0);
    rig.tour(Settings::default(), &mut |rig, screen| {
        if rig.state().tables().next().is_some()
            && (rig.screen().is_board() || matches!(rig.screen(), Screen::Coach(_)))
        {
            return;
        }
        let mut left: Vec<_> = rig.buttons().into_iter().map(|(name, _)| name).collect();
        for _ in 0..=left.len() {
            rig.key(Tab);
            let Spot::Button(name) = spot(rig) else { continue };
            let buttons = rig.all::<ButtonAction>();
            let (button, _) = buttons.into_iter().find(|(_, it)| it.name == name).unwrap();
            let (area, clip) = (Rig::area(button).inflate(-1.0), Rig::clip(button));
            assert!(clip.is_none_or(|it| it.intersect(area) == area), "{name} on {screen}");
            assert!(*rig.all::<Ring>()[0].1 == Ring::Button(button.id()));
            left.retain(|other| *other != name);
        }
        assert_eq!(left, [""; 0], "on {screen}");
    });
}

#[test]
fn the_ring_shows_from_a_key_until_a_touch_and_keeps_no_frames_coming() {
    let mut rig = Rig::with_board("AB#/.BA", Shift::None);
    assert!(rig.all::<Ring>().is_empty());
    rig.key(ArrowDown);
    rig.settle();
    assert_eq!((rig.all::<Ring>().len(), rig.tempo()), (1, Tempo::Still));
    rig.key(Key::Character("n".into()));
    assert_eq!(spot(&rig), Spot::Cell(Cell::new(2, 1)));
    rig.key(ArrowDown);
    rig.key(Enter);
    rig.settle();
    assert_eq!((spot(&rig), rig.round().hints), (Spot::Button("hint".into()), 1));
    rig.tap(Vec2::ZERO);
    assert!(rig.all::<Ring>().is_empty());
}

#[test]
fn enter_starts_the_board_whose_number_was_typed() {
    let mut rig = Rig::playing("free keypad");
    rig.key(Tab);
    "395200010".chars().for_each(|digit| rig.key(Key::Character(digit.to_string().into())));
    rig.key(Enter);
    rig.settle();
    assert_eq!(Some(rig.round().source), BoardSource::numbered(395_200_010));
}
