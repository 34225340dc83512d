//! What this project's own tests and examples reach inside the game. It exists only with the
//! `internals` feature, and any release may change it.

use bevy::prelude::*;

pub use crate::access::{Focus, Ring, Spot};
pub use crate::board::{Layout, Link, Overlay, TileSprite};
pub use crate::feedback::Feedback;
pub use crate::game::add_game;
pub use crate::hud::{GhostMark, HintIcon, Notice};
pub use crate::input::awake::KeepScreenOn;
pub use crate::jobs::HELD as JOBS_HELD;
pub use crate::pacing::{FramePacer, Tempo};
pub use crate::platform::appearance::Appearance;
pub use crate::platform::news::News;
pub use crate::platform::reader::{Reader, Reading};
pub use crate::saving::SaveWriter;
pub use crate::state::{BadLink, Discard, Facing, GameState, IntentQueue, Request, Screen, Search};
pub use crate::text::{Phrase, SystemLocale, Today, Words, fluent_file, is_chinese};
pub use crate::ui::scroll::{Scroll, Scroller};
pub use crate::ui::{Art, ButtonAction, PictureCache, UiContext, Viewport, area_of};

pub fn top_screen(world: &World) -> Screen {
    world.resource::<GameState>().top_screen()
}

pub fn best_layout(viewport: &Viewport, cells: UVec2) -> Layout {
    Layout::best(viewport, cells, false, true)
}

pub fn is_turned(layout: &Layout) -> bool {
    layout.is_turned()
}

pub fn back_steps(world: &World) -> usize {
    world.resource::<GameState>().back_steps()
}

pub fn alarm(world: &World) -> Option<std::time::Duration> {
    world.resource::<FramePacer>().alarm()
}
