//! Postcards grow with their stars, differ from each other, and can be shared.

use crate::pixels;
use lianliankan_art::{Picture, postcard_png};
use lianliankan_levels::journey::{LAST_LEVEL, chapter_of};

const IVORY: [u8; 4] = [0xFC, 0xF6, 0xE6, 0xFF];

fn card(chapter: u32, stars: u8) -> Vec<[u8; 4]> {
    pixels(Picture::Postcard { chapter, stars }, 150, 100)
}

fn differ(a: [u8; 4], b: [u8; 4]) -> bool {
    a.into_iter().zip(b).any(|(a, b)| a.abs_diff(b) > 16)
}

/// Of the picture within the border.
fn percent_changed(a: &[[u8; 4]], b: &[[u8; 4]]) -> usize {
    100 * a.iter().zip(b).filter(|(a, b)| differ(**a, **b)).count() / (142 * 92)
}

#[test]
fn each_star_shows_one_more_piece() {
    // At night no piece can be mistaken for the blank.
    let chapter = 24;
    let middles = (0..36).map(|piece| (11 + piece / 6 * 31 / 2) * 150 + 16 + piece % 6 * 95 / 4);
    let blank = card(chapter, 0);
    let mut before = Vec::new();
    for stars in 1..=36 {
        let card = card(chapter, stars);
        let shown: Vec<_> = middles.clone().filter(|&at| differ(card[at], blank[at])).collect();
        assert_eq!(shown.len(), usize::from(stars));
        assert!(before.iter().all(|piece| shown.contains(piece)));
        before = shown;
    }
    assert_eq!(card(chapter, u8::MAX), card(chapter, 36));
}

#[test]
fn the_subject_comes_late_and_the_stamp_last() {
    let (sail, stamp) = (62 * 150 + 106, 6 * 150 + 141);
    let colour = |stars, at: usize| card(4, stars)[at].map(i32::from);
    let is_red = |[red, green, ..]: [i32; 4]| red > 180 && green < 110;
    assert_eq!(
        [0, 12, 24, 36].map(|stars| is_red(colour(stars, sail))),
        [false, false, false, true]
    );
    let is_gold = |[red, green, blue, _]: [i32; 4]| red > 190 && green > 130 && green > blue + 50;
    assert_eq!([35, 36].map(|stars| is_gold(colour(stars, stamp))), [false, true]);
}

#[test]
fn a_card_is_opaque_with_an_ivory_border_and_round_corners() {
    let last = chapter_of(LAST_LEVEL) as u32;
    for chapter in (0..12).chain([last, u32::MAX]) {
        for stars in [0, 20, 36] {
            let card = card(chapter, stars);
            assert_eq!([card[0][3], card[card.len() - 1][3]], [0, 0]);
            assert_eq!([card[50 * 150 + 2], card[97 * 150 + 75]], [IVORY; 2]);
            let solid = card.chunks(150).skip(4).take(92).flatten().all(|pixel| pixel[3] >= 254);
            assert!(solid, "chapter {chapter} with {stars} stars");
        }
    }
}

#[test]
fn a_land_looks_different_on_each_visit() {
    for land in 0..12 {
        let visits: Vec<_> = (0..6).map(|round| card(land + 12 * round, 36)).collect();
        for (round, visit) in visits.iter().enumerate() {
            for earlier in &visits[..round] {
                let changed = percent_changed(visit, earlier);
                assert!(changed > 60, "land {land} in round {round}: {changed}%");
            }
        }
    }
}

#[test]
fn the_shared_picture_is_the_card_with_the_title_in_a_corner() {
    let file = std::io::Cursor::new(postcard_png(4, 20));
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    reader.finish().unwrap();
    assert_eq!((info.width, info.height, info.color_type), (1200, 800, png::ColorType::Rgb));
    let shared: Vec<_> = bytes.as_chunks().0.iter().map(|&[r, g, b]| [r, g, b, 255]).collect();
    let card = pixels(Picture::Postcard { chapter: 4, stars: 20 }, 1200, 800);
    assert_eq!(shared[0], IVORY);
    for row in 32..690 {
        let inside = row * 1200 + 32..row * 1200 + 1168;
        assert!(shared[inside.clone()] == card[inside], "row {row}");
    }
    let corner = shared.chunks(1200).skip(700).flat_map(|row| &row[..190]);
    assert!(corner.filter(|pixel| pixel[..3] == [0xC2, 0x36, 0x2B]).count() > 100);
}
