//! Where the board and its bars go, in whole physical pixels.

use bevy::prelude::*;
use lianliankan_rules::Cell;

use crate::Phase;
use crate::table::{Happening, Heard, Table, trace};
use crate::theme::Viewport;

pub fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(&default(), UVec2::ONE, false))
        .add_systems(Update, lay_out.in_set(Phase::Arrange));
}

/// These are in interface units.
pub const TOP_BAR: f32 = 58.0;
pub const BOTTOM_BAR: f32 = 66.0;
pub const BAR_MARGIN: f32 = 12.0;
pub const HINT_SIDE: f32 = 62.0;
const WIDEST_BAR: f32 = 560.0;
const WIDEST_CELL: f32 = 84.0;
/// The room, in cells, that the line needs to go round the outside.
const RING: f32 = 1.0 / 3.0;
const TALLEST_CELL: f32 = 1.16;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// All the cells, without the ring.
    pub grid: Rect,
    pub pitch: Vec2,
    pub tile: Vec2,
    pub top_bar: Rect,
    pub bottom_bar: Rect,
    pub hint: Vec2,
    cells: UVec2,
}

impl Layout {
    pub fn new(viewport: &Viewport, cells: UVec2, left_handed: bool) -> Self {
        let Viewport { safe, unit, density, .. } = *viewport;
        let half_bar = (safe.width().min(WIDEST_BAR * unit) / 2.0 - BAR_MARGIN * unit).max(0.0);
        let (left, right) = (safe.center().x - half_bar, safe.center().x + half_bar);
        let span = cells.as_vec2() + 2.0 * RING;
        let room = Vec2::new(safe.width(), safe.height() - (TOP_BAR + BOTTOM_BAR) * unit);
        let width = (room / span).min_element().min(WIDEST_CELL * unit).floor().max(2.0);
        let height = (room.y / span.y).min(width * TALLEST_CELL).floor().max(width);
        let pitch = Vec2::new(width, height);
        // Small tiles need every pixel, and large ones look better apart.
        let gap = (width * 0.03 + (width - 44.0 * density).max(0.0) * 0.1).floor().max(1.0);

        // On a tall screen the bars move in a little, away from its rounded corners.
        let ease_in = ((room.y - height * span.y) / 8.0).clamp(0.0, 14.0 * unit).floor();
        let (top, bottom) = (safe.min.y + ease_in, safe.max.y - ease_in);
        let top_bar = Rect::new(left, top, right, top + TOP_BAR * unit);
        let bottom_bar = Rect::new(left, bottom - BOTTOM_BAR * unit, right, bottom);
        let middle = Vec2::new(safe.center().x, top_bar.max.y.midpoint(bottom_bar.min.y));
        let size = pitch * cells.as_vec2();
        let corner = (middle - size / 2.0).round();
        let reach = HINT_SIDE / 2.0 * unit;
        let hint_x = if left_handed { left + reach } else { right - reach };
        Self {
            grid: Rect { min: corner, max: corner + size },
            pitch,
            tile: pitch - gap,
            top_bar,
            bottom_bar,
            hint: Vec2::new(hint_x, bottom_bar.min.y + reach).round(),
            cells,
        }
    }

    /// The centre of a cell's tile, placed so that its edges fall on whole pixels. A cell of the
    /// ring is the middle of the strip round the grid.
    pub fn centre(&self, cell: Cell) -> Vec2 {
        let inset = ((self.pitch - self.tile) / 2.0).floor();
        let index = Vec2::new(cell.x.into(), cell.y.into());
        let centre = self.grid.min + index * self.pitch + inset + self.tile / 2.0;
        let strip = self.grid.inflate(self.pitch.x * RING / 2.0);
        centre.clamp(strip.min, strip.max)
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let index = ((point - self.grid.min) / self.pitch).floor();
        let inside = index.cmpge(Vec2::ZERO).all() && index.cmplt(self.cells.as_vec2()).all();
        inside.then(|| Cell::new(index.x as i8, index.y as i8))
    }
}

pub fn lay_out(
    mut happenings: MessageReader<Happening>,
    mut layout: ResMut<Layout>,
    table: Res<Table>,
    viewport: Res<Viewport>,
) {
    let dealt = happenings.heard(|it| matches!(it, Happening::Dealt));
    let Some((round, _)) = table.showing() else { return };
    let board = round.game().board();
    let cells = UVec2::new(board.width() as u32, board.height() as u32);
    let next = Layout::new(&viewport, cells, table.career().settings.left_handed);
    if layout.set_if_neq(next) || dealt {
        trace::layout(next.hint, next.centre(Cell::new(0, 0)), next.pitch);
    }
}
