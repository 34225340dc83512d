//! The two ways to share a window between the board and its bars.

use bevy::prelude::*;

use super::Layout;
use crate::ui::Viewport;

/// These are in interface units.
const TOP_BAR: f32 = 58.0;
pub(super) const BOTTOM_BAR: f32 = 66.0;
pub(super) const BAR_MARGIN: f32 = 12.0;
pub(crate) const HINT_SIDE: f32 = 62.0;
/// The room above and below the top bar's buttons.
const BAR_SLACK: f32 = 5.0;
/// There is always room for a notice of one line above the tiles.
const NOTICE: f32 = 22.0;
pub(super) const WIDEST_BAR: f32 = 560.0;
/// A bar beside the board has room for two buttons abreast, and this much from top to bottom.
const SIDE_BAR: [f32; 2] = [100.0, 160.0];
const SHORTEST_SIDE_BAR: f32 = 260.0;
const WIDEST_CELL: f32 = 84.0;
/// The room, in cells, that the line needs to go round the outside.
pub(super) const RING: f32 = 1.0 / 3.0;
const TALLEST_CELL: f32 = 1.16;

/// A cell and its tile, given the most that a cell may measure each way.
pub(super) fn cell(most: Vec2, Viewport { unit, density, .. }: Viewport) -> (Vec2, Vec2) {
    let width = most.min_element().min(WIDEST_CELL * unit).floor().max(2.0);
    let pitch = Vec2::new(width, most.y.min(width * TALLEST_CELL).floor().max(width));
    // Small tiles need every pixel, and large ones look better apart.
    let gap = (width * 0.03 + (width - 44.0 * density).max(0.0) * 0.1).floor().max(1.0);
    (pitch, pitch - gap)
}

impl Layout {
    /// The bars above and below the board.
    pub fn new(viewport: &Viewport, cells: UVec2, left_handed: bool) -> Self {
        let Viewport { safe, unit, .. } = *viewport;
        let half_bar = (safe.width().min(WIDEST_BAR * unit) / 2.0 - BAR_MARGIN * unit).max(0.0);
        let (left, right) = (safe.center().x - half_bar, safe.center().x + half_bar);
        let span = cells.as_vec2() + 2.0 * RING;
        let room = Vec2::new(safe.width(), safe.height() - (TOP_BAR + BOTTOM_BAR) * unit);
        // A tall board finds the notice's room in the bar's slack, and in the outer part of the ring.
        let below_notice = room.y - (NOTICE - 2.0 * BAR_SLACK + 1.0) * unit;
        let tallest = (room.y / span.y).min(below_notice / (cells.y as f32 + 0.75 * RING));
        let (pitch, tile) = cell(Vec2::new(room.x / span.x, tallest), *viewport);

        // On a tall screen the bars move in a little, away from its rounded corners.
        let ease_in = ((room.y - pitch.y * span.y) / 8.0).clamp(0.0, 14.0 * unit).floor();
        let (top, bottom) = (safe.min.y + ease_in, safe.max.y - ease_in);
        let bottom_bar = Rect::new(left, bottom - BOTTOM_BAR * unit, right, bottom);
        let middle = Vec2::new(safe.center().x, (top + TOP_BAR * unit).midpoint(bottom_bar.min.y));
        let size = pitch * cells.as_vec2();
        let mut corner = (middle - size / 2.0).round();
        let above_tiles = (TOP_BAR - BAR_SLACK + NOTICE) * unit;
        let top = top.min(corner.y - above_tiles).max(safe.min.y - (BAR_SLACK - 1.0) * unit);
        corner.y = corner.y.max((top + above_tiles).floor());
        let reach = HINT_SIDE / 2.0 * unit;
        let hint_x = if left_handed { left + reach } else { right - reach };
        Self {
            grid: Rect { min: corner, max: corner + size },
            pitch,
            tile,
            top_bar: Rect::new(left, top, right, top + TOP_BAR * unit),
            bottom_bar,
            hint: Vec2::new(hint_x, bottom_bar.min.y + reach).round(),
            notice: Rect::new(left, top + (TOP_BAR - BAR_SLACK) * unit, right, corner.y),
            cells,
            is_turned: false,
            is_upside_down: false,
            area: safe,
        }
    }

    /// The bars at the board's sides, with the hint's under the player's thumb.
    pub(super) fn beside(viewport: &Viewport, cells: UVec2, left_handed: bool) -> Option<Self> {
        let Viewport { safe, unit, .. } = *viewport;
        let (margin, [narrowest, widest]) = (BAR_MARGIN * unit, SIDE_BAR.map(|it| it * unit));
        let room = safe.size() - Vec2::new(2.0 * (narrowest + margin), (NOTICE + 1.0) * unit);
        if viewport.room().y < SHORTEST_SIDE_BAR || room.x < safe.width() / 2.0 {
            return None;
        }
        // The notice lies over the ring.
        let span = cells.as_vec2() + Vec2::new(2.0 * RING, RING);
        let (pitch, tile) = cell(room / span, *viewport);
        let size = pitch * cells.as_vec2();
        let mut corner = (safe.center() - size / 2.0).round();
        corner.y = corner.y.max((safe.min.y + NOTICE * unit).ceil());

        let width = ((safe.width() - pitch.x * span.x) / 2.0 - margin).clamp(narrowest, widest);
        let Rect { min, max } = safe.inflate(-margin);
        let left = Rect::new(min.x, min.y, min.x + width, max.y);
        let right = Rect::new(max.x - width, min.y, max.x, max.y);
        let (top_bar, bottom_bar) = if left_handed { (right, left) } else { (left, right) };
        let reach = HINT_SIDE / 2.0 * unit;
        Some(Self {
            grid: Rect { min: corner, max: corner + size },
            pitch,
            tile,
            top_bar,
            bottom_bar,
            hint: Vec2::new(bottom_bar.center().x, bottom_bar.max.y - reach).round(),
            notice: Rect::new(left.max.x, safe.min.y, right.min.x, corner.y),
            cells,
            is_turned: false,
            is_upside_down: false,
            area: safe,
        })
    }
}
