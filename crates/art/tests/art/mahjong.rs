//! The mahjong set is whole, and its index is where it is needed.

use crate::pixels;
use lianliankan_art::{FACES, Mahjong, Picture};
use std::collections::HashSet;

#[test]
fn the_set_has_every_suit_and_honour_once_and_six_flowers() {
    let faces: HashSet<_> = (0..FACES).map(Mahjong::of).collect();
    for suit in [Mahjong::Dots, Mahjong::Bamboo, Mahjong::Characters] {
        assert!((1..=9).all(|count| faces.contains(&suit(count))), "{:?}", suit(0));
    }
    let count = |kind: fn(&&Mahjong) -> bool| faces.iter().filter(kind).count();
    assert_eq!(count(|face| matches!(face, Mahjong::Wind(_))), 4);
    assert_eq!(count(|face| matches!(face, Mahjong::Dragon(_))), 3);
    assert_eq!(count(|face| matches!(face, Mahjong::Flower(_))), 6);
    assert_eq!(Mahjong::of(FACES), Mahjong::of(0));
}

#[test]
fn every_face_but_a_flower_can_have_an_index() {
    for face in 0..FACES {
        let [plain, indexed] =
            [false, true].map(|indexed| pixels(Picture::Mahjong { face, indexed }, 64, 64));
        let is_flower = matches!(Mahjong::of(face), Mahjong::Flower(_));
        assert_eq!(plain == indexed, is_flower, "{:?}", Mahjong::of(face));
    }
}
