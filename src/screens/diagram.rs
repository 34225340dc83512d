//! The rule in a picture: a small board whose two equal tiles a line joins.

use bevy::prelude::*;
use lianliankan_art::Picture;

use super::View;
use crate::ui::{Appear, Widget};

const LINE: f32 = 4.0;
/// The line is drawn in this many pieces a cell, one after the other.
const PIECES: f32 = 4.0;

/// A board three wide and two high, and the cells at which the line of its two `A`s ends and turns.
#[derive(Clone, Copy)]
pub(super) struct Diagram(&'static str, &'static [(i8, i8)]);

impl Diagram {
    pub(super) const STRAIGHT: Self = Self("BCD/A.A", &[(0, 1), (2, 1)]);
    pub(super) const ONE_TURN: Self = Self("A../BCA", &[(0, 0), (2, 0), (2, 1)]);
    pub(super) const TWO_TURNS: Self = Self("A.B/C.A", &[(0, 0), (1, 0), (1, 1), (2, 1)]);
    pub(super) const OUTSIDE: Self = Self("BCD/AEA", &[(0, 1), (0, 2), (2, 2), (2, 1)]);

    pub(super) fn still(self, view: &View, side: f32) -> Widget {
        self.draw(view, side, self.line(view, side, None), |_, tile| tile)
    }

    /// A hand taps each end, and the line runs between them. Then it rests.
    pub(super) fn moving(self, view: &View, side: f32) -> Widget {
        let hand = |(end, wait): (Option<&(i8, i8)>, f32)| {
            let tip = centre(*end?, side) - Vec2::new(0.35, 0.05) * side;
            Some(
                view.ui
                    .icon(Picture::Pointer, side, Color::WHITE)
                    .at(px(tip.x), px(tip.y))
                    .appear(Appear::passing(wait, 0.7)),
            )
        };
        let hands = [(self.1.first(), 0.5), (self.1.last(), 1.2)].map(hand);
        self.draw(view, side, self.line(view, side, Some(1.5)), |_, tile| tile)
            .with_all(hands.into_iter().flatten())
    }

    /// `end` makes the first and the second `A`. The line is seen once both are picked.
    pub(super) fn to_try(
        self,
        view: &View,
        side: f32,
        is_joined: bool,
        end: impl Fn(usize, Widget) -> Widget,
    ) -> Widget {
        self.draw(view, side, if is_joined { self.line(view, side, None) } else { Vec::new() }, end)
    }

    fn line(self, view: &View, side: f32, start: Option<f32>) -> Vec<Widget> {
        let pieces = self.1.windows(2).flat_map(|ends| {
            let (from, to) = (centre(ends[0], side), centre(ends[1], side));
            let count =
                if start.is_some() { (from.distance(to) / side * PIECES).round() } else { 1.0 };
            let at = move |step: usize| from.lerp(to, step as f32 / count);
            (0..count as usize)
                .map(move |step| Rect::from_corners(at(step), at(step + 1)).inflate(LINE / 2.0))
        });
        let piece = |(index, area): (usize, Rect)| {
            let piece = Widget::default()
                .size(area.width(), area.height())
                .fill(view.ui.palette.link, LINE / 2.0);
            let piece = piece.at(px(area.min.x), px(area.min.y));
            match start {
                Some(start) => piece.appear(Appear::pop(start + 0.05 * index as f32, 1.0)),
                None => piece,
            }
        };
        pieces.enumerate().map(piece).collect()
    }

    fn draw(
        self,
        view: &View,
        side: f32,
        line: Vec<Widget>,
        end: impl Fn(usize, Widget) -> Widget,
    ) -> Widget {
        let (ui, cell) = (view.ui, Vec2::new(side, side * 1.1));
        let cells = self
            .0
            .split('/')
            .zip(0..)
            .flat_map(|(row, y)| row.bytes().zip(0..).map(move |(face, x)| (face, (x, y))));
        let tiles = cells.filter(|(face, _)| *face != b'.').map(|(face, place)| {
            let tile = ui.picture(ui.tile(face - b'A'), (cell - 2.0).round(), Color::WHITE);
            let tile = if face == b'A' {
                end(usize::from(Some(&place) != self.1.first()), tile)
            } else {
                tile
            };
            let corner = centre(place, side) - cell / 2.0 + 1.0;
            tile.at(px(corner.x), px(corner.y))
        });
        Widget::default().size(3.0 * cell.x, 2.0 * cell.y).with_all(line).with_all(tiles)
    }
}

/// A line round the outside keeps close to the tiles.
fn centre((x, y): (i8, i8), side: f32) -> Vec2 {
    (Vec2::new(x.into(), f32::from(y).min(1.7)) + 0.5) * Vec2::new(side, side * 1.1)
}
