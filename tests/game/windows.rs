//! A phone on its side, and the system's theme and text size.

use bevy::prelude::*;
use lianliankan::board::Layout;
use lianliankan::platform::Appearance;
use lianliankan::state::Screen;
use lianliankan::ui::{Art, UiContext, Viewport};
use lianliankan_art::Picture;
use lianliankan_career::{Career, NewGame};
use lianliankan_levels::FreeBoard;
use lianliankan_rules::{Cell, Shift};

use rig::Rig;
use rig::log::logged;

const SIDEWAYS: UVec2 = UVec2::new(844, 390);

fn tall_board(shift: Shift) -> Rig {
    let size = FreeBoard::SIZES.iter().position(|size| *size == (8, 12)).unwrap();
    let mut career = Career::new(7);
    career.progress.learnt.insert(lianliankan_levels::Topic::Join);
    career.deal_and_start(NewGame::Numbered(FreeBoard { size, shift, ..default() }.number()));
    Rig::with_career(&career)
}

#[test]
fn the_largest_board_has_tiles_of_forty_points_on_a_phone_s_side() {
    for density in [1.0, 2.0, 2.625, 3.0] {
        let viewport = Viewport::new((SIDEWAYS.as_vec2() * density).round(), density, default());
        let layout = Layout::best(&viewport, UVec2::new(8, 12), false, true);
        assert!(layout.is_turned() && layout.tile.min_element() >= 40.0 * density, "{layout:?}");
    }
}

#[test]
fn any_board_keeps_clear_of_its_bars_and_each_cell_is_found_where_it_is_drawn() {
    for window in [(320, 320), (360, 400), (390, 844), (568, 320), (844, 390), (1024, 768)] {
        let viewport = Viewport::new(UVec2::from(window).as_vec2(), 1.0, default());
        for (width, height) in [(2, 1), (1, 30), (5, 6), (8, 12), (18, 8), (30, 30)] {
            let layout =
                Layout::best(&viewport, UVec2::new(width as u32, height as u32), false, true);
            let [first, last] =
                [(-1, -1), (width, height)].map(|(x, y)| layout.centre(Cell::new(x, y)));
            let ring = Rect::from_corners(first, last);
            assert_eq!(viewport.safe.union(ring), viewport.safe);
            assert!(
                [layout.top_bar, layout.bottom_bar].iter().all(|it| it.intersect(ring).is_empty())
            );
            for cell in [(0, 0), (width - 1, 0), (0, height - 1)].map(|(x, y)| Cell::new(x, y)) {
                assert_eq!(layout.cell_at(layout.centre(cell)), Some(cell));
            }
        }
    }
}

#[test]
fn a_turned_board_is_the_same_game_and_the_trace_says_how_to_tap_it() {
    let mut rig = tall_board(Shift::Down);
    rig.make_moves(2);
    let saved = rig.saved_text();
    let lines = logged(|| {
        rig.resize(SIDEWAYS, 1.0);
        rig.settle();
    });
    let origin = rig.centre(7, 0);
    assert_eq!(lines[0], "play turned on");
    assert!(lines[1].contains(&format!("origin={},{}", origin.x as i32, origin.y as i32)));
    assert_eq!(rig.saved_text(), saved);
    assert!(rig.sprite(0, 11).rotation == Quat::IDENTITY);

    let before = rig.board().tile_count();
    for cell in rig.good_pair() {
        rig.tap(origin + Vec2::new(cell.y.into(), (7 - cell.x).into()) * rig.layout().pitch);
    }
    rig.tap_hint();
    rig.settle();
    assert_eq!(rig.board().tile_count(), before - 4);
    rig.assert_sprites_match_board();

    let lines = logged(|| {
        rig.resize(SIDEWAYS.yx(), 1.0);
        rig.settle();
    });
    assert_eq!(lines[0], "play turned off");
}

#[test]
fn the_arrow_of_a_turned_board_points_the_way_that_its_tiles_are_seen_to_slide() {
    let ways = [
        (Shift::Down, Vec2::Y),
        (Shift::Up, -Vec2::Y),
        (Shift::Right, Vec2::X),
        (Shift::Left, -Vec2::X),
    ];
    for (shift, way) in ways {
        let mut rig = tall_board(shift);
        rig.resize(SIDEWAYS, 1.0);
        rig.settle();
        let seen = (rig.centre(2 + way.x as i8, 2 + way.y as i8) - rig.centre(2, 2)).normalize();
        let arrow = ways.iter().find(|(_, way)| *way == seen).unwrap().0;
        let arrows = rig.all::<Art>().into_iter().map(|(_, art)| art.picture());
        let arrows: Vec<_> = arrows.filter(|it| matches!(it, Picture::Shift(_))).collect();
        assert_eq!(arrows, [Picture::Shift(arrow)], "in the lesson");
        let on_board = rig
            .all::<Art>()
            .into_iter()
            .filter(|(_, art)| art.picture() == lianliankan_art::Icon::Next.into());
        let ways = Vec::from_iter(
            on_board.map(|(it, _)| (it.get::<Transform>().unwrap().rotation * Vec3::X).xy()),
        );
        assert!(
            ways.len() > 8
                && ways.iter().all(|way| way.distance(seen * Vec2::new(1.0, -1.0)) < 0.01)
        );
    }
}

#[test]
fn a_board_from_a_file_never_turns() {
    let mut rig = Rig::with_board(&["AA"; 12].join("/"), Shift::None);
    rig.resize(SIDEWAYS, 1.0);
    rig.settle();
    assert!(!rig.layout().is_turned());
    rig.win_by_hints();
    assert_eq!(rig.screen(), Screen::Result);
}

#[test]
fn a_new_player_s_theme_follows_the_system_until_they_pick_one() {
    let mut rig = Rig::playing("settings");
    let themes = |rig: &mut Rig| {
        [false, true].map(|dark| {
            rig.app.insert_resource(Appearance { dark, ..default() });
            rig.settle();
            rig.get::<UiContext>().is_dark
        })
    };
    for expected in [[false, true], [false, false], [true, true], [false, true]] {
        assert_eq!(themes(&mut rig), expected);
        rig.press("theme");
    }
}

#[test]
fn text_follows_the_system_s_size_up_to_a_limit() {
    let mut rig = Rig::playing("");
    let sizes = [0.8, 1.0, 1.15, 1.3, 2.0].map(|text_scale| {
        rig.app.insert_resource(Appearance { text_scale, ..default() });
        rig.settle();
        let title = rig.all::<Text>().into_iter().find(|(_, text)| text.0 == "Lianliankan");
        title.unwrap().0.get::<TextFont>().unwrap().font_size
    });
    assert_eq!(sizes, [20.0, 20.0, 23.0, 26.0, 26.0].map(FontSize::Px));
}
