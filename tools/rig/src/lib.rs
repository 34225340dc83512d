//! Drives the real app a frame at a time, with the messages that a window would send.

pub mod camera;
pub mod headless;
pub mod log;
mod player;
mod sight;
mod still;
mod tour;
mod veteran;

use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{AppLifecycle, PrimaryWindow, WindowEvent, WindowFocused};
use lianliankan::jobs::HELD;
use lianliankan::pacing::Tempo;
use lianliankan::saving::Saver;
use lianliankan::state::{Dealer, Reviewer, Screen, Search};
use lianliankan::text::Today;
use lianliankan::ui::PictureCache;
use lianliankan_career::Round;
pub use player::good_tiles;
use tempfile::TempDir;
pub use veteran::{RACE, VETERAN, after_chapters};

pub const SECOND: Duration = Duration::from_secs(1);
pub const FRAME: Duration = Duration::from_micros(16_667);
/// Friday, 25 December 2026.
pub const TODAY: i32 = 20_812;

pub struct Rig {
    pub app: App,
    /// Dropped after the app, whose writer may still be writing.
    pub folder: TempDir,
    window: Entity,
}

impl Rig {
    /// Takes an app that has the game installed, and runs its first frame.
    pub fn around(mut app: App, folder: TempDir) -> Self {
        app.insert_resource(Today(TODAY));
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world.query_filtered::<Entity, With<PrimaryWindow>>().single(world).unwrap();
        let mut rig = Self { app, folder, window };
        rig.queue_focus(true);
        rig.frame();
        rig
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn frame(&mut self) {
        self.frame_after(FRAME);
    }

    pub fn frame_after(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time));
        self.app.update();
    }

    /// Lets time pass in steps of at most `step`.
    pub fn pass(&mut self, mut time: Duration, step: Duration) {
        while !time.is_zero() {
            self.frame_after(step.min(time));
            time = time.saturating_sub(step);
        }
    }

    /// Whether another thread owes the game something.
    pub fn is_waiting(&self) -> bool {
        let is_thinking = self.get::<Dealer>().is_busy() || self.get::<Reviewer>().is_busy();
        is_thinking
            || self.get::<Saver>().is_writing()
            || self.get::<Search>().is_running()
            || !self.get::<PictureCache>().requests().is_empty()
    }

    /// While they are held, no search, save or picture comes back.
    pub fn hold_jobs(&mut self, held: bool) {
        HELD.set(held);
    }

    /// Runs frames, in which no time passes, until no other thread owes the game anything.
    pub fn catch_up(&mut self) {
        self.hold_jobs(false);
        while self.is_waiting() {
            std::thread::sleep(Duration::from_millis(1));
            self.frame_after(Duration::ZERO);
        }
    }

    /// Waits until every save has been written, and the game has heard how that went.
    pub fn finish_saving(&mut self) {
        self.get::<Saver>().flush();
        (0..2).for_each(|_| self.frame_after(Duration::ZERO));
    }

    /// Runs frames until nothing moves, and returns how long that took in the game's time.
    pub fn settle(&mut self) -> Duration {
        let (step, mut taken) = (Duration::from_millis(200), Duration::ZERO);
        self.frame();
        self.catch_up();
        let mut on_clock = Duration::ZERO;
        // A ghost's game is shown at a pair a second, however many it has.
        let replayed = self.state().showing().filter(|_| self.screen() == Screen::Replay);
        let patience = 30 + replayed.map_or(0, |(it, _)| it.game.board().tile_count() as u64 / 2);
        // What follows a clock moves for as long as that runs, and all else is over within a second.
        while self.tempo() == Tempo::Moving && on_clock < SECOND {
            self.frame_after(step);
            self.catch_up();
            taken += step;
            on_clock = if self.follows_clock() { on_clock + step } else { Duration::ZERO };
            assert!(taken.as_secs() < patience, "{:?} never comes to rest", self.screen());
        }
        taken
    }

    /// A combo's bar, a clock's last seconds, or a duel.
    pub fn follows_clock(&self) -> bool {
        let is_urgent =
            |round: &Round| round.is_timed() && (round.combo() > 0 || round.clock.is_low());
        self.state().duelling().is_some() || self.state().playing().is_some_and(is_urgent)
    }

    pub fn send(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn window(&mut self) -> Mut<'_, Window> {
        self.app.world_mut().get_mut(self.window).unwrap()
    }

    /// `size` is in points.
    pub fn resize(&mut self, size: UVec2, density: f32) {
        let pixels = (size.as_vec2() * density).round().as_uvec2();
        let mut window = self.window();
        window.resolution.set_scale_factor_override(Some(density));
        window.resolution.set_physical_resolution(pixels.x, pixels.y);
    }

    /// Queues a touch at a physical pixel for the next frame.
    pub fn touch(&mut self, id: u64, phase: TouchPhase, pixel: Vec2) {
        let position = pixel / self.window().scale_factor();
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
    }

    pub fn queue_tap(&mut self, pixel: Vec2) {
        self.touch(0, TouchPhase::Started, pixel);
        self.touch(0, TouchPhase::Ended, pixel);
    }

    pub fn tap(&mut self, pixel: Vec2) {
        self.queue_tap(pixel);
        self.frame();
    }

    pub fn click(&mut self, pixel: Vec2) {
        use bevy::input::mouse::MouseButtonInput;
        let (window, position) = (self.window, pixel / self.window().scale_factor());
        self.send(CursorMoved { window, position, delta: None });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window });
        }
        self.frame();
    }

    pub fn key(&mut self, logical_key: Key) {
        self.queue_key(logical_key, ButtonState::Pressed);
        self.frame();
    }

    pub fn queue_key(&mut self, logical_key: Key, state: ButtonState) {
        let key_code = match logical_key {
            Key::Control => KeyCode::ControlLeft,
            Key::Shift => KeyCode::ShiftLeft,
            Key::Super => KeyCode::SuperLeft,
            // X11 calls it Meta while Shift is down.
            Key::Alt | Key::Meta => KeyCode::AltLeft,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        self.queue_key_at(key_code, logical_key, state);
    }

    pub fn queue_key_at(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let window = self.window;
        self.send(KeyboardInput {
            key_code,
            text: match &logical_key {
                Key::Character(text) => Some(text.clone()),
                _ => None,
            },
            logical_key,
            state,
            repeat: false,
            window,
        });
    }

    pub fn back(&mut self) {
        self.key(Key::BrowserBack);
    }

    /// Passes on what a browser or the clipboard would say, and waits for what follows.
    pub fn hear(&mut self, event: lianliankan::platform::SystemEvent) {
        self.app.world_mut().write_message(event);
        self.settle();
    }

    pub fn queue_focus(&mut self, focused: bool) {
        self.send(WindowFocused { window: self.window, focused });
    }

    pub fn focus(&mut self, focused: bool) {
        self.queue_focus(focused);
        self.frame();
    }

    pub fn suspend(&mut self) {
        self.send(AppLifecycle::Suspended);
        self.frame();
    }

    pub fn resume_after(&mut self, time: Duration) {
        self.send(AppLifecycle::Running);
        self.frame_after(time);
    }
}
