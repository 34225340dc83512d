//! The landscape behind everything.

use bevy::prelude::*;
use lianliankan_art::Picture;

use super::{Art, Tween, UiContext, layer, to_world};
use crate::pacing::FramePacer;
use crate::phase::Phase;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ClearColor>()
        .add_systems(
            Update,
            choose_backdrop.run_if(resource_changed::<UiContext>).in_set(Phase::Present),
        )
        .add_systems(Update, fade_in.in_set(Phase::Animate));
}

/// The scenes are soft, so more pixels than this would cost memory and show nothing.
const LONGEST_SIDE: f32 = 1600.0;

/// The newest backdrop fades in over the old ones, which then go.
#[derive(Component)]
struct Backdrop {
    fade: Tween,
    newest: bool,
}

fn choose_backdrop(
    mut backdrops: Query<(Entity, &mut Backdrop, &mut Art, &mut Sprite, &mut Transform)>,
    mut commands: Commands,
    mut clear_colour: ResMut<ClearColor>,
    ui: Res<UiContext>,
) {
    let picture = Picture::Backdrop { scene: ui.scene, dark: ui.is_dark };
    let is_up = |(_, backdrop, art, ..): (_, &Backdrop, &Art, _, _)| {
        backdrop.newest && art.picture() == picture
    };
    let is_up = backdrops.iter().any(is_up);
    clear_colour.0 = ui.palette.ground;
    let size = ui.viewport.size;
    let pixels = size * (LONGEST_SIDE / size.max_element()).min(1.0);
    let place = |newest: bool| {
        Transform::from_translation(to_world(size / 2.0, layer::BACKDROP + f32::from(newest)))
    };
    for (entity, mut backdrop, mut art, mut sprite, mut transform) in &mut backdrops {
        backdrop.newest &= is_up;
        if backdrop.newest {
            Art::change(&mut art, picture, pixels);
        } else if !backdrop.fade.is_over() {
            commands.entity(entity).despawn();
        }
        (sprite.custom_size, *transform) = (Some(size), place(backdrop.newest));
    }
    if !is_up {
        let (art, sprite) = Art::sprite(picture, pixels, Color::WHITE.with_alpha(0.0));
        let backdrop = Backdrop { fade: Tween::new(0.0, 0.3), newest: true };
        commands.spawn((backdrop, art, Sprite { custom_size: Some(size), ..sprite }, place(true)));
    }
}

fn fade_in(
    mut backdrops: Query<(Entity, &mut Backdrop, &Art, &mut Sprite)>,
    mut commands: Commands,
    mut pacer: ResMut<FramePacer>,
) {
    let mut covered = false;
    for (_, mut backdrop, art, mut sprite) in &mut backdrops {
        if art.is_shown() && !backdrop.fade.is_over() {
            sprite.color.set_alpha(backdrop.fade.advance(&mut pacer));
            covered = backdrop.fade.is_over();
        }
    }
    for (entity, ..) in backdrops.iter().filter(|(_, backdrop, ..)| covered && !backdrop.newest) {
        commands.entity(entity).despawn();
    }
}
