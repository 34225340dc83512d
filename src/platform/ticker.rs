//! Small work at a steady beat, which takes no frame.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use bevy::log::warn;

/// It stops when it is dropped.
pub(crate) struct Ticker {
    _stop: Sender<()>,
}

impl Ticker {
    pub(crate) fn every(period: Duration, work: impl Fn() + Send + 'static) -> Self {
        let (_stop, stopped) = mpsc::channel();
        let tick = move || {
            while stopped.recv_timeout(period) == Err(RecvTimeoutError::Timeout) {
                work();
            }
        };
        if let Err(error) = thread::Builder::new().name("ticker".into()).spawn(tick) {
            warn!("could not start a thread: {error}");
        }
        Self { _stop }
    }
}
