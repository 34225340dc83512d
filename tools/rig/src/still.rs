//! Whether a screen at rest is up to date.

use std::time::Duration;

use bevy::prelude::*;
use lianliankan::pacing::Tempo;

use super::Rig;

/// All that decides how one thing is drawn.
#[derive(Debug, PartialEq)]
struct Drawn {
    place: Option<Transform>,
    sprite: Option<(AssetId<Image>, Color, Option<Vec2>)>,
    node: Option<(UiGlobalTransform, Vec2, BackgroundColor)>,
    image: Option<(AssetId<Image>, Color)>,
    text: Option<String>,
}

impl Rig {
    /// No frame follows one that asks for none, so nothing may be left for the next to do.
    pub fn assert_one_more_frame_changes_nothing(&mut self) {
        if self.tempo() == Tempo::Moving || self.is_waiting() {
            return;
        }
        let before = self.drawn();
        self.frame_after(Duration::ZERO);
        assert_ne!(self.tempo(), Tempo::Moving, "{:?} had more to do", self.screen());
        let after = self.drawn();
        assert_eq!(before.len(), after.len());
        before.iter().zip(&after).for_each(|(before, after)| assert_eq!(before, after));
    }

    fn drawn(&self) -> Vec<Drawn> {
        let mut things = self.all::<Visibility>();
        things.sort_by_key(|(thing, _)| thing.id());
        let describe = |(it, _): (EntityRef, _)| Drawn {
            place: it.get().copied(),
            sprite: it.get::<Sprite>().map(|it| (it.image.id(), it.color, it.custom_size)),
            node: it
                .get::<ComputedNode>()
                .map(|node| (*it.get().unwrap(), node.size, *it.get().unwrap())),
            image: it.get::<ImageNode>().map(|it| (it.image.id(), it.color)),
            text: it.get::<Text>().map(|it| it.0.clone()),
        };
        things.into_iter().map(describe).collect()
    }
}
