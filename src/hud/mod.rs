//! What lies round the board: the bars, the auto-clear button and the notices.

mod auto_clear_button;
mod bars;
mod combo;
mod duel_bars;
mod glow;
mod notice;
mod race_bar;
mod shake;
mod time_bar;
mod tools;

pub(crate) use bars::Hud;
use bevy::prelude::*;
pub use combo::Combo;
pub use glow::Glow;
pub use notice::Notice;
pub(crate) use notice::Returned;
pub use race_bar::GhostMark;
pub use shake::HintIcon;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins((
        bars::plugin,
        combo::plugin,
        duel_bars::plugin,
        glow::plugin,
        time_bar::plugin,
        race_bar::plugin,
        shake::plugin,
        notice::plugin,
    ));
}
