//! What lies under a finger, in physical pixels.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lianliankan_rules::TileId;

use crate::play::{Layout, Pose, TileSprite};
use crate::table::{Intent, Table};
use crate::theme::{Action, Viewport, area_of};

/// How far a finger may miss a button, in interface units.
const SLOP: f32 = 4.0;
/// How far in from a side Android's Back swipe can begin, in points. The app is told of the
/// press, and only later that it was cancelled.
const SWIPE_ZONE: f32 = 32.0;

#[derive(SystemParam)]
pub struct Targets<'w, 's> {
    buttons: Query<'w, 's, (&'static Action, &'static ComputedNode, &'static UiGlobalTransform)>,
    tiles: Query<'w, 's, (&'static TileSprite, &'static Pose)>,
    layout: Res<'w, Layout>,
    table: Res<'w, Table>,
    viewport: Res<'w, Viewport>,
}

impl Targets<'_, '_> {
    pub fn to_pixels(&self, logical: Vec2) -> Vec2 {
        logical * self.viewport.density
    }

    /// A button's intent, and the area that a finger must stay in.
    pub fn button(&self, at: Vec2) -> Option<(Intent, Rect)> {
        let gap = |area: &Rect| at.distance(at.clamp(area.min, area.max));
        let slop = SLOP * self.viewport.unit;
        self.buttons
            .iter()
            .map(|(action, node, place)| (action.intent, area_of(node, place)))
            .filter(|(_, area)| !area.is_empty() && gap(area) <= slop)
            .min_by(|a, b| gap(&a.1).total_cmp(&gap(&b.1)))
            .map(|(intent, area)| (intent, area.inflate(slop * 2.0)))
    }

    pub fn is_at_side(&self, at: Vec2) -> bool {
        at.x.min(self.viewport.size.x - at.x) < SWIPE_ZONE * self.viewport.density
    }

    pub fn offers(&self, intent: Intent) -> bool {
        self.buttons.iter().any(|(action, ..)| action.intent == intent)
    }

    /// The tile drawn there, by its whole cell, or else the one that is on its way there.
    pub fn tile(&self, at: Vec2) -> Option<TileId> {
        let board = self.table.playing()?.game().board();
        let offset = |pose: &Pose| ((pose.centre() - at) / self.layout.pitch).abs().max_element();
        let drawn = self
            .tiles
            .iter()
            .filter(|(_, pose)| offset(pose) <= 0.5)
            .min_by(|a, b| offset(a.1).total_cmp(&offset(b.1)));
        let due = || board.tile_at(self.layout.cell_at(at)?).map(|tile| tile.id);
        drawn.map(|(tile, _)| tile.id).or_else(due)
    }
}
