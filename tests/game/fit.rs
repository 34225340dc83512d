//! Everything fits, on every screen, at every size and in every language.

use std::time::Duration;

use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use lianliankan::board::Layout;
use lianliankan::hud::Notice;
use lianliankan::platform::Appearance;
use lianliankan::platform::SafeArea;
use lianliankan::screens::credit_pages;
use lianliankan::text::{Phrase, SystemLocale};
use lianliankan::ui::{ButtonAction, Scroller, UiContext, Viewport};
use lianliankan_career::{Language, Settings, TileSet};
use lianliankan_rules::Cell;

use lianliankan::text::about_chapter;
use rig::Rig;

use crate::messages::messages;

const NO_BARS: SafeArea = SafeArea { left: 0.0, top: 0.0, right: 0.0, bottom: 0.0 };
const BARS: SafeArea = SafeArea { top: 48.0, bottom: 24.0, ..NO_BARS };

fn holds(outer: Rect, inner: Rect) -> bool {
    // Layout rounds each edge to a pixel.
    let outer = outer.inflate(1.01);
    outer.contains(inner.min) && outer.contains(inner.max)
}

/// A label may shrink to this many points, which is a little below a phone's smallest text.
const SMALLEST_TEXT: f32 = 9.5;

/// Something on screen, and whether it scrolls.
type Thing = (String, Rect, bool);

/// All that is wrong with the screen, so that one run shows a translator every fault.
fn faults(rig: &Rig) -> Vec<String> {
    let Viewport { safe, density, unit, .. } = *rig.get();
    let (world, mut faults) = (rig.app.world(), Vec::new());
    let mut check = |holds: bool, fault: String| faults.extend((!holds).then_some(fault));
    let thing = |label: &str, it| (label.to_owned(), Rig::area(it), Rig::clip(it).is_some());
    let buttons = rig.all::<ButtonAction>();
    let buttons: Vec<_> = buttons.iter().map(|(it, action)| thing(&action.name, *it)).collect();
    for (label, area, _) in &buttons {
        check(area.size().min_element() >= 44.0 * density, format!("{label} is {}", area.size()));
    }

    let mut layers = [(); 3].map(|()| Vec::<Thing>::new());
    for (entity, Text(text)) in rig.all::<Text>() {
        let glyphs = &entity.get::<TextLayoutInfo>().unwrap().glyphs;
        check(!glyphs.is_empty() || text.is_empty(), format!("{text} is missing"));
        let (place, size) = (
            entity.get::<UiGlobalTransform>().unwrap(),
            entity.get::<ComputedNode>().unwrap().size,
        );
        let ink = glyphs.iter().map(|glyph| place.transform_point2(glyph.position - size / 2.0));
        let ink = ink.fold(Rect::from_center_size(place.translation, Vec2::ZERO), |ink, at| {
            ink.union_point(at)
        });
        let FontSize::Px(font) = entity.get::<TextFont>().unwrap().font_size else { panic!() };
        let shrunk = place.matrix2.x_axis.length();
        let points = font * shrunk * unit / density;
        check(points >= SMALLEST_TEXT, format!("{text} shrinks to {points:.1} pt"));
        // Shrinking keeps its left edge.
        let centre = place.translation
            + place.matrix2.x_axis.normalize_or_zero() * size.x * (1.0 - shrunk) / 2.0;
        let area = Rect::from_center_size(centre, size);
        check(holds(area, ink), format!("{text} overflows its own box"));
        let laid_out = entity.get::<TextLayoutInfo>().unwrap();
        check(
            laid_out.size.y * laid_out.scale_factor <= size.y + 2.0,
            format!("{text} takes a line more than it was given"),
        );
        let mut node = entity;
        while let Some(parent) = node.get::<ChildOf>() {
            node = world.entity(parent.parent());
            let filled = node.get::<BackgroundColor>().is_some_and(|it| it.0.alpha() > 0.0);
            let is_scrim = node.contains::<GlobalZIndex>();
            check(
                !filled || is_scrim || holds(Rig::area(node), area),
                format!("{text} leaves its panel"),
            );
        }
        let layer = node.get::<GlobalZIndex>().unwrap().0 as usize;
        layers[layer].push((text.clone(), area, Rig::clip(entity).is_some()));
    }

    let content = rig.all::<Scroller>().pop().map(|(it, _)| it.get::<Children>().unwrap()[0]);
    let content = content.map(|content| Rig::area(world.entity(content)));
    let reach = content.map(|it| Rect::new(safe.min.x, it.min.y, safe.max.x, it.max.y));
    for things in layers.iter().chain([&buttons]) {
        for (index, (label, area, scrolls)) in things.iter().enumerate() {
            let room = reach.filter(|_| *scrolls).unwrap_or(safe);
            check(holds(room, *area), format!("{label} at {area:?} leaves {room:?}"));
            for (other, its_area, _) in things[..index].iter().filter(|it| it.2 == *scrolls) {
                let shared = area.intersect(*its_area).size().min_element();
                check(shared <= 2.0 * density, format!("{label} overlaps {other}"));
            }
        }
    }
    if let Some((root, _)) = rig.all::<Notice>().pop() {
        let pill = Rig::area(world.entity(root.get::<Children>().unwrap()[0]));
        let tiles = rig.state().showing().map(|_| ("the tiles".into(), rig.layout().grid, false));
        for (label, area, _) in layers[0].iter().chain(&buttons).chain(&tiles) {
            let shared = pill.intersect(*area).size().min_element();
            check(shared <= 1.0, format!("a notice covers {label}"));
        }
    }
    faults
}

#[track_caller]
fn assert_none(faults: Vec<String>) {
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn faults_at(rig: &Rig, name: &str) -> impl Iterator<Item = String> {
    let tag = rig.get::<UiContext>().words.language.tag();
    faults(rig).into_iter().map(move |fault| format!("{tag} {name}: {fault}"))
}

/// Calls `visit` in each language, as if the system's had changed, and ends in English.
fn in_each(rig: &mut Rig, languages: &[Language], mut visit: impl FnMut(&mut Rig)) {
    for &language in languages.iter().rev() {
        rig.app.insert_resource(SystemLocale { language, region: None });
        rig.frame_after(Duration::ZERO);
        visit(rig);
    }
}

fn tour(size: (u32, u32), density: f32, insets: SafeArea, text_scale: f32, languages: &[Language]) {
    let mut rig = Rig::first_launch();
    rig.resize(size.into(), density);
    rig.app.insert_resource(insets).insert_resource(Appearance {
        dark: true,
        text_scale,
        ..default()
    });
    let settings = Settings::default().with(|it| {
        (it.assists.count_pairs, it.left_handed, it.tiles) =
            (true, text_scale > 1.0, TileSet::Mahjong);
    });
    let mut faults = Vec::new();
    rig.tour(settings, &mut |rig, name| {
        in_each(rig, languages, |rig| faults.extend(faults_at(rig, name)))
    });
    assert_none(faults);
}

/// The longest words, and the widest letters.
const SOME: &[Language] =
    &[Language::English, Language::German, Language::Russian, Language::Japanese];

#[test]
fn every_screen_fits_a_small_phone_in_every_language() {
    tour((360, 640), 2.0, BARS, 1.0, Language::ALL);
}

#[test]
fn every_screen_fits_a_split_screen_in_every_language_with_the_largest_text() {
    tour((320, 320), 1.0, SafeArea { top: 24.0, ..NO_BARS }, 2.0, Language::ALL);
}

#[test]
fn every_screen_fits_the_narrowest_phone_with_large_text() {
    tour(
        (320, 568),
        2.0,
        SafeArea { top: 20.0, ..NO_BARS },
        1.3,
        &[Language::English, Language::Russian, Language::Vietnamese],
    );
}

#[test]
fn every_screen_fits_a_dense_phone_with_large_text() {
    tour((412, 915), 3.5, BARS, 1.15, SOME);
}

#[test]
fn every_screen_fits_a_phone_on_its_side() {
    tour((640, 360), 2.0, SafeArea { top: 24.0, right: 48.0, ..NO_BARS }, 1.3, SOME);
    tour((844, 390), 1.0, NO_BARS, 1.0, &SOME[..1]);
}

#[test]
fn every_screen_fits_a_tablet_with_a_notch_at_its_side() {
    tour((1024, 768), 1.0, SafeArea { left: 60.0, ..BARS }, 1.0, &SOME[..2]);
}

#[test]
fn every_notice_fits_between_the_bar_and_the_tallest_board() {
    let mut rig = Rig::playing("free hard start");
    rig.make_moves(1);
    rig.resize(UVec2::new(360, 640), 2.0);
    rig.app.insert_resource(BARS);
    rig.settle();
    rig.tap(rig.button("try").unwrap().center());
    rig.settle();
    let is_notice = |id: &str| {
        let of_play = "shuffled different-faces blocked frozen melted board-lost hint-paid cannot-save puzzle-rule mistake-returns";
        of_play.split(' ').any(|it| it == id)
            || ["teach-", "why-", "save-", "idea-"].iter().any(|it| id.starts_with(it))
    };
    let mut faults = Vec::new();
    in_each(&mut rig, Language::ALL, |rig| {
        let words = rig.get::<UiContext>().words;
        let text = rig
            .all::<Text>()
            .iter()
            .find(|(_, text)| text.0 == words.say(Phrase::WhyClean))
            .unwrap()
            .0
            .id();
        let notices = messages(words.language)
            .into_iter()
            .filter(|(id, _)| is_notice(id))
            .map(|(_, it)| it.text);
        for notice in
            notices.chain((0..=12).map(|chapter| words.say(about_chapter(chapter)).into()))
        {
            rig.app.world_mut().get_mut::<Text>(text).unwrap().0 = notice;
            rig.frame_after(Duration::ZERO);
            faults.extend(faults_at(rig, "notice"));
        }
    });
    assert_none(faults);
}

#[test]
fn every_page_of_the_credits_fits_a_small_phone() {
    let mut rig = Rig::playing("settings credits");
    rig.resize(UVec2::new(360, 640), 2.0);
    rig.app.insert_resource(BARS);
    rig.settle();
    for page in 1..credit_pages() {
        rig.press("next");
        assert_none(faults_at(&rig, &format!("page {page}")).collect());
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

/// Its warning is within a pixel of the card's width.
#[test]
fn text_that_only_just_fits_a_line_takes_no_second_one() {
    let mut rig = Rig::with_career(&rig::after_chapters(4));
    rig.press_all("map level-49");
    rig.make_moves(1);
    rig.press_all("pause home map level-60");
    let mut faults = Vec::new();
    for density in [1.0, 1.25, 1.5, 2.0, 2.625, 2.75, 3.0, 3.5] {
        for width in [320, 330, 331, 360, 375, 390, 393, 412, 430, 768] {
            rig.resize(UVec2::new(width, 844), density);
            rig.settle();
            faults.extend(faults_at(&rig, &format!("{width} at {density}")));
        }
    }
    assert_none(faults);
}
