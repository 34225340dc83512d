//! Puts the layers together.

use std::path::PathBuf;

use bevy::prelude::*;
use chrono::Utc;
use lianliankan_rules::Game;

use crate::{
    access, board, feedback, hud, input, pacing, phase, platform, saving, screens, state, text, ui,
};

/// How the game is started.
#[derive(Default)]
pub struct Launch {
    /// A board to open in place of the last unfinished one.
    pub game: Option<Game>,
    /// Seeds a new player's boards and shuffles. The default is the time.
    pub seed: Option<u64>,
    /// The window, in logical pixels.
    pub size: Option<UVec2>,
    /// Where to save. The default is the platform's folder for the app.
    pub data_dir: Option<PathBuf>,
}

/// The whole game but for its window, renderer and speaker, so that it also runs headless.
pub fn add_game(app: &mut App, launch: Launch) {
    app.init_resource::<platform::SafeArea>().init_resource::<text::Today>().add_plugins((
        phase::plugin,
        pacing::plugin,
        platform::inbox::plugin,
        state::plugin,
        saving::plugin,
        feedback::plugin,
        ui::plugin,
        board::plugin,
        hud::plugin,
        screens::plugin,
        access::plugin,
        input::plugin,
    ));
    let folder = launch.data_dir.or_else(platform::data_dir);
    let crash_report = saving::open_crash_report(app, folder.clone());
    app.insert_resource(state::GameState::new(crash_report, launch.game));
    saving::start(app, folder, launch.seed.unwrap_or_else(seed_from_time));
}

pub fn seed_from_time() -> u64 {
    Utc::now().timestamp_nanos_opt().map_or(0, i64::cast_unsigned)
}
