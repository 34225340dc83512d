//! Paints, off the frame, what the picture cache lacks.

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use lianliankan_art::Picture;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::jobs::Job;
use crate::pacing::Waker;
use crate::phase::Phase;
use crate::platform::Worker;
use crate::ui::{PaintRequest, PictureCache};

pub fn plugin(app: &mut App) {
    app.init_resource::<Painter>().add_systems(
        Update,
        (collect.after(Phase::Animate).before(Phase::Paint), request.after(Phase::Paint)),
    );
}

#[derive(Resource, Default)]
struct Painter {
    worker: Worker<PaintJob>,
    /// Sent, and not yet collected.
    sent: HashSet<PaintJob>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct PaintJob(Picture, [u32; 2]);

impl Job for PaintJob {
    type Output = (Self, ByteBuf);
    const NAME: &str = "paint";

    fn run(self, _: &dyn Fn() -> bool) -> Option<Self::Output> {
        let Self(picture, [width, height]) = self;
        Some((self, picture.paint(width, height).into()))
    }
}

fn collect(
    mut painter: ResMut<Painter>,
    mut cache: ResMut<PictureCache>,
    mut images: ResMut<Assets<Image>>,
) {
    for (job @ PaintJob(picture, size), pixels) in painter.worker.results() {
        painter.sent.remove(&job);
        cache.keep(PaintRequest { picture, size: size.into() }, pixels.into_vec(), &mut images);
    }
}

fn request(mut painter: ResMut<Painter>, cache: Res<PictureCache>, waker: Res<Waker>) {
    if !cache.is_changed() {
        return;
    }
    let Painter { worker, sent } = &mut *painter;
    // So the sizes that a window passed through are never painted.
    for job in worker.withdraw() {
        sent.remove(&job);
    }
    let missing = cache.requests().iter().map(|it| PaintJob(it.picture, it.size.into()));
    worker.send(missing.filter(|job| sent.insert(*job)), &waker);
}
