//! No two faces look alike, and each keeps to its tile.

use crate::pixels;
use crate::vision::{VISIONS, cielab, squared_difference};
use lianliankan_art::{FACES, Picture};

const SETS: [(&str, fn(u8) -> Picture); 4] = [
    ("pictures", Picture::Emoji),
    ("characters", Picture::Character),
    ("mahjong", |face| Picture::Mahjong { face, indexed: false }),
    ("mahjong with indices", |face| Picture::Mahjong { face, indexed: true }),
];
const SMALLEST: usize = 28;
/// The difference in CIELAB that two pixels need to count as unlike. About 2 can just be seen.
const UNLIKE: f32 = 15.0;
/// The share of unlike pixels that two faces need.
const DISTINCT: f32 = 0.19;

/// The share of the tile's top that differs, with the faces slid a pixel to where they agree best.
fn difference(a: &[[f32; 3]], b: &[[f32; 3]]) -> f32 {
    let top = || (2..SMALLEST - 4).flat_map(|y| (3..SMALLEST - 3).map(move |x| y * SMALLEST + x));
    let unlike = |slide: usize| {
        let slid = |index: usize| b[index + slide % 3 + slide / 3 * SMALLEST - SMALLEST - 1];
        top().filter(|&index| squared_difference(a[index], slid(index)) > UNLIKE * UNLIKE).count()
    };
    (0..9).map(unlike).min().unwrap() as f32 / top().count() as f32
}

#[test]
fn faces_differ_at_the_smallest_size_for_every_kind_of_vision() {
    let mut alike = Vec::new();
    for (set, tile) in SETS {
        let paint = |face| pixels(tile(face), SMALLEST as u32, SMALLEST as u32);
        let tiles: Vec<_> = (0..FACES).map(paint).collect();
        for (name, vision) in VISIONS {
            let seen: Vec<Vec<_>> = tiles
                .iter()
                .map(|tile| tile.iter().map(|&p| cielab(p, vision)).collect())
                .collect();
            let mut pairs: Vec<_> = (0..seen.len())
                .flat_map(|b| (0..b).map(move |a| (a, b)))
                .map(|(a, b)| (difference(&seen[a], &seen[b]), a, b))
                .collect();
            pairs.sort_by(|p, q| p.0.total_cmp(&q.0));
            println!(
                "{set}, {name}: closest {:.2?}, median {:.2}",
                &pairs[..3],
                pairs[pairs.len() / 2].0
            );
            alike.extend(pairs.into_iter().filter(|p| p.0 < DISTINCT).map(|p| (set, name, p)));
        }
    }
    assert!(alike.is_empty(), "{alike:.2?}");
}

#[test]
fn no_face_reaches_the_edge_of_its_tile() {
    for (width, height) in [(28, 28), (28, 33), (100, 100), (150, 180)] {
        // The same slab lies under every face, so any difference near the edge is a face's.
        let plainest = pixels(Picture::Character(4), width, height);
        let (margin, side) = (width / 28, width / 11);
        for face in SETS.into_iter().flat_map(|(_, tile)| (0..FACES).map(tile)) {
            let tile = pixels(face, width, height);
            for (index, (pixel, plain)) in (0..).zip(tile.iter().zip(&plainest)) {
                let (x, y) = (index % width, index / width);
                let on_top =
                    (margin..width - margin).contains(&x) && (margin..height - side).contains(&y);
                let same = pixel == plain || (on_top && plain[3] == 255);
                assert!(same, "{face:?} at {x},{y} of {width}x{height}");
            }
        }
    }
}

#[test]
fn a_tile_fills_its_bitmap_but_for_the_corners() {
    for picture in [Picture::Emoji(0), Picture::TileBack, Picture::Socket] {
        let tile = pixels(picture, 100, 120);
        let alpha = |(x, y): (usize, usize)| tile[y * 100 + x][3];
        assert_eq!([(50, 0), (50, 119), (0, 60), (99, 60)].map(alpha), [255; 4], "{picture:?}");
        assert_eq!([(0, 0), (99, 0), (0, 119), (99, 119)].map(alpha), [0; 4], "{picture:?}");
    }
}
