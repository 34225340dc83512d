//! A tile: a slab seen a little from the front, with a square face on it.

use crate::canvas::Canvas;

/// The radius of a tile's corners, as a share of its shorter side.
pub const CORNER: f32 = 0.17;
const DEPTH: f32 = 0.075;
const RIM: f32 = 0.012;
/// The side of the face, as a share of the shorter side of the slab's top.
const FACE: f32 = 0.87;

pub struct Material {
    foot: &'static str,
    side: &'static str,
    bevel: &'static str,
    top: [&'static str; 2],
}

pub const IVORY: Material =
    Material { foot: "#A98B5C", side: "#D6BE92", bevel: "#FFFFFC", top: ["#FFFCF2", "#F8EFD9"] };

pub const JADE: Material =
    Material { foot: "#A98B5C", side: "#E4D3AE", bevel: "#7CC7A6", top: ["#46A383", "#2C8068"] };

pub fn paint(canvas: Canvas, material: Material, face: &str) -> Vec<u8> {
    paint_parts(canvas, material, &[(face, [0.0, 0.0, 1.0])])
}

/// Each part has its left, top and side, as shares of the face's square.
pub fn paint_parts(canvas: Canvas, material: Material, parts: &[(&str, [f32; 3])]) -> Vec<u8> {
    let (width, height) = canvas.size();
    let unit = width.min(height);
    // Whole pixels keep the straight edges crisp.
    let (depth, rim) = ((unit * DEPTH).round(), (unit * RIM).round().max(1.0));
    let slab = |inset: f32, bottom: f32, fill: &str| {
        let (wide, high) = (width - 2.0 * inset, height - inset - bottom);
        // A tile of a few pixels has no room for its inner slabs.
        if wide <= 0.0 || high <= 0.0 {
            return String::new();
        }
        format!(
            r#"<rect x="{inset}" y="{inset}" width="{wide}" height="{high}" rx="{}" fill="{fill}"/>"#,
            (unit * CORNER - inset).max(0.0),
        )
    };
    let Material { foot, side, bevel, top: [light, shade] } = material;
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}"><linearGradient id="top" x2="0" y2="1"><stop stop-color="{light}"/><stop offset="1" stop-color="{shade}"/></linearGradient>{}{}{}{}</svg>"#,
        slab(0.0, 0.0, foot),
        slab(rim * 0.75, (depth / 3.0).round(), side),
        slab(rim * 0.75, depth, bevel),
        slab(rim * 2.0, depth + rim, "url(#top)"),
    );
    let top = height - depth;
    let side = width.min(top) * FACE;
    let (left, top) = ((width - side) / 2.0, (top + rim - side) / 2.0);
    let draw = |canvas: Canvas, &(part, [x, y, share]): &(&str, [f32; 3])| {
        canvas.draw(part, |_, _| [left + x * side, top + y * side, share * side, share * side])
    };
    parts.iter().fold(canvas.stretch(&svg), draw).in_colour()
}
