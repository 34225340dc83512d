//! How a duel's two boards share a window.

use bevy::prelude::*;
use lianliankan_duel::SIZES;

use super::arrangement::{BAR_MARGIN, BOTTOM_BAR, HINT_SIDE, RING, WIDEST_BAR, cell};
use super::layout::WORTH_TURNING;
use super::{Layout, Layouts};
use crate::ui::Viewport;

/// In points.
const SMALLEST_TILE: f32 = 32.0;
/// Larger boards than a phone's are only for screens on which their tiles are this large.
const ROOMY_TILE: f32 = 46.0;
const PHONE_TILES: u8 = 48;
/// The rival's share of a tall window, and of a wide one.
const RIVAL_SHARE: Vec2 = Vec2::new(0.3, 0.2);

impl Layouts {
    /// Face to face in a tall window, and side by side in a wide one.
    pub(super) fn of_two_players(viewport: &Viewport, cells: UVec2, lies_flat: bool) -> Self {
        let [second, first] = split(viewport.safe, Vec2::splat(0.5));
        let is_tall = viewport.safe.height() >= viewport.safe.width();
        let place = |area, is_across| Layout::in_area(viewport, area, cells, is_across, false);
        Self(match is_tall {
            true => [place(first, false), place(second, lies_flat)],
            false => [place(second, false), place(first, false)],
        })
    }

    /// The rival's board is small, at one end of its strip, and its bar has the rest.
    pub(super) fn against_rival(viewport: &Viewport, cells: UVec2, left_handed: bool) -> Self {
        let [strip, area] = split(viewport.safe, RIVAL_SHARE);
        let [upright, turned] =
            [cells, cells.yx()].map(|it| Layout::in_area(viewport, area, it, false, left_handed));
        let is_turned = turned.pitch.x >= upright.pitch.x * WORTH_TURNING;
        let own = if is_turned { Layout { is_turned, ..turned } } else { upright };

        let mut strip = strip.inflate(-BAR_MARGIN / 2.0 * viewport.unit);
        if strip.width() > strip.height() {
            (strip.min.x, strip.max.x) = (own.bottom_bar.min.x, own.bottom_bar.max.x);
        }
        let [bar, room] = split(strip, Vec2::new(0.64, 0.45));
        let (pitch, tile) = cell(room.size() / own.cells.as_vec2(), *viewport);
        let grid = centred(room, pitch * own.cells.as_vec2());
        Self([
            own,
            Layout {
                grid,
                pitch,
                tile,
                bottom_bar: bar,
                hint: bar.center().round(),
                area: strip,
                ..own
            },
        ])
    }

    /// The largest board for two whose tiles are large enough, whichever way the screen is held.
    pub(crate) fn size_for_two(viewport: &Viewport) -> (u8, u8) {
        let safe = Rect::from_corners(viewport.safe.min.yx(), viewport.safe.max.yx());
        let turned = Viewport { size: viewport.size.yx(), safe, ..*viewport };
        let fits = |&(width, height): &(u8, u8)| {
            let least = if width * height > PHONE_TILES { ROOMY_TILE } else { SMALLEST_TILE };
            let cells = UVec2::new(width.into(), height.into());
            let tile =
                |it: &Viewport| Self::of_two_players(it, cells, false).0[0].tile.x / it.density;
            tile(viewport).min(tile(&turned)) >= least
        };
        SIZES.iter().copied().find(fits).unwrap_or(SIZES[SIZES.len() - 1])
    }
}

impl Layout {
    /// A board, with its bar on its player's side.
    fn in_area(
        viewport: &Viewport,
        area: Rect,
        cells: UVec2,
        is_upside_down: bool,
        left_handed: bool,
    ) -> Self {
        let (unit, mut room) = (viewport.unit, area);
        let half_bar = (area.width().min(WIDEST_BAR * unit) / 2.0 - BAR_MARGIN * unit).max(0.0);
        let (left, right) = (area.center().x - half_bar, area.center().x + half_bar);
        let bottom_bar = if is_upside_down {
            room.min.y += BOTTOM_BAR * unit;
            Rect::new(left, area.min.y, right, room.min.y)
        } else {
            room.max.y -= BOTTOM_BAR * unit;
            Rect::new(left, room.max.y, right, area.max.y)
        };
        // The line may pass over the bar's edge, and over the other board's ring.
        let (pitch, tile) =
            cell(room.size() / (cells.as_vec2() + Vec2::new(2.0 * RING, RING)), *viewport);
        let reach = HINT_SIDE / 2.0 * unit;
        let hint_x = if left_handed != is_upside_down { left + reach } else { right - reach };
        Self {
            grid: centred(room, pitch * cells.as_vec2()),
            pitch,
            tile,
            top_bar: Rect::EMPTY,
            bottom_bar,
            hint: Vec2::new(hint_x, bottom_bar.center().y).round(),
            notice: Rect::EMPTY,
            cells,
            is_turned: false,
            is_upside_down,
            area,
        }
    }
}

/// Across its longer side, with this share of the width or the height to the top or left part.
fn split(area: Rect, share: Vec2) -> [Rect; 2] {
    let (mut first, mut second, at) = (area, area, (area.min + area.size() * share).round());
    match area.height() >= area.width() {
        true => (first.max.y, second.min.y) = (at.y, at.y),
        false => (first.max.x, second.min.x) = (at.x, at.x),
    }
    [first, second]
}

fn centred(room: Rect, size: Vec2) -> Rect {
    let corner = (room.center() - size / 2.0).round();
    Rect { min: corner, max: corner + size }
}
