//! Whether the player can see the game. The clock runs only while they can.

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};

use super::Intent;

#[derive(Resource, Default)]
pub struct Presence {
    /// A window with no window manager is played without ever having the focus.
    has_had_focus: bool,
    unfocused: bool,
    suspended: bool,
    closing: bool,
    /// No whole frame has been drawn yet.
    loading: bool,
    has_touched: bool,
}

impl Presence {
    pub fn is_here(&self) -> bool {
        !self.unfocused && !self.is_leaving() && !self.loading
    }

    /// Whether this frame may be the last.
    pub fn is_leaving(&self) -> bool {
        self.suspended || self.closing
    }

    /// Whether the game is played on a screen that can lie flat between two people.
    pub(crate) fn has_touched(&self) -> bool {
        self.has_touched
    }

    pub(crate) fn note_touch(&mut self) {
        self.has_touched = true;
    }

    pub fn is_loading(&self) -> bool {
        self.loading
    }

    pub fn set_loading(&mut self, loading: bool) {
        self.loading = loading;
    }

    pub(crate) fn follow(&mut self, event: &WindowEvent) -> Option<Intent> {
        match event {
            WindowEvent::WindowFocused(window) if window.focused => {
                self.has_had_focus = true;
                return self.notice_player();
            }
            WindowEvent::AppLifecycle(AppLifecycle::Running) => {
                (self.suspended, self.unfocused) = (false, false);
                return Some(Intent::Return);
            }
            WindowEvent::WindowFocused(_) if self.has_had_focus => self.unfocused = true,
            WindowEvent::AppLifecycle(AppLifecycle::Suspended) => self.suspended = true,
            WindowEvent::WindowCloseRequested(_) => self.closing = true,
            _ => return None,
        }
        Some(Intent::Interrupt)
    }

    /// A touch or a key shows that they are back, whatever the window has been told.
    pub(crate) fn notice_player(&mut self) -> Option<Intent> {
        (std::mem::take(&mut self.unfocused) && !self.is_leaving()).then_some(Intent::Return)
    }
}
