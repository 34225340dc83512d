//! Waking from rest takes Bevy two turns of the run loop: one to ask for a redraw, and one to
//! update after UIKit has answered. Nothing in winit promises the second, and the simulator is
//! reported to freeze for want of it.
//! <https://github.com/bevyengine/bevy/issues/12701>
#![expect(unsafe_code, reason = "Core Foundation's observers and constants are unsafe")]

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use block2::RcBlock;
use dispatch2::{DispatchQueue, DispatchTime};
use objc2::MainThreadMarker;
use objc2_core_foundation::{
    CFIndex, CFRunLoop, CFRunLoopActivity, CFRunLoopObserver, kCFRunLoopDefaultMode,
};

use super::scene;
use crate::platform::ios::voiceover;

/// Before the loop sleeps, winit runs Bevy at order 0 and Core Animation draws at 2,000,000.
const AFTER_BEVY: CFIndex = 1;
const AFTER_DRAWING: CFIndex = CFIndex::MAX - 1;

pub fn keep_turning() {
    if let Some(main) = MainThreadMarker::new() {
        turn_after_each_redraw(main);
    }
    poll();
}

/// Only a redraw that was both asked for and answered wakes the loop, so it cannot spin.
fn turn_after_each_redraw(main: MainThreadMarker) {
    let awaits_redraw = || scene::view().is_some_and(|view| view.layer().needsDisplay());
    let asked = Rc::new(Cell::new(false));
    let noted = asked.clone();
    before_sleep(main, AFTER_BEVY, move |_| noted.set(awaits_redraw()));
    before_sleep(main, AFTER_DRAWING, move |run_loop| {
        if asked.take() && !awaits_redraw() {
            run_loop.wake_up();
        }
    });
}

fn before_sleep(_: MainThreadMarker, order: CFIndex, work: impl Fn(&CFRunLoop) + 'static) {
    let Some(run_loop) = CFRunLoop::main() else { return };
    let observed = run_loop.clone();
    let block =
        RcBlock::new(move |_: *mut CFRunLoopObserver, _: CFRunLoopActivity| work(&observed));
    let activity = CFRunLoopActivity::BeforeWaiting.0;
    // SAFETY: the block is made on the main thread, and only that thread's loop calls it. The mode
    // is a constant.
    unsafe {
        if let Some(observer) =
            CFRunLoopObserver::with_handler(None, activity, true, order, Some(&block))
        {
            run_loop.add_observer(Some(&observer), kCFRunLoopDefaultMode);
        }
    }
}

/// A second guard. A turn with nothing to do draws no frame.
fn poll() {
    scene::adopt_window();
    voiceover::start_if_wanted();
    let gap = Duration::from_millis(if cfg!(target_abi = "sim") { 16 } else { 100 });
    if let Ok(when) = DispatchTime::try_from(gap) {
        let _ = DispatchQueue::main().after(when, poll);
    }
}
