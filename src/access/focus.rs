//! Where the keys and a screen reader are. A screen that is returned to has it where it was left.

use bevy::prelude::*;

use super::items::{Item, Sight, Spot};
use crate::phase::Phase;
use crate::platform::reader::Reader;
use crate::state::{GameEvent, Heard, Presence, Screen};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_systems(Update, follow_screen.in_set(Phase::Animate));
}

#[derive(Resource, Default)]
pub struct Focus {
    /// One for each screen that Back leads through, by its name. The last is the present one.
    spots: Vec<(&'static str, Spot)>,
    /// From the first key until the next touch.
    pub(super) is_shown: bool,
}

impl Focus {
    pub fn spot(&self) -> Option<&Spot> {
        self.spots.last().map(|(_, spot)| spot)
    }

    pub(super) fn among<'a>(&self, items: &'a [Item]) -> Option<&'a Item> {
        items.iter().find(|item| Some(&item.spot) == self.spot())
    }

    pub(super) fn move_to(&mut self, spot: Spot, screen: Screen) {
        self.forget(screen);
        self.spots.push((screen.name(), spot));
    }

    pub(super) fn forget(&mut self, screen: Screen) {
        self.spots.retain(|(name, _)| *name != screen.name());
    }

    /// Puts it on something that is on screen. It stays on a button that has gone idle, so that
    /// one press too many does nothing.
    pub(super) fn settle(&mut self, items: &[Item], sight: &Sight) {
        let (screens, top) = (sight.state.screens(), sight.state.top_screen());
        let paused = screens.first() == Some(&Screen::Pause);
        let open = screens.iter().chain([&Screen::Home]).chain(paused.then_some(&Screen::Play));
        self.spots.retain(|(name, _)| open.clone().any(|screen| screen.name() == *name));

        let left_at = self.spots.iter().find(|(name, _)| *name == top.name());
        let left_at = left_at.and_then(|(_, spot)| items.iter().find(|item| item.spot == *spot));
        match left_at.or_else(|| likeliest(items, sight)) {
            Some(item) => self.move_to(item.spot.clone(), top),
            None => self.spots.clear(),
        }
    }
}

/// The selected tile, or the first, or the button that most players want.
fn likeliest<'a>(items: &'a [Item], sight: &Sight) -> Option<&'a Item> {
    let rank = |item: &&Item| match item.tile {
        Some(tile) if sight.selected() == Some(tile.id) => 0,
        Some(_) => 1,
        None if sight.part(item.widget).is_some_and(|part| part.is_foremost) => 2,
        None => 3,
    };
    items.iter().filter(|item| item.intent.is_some()).min_by_key(rank)
}

pub(super) fn follow_screen(
    mut events: MessageReader<GameEvent>,
    mut focus: ResMut<Focus>,
    presence: Res<Presence>,
    reader: Res<Reader>,
    sight: Sight,
) {
    if events.heard(|it| matches!(it, GameEvent::Dealt)) {
        focus.spots.clear();
    }
    // The second player has nothing else to point with.
    focus.is_shown |= sight.state.has_two_players() && !presence.has_touched();
    if focus.is_shown || reader.is_listening() {
        focus.settle(&sight.items(), &sight);
    } else {
        focus.spots.clear();
    }
}
