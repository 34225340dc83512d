//! Sparks for a match, shards for ice, keys for gates, and petals for a win.

use std::f32::consts::TAU;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::Ending;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::{Layout, Passing};
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Heard, Screen, Side};
use crate::ui::{Art, Palette, Tween, UiContext, layer, to_world};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Scatter(Pcg64Mcg::seed_from_u64(0)))
        .add_systems(Startup, keep_sparks_at_hand)
        .add_systems(Update, celebrate.in_set(Phase::Present))
        .add_systems(Update, fly.in_set(Phase::Animate));
}

pub(super) const PIXELS: Vec2 = Vec2::splat(48.0);
pub(super) const KEY_FLIGHT: f32 = 0.5;
const ICE: Color = Color::srgb_u8(0xb8, 0xe6, 0xff);

/// Decoration has its own generator, so that it never disturbs a deal.
#[derive(Resource)]
struct Scatter(Pcg64Mcg);

#[derive(Component)]
#[require(Passing)]
struct Particle {
    life: Tween,
    from: Vec2,
    /// How far its first speed carries it before the air stops it.
    throw: Vec2,
    /// How far it has sunk by the end.
    fall: f32,
    spin: f32,
    size: f32,
}

#[derive(SystemParam)]
pub(crate) struct Particles<'w, 's> {
    commands: Commands<'w, 's>,
    scatter: ResMut<'w, Scatter>,
    ui: Res<'w, UiContext>,
}

impl Particles<'_, '_> {
    /// A longer combo throws more sparks, in more colours.
    pub(crate) fn burst(&mut self, layout: &Layout, from: Vec2, wait: f32, combo: u32) {
        let (cell, combo) = (layout.pitch.x, combo.min(10) as usize);
        let count = if self.ui.is_calm() { 0 } else { 6 + combo };
        for index in 0..count {
            let angle = (index as f32 + self.between(0.0, 0.8)) / count as f32 * TAU;
            let particle = Particle {
                life: Tween::new(wait, self.between(0.24, 0.34)),
                from,
                throw: Vec2::from_angle(angle) * cell * self.between(0.6, 1.05),
                fall: cell * 0.15,
                spin: self.between(-2.0, 2.0),
                size: cell * self.between(0.25, 0.45),
            };
            let (picture, colour) = match index % 2 {
                0 => (Picture::Spark, self.ui.palette.link),
                _ => (Picture::Petal, Palette::CONFETTI[index / 2 % combo.clamp(1, 5)]),
            };
            self.commands.spawn((particle, Art::sprite(picture, PIXELS, colour)));
        }
    }

    pub(super) fn shatter(&mut self, layout: &Layout, centre: Vec2, wait: f32) {
        let cell = layout.pitch.x;
        for index in 0..if self.ui.is_calm() { 0 } else { 7 } {
            let way = Vec2::from_angle((index as f32 + self.between(0.0, 0.8)) / 7.0 * TAU);
            let particle = Particle {
                life: Tween::new(wait, self.between(0.3, 0.42)),
                from: centre + way * cell * 0.25,
                throw: way * cell * self.between(0.3, 0.6),
                fall: cell * 0.7,
                spin: self.between(-4.0, 4.0),
                size: cell * self.between(0.3, 0.5),
            };
            self.commands.spawn((particle, Art::sprite(Picture::Shard, PIXELS, ICE)));
        }
    }

    pub(super) fn throw_key(&mut self, layout: &Layout, from: Vec2, to: Vec2) {
        let (life, size) = (Tween::new(0.0, KEY_FLIGHT), layout.pitch.x * 0.9);
        let from = if self.ui.is_calm() { to } else { from };
        let particle = Particle { life, from, throw: to - from, fall: 0.0, spin: 0.0, size };
        self.commands.spawn((particle, Art::sprite(Icon::Key, PIXELS, Palette::GOLD)));
    }

    fn shower(&mut self) {
        let (screen, unit) = (self.ui.viewport.size, self.ui.viewport.unit);
        for index in 0..70 {
            let side = (index % 2) as f32;
            let reach =
                Vec2::new((1.0 - 2.0 * side) * self.between(0.05, 0.9), -self.between(0.2, 0.9));
            let particle = Particle {
                life: Tween::new(self.between(0.0, 0.25), self.between(1.1, 1.6)),
                from: screen * Vec2::new(side, 0.8),
                throw: screen * reach,
                fall: screen.y * 0.3,
                spin: self.between(-9.0, 9.0),
                size: unit * self.between(14.0, 24.0),
            };
            // Interface nodes, since sprites would fall behind the result's card.
            let petal =
                self.ui.picture(Picture::Petal, PIXELS / unit, Palette::CONFETTI[index % 5]);
            let petal = petal.at(px(0), px(0)).insert((particle, GlobalZIndex(3)));
            petal.spawn(&mut self.commands, false);
        }
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        self.scatter.0.random_range(low..high)
    }
}

fn keep_sparks_at_hand(mut commands: Commands) {
    commands.spawn_batch([Picture::Spark, Picture::Petal].map(|it| Art::new(it, PIXELS)));
}

/// The petals wait for the last pair to go, which also keeps them out of the win's busy frames.
fn celebrate(
    mut events: MessageReader<GameEvent>,
    mut wait: Local<Tween>,
    mut particles: Particles,
    mut pacer: ResMut<FramePacer>,
    state: Res<GameState>,
) {
    if !wait.is_over() && wait.advance(&mut pacer) == 1.0 && state.top_screen() == Screen::Result {
        particles.shower();
    }
    let is_a_persons_win = |event: &GameEvent| match event {
        GameEvent::DuelWon(side) => *side == Side::One || state.has_two_players(),
        event => matches!(event, GameEvent::Ended(Ending::Won)),
    };
    if events.heard(is_a_persons_win) && !particles.ui.is_calm() {
        *wait = Tween::new(0.0, 0.2);
    }
}

fn fly(
    mut particles: Query<(Entity, &mut Particle, AnyOf<(&mut Transform, &mut UiTransform)>)>,
    mut commands: Commands,
    mut pacer: ResMut<FramePacer>,
    ui: Res<UiContext>,
) {
    for (entity, mut particle, (sprite, node)) in &mut particles {
        let t = particle.life.advance(&mut pacer);
        let flown = particle.throw * (1.0 - (1.0 - t).powi(3)) + Vec2::Y * particle.fall * t * t;
        let size = if particle.life.is_waiting() { 0.0 } else { particle.size * (1.0 - t.powi(3)) };
        let (at, angle, scale) = (particle.from + flown, particle.spin * (1.0 + t), size / PIXELS);
        if let Some(mut sprite) = sprite {
            *sprite = Transform::from_translation(to_world(at, layer::PARTICLE))
                .with_rotation(Quat::from_rotation_z(angle))
                .with_scale(scale.extend(1.0));
        }
        if let Some(mut node) = node {
            let corner = (at - PIXELS / 2.0) / ui.viewport.unit;
            let translation = Val2::px(corner.x, corner.y);
            *node = UiTransform { translation, scale, rotation: Rot2::radians(angle) };
        }
        if particle.life.is_over() {
            commands.entity(entity).despawn();
        }
    }
}
