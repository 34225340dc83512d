//! Catches what the game logs on this thread.

use std::cell::RefCell;
use std::io;
use std::sync::Once;

use bevy::log::tracing_subscriber::fmt;

thread_local!(static CAUGHT: RefCell<Option<Vec<u8>>> = const { RefCell::new(None) });

/// The lines that are logged while `action` runs.
pub fn logged(action: impl FnOnce()) -> Vec<String> {
    // One subscriber for all threads: scoped ones race over which lines are enabled.
    static SUBSCRIBE: Once = Once::new();
    SUBSCRIBE.call_once(|| {
        fmt().without_time().with_level(false).with_target(false).with_writer(|| Net).init();
    });
    CAUGHT.set(Some(Vec::new()));
    action();
    let text = String::from_utf8(CAUGHT.take().unwrap()).unwrap();
    text.lines().map(|line| line.trim().to_owned()).collect()
}

struct Net;

impl io::Write for Net {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        CAUGHT.with_borrow_mut(|caught| caught.iter_mut().for_each(|it| it.extend(bytes)));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
