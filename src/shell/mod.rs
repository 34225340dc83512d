//! What the game needs from the outside: a window, a renderer, a painter and a speaker.

mod crash;
#[cfg(target_os = "android")]
mod entry;
#[cfg(target_os = "ios")]
mod entry_ios;
#[cfg(target_family = "wasm")]
mod entry_web;
mod frames;
pub mod painter;
mod postcard;
pub mod renderer;
mod speaker;
mod system;

use std::sync::Arc;

use bevy::a11y::AccessibilityPlugin;
use bevy::image::TextureAtlasPlugin;
use bevy::input::InputPlugin;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::text::TextPlugin;
use bevy::time::TimePlugin;
use bevy::ui::UiPlugin;
use bevy::winit::{EventLoopProxyWrapper, WinitPlugin, WinitUserEvent};

use crate::game::{Launch, add_game};
use crate::pacing::Waker;
use crate::{platform, saving};

/// On a phone, winit warns of each life-cycle step and Bevy of a cursor that it cannot grab.
const QUIET: &str =
    "wgpu=error,naga=warn,winit=error,bevy_winit::winit_windows=off,bevy_winit::system=error";

/// Plays in a window until it closes.
pub fn run(launch: Launch) -> AppExit {
    windowed(launch).run()
}

fn windowed(launch: Launch) -> App {
    crash::watch(launch.data_dir.clone().or_else(platform::data_dir));
    let mut window = platform::window();
    if let Some(size) = launch.size {
        window.resolution = size.into();
    }
    let gpu = renderer::open();
    let mut app = App::new();
    app.add_plugins(LogPlugin { filter: QUIET.into(), ..default() });
    add_engine(&mut app, window);
    app.add_plugins((AccessibilityPlugin, WinitPlugin::default()));
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // It fails only once the loop has ended.
    app.insert_resource(Waker(Arc::new(move || _ = event_loop.send_event(WinitUserEvent::WakeUp))));
    add_game(&mut app, launch);
    app.add_plugins((
        platform::plugin,
        frames::plugin,
        painter::plugin,
        postcard::plugin,
        renderer::plugin(gpu),
        speaker::plugin,
        system::plugin,
        saving::clock_note::plugin,
    ));
    app
}

/// As much of Bevy as the game needs to lay itself out.
pub fn add_engine(app: &mut App, window: Window) {
    app.add_plugins((
        TaskPoolPlugin::default(),
        TimePlugin,
        TransformPlugin,
        InputPlugin,
        WindowPlugin { primary_window: Some(window), ..default() },
        AssetPlugin::default(),
        ImagePlugin::default(),
        TextureAtlasPlugin,
        TextPlugin,
        UiPlugin,
    ));
}
