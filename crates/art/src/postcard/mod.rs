//! A chapter's postcard: its scenery in an ivory border, as a jigsaw with a piece for each star.

mod ink;
mod jigsaw;
mod palette;
mod scenery;
mod visit;

use crate::canvas::Canvas;
use crate::sheet::{DRAWINGS, POSTCARDS};
use crate::{Picture, png};
use jigsaw::PIECES;
use visit::Visit;

/// The card, in the units of its drawings.
const WIDTH: i32 = 600;
const HEIGHT: i32 = 400;
const BORDER: i32 = 15;

/// The path in a drawing of seams that stands for the pieces' outlines.
const OUTLINES: &str = "M0 0h1";

/// What black and white become where a piece is missing.
const BLANK: [[u8; 3]; 2] = [[0x94, 0x88, 0x64], [0xF8, 0xEE, 0xD6]];

/// [`Picture::Postcard`] as an opaque PNG of 1200x800, with the title mark in a corner.
pub fn postcard_png(chapter: u32, stars: u8) -> Vec<u8> {
    let (width, height) = (1200, 800);
    let paper = Canvas::new(width, height).expect("the size is not zero");
    let card = draw(paper.stretch(POSTCARDS.named("paper")), chapter, stars)
        .stretch(POSTCARDS.named("title-corner"))
        .draw(DRAWINGS.of(Picture::Title), |_, _| [18.0, 718.0, 136.0, 68.0]);
    png::encode(&card.opaque(), width, height)
}

pub fn paint(canvas: Canvas, chapter: u32, stars: u8) -> Vec<u8> {
    draw(canvas, chapter, stars).stretch(POSTCARDS.named("edge")).in_colour()
}

fn draw(mut canvas: Canvas, chapter: u32, stars: u8) -> Canvas {
    let visit = Visit::of(chapter);
    let pieces = jigsaw::cut(visit.subject(), chapter);
    let (won, missing) = pieces.split_at(PIECES.min(stars.into()));
    let (won, missing) = (won.concat(), missing.concat());
    let whole = format!("M{BORDER} {BORDER}H{}V{}H{BORDER}Z", WIDTH - BORDER, HEIGHT - BORDER);
    let card = POSTCARDS.named("card");
    if missing.is_empty() {
        let scenery = scenery::draw(&visit, true, &whole);
        return canvas.stretch(&scenery).stretch(card).stretch(POSTCARDS.named("stamp"));
    }
    // The land shows faintly on the blank, to say what is to come. Its subject stays a surprise.
    let sketch = canvas.blank().stretch(&scenery::draw(&visit.by_day(), false, &whole));
    canvas = canvas.under(&sketch.in_duotone(BLANK));
    let seams = |name, pieces: &str| POSTCARDS.named(name).replace(OUTLINES, pieces);
    canvas = canvas.stretch(&seams("missing", &missing));
    if !won.is_empty() {
        canvas = canvas
            .stretch(&seams("shadow", &won))
            .stretch(&scenery::draw(&visit, true, &won))
            .stretch(&seams("won", &won));
    }
    canvas.stretch(card)
}
