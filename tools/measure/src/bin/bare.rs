//! The least that a Bevy game of this kind could be: 96 sprites under `WinitSettings::mobile()`.
//! `cargo xtask measure` holds the game against it.

use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::winit::WinitSettings;
use lianliankan::{platform, shell};

fn main() -> AppExit {
    // On a phone it would have the focus, which no window gets under Xvfb.
    let mobile = WinitSettings::mobile();
    let mut app = App::new();
    app.add_plugins(shell::engine(platform::window()))
        .insert_resource(WinitSettings { unfocused_mode: mobile.focused_mode, ..mobile })
        .add_systems(Startup, lay_out);
    app.sub_app_mut(RenderApp).add_systems(Render, log_frame.in_set(RenderSystems::Cleanup));
    app.run()
}

fn lay_out(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off));
    for index in 0..96u8 {
        let place =
            (Vec2::new((index % 8).into(), (index / 8).into()) - Vec2::new(3.5, 5.5)) * 45.0;
        let sprite = Sprite::from_color(Color::WHITE, Vec2::splat(42.0));
        commands.spawn((sprite, Transform::from_translation(place.extend(0.0))));
    }
}

/// The same line as the game's.
fn log_frame(pipelines: Res<PipelineCache>) {
    let whole = pipelines.pipelines().count() > 0 && pipelines.waiting_pipelines().count() == 0;
    debug!(target: "frames", "frame whole={whole}");
}
