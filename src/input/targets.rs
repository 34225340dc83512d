//! What lies under a finger, in physical pixels.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lianliankan_rules::TileId;

use crate::board::{Layouts, Pose, TileSprite};
use crate::state::{GameState, Intent, Side};
use crate::ui::{ButtonAction, IdleButton, Viewport, visible_area};

/// How far a finger may miss a button, in interface units.
const SLOP: f32 = 4.0;
/// How far in from a side Android's Back swipe can begin, in points. The app is told of the
/// press, and only later that it was cancelled.
const SWIPE_ZONE: f32 = 32.0;

pub(super) type Place =
    (&'static ComputedNode, &'static UiGlobalTransform, Option<&'static CalculatedClip>);

#[derive(SystemParam)]
pub(super) struct Targets<'w, 's> {
    buttons: Query<'w, 's, (AnyOf<(&'static ButtonAction, &'static IdleButton)>, Place)>,
    tiles: Query<'w, 's, (&'static TileSprite, &'static Pose)>,
    layouts: Res<'w, Layouts>,
    state: Res<'w, GameState>,
    viewport: Res<'w, Viewport>,
    time: Res<'w, Time<Real>>,
}

impl Targets<'_, '_> {
    pub(super) fn to_pixels(&self, logical: Vec2) -> Vec2 {
        logical * self.viewport.density
    }

    pub(super) fn to_units(&self, pixels: Vec2) -> Vec2 {
        pixels / self.viewport.unit
    }

    /// A button, and the area that a finger must stay in. One that is idle has no action, and keeps
    /// the tap from its neighbours.
    pub(super) fn button(&self, at: Vec2) -> Option<(Option<&ButtonAction>, Rect)> {
        let gap = |area: &Rect| at.distance(at.clamp(area.min, area.max));
        let slop = SLOP * self.viewport.unit;
        self.buttons
            .iter()
            .map(|((action, _), place)| (action, visible_area(place)))
            .filter(|(_, area)| !area.is_empty() && gap(area) <= slop)
            // An idle one may lie under a dialog.
            .min_by(|a, b| gap(&a.1).total_cmp(&gap(&b.1)).then(b.0.is_some().cmp(&a.0.is_some())))
            .map(|(action, area)| (action, area.inflate(slop * 2.0)))
    }

    pub(super) fn is_at_side(&self, at: Vec2) -> bool {
        at.x.min(self.viewport.size.x - at.x) < SWIPE_ZONE * self.viewport.density
    }

    /// The area that a finger on empty space must stay in to be a tap.
    pub(super) fn around(&self, at: Vec2) -> Rect {
        Rect::from_center_half_size(at, Vec2::splat(3.0 * SLOP * self.viewport.unit))
    }

    /// What the button of this name does now.
    pub(super) fn intent_of(&self, name: &str) -> Option<Intent> {
        let mut actions = self.buttons.iter().filter_map(|((action, _), _)| action);
        actions.find(|action| action.name == name).map(|action| action.intent.clone())
    }

    /// The time since the last frame.
    pub(super) fn frame(&self) -> Duration {
        self.time.delta()
    }

    pub(super) fn has_board(&self) -> bool {
        self.state.top_screen().is_board()
    }

    pub(super) fn is_shared(&self) -> bool {
        self.state.has_two_players() && self.has_board()
    }

    /// Whose part of the window it is in.
    pub(super) fn side(&self, at: Vec2) -> Side {
        if self.is_shared() && self.layouts[Side::Two].area.contains(at) {
            Side::Two
        } else {
            Side::One
        }
    }

    /// The tile drawn there, by its whole cell, or else the one that is on its way there.
    pub(super) fn tile(&self, side: Side, at: Vec2) -> Option<TileId> {
        let board = self.state.table(side).filter(|_| self.state.takes_taps(side))?.board;
        let layout = &self.layouts[side];
        let offset = |pose: &Pose| ((pose.centre() - at) / layout.pitch).abs().max_element();
        let drawn = self
            .tiles
            .iter()
            .filter(|(tile, pose)| tile.side == side && offset(pose) <= 0.5)
            .min_by(|a, b| offset(a.1).total_cmp(&offset(b.1)));
        let due = || board.tile_at(layout.cell_at(at)?).map(|tile| tile.id);
        drawn.map(|(tile, _)| tile.id).or_else(due)
    }
}
