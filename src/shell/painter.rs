//! The thread that paints what the gallery lacks.

use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

use bevy::prelude::*;
use lianliankan_art::paint;

use crate::Phase;
use crate::pace::Waker;
use crate::theme::{Gallery, Order};

pub fn plugin(app: &mut App) {
    let studio = Arc::new(Studio::default());
    let (shared, waker) = (studio.clone(), app.world().resource::<Waker>().clone());
    thread::Builder::new()
        .name("painter".into())
        .spawn(move || shared.work(&waker))
        .expect("the game cannot be drawn without a painter's thread");
    app.insert_resource(Painter(studio)).add_systems(
        Update,
        (collect.after(Phase::Animate).before(Phase::Paint), order.after(Phase::Paint)),
    );
}

#[derive(Resource)]
struct Painter(Arc<Studio>);

#[derive(Default)]
struct Studio {
    shelf: Mutex<Shelf>,
    ordered: Condvar,
}

#[derive(Default)]
struct Shelf {
    /// Replaced whole, so the sizes that a window passed through are never painted.
    orders: Vec<Order>,
    on_easel: Option<Order>,
    finished: Vec<(Order, Vec<u8>)>,
}

impl Studio {
    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.shelf.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next_order(&self) -> Option<Order> {
        let mut shelf = self.ordered.wait_while(self.shelf(), |it| it.orders.is_empty()).ok()?;
        shelf.on_easel = shelf.orders.pop();
        shelf.on_easel
    }

    fn work(&self, waker: &Waker) {
        while let Some(order) = self.next_order() {
            let pixels = paint(order.picture, order.size.x, order.size.y);
            let mut shelf = self.shelf();
            shelf.finished.push((order, pixels));
            shelf.on_easel = None;
            waker.wake();
        }
    }
}

fn collect(painter: Res<Painter>, mut gallery: ResMut<Gallery>, mut images: ResMut<Assets<Image>>) {
    for (order, pixels) in painter.0.shelf().finished.drain(..) {
        gallery.receive(order, pixels, &mut images);
    }
}

fn order(painter: Res<Painter>, gallery: Res<Gallery>) {
    if gallery.is_changed() {
        let mut shelf = painter.0.shelf();
        let in_hand = |order: &Order| {
            shelf.on_easel == Some(*order) || shelf.finished.iter().any(|(done, _)| done == order)
        };
        shelf.orders = gallery.missing().iter().rev().copied().filter(|it| !in_hand(it)).collect();
        if !shelf.orders.is_empty() {
            painter.0.ordered.notify_one();
        }
    }
}
