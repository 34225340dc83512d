//! Where the board and its bars go, in whole physical pixels.

use bevy::prelude::*;
use lianliankan_career::Mode;
use lianliankan_rules::{Cell, Shift};

use super::arrangement::RING;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Heard, Trace};
use crate::ui::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layout::new(&default(), UVec2::ONE, false))
        .add_systems(Update, lay_out.in_set(Phase::Arrange));
}

/// A board is turned only if its tiles grow by this much.
const WORTH_TURNING: f32 = 1.1;

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    /// All the cells, without the ring.
    pub grid: Rect,
    pub pitch: Vec2,
    pub tile: Vec2,
    /// In a wide window these two stand beside the board.
    pub top_bar: Rect,
    pub bottom_bar: Rect,
    pub hint: Vec2,
    pub(crate) notice: Rect,
    /// As they are drawn.
    pub(super) cells: UVec2,
    /// A quarter turn anticlockwise, which puts the board's top at the left.
    pub(super) is_turned: bool,
}

impl Layout {
    /// The arrangement with the largest tiles.
    pub(crate) fn best(
        viewport: &Viewport,
        cells: UVec2,
        left_handed: bool,
        may_turn: bool,
    ) -> Self {
        let arrange = |cells| {
            let stacked = Self::new(viewport, cells, left_handed);
            let is_wide = viewport.safe.width() > viewport.safe.height();
            let beside = Self::beside(viewport, cells, left_handed).filter(|_| is_wide);
            beside.filter(|beside| beside.pitch.x >= stacked.pitch.x).unwrap_or(stacked)
        };
        let (upright, turned) = (arrange(cells), arrange(cells.yx()));
        let gains = turned.pitch.x >= upright.pitch.x * WORTH_TURNING;
        if may_turn && cells.y > cells.x && gains {
            Self { is_turned: true, ..turned }
        } else {
            upright
        }
    }

    #[cfg(feature = "internals")]
    pub(crate) fn is_turned(&self) -> bool {
        self.is_turned
    }

    pub(crate) fn has_side_bars(&self) -> bool {
        self.top_bar.min.y == self.bottom_bar.min.y
    }

    /// The centre of a cell's tile, placed so that its edges fall on whole pixels. A cell of the
    /// ring is the middle of the strip round the grid.
    pub fn centre(&self, cell: Cell) -> Vec2 {
        let inset = ((self.pitch - self.tile) / 2.0).floor();
        let (x, y) = (f32::from(cell.x), f32::from(cell.y));
        let index =
            if self.is_turned { Vec2::new(y, self.last_row() - x) } else { Vec2::new(x, y) };
        let centre = self.grid.min + index * self.pitch + inset + self.tile / 2.0;
        let strip = self.grid.inflate(self.pitch.x * RING / 2.0);
        centre.clamp(strip.min, strip.max)
    }

    pub fn cell_at(&self, point: Vec2) -> Option<Cell> {
        let index = ((point - self.grid.min) / self.pitch).floor();
        let inside = index.cmpge(Vec2::ZERO).all() && index.cmplt(self.cells.as_vec2()).all();
        let cell =
            if self.is_turned { Vec2::new(self.last_row() - index.y, index.x) } else { index };
        inside.then(|| Cell::new(cell.x as i8, cell.y as i8))
    }

    fn last_row(&self) -> f32 {
        self.cells.y as f32 - 1.0
    }

    /// The shift that looks on screen as this one does on the board.
    pub(crate) fn seen(&self, shift: Shift) -> Shift {
        use Shift::*;
        match shift {
            _ if !self.is_turned => shift,
            Down => Right,
            Right => Up,
            Up => Left,
            Left => Down,
            InX => InY,
            InY => InX,
            OutX => OutY,
            OutY => OutX,
            ShearX => ShearY,
            ShearY => ShearX,
            None | In | Out => shift,
        }
    }
}

pub(crate) fn lay_out(
    mut events: MessageReader<GameEvent>,
    mut layout: ResMut<Layout>,
    mut trace: ResMut<Trace>,
    state: Res<GameState>,
    viewport: Res<Viewport>,
) {
    let dealt = events.heard(|it| matches!(it, GameEvent::Dealt));
    let Some((round, _)) = state.showing() else { return };
    let board = round.game().board();
    let cells = UVec2::new(board.width() as u32, board.height() as u32);
    // A board from a file is drawn as it is written, which scripts rely on.
    let may_turn = round.source().mode() != Mode::Custom;
    let next = Layout::best(&viewport, cells, state.career().settings.left_handed, may_turn);
    if next.is_turned != layout.is_turned {
        trace.turned(next.is_turned);
    }
    if layout.set_if_neq(next) || dealt {
        let top_left = Cell::new(if next.is_turned { board.width() as i8 - 1 } else { 0 }, 0);
        trace.layout(next.hint, next.centre(top_left), next.pitch);
    }
}
