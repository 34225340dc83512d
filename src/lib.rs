//! Lianliankan as a Bevy app. docs/architecture.md follows a touch through it to the screen.

pub mod cue;
pub mod input;
pub mod locale;
pub mod pace;
pub mod platform;
pub mod play;
pub mod save;
pub mod screens;
pub mod shell;
pub mod table;
pub mod theme;

use std::path::PathBuf;

use bevy::prelude::*;
use lianliankan_rules::Game;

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

/// Plays in a window until it closes.
pub fn run(launch: Launch) -> AppExit {
    shell::app(launch).run()
}

/// Each frame, data flows through these in order and never back.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Touches, keys and passing time become intents.
    Input,
    /// Intents change the table, which says what happened.
    Apply,
    /// The table and the window give the look and the layout.
    Arrange,
    /// Sprites, screens, sounds and saves follow.
    Present,
    /// Things ease towards their places.
    Animate,
    /// Pictures are fetched for whatever is now on screen.
    Paint,
}

/// The whole game but for its window, renderer and speaker, so that it also runs headless.
pub fn install(app: &mut App, launch: Launch) {
    use Phase::*;
    app.configure_sets(Update, (Input, Apply, Arrange, Present, Animate, Paint).chain())
        .init_resource::<platform::SafeArea>()
        .init_resource::<locale::SystemLanguage>()
        .init_resource::<locale::Today>()
        .add_plugins((
            pace::plugin,
            table::plugin,
            input::plugin,
            theme::plugin,
            play::plugin,
            screens::plugin,
            cue::plugin,
            save::plugin,
        ));
    let mut career = save::open(app, launch.data_dir.or_else(platform::data_dir), launch.seed);
    if let Some(Err(unfit)) = launch.game.map(|game| career.begin_custom(game)) {
        error!("cannot open the board: {unfit}");
    }
    app.insert_resource(table::Table::new(career));
}
