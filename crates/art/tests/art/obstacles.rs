//! Ice and the key's badge can be seen, and leave a tile's face to be seen too.

use crate::pixels;
use crate::vision::contrast;
use lianliankan_art::Picture;

const SIDE: u32 = 100;

fn alpha(picture: Picture) -> impl Fn(u32, u32) -> u8 {
    let pixels = pixels(picture, SIDE, SIDE);
    move |x, y| pixels[(y * SIDE + x) as usize][3]
}

fn square(from: u32, to: u32) -> impl Iterator<Item = (u32, u32)> {
    (from..to).flat_map(move |y| (from..to).map(move |x| (x, y)))
}

#[test]
fn ice_is_clear_over_the_face_and_the_corner_index() {
    let ice = alpha(Picture::Ice);
    for (x, y) in square(20, 74).chain(square(8, 26)) {
        assert!(ice(x, y) < 150, "{} at {x},{y}", ice(x, y));
    }
}

#[test]
fn ice_has_an_edge_that_shows_in_grey() {
    const IVORY: [u8; 4] = [0xFF, 0xFC, 0xF2, 0xFF];
    let ice = pixels(Picture::Ice, SIDE, SIDE);
    for (x, y) in [(50, 1), (50, 98), (1, 50), (98, 50)] {
        let pixel = ice[y * 100 + x];
        assert!(pixel[3] == 255 && contrast(pixel, IVORY) >= 3.0, "{pixel:?} at {x},{y}");
    }
}

#[test]
fn the_key_keeps_to_one_corner() {
    let key = alpha(Picture::KeyBadge);
    assert!(square(0, SIDE).all(|(x, y)| key(x, y) == 0 || x.min(y) > SIDE / 2));
    assert!(square(70, 90).all(|(x, y)| key(x, y) == 255));
}

#[test]
fn a_gate_is_as_solid_as_a_stone() {
    let solid = |pixels: Vec<[u8; 4]>| pixels.iter().filter(|pixel| pixel[3] == 255).count();
    assert!(solid(pixels(Picture::Gate, SIDE, SIDE)) >= solid(pixels(Picture::Stone, SIDE, SIDE)));
}
