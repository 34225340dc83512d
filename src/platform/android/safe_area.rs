//! Follows the window's size, insets and appearance. The game is never told when the last two change,
//! so they are read after each change to the window, and again while it settles. No frame waits.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

use bevy::android::ANDROID_APP;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowEvent, WindowResized};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use super::activity;
use super::java::on_java_thread;
use super::workarounds::missed_resize;
use crate::platform::{Appearance, SafeArea};

/// The pauses between readings after a change.
const SETTLING: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(400), Duration::from_millis(1500)];
/// Half a turn of a tablet moves its notch with no event, so a frame renews a reading this old.
const STALE: Duration = Duration::from_secs(2);

/// What to take the insets for if they cannot be read: room for the usual bars.
const GUESS: SafeArea = SafeArea { left: 0.0, top: 32.0, right: 0.0, bottom: 48.0 };

pub fn plugin(app: &mut App) {
    let Some(event_loop) = app.world().get_resource::<EventLoopProxyWrapper>() else { return };
    let gauge =
        Gauge { pixels: default(), appearance: default(), event_loop: (**event_loop).clone() };
    let (changes, changed) = mpsc::channel();
    let settling = gauge.clone();
    let settler = thread::Builder::new().name("insets".into());
    if let Err(error) = settler.spawn(move || read_while_settling(&settling, &changed)) {
        warn!("could not watch the insets: {error}");
    }
    app.insert_resource(Watch { gauge, changes, last_read: Instant::now() })
        .add_systems(First, (follow_window, publish).chain())
        .add_plugins(FirstReading { asked: Once::new(), answered: Arc::default() });
}

/// Holds back the first frame until there is a window and its insets have been asked for. Bevy
/// would otherwise lay out and paint for 1280x720, and the first board would jump into place.
struct FirstReading {
    asked: Once,
    answered: Arc<AtomicBool>,
}

impl Plugin for FirstReading {
    fn build(&self, _: &mut App) {}

    fn ready(&self, app: &App) -> bool {
        let Some(android) = ANDROID_APP.get() else { return true };
        if android.native_window().is_some() {
            self.asked.call_once(|| {
                let gauge = app.world().resource::<Watch>().gauge.clone();
                let answered = self.answered.clone();
                gauge.read();
                // It runs after the reading, whether or not that worked.
                android.run_on_java_main_thread(Box::new(move || {
                    answered.store(true, Relaxed);
                    gauge.wake();
                }));
            });
        }
        self.answered.load(Relaxed)
    }
}

#[derive(Resource)]
struct Watch {
    gauge: Gauge,
    changes: Sender<()>,
    last_read: Instant,
}

#[derive(Clone)]
struct Gauge {
    pixels: Arc<Mutex<Option<[i32; 4]>>>,
    appearance: Arc<Mutex<Option<Appearance>>>,
    event_loop: EventLoopProxy<WinitUserEvent>,
}

impl Gauge {
    fn read(&self) {
        let gauge = self.clone();
        on_java_thread("read the insets", move |env, activity| {
            if let Some(insets) = activity::insets(env, activity)? {
                gauge.keep(&gauge.pixels, insets);
            }
            Ok(())
        });
        let gauge = self.clone();
        on_java_thread("read the theme", move |env, activity| {
            activity::appearance(env, activity).map(|new| gauge.keep(&gauge.appearance, new))
        });
    }

    /// Asks for a frame only if the reading has changed.
    fn keep<T: Copy + PartialEq>(&self, last: &Mutex<Option<T>>, new: T) {
        if last.lock().is_ok_and(|mut last| last.replace(new) != Some(new)) {
            self.wake();
        }
    }

    fn wake(&self) {
        // It fails only once the loop has ended.
        let _ = self.event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

fn read_while_settling(gauge: &Gauge, changed: &Receiver<()>) {
    while changed.recv().is_ok() {
        let mut pauses = SETTLING.iter();
        while let Some(&pause) = pauses.next() {
            match changed.recv_timeout(pause) {
                Ok(()) => pauses = SETTLING.iter(),
                Err(RecvTimeoutError::Timeout) => gauge.read(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }
}

fn follow_window(
    mut events: MessageReader<WindowEvent>,
    mut resized: MessageWriter<WindowResized>,
    mut watch: ResMut<Watch>,
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
) {
    let changed = events.read().filter(|event| may_move_edges(event)).count() > 0;
    if changed || watch.last_read.elapsed() > STALE {
        watch.gauge.read();
        watch.last_read = Instant::now();
    }
    if !changed {
        return;
    }
    // Without the thread, the readings above still do.
    let _ = watch.changes.send(());

    let (entity, window) = window.into_inner();
    resized.write_batch(missed_resize::catch_up(entity, window));
}

fn may_move_edges(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::AppLifecycle(_)
            | WindowEvent::WindowBackendScaleFactorChanged(_)
            | WindowEvent::WindowFocused(_)
            | WindowEvent::WindowResized(_)
    )
}

fn publish(
    watch: Res<Watch>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut safe_area: ResMut<SafeArea>,
    mut appearance: ResMut<Appearance>,
) {
    appearance
        .set_if_neq(watch.gauge.appearance.lock().ok().and_then(|it| *it).unwrap_or_default());
    let pixels = watch.gauge.pixels.lock().ok().and_then(|pixels| *pixels);
    safe_area.set_if_neq(pixels.map_or(GUESS, |pixels| {
        let [left, top, right, bottom] = pixels.map(|edge| edge as f32 / window.scale_factor());
        SafeArea { left, top, right, bottom }
    }));
}
