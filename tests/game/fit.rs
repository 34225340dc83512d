//! Everything fits, on every screen and at every size.

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use lianliankan::internals::{Layout, Notice, Phrase, Viewport, Words};
use lianliankan::platform::SafeArea;
use lianliankan::screens::credit_pages;
use lianliankan_career::{Language, Locale, Settings};
use lianliankan_rules::Cell;

use crate::rig::Rig;

const NO_BARS: SafeArea = SafeArea { left: 0.0, top: 0.0, right: 0.0, bottom: 0.0 };
const BARS: SafeArea = SafeArea { top: 48.0, bottom: 24.0, ..NO_BARS };

fn holds(outer: Rect, inner: Rect) -> bool {
    // Layout rounds each edge to a pixel.
    let outer = outer.inflate(1.01);
    outer.contains(inner.min) && outer.contains(inner.max)
}

fn assert_fits(rig: &Rig, name: &str) {
    let Viewport { safe, density, .. } = *rig.get();
    let apart = |things: &[(String, Rect)]| {
        for (index, (label, area)) in things.iter().enumerate() {
            assert!(holds(safe, *area), "{name}: {label} at {area:?} leaves {safe:?}");
            for (other, its_area) in &things[..index] {
                let shared = area.intersect(*its_area).size().min_element();
                assert!(shared <= 2.0 * density, "{name}: {label} overlaps {other}");
            }
        }
    };
    apart(&rig.buttons());
    for (label, area) in rig.buttons() {
        assert!(area.size().min_element() >= 44.0 * density, "{name}: {label} is {area:?}");
    }

    let world = rig.app.world();
    let mut layers = [(); 3].map(|()| Vec::new());
    for (entity, Text(text)) in rig.all::<Text>() {
        let (area, glyphs) = (Rig::area(entity), entity.get::<TextLayoutInfo>().unwrap());
        assert!(!glyphs.glyphs.is_empty() || text.is_empty(), "{name}: {text} is missing");
        let inside = Rect::from_corners(Vec2::ZERO, area.size());
        let is_inside = glyphs
            .glyphs
            .iter()
            .all(|glyph| holds(inside, Rect::from_center_size(glyph.position, Vec2::ZERO)));
        assert!(is_inside, "{name}: {text} overflows its own box");
        let mut node = entity;
        while let Some(parent) = node.get::<ChildOf>() {
            node = world.entity(parent.parent());
            let filled = node.get::<BackgroundColor>().is_some_and(|it| it.0.alpha() > 0.0);
            assert!(!filled || holds(Rig::area(node), area), "{name}: {text} leaves its panel");
        }
        layers[node.get::<GlobalZIndex>().unwrap().0 as usize].push((text.clone(), area));
    }
    layers.iter().for_each(|texts| apart(texts));
    assert_notice_covers_nothing(rig, &layers[0], name);
}

fn assert_notice_covers_nothing(rig: &Rig, bar_texts: &[(String, Rect)], name: &str) {
    let Some((root, _)) = rig.all::<Notice>().pop() else { return };
    let pill = Rig::area(rig.app.world().entity(root.get::<Children>().unwrap()[0]));
    let tiles = rig.state().showing().map(|_| ("the tiles".into(), rig.layout().grid));
    for (label, area) in bar_texts.iter().cloned().chain(rig.buttons()).chain(tiles) {
        assert!(
            pill.intersect(area).size().min_element() <= 1.0,
            "{name}: a notice covers {label}"
        );
    }
}

fn tour(size: UVec2, density: f32, insets: SafeArea) {
    let mut rig = Rig::first_launch();
    rig.resize(size, density);
    rig.app.insert_resource(insets);
    for (language, left_handed) in [(Language::English, false), (Language::Chinese, true)] {
        let language = Some(language);
        let settings = Settings { language, left_handed, count_pairs: true, ..default() };
        rig.tour(settings, &mut |rig, name| assert_fits(rig, name));
    }
}

#[test]
fn every_screen_fits_a_small_phone_with_system_bars() {
    tour(UVec2::new(360, 640), 2.0, BARS);
}

#[test]
fn every_screen_fits_a_dense_phone() {
    tour(UVec2::new(412, 915), 3.5, BARS);
}

#[test]
fn every_screen_fits_a_tablet_with_a_notch_at_its_side() {
    tour(UVec2::new(1024, 768), 1.0, SafeArea { left: 60.0, ..BARS });
}

#[test]
fn every_notice_fits_between_the_bar_and_the_tallest_board() {
    use Phrase::{
        Blocked, BoardLost, CannotSave, DifferentFaces, SaveDamaged, SaveNewer, SavePartLost,
        SaveUnreadable, Shuffled, TeachHint, TeachJoin, TeachOutside, TeachShift, TeachShuffle,
        TeachStones, TeachTurns,
    };
    let mut rig =
        Rig::playing("settings count-pairs back free larger larger larger next-shift start");
    rig.resize(UVec2::new(360, 640), 2.0);
    rig.app.insert_resource(BARS);
    let lessons = [TeachJoin, TeachTurns, TeachOutside, TeachHint, TeachShuffle, TeachStones];
    let of_play = [TeachShift, Shuffled, DifferentFaces, Blocked, BoardLost];
    let of_saving = [CannotSave, SaveDamaged, SavePartLost, SaveUnreadable, SaveNewer];
    for language in [Locale::English, Locale::SimplifiedChinese] {
        rig.settle();
        let tip = Words::from(language).say(TeachShift);
        let text = rig.all::<Text>().iter().find(|(_, text)| text.0 == tip).unwrap().0.id();
        for phrase in lessons.into_iter().chain(of_play).chain(of_saving) {
            rig.app.world_mut().get_mut::<Text>(text).unwrap().0 =
                Words::from(language).say(phrase).into();
            rig.frame();
            assert_fits(&rig, Words::from(language).say(phrase));
        }
        rig.press_all("pause settings language back continue");
    }
}

#[test]
fn every_page_of_the_credits_fits_a_small_phone() {
    let mut rig = Rig::playing("settings credits");
    rig.resize(UVec2::new(360, 640), 2.0);
    rig.app.insert_resource(BARS);
    rig.settle();
    for page in 1..credit_pages() {
        rig.press("next");
        assert_fits(&rig, &format!("page {page}"));
    }
    assert_eq!(rig.button("next"), None);
}

#[test]
fn the_largest_journey_board_has_tiles_that_a_finger_can_hit() {
    for density in [1.0, 2.0, 2.625, 3.0, 3.5] {
        for (height, insets, narrowest) in
            [(780.0, BARS, 40.0), (780.0, NO_BARS, 40.0), (640.0, BARS, 34.0)]
        {
            let viewport = Viewport::new(Vec2::new(360.0, height) * density, density, insets);
            let width = Layout::new(&viewport, UVec2::new(8, 12), false).tile.x / density;
            assert!(width >= narrowest, "{width} pt on 360x{height} at {density}x");
        }
    }
}

#[test]
fn any_board_fits_any_window_on_whole_pixels() {
    let windows = [(320, 480), (390, 844), (844, 390), (360, 320), (2560, 1080), (700, 700)];
    for ((width, height), density) in windows.into_iter().zip([1.0, 3.0, 2.625, 1.5, 1.0, 3.5]) {
        let size = (UVec2::new(width, height).as_vec2() * density).round();
        let viewport = Viewport::new(size, density, BARS);
        for cells in [(2, 1), (1, 30), (8, 12), (18, 8), (30, 30)].map(UVec2::from) {
            let layout = Layout::new(&viewport, cells, false);
            let ring = Rect::from_corners(
                layout.centre(Cell::new(-1, -1)),
                layout.centre(Cell::new(cells.x as i8, cells.y as i8)),
            );
            assert!(holds(viewport.safe, ring), "{cells} in {size}");
            assert!(layout.top_bar.max.y <= ring.min.y && ring.max.y <= layout.bottom_bar.min.y);
            let corner = layout.centre(Cell::new(0, 0)) - layout.tile / 2.0;
            assert_eq!([corner, layout.tile, layout.pitch].map(Vec2::fract), [Vec2::ZERO; 3]);
        }
    }
}
