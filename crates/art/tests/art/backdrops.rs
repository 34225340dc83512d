//! Backdrops cover any screen, and text can be read on them.

use crate::pixels;
use crate::vision::contrast;
use lianliankan_art::{Picture, SCENES};

fn backdrops() -> impl Iterator<Item = (Picture, [u8; 4])> {
    let themes = [(true, [0xFF, 0xF8, 0xE8, 0xFF]), (false, [0x22, 0x34, 0x3A, 0xFF])];
    themes.into_iter().flat_map(|(dark, text)| {
        (0..SCENES).map(move |scene| (Picture::Backdrop { scene, dark }, text))
    })
}

#[test]
fn backdrops_are_opaque_in_any_shape() {
    for (picture, _) in backdrops() {
        for (width, height) in [(1, 1), (90, 210), (211, 89), (133, 100), (400, 3), (3, 400)] {
            let opaque = pixels(picture, width, height).iter().all(|pixel| pixel[3] == 255);
            assert!(opaque, "{picture:?} at {width}x{height}");
        }
    }
}

/// Narrower screens show the middle of the widest one, at the same heights.
#[test]
fn text_can_be_read_on_all_of_the_top_fifth_and_most_of_the_rest() {
    for (picture, text) in backdrops() {
        let contrasts = |width, height| -> Vec<f32> {
            pixels(picture, width, height).into_iter().map(|pixel| contrast(pixel, text)).collect()
        };
        let (wide, phone) = (contrasts(1400, 600), contrasts(390, 844));
        let top = [&wide, &phone].into_iter().flat_map(|all| &all[..all.len() / 5]);
        let worst = top.copied().fold(f32::MAX, f32::min);
        let share =
            |least| phone.iter().filter(|&&c| c >= least).count() as f32 / phone.len() as f32;
        println!(
            "{picture:?}: top fifth {worst:.2}; of a phone {:.3} has 4.5, {:.3} has 3",
            share(4.5),
            share(3.0)
        );
        assert!(worst >= 4.5, "{picture:?} has {worst}");
        assert!(share(4.5) >= 0.85 && share(3.0) >= 0.98, "{picture:?}");
    }
}
