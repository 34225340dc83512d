//! White shapes worked out from each pixel's distance to them, which is quicker than a blur.

use crate::tile::CORNER;

/// Half of the link line's core, as a share of the bitmap.
const CORE: f32 = 0.14;
/// The share of a halo's bitmap that its tile takes.
const HALO_TILE: f32 = 0.75;

/// `distance` is from the middle of the line, in a bitmap one unit wide and high.
pub fn beam(width: u32, height: u32, distance: impl Fn(f32, f32) -> f32) -> Vec<u8> {
    let (w, h) = (width as f32, height as f32);
    white(width, height, |x, y| glow((distance(x / w, y / h) - CORE) * h, (0.5 - CORE) * h, 0.55))
}

pub fn halo(width: u32, height: u32) -> Vec<u8> {
    let (w, h) = (width as f32, height as f32);
    let margin = w.min(h) * (1.0 - HALO_TILE) / 2.0;
    let ring = margin * 0.36;
    white(width, height, |x, y| {
        let outside = beyond_tile(x - w / 2.0, y - h / 2.0, w * HALO_TILE, h * HALO_TILE);
        // The ring reaches under the tile, so that no gap shows between them.
        glow(outside - ring, margin - ring, 0.6).min(covered(-outside - ring))
    })
}

pub fn socket(width: u32, height: u32) -> Vec<u8> {
    let (w, h) = (width as f32, height as f32);
    white(width, height, |x, y| covered(beyond_tile(x - w / 2.0, y - h / 2.0, w, h)))
}

pub fn vignette(width: u32, height: u32) -> Vec<u8> {
    // How much light an edge lets by, from 1 in the middle half to a little at the edge itself.
    let clear = |at: f32, length: u32| {
        let depth = ((at / length as f32 - 0.5).abs() * 4.0 - 1.0).max(0.0);
        1.0 - 0.95 * depth * depth * depth
    };
    white(width, height, |x, y| 1.0 - clear(x, width) * clear(y, height))
}

/// How far a point is outside a tile centred on the origin; negative inside.
fn beyond_tile(x: f32, y: f32, width: f32, height: f32) -> f32 {
    beyond_box(x, y, width, height, width.min(height) * CORNER)
}

pub fn beyond_box(x: f32, y: f32, width: f32, height: f32, radius: f32) -> f32 {
    let (x, y) = (x.abs() - width / 2.0 + radius, y.abs() - height / 2.0 + radius);
    x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - radius
}

/// How much of a pixel a shape covers when the pixel's centre is `outside` its edge.
pub fn covered(outside: f32) -> f32 {
    (0.5 - outside).clamp(0.0, 1.0)
}

/// A solid shape, and round it light that starts at `strength` and is gone within `reach`.
fn glow(outside: f32, reach: f32, strength: f32) -> f32 {
    let left = (1.0 - (outside + 0.5) / reach).clamp(0.0, 1.0);
    let light = strength * left * left * (0.4 + 0.6 * left);
    light + (1.0 - light) * covered(outside)
}

pub fn white(width: u32, height: u32, alpha: impl Fn(f32, f32) -> f32) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(width as usize * height as usize * 4);
    for y in 0..height {
        for x in 0..width {
            let alpha = alpha(x as f32 + 0.5, y as f32 + 0.5);
            bytes.extend([255, 255, 255, (alpha * 255.0).round() as u8]);
        }
    }
    bytes
}
