//! Paints every picture and measures it.

mod backdrops;
mod faces;
mod level_shapes;
mod mahjong;
mod obstacles;
mod pictures;
mod postcards;
mod text;
mod vision;

use lianliankan_art::Picture;

fn pixels(picture: Picture, width: u32, height: u32) -> Vec<[u8; 4]> {
    let bytes = picture.paint(width, height);
    assert_eq!(bytes.len(), (width * height * 4) as usize, "{picture:?} at {width}x{height}");
    bytes.as_chunks().0.to_vec()
}
