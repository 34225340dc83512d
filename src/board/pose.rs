//! How a tile moves: dealt in, lifted, wobbled, slid and swirled.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;
use lianliankan_art::Picture;
use lianliankan_rules::Face;

use super::{Layout, Layouts, TileSprite};
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::Side;
use crate::ui::{Art, Tween, UiContext, ease, layer, to_world};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, spawn_halo)
        .add_systems(Update, (move_tiles, follow_with_halo).chain().in_set(Phase::Animate));
}

/// The size of the selected tile.
pub(crate) const LIFT: f32 = 1.2;
const LIFT_TIME: f32 = 0.1;
/// The halo's picture holds the tile in its middle three quarters.
const HALO: f32 = 4.0 / 3.0;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Travel {
    /// A shift, once the line has been seen.
    Slide,
    /// A shuffle.
    Swirl,
    /// Undo or redo.
    Return,
}

#[derive(Component)]
pub struct Pose {
    pub lifted: bool,
    pub(super) angle: f32,
    lift: f32,
    from: Vec2,
    to: Vec2,
    travel: Travel,
    trip: Tween,
    entrance: Tween,
    wobble: Tween,
    /// Equal faces share a depth, so that they are drawn in one batch.
    depth: f32,
}

impl Pose {
    pub(super) fn enter(at: Vec2, wait: f32, face: Face) -> Self {
        Self {
            lifted: false,
            angle: 0.0,
            lift: 0.0,
            from: at,
            to: at,
            travel: Travel::Return,
            trip: default(),
            entrance: Tween::new(wait, 0.18),
            wobble: default(),
            depth: f32::from(face.0) / 100.0,
        }
    }

    pub(super) fn jump(&mut self, to: Vec2) {
        (self.from, self.to, self.trip) = (to, to, default());
    }

    pub(super) fn go(&mut self, to: Vec2, travel: Travel, calm: bool) {
        // A tile that is under way does not stop to wait for the next line.
        let under_way = !self.trip.is_over() && !self.trip.is_waiting();
        let (wait, length) = match travel {
            Travel::Slide => (if under_way { 0.0 } else { 0.16 }, 0.24),
            Travel::Swirl => (0.3, 0.5),
            Travel::Return => (0.0, 0.2),
        };
        (self.from, self.to) = (self.centre(), to);
        self.travel = if calm { Travel::Return } else { travel };
        self.trip = Tween::new(wait, length);
    }

    pub(super) fn wobble(&mut self) {
        self.wobble = Tween::new(0.0, 0.28);
    }

    /// Where the tile is drawn, leaving aside its growth and wobble.
    pub fn centre(&self) -> Vec2 {
        let (t, way) = (self.trip.progress(), self.to - self.from);
        match self.travel {
            _ if self.trip.is_over() => self.to,
            Travel::Return => self.from + way * ease::out(t),
            Travel::Swirl => {
                let t = ease::in_out(t);
                self.from + way * t + way.perp() * 0.3 * (t * PI).sin()
            }
            // It gathers speed, lands, and gives one small bounce.
            Travel::Slide if t < 0.7 => self.from + way * (t / 0.7).powi(2),
            Travel::Slide => {
                let bounce = ((t - 0.7) / 0.3 * PI).sin() * 0.06;
                self.to - way * bounce
            }
        }
    }

    fn advance(&mut self, pacer: &mut FramePacer) {
        for tween in [&mut self.trip, &mut self.entrance, &mut self.wobble] {
            tween.advance(pacer);
        }
        let goal = f32::from(self.lifted);
        if self.lift != goal {
            let step = pacer.step() / LIFT_TIME;
            self.lift = goal.clamp(self.lift - step, self.lift + step);
        }
    }

    fn transform(&self, calm: bool) -> Transform {
        let swirl = if self.travel == Travel::Swirl { self.trip.progress() } else { 0.0 };
        let dip = 1.0 - 0.2 * (swirl * PI).sin().max(0.0);
        let entrance = self.entrance.progress();
        let entrance = if calm || entrance == 1.0 { 1.0 } else { ease::spring(entrance) };
        let scale = entrance * dip * 1.0.lerp(LIFT, ease::out(self.lift));
        let shake = self.wobble.progress();
        let angle = self.angle + (shake * 2.0 * TAU).sin() * (1.0 - shake) * 0.16;
        // One that is being put down stays in front until it fits its cell again.
        let layer = if self.lifted { layer::LIFTED } else { layer::TILE + self.lift.ceil() };
        Transform {
            translation: to_world(self.centre(), layer + self.depth),
            rotation: Quat::from_rotation_z(angle),
            scale: Vec3::new(scale, scale, 1.0),
        }
    }
}

fn move_tiles(
    mut tiles: Query<(&mut Pose, &mut Transform)>,
    mut pacer: ResMut<FramePacer>,
    ui: Res<UiContext>,
) {
    for (mut pose, mut transform) in &mut tiles {
        pose.advance(&mut pacer);
        transform.set_if_neq(pose.transform(ui.is_calm()));
    }
}

/// The glow round a tile, painted large enough for a lifted one.
pub(crate) fn halo(layout: &Layout, ui: &UiContext) -> (Art, Sprite) {
    let (art, sprite) = Art::sprite(Picture::Halo, layout.tile * HALO * LIFT, ui.palette.link);
    (art, Sprite { custom_size: Some(layout.tile * HALO), ..sprite })
}

/// The glow that follows a side's selected tile.
#[derive(Component)]
struct Halo(Side);

fn spawn_halo(mut commands: Commands) {
    commands.spawn_batch(
        Side::ALL.map(|side| (Halo(side), Art::sprite(Picture::Halo, Vec2::ONE, Color::NONE))),
    );
}

fn follow_with_halo(
    mut halos: Query<(&Halo, &mut Art, &mut Sprite, &mut Transform), Without<Pose>>,
    tiles: Query<(&TileSprite, &Pose, &Transform)>,
    layouts: Res<Layouts>,
    ui: Res<UiContext>,
) {
    for (&Halo(side), mut art, mut sprite, mut transform) in &mut halos {
        let size = layouts[side].tile * HALO;
        Art::change(&mut art, Picture::Halo, size * LIFT);
        (sprite.custom_size, sprite.color) = (Some(size), Color::NONE);
        if let Some((.., tile)) =
            tiles.iter().find(|(tile, pose, _)| tile.side == side && pose.lifted)
        {
            sprite.color = ui.palette.link;
            *transform = tile.with_translation(tile.translation.with_z(layer::LIFTED - 0.5));
        }
    }
}
