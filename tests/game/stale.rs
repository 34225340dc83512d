//! Whatever changes gets its frame, and leaves nothing behind.

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use lianliankan::text::Today;
use lianliankan::ui::Art;
use lianliankan_art::Picture;
use lianliankan_career::BoardSource;

use rig::{Rig, TODAY};

#[test]
fn a_new_theme_s_backdrop_comes_up_however_late_it_is_painted() {
    let mut rig = Rig::playing("settings");
    rig.hold_jobs(true);
    rig.tap(rig.button("theme").unwrap().center());
    (0..3).for_each(|_| rig.frame());
    rig.catch_up();
    rig.assert_one_more_frame_changes_nothing();
    rig.settle();
    let backdrop = |(entity, art): (EntityRef, &Art)| match art.picture() {
        Picture::Backdrop { dark, .. } => Some((dark, entity.get::<Sprite>()?.color.alpha())),
        _ => None,
    };
    let backdrops: Vec<_> = rig.all::<Art>().into_iter().filter_map(backdrop).collect();
    assert_eq!(backdrops, [(false, 1.0)]);
}

#[test]
fn play_deals_today_s_board_even_in_the_first_frame_after_midnight() {
    let mut rig = Rig::playing("daily");
    rig.app.insert_resource(Today(TODAY + 1));
    rig.press("start");
    assert_eq!(rig.round().source, BoardSource::Day(TODAY + 1));
}

#[test]
fn text_keeps_no_atlas_for_a_size_that_the_window_passed_through() {
    let mut rig = Rig::playing("");
    let counts = [(); 2].map(|()| {
        for height in (100..900).step_by(50).chain([844]) {
            rig.resize(UVec2::new(390, height), 1.0);
            rig.frame();
        }
        rig.get::<FontAtlasSet>().len()
    });
    assert!(counts[0] <= 4 && counts[1] == counts[0], "{counts:?}");
}

#[test]
fn small_text_takes_less_room_than_one_of_bevy_s_own_atlases() {
    let rig = Rig::playing("settings");
    let atlases = rig.get::<FontAtlasSet>();
    assert!(atlases.len() >= 3 && atlases.total_bytes(rig.get()) < 512 * 512 * 4);
    assert!(atlases.values().flatten().all(|atlas| !atlas.glyph_to_atlas_index.is_empty()));
}

#[test]
fn a_backdrop_is_freed_once_the_next_one_covers_it() {
    let mut rig = Rig::playing("settings");
    rig.press("theme");
    rig.settle();
    // Bevy frees it in the frame after its last use.
    rig.frame();
    let images = rig.get::<Assets<Image>>().iter();
    assert_eq!(images.filter(|(_, image)| image.size() == UVec2::new(390, 844)).count(), 1);
}
