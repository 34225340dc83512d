//! A finger or a wheel scrolls a screen that is too long for its window.

use std::time::Duration;

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use crate::ui::{Scroll, Viewport};

/// A finger that has moved this many interface units is no longer tapping.
const SLOP: f32 = 8.0;
const WHEEL_LINE: f32 = 48.0;
/// A fling has the speed of about this last stretch of the drag.
const RECENT: Duration = Duration::from_millis(100);

/// The one finger that may be scrolling.
#[derive(Default)]
pub(super) struct Drag {
    finger: Option<u64>,
    has_begun: bool,
    /// Its heights, oldest first.
    trail: Vec<(Duration, f32)>,
}

impl Drag {
    /// Takes a place in interface units. Returns whether this finger scrolls, and so presses nothing.
    pub(super) fn follow(
        &mut self,
        (finger, phase, at): (u64, TouchPhase, Vec2),
        scroll: &mut Scroll,
        now: Duration,
    ) -> bool {
        if phase == TouchPhase::Started && scroll.covers(at) {
            // A touch that stops a glide is not meant for what it lands on.
            let has_begun = scroll.is_gliding();
            *self = Self { finger: Some(finger), has_begun, trail: vec![(now, at.y)] };
            scroll.fling(0.0);
            return has_begun;
        }
        let Some(&(_, last)) = self.trail.last().filter(|_| self.finger == Some(finger)) else {
            return false;
        };
        if phase != TouchPhase::Moved {
            self.finger = None;
        }
        self.has_begun |= (at.y - last).abs() > SLOP;
        if !self.has_begun || matches!(phase, TouchPhase::Started | TouchPhase::Canceled) {
            return false;
        }
        scroll.by(last - at.y);
        self.trail.retain(|(time, _)| *time + RECENT >= now);
        self.trail.push((now, at.y));
        let (since, from) = self.trail[0];
        if phase == TouchPhase::Ended && since < now {
            scroll.fling((from - at.y) / (now - since).as_secs_f32());
        }
        true
    }
}

pub(super) fn turn_wheel(wheel: &MouseWheel, scroll: &mut Scroll, viewport: &Viewport) {
    scroll.by(match wheel.unit {
        MouseScrollUnit::Line => -wheel.y * WHEEL_LINE,
        MouseScrollUnit::Pixel => -wheel.y / viewport.unit,
    });
}
