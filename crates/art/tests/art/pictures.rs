//! What the game relies on when it places and tints pictures.

use crate::pixels;
use lianliankan_art::{FACES, Icon, Picture, SCENES};
use lianliankan_rules::Shift;
use std::cell::RefCell;
use std::collections::HashSet;

fn white() -> Vec<Picture> {
    use Picture::{Beam, BeamCorner, BeamEnd, Dot, Halo, Petal, Shard, Socket, Spark};
    let mut all = vec![Halo, Socket, Beam, BeamCorner, BeamEnd, Spark, Petal, Dot, Shard];
    all.extend([1, 145].map(Picture::LevelShape));
    all.push(Picture::Vignette);
    all.extend(Icon::ALL.map(Picture::Icon));
    all.extend(Shift::ALL.map(Picture::Shift));
    all
}

fn coloured() -> Vec<Picture> {
    use Picture::{Character, Emoji, Gate, Ice, KeyBadge, Pointer, Stone, TileBack, Title};
    let mut all = vec![TileBack, Stone, Ice, Gate, KeyBadge, Pointer, Title];
    all.extend((0..FACES).flat_map(|face| [Emoji(face), Character(face)]));
    all.extend((0..SCENES).map(|scene| Picture::Backdrop { scene, dark: true }));
    all.extend([0, 12, 36].map(|stars| Picture::Postcard { chapter: 6, stars }));
    let mahjong = |indexed| (0..FACES).map(move |face| Picture::Mahjong { face, indexed });
    // The first four have an index, and so differ.
    all.extend(mahjong(false).chain(mahjong(true).take(4)));
    all
}

fn alphas(picture: Picture, side: u32) -> Vec<u8> {
    pixels(picture, side, side).iter().map(|pixel| pixel[3]).collect()
}

#[test]
fn every_picture_paints_at_odd_sizes() {
    for picture in [white(), coloured()].concat() {
        for (width, height) in [(0, 0), (0, 5), (1, 1), (2, 3), (1, 300), (300, 1), (9000, 2)] {
            assert_eq!(picture.paint(width, height).len() as u32, width * height * 4);
        }
    }
}

thread_local!(static LOGGED: RefCell<Vec<String>> = RefCell::default());

struct Logger;

impl log::Log for Logger {
    fn enabled(&self, _: &log::Metadata) -> bool {
        true
    }

    fn log(&self, record: &log::Record) {
        LOGGED.with_borrow_mut(|logged| logged.push(record.args().to_string()));
    }

    fn flush(&self) {}
}

#[test]
fn tiny_pictures_paint_with_no_warning() {
    log::set_logger(&Logger).unwrap();
    log::set_max_level(log::LevelFilter::Warn);
    log::warn!("heard");
    assert_eq!(LOGGED.take(), ["heard"]);
    let squares = (1..=12).chain([16, 24, 48]).map(|side| (side, side));
    let slivers = (1..=4).flat_map(|side| [(side, side + 1), (side, 40), (40, side)]);
    let mut warnings = Vec::new();
    for (width, height) in squares.chain(slivers) {
        for picture in [white(), coloured()].concat() {
            picture.paint(width, height);
            let first = LOGGED.take().into_iter().next();
            warnings.extend(first.map(|text| format!("{picture:?} {width}x{height}: {text}")));
        }
    }
    assert!(warnings.is_empty(), "{warnings:#?}");
}

#[test]
fn every_picture_can_be_sent_as_a_message() {
    let all = [white(), coloured()].concat();
    let text = serde_json::to_string(&all).unwrap();
    assert_eq!(serde_json::from_str::<Vec<Picture>>(&text).unwrap(), all);
}

#[test]
fn every_picture_shows_something_of_its_own() {
    let mut seen = HashSet::new();
    for picture in [white(), coloured()].concat() {
        let pixels = pixels(picture, 48, 48);
        assert!(pixels.iter().filter(|pixel| pixel[3] > 200).count() > 80, "{picture:?} is blank");
        assert!(seen.insert(pixels), "{picture:?} repeats another picture");
    }
}

#[test]
fn numbers_past_the_last_face_start_again() {
    for tile in [Picture::Emoji, Picture::Character] {
        assert_eq!(tile(FACES).paint(30, 30), tile(0).paint(30, 30));
    }
}

#[test]
fn pictures_for_tinting_are_white_even_where_transparent() {
    for picture in white() {
        assert!(pixels(picture, 40, 40).iter().all(|pixel| pixel[..3] == [255; 3]), "{picture:?}");
    }
}

#[test]
fn transparent_pixels_take_the_colour_of_a_neighbour() {
    for picture in coloured() {
        let pixels = pixels(picture, 64, 64);
        for (index, pixel) in pixels.iter().enumerate().filter(|(_, pixel)| pixel[3] == 0) {
            let near = |centre: usize| centre.saturating_sub(1)..64.min(centre + 2);
            let neighbours =
                near(index / 64).flat_map(|y| near(index % 64).map(move |x| y * 64 + x));
            let visible: Vec<_> = neighbours.map(|at| pixels[at]).filter(|n| n[3] > 0).collect();
            let matches = visible.is_empty() || visible.iter().any(|n| n[..3] == pixel[..3]);
            assert!(matches, "{picture:?} at {index}");
        }
    }
}

#[test]
fn the_pieces_of_the_line_join() {
    let [beam, corner, end] =
        [Picture::Beam, Picture::BeamCorner, Picture::BeamEnd].map(|p| alphas(p, 100));
    let section: Vec<u8> = beam.iter().copied().step_by(100).collect();
    assert_eq!(section.iter().filter(|&&alpha| alpha == 255).count(), 28);
    assert_eq!([section[0], section[99]], [0, 0]);
    for (along, &alpha) in section.iter().enumerate() {
        assert_eq!(beam[along * 100..][..100], [alpha; 100]);
        for joint in [corner[along * 100], corner[9900 + along], end[along * 100 + 50]] {
            assert!(joint.abs_diff(alpha) <= 2, "{joint} meets {alpha} at {along}");
        }
    }
}

#[test]
fn the_halo_hugs_its_tile_and_fades_out() {
    let row = &alphas(Picture::Halo, 160)[80 * 160..][..160];
    assert_eq!([row[0], row[19], row[20], row[80], row[140], row[159]], [0, 255, 255, 0, 255, 0]);
}

#[test]
fn the_vignette_is_clear_in_the_middle_and_grows_smoothly_to_the_edges() {
    let alphas = alphas(Picture::Vignette, 128);
    assert!(alphas.chunks(128).skip(32).take(64).all(|row| row[32..96] == [0; 64]));
    for row in alphas.chunks(128) {
        assert!(row[0] > 200 && row.iter().eq(row.iter().rev()));
        assert!(row[64..].is_sorted_by(|a, b| a <= b && b - a < 24));
    }
}

#[test]
fn the_pointer_has_its_fingertip_where_promised() {
    let alphas = alphas(Picture::Pointer, 200);
    let top = alphas.iter().position(|&alpha| alpha > 127).unwrap() / 200;
    let tip: Vec<usize> = (0..200).filter(|x| alphas[top * 200 + x] > 127).collect();
    let across = tip[tip.len() / 2];
    assert!(across.abs_diff(70) <= 2 && top.abs_diff(10) <= 1, "the tip is at {across},{top}");
}
