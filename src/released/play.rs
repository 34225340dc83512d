use bevy::prelude::*;
use lianliankan_art::Picture;

use super::locale::Phrase;
pub use crate::board::{Layout, Link, Pose, TileSprite};
pub use crate::hud::HintIcon;
use crate::{board, hud};

pub fn plugin(app: &mut App) {
    app.add_plugins((board::plugin, hud::plugin, bridge));
}

pub(super) fn bridge(app: &mut App) {
    app.add_observer(show_notice);
}

/// A notice in newer words has none.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Notice {
    pub picture: Picture,
    pub phrase: Phrase,
}

fn show_notice(added: On<Add, hud::Notice>, notices: Query<&hud::Notice>, mut commands: Commands) {
    if let Ok(&hud::Notice { picture, phrase }) = notices.get(added.entity)
        && let Some(&phrase) = Phrase::ALL.iter().find(|it| it.inner() == phrase)
    {
        commands.entity(added.entity).insert(Notice { picture: picture.nearest_picture(), phrase });
    }
}
