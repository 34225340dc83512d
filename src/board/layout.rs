//! Where the board and its bars go, in whole physical pixels.

use std::f32::consts::PI;
use std::ops::Index;

use bevy::prelude::*;
use lianliankan_career::BoardSource;
use lianliankan_rules::{Cell, Shift};

use super::arrangement::RING;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Heard, Presence, Side, Trace};
use crate::ui::Viewport;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Layouts([Layout::new(&default(), UVec2::ONE, false); 2]))
        .add_systems(Update, lay_out.in_set(Phase::Arrange));
}

/// A board is turned only if its tiles grow by this much.
pub(super) const WORTH_TURNING: f32 = 1.1;

/// One for each side of a duel. Any other board is the first side's.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Layouts(pub [Layout; 2]);

impl Index<Side> for Layouts {
    type Output = Layout;

    fn index(&self, side: Side) -> &Layout {
        &self.0[side as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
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
    /// Its player sits across the table. The cells stay where they are, and each picture faces them.
    pub(crate) is_upside_down: bool,
    /// The part of the window that is this side's.
    pub(crate) area: Rect,
}

impl Layout {
    /// The arrangement with the largest tiles.
    pub fn best(viewport: &Viewport, cells: UVec2, left_handed: bool, may_turn: bool) -> Self {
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

    pub fn is_turned(&self) -> bool {
        self.is_turned
    }

    pub(crate) fn angle(&self) -> f32 {
        if self.is_upside_down { PI } else { 0.0 }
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

    /// A direction on the board, as it is drawn.
    pub(super) fn way(&self, way: IVec2) -> Vec2 {
        if self.is_turned { -way.perp() } else { way }.as_vec2()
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
    mut layouts: ResMut<Layouts>,
    mut trace: ResMut<Trace>,
    state: Res<GameState>,
    presence: Res<Presence>,
    viewport: Res<Viewport>,
) {
    let dealt = events.heard(|it| matches!(it, GameEvent::Dealt));
    let Some(table) = state.table(Side::One) else { return };
    let cells = UVec2::new(table.board.width() as u32, table.board.height() as u32);
    let left_handed = state.career().settings.left_handed;
    let next = match state.in_match() {
        Some(_) if state.has_two_players() => {
            Layouts::of_two_players(&viewport, cells, presence.has_touched())
        }
        Some(_) => Layouts::against_rival(&viewport, cells, left_handed),
        None => {
            // A board from a file is drawn as it is written, which scripts rely on.
            let may_turn = state.career().round().is_none_or(|it| it.source != BoardSource::Custom);
            Layouts([Layout::best(&viewport, cells, left_handed, may_turn); 2])
        }
    };
    let is_turned = next[Side::One].is_turned;
    if is_turned != layouts[Side::One].is_turned {
        trace.turned(is_turned);
    }
    if layouts.set_if_neq(next) || dealt {
        let top_left = Cell::new(if is_turned { cells.x as i8 - 1 } else { 0 }, 0);
        for (side, layout) in state.tables().map(|table| (table.side, &next[table.side])) {
            trace.layout([layout.hint, layout.centre(top_left), layout.pitch], side, &state);
        }
    }
}
