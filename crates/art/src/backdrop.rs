//! The landscapes. One drawing serves both themes, with each colour given as `light-dark(a,b)`.

use crate::canvas::Canvas;
use crate::sheet::BACKDROPS;

pub fn paint(canvas: Canvas, scene: u8, dark: bool) -> Vec<u8> {
    let (width, height) = canvas.size();
    let cover = |w: f32, h: f32| {
        // A spare pixel on each side keeps the drawing's soft edges out of the bitmap.
        let scale = ((width + 2.0) / w).max((height + 2.0) / h);
        [(width - w * scale) / 2.0, height + 1.0 - h * scale, w * scale, h * scale]
    };
    canvas.draw(&in_theme(BACKDROPS.nth(scene), dark), cover).opaque()
}

/// resvg does not know CSS's `light-dark`.
fn in_theme(svg: &str, dark: bool) -> String {
    let mut parts = svg.split("light-dark(");
    let mut themed = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (colours, rest) = part.split_once(')').expect("baked colours are closed");
        themed.extend(colours.split(',').nth(dark.into()));
        themed.push_str(rest);
    }
    themed
}
