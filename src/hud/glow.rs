//! The window's edges glow gold as a Classic combo grows, and beat red in a clock's last seconds.

use bevy::prelude::*;
use lianliankan_art::Picture;
use lianliankan_career::{Mode, Score};

use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::GameState;
use crate::ui::{Art, Palette, UiContext, layer, to_world};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, glow.in_set(Phase::Animate));
}

/// It is soft, so one small picture serves every window.
const PIXELS: Vec2 = Vec2::splat(128.0);
/// The most that its opacity changes in a second.
const RATE: f32 = 3.0;

#[derive(Component)]
pub struct Glow;

fn glow(
    mut glows: Query<(Entity, &mut Sprite, &mut Transform), With<Glow>>,
    mut commands: Commands,
    mut pacer: ResMut<FramePacer>,
    state: Res<GameState>,
    ui: Res<UiContext>,
) {
    let wanted = state.playing().and_then(|round| match round.clock.left() {
        Some(_) if round.clock.is_low() && ui.is_calm() => {
            Some(Palette::VERMILION.with_alpha(0.35))
        }
        Some(left) if round.clock.is_low() => {
            pacer.step();
            Some(Palette::VERMILION.with_alpha(0.15 + 0.4 * left.as_secs_f32().fract().powi(2)))
        }
        _ if round.source.mode() == Mode::Classic && round.multiplier() > 1 => Some(
            ui.palette
                .link
                .with_alpha(0.5 * round.multiplier() as f32 / Score::TOP_MULTIPLIER as f32),
        ),
        _ => None,
    });
    let Ok((entity, mut sprite, mut place)) = glows.single_mut() else {
        if wanted.is_some() {
            commands.spawn((Glow, Art::sprite(Picture::Vignette, PIXELS, Color::NONE)));
            pacer.step();
        }
        return;
    };
    let (now, goal) = (sprite.color.alpha(), wanted.map_or(0.0, |it| it.alpha()));
    let step = if now == goal { 0.0 } else { pacer.step() * RATE };
    sprite.color = wanted.unwrap_or(sprite.color).with_alpha(goal.clamp(now - step, now + step));
    sprite.custom_size = Some(ui.viewport.size);
    place.translation = to_world(ui.viewport.size / 2.0, layer::SOCKET - 0.5);
    if wanted.is_none() && sprite.color.alpha() == 0.0 {
        commands.entity(entity).despawn();
    }
}
