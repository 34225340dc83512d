//! Tells the event loop when to draw.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::render_resource::PipelineDescriptor::RenderPipelineDescriptor;
use bevy::render::{Extract, Render, RenderApp, RenderSystems};
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::{AppLifecycle, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use crate::pacing::{FramePacer, Tempo, Waker};
use crate::platform;
use crate::state::Presence;
use crate::ui::PictureCache;

pub(super) fn plugin(app: &mut App) {
    let (compiling, shown) = (Compiling::default(), Shown::default());
    let waker = app.world().resource::<Waker>().clone();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(compiling.clone())
            .insert_resource(shown.clone())
            .insert_resource(waker)
            .init_resource::<Painting>()
            .add_systems(ExtractSchedule, watch_pictures)
            .add_systems(Render, watch_pipelines.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(compiling)
        .insert_resource(shown)
        .insert_resource(WinitSettings::mobile())
        .add_systems(First, (read_clock.before(TimeSystems), follow_loading))
        .add_systems(Last, (draw_new_surface, set_update_mode).chain());
}

const LONGEST_REST: Duration = Duration::from_secs(3600);
/// The wait while the app is away, which must never end: iOS freezes the app, and winit's timer then
/// makes up every 0.1 µs that it is overdue, until the watchdog kills the game. Bevy keeps its old
/// deadline if the wait overflows, so `Duration::MAX` will not do.
/// <https://github.com/rust-windowing/winit/issues/4679>
const A_YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
/// A new or resized surface can take this many frames to show anything.
const WARM_UP_FRAMES: u32 = 4;

/// Whether a shader is still on its way. What needs it is left out of the frame.
#[derive(Resource, Clone, Default)]
struct Compiling(Arc<AtomicBool>);

/// Whether a whole frame has been drawn.
#[derive(Resource, Clone, Default)]
struct Shown(Arc<AtomicBool>);

/// Whether a picture was still being painted when the frame was composed.
#[derive(Resource, Default)]
struct Painting(bool);

fn watch_pictures(cache: Extract<Res<PictureCache>>, mut painting: ResMut<Painting>) {
    painting.0 = !cache.requests().is_empty();
}

fn watch_pipelines(
    pipelines: Res<PipelineCache>,
    compiling: Res<Compiling>,
    painting: Res<Painting>,
    shown: Res<Shown>,
    waker: Res<Waker>,
) {
    // Where there are no compute shaders, as in WebGL 2 and GL ES 3.0, Bevy waits for one for ever.
    let drawing = || {
        let all = pipelines.pipelines().enumerate();
        all.filter(|(_, it)| matches!(it.descriptor, RenderPipelineDescriptor(_)))
    };
    let waiting = pipelines.waiting_pipelines().any(|id| drawing().any(|(it, _)| it == id));
    compiling.0.store(waiting, Relaxed);
    let whole = !waiting && !painting.0 && drawing().next().is_some();
    debug!(target: "frames", "frame whole={whole}");
    if whole && !shown.0.swap(true, Relaxed) {
        platform::end_loading();
        waker.wake();
    }
}

fn follow_loading(shown: Res<Shown>, mut presence: ResMut<Presence>) {
    if presence.is_loading() == shown.0.load(Relaxed) {
        presence.set_loading(!shown.0.load(Relaxed));
    }
}

/// Bevy's own reading is from the end of the last frame, which after a rest is long ago.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn draw_new_surface(
    mut events: MessageReader<WindowEvent>,
    mut frames_drawn: Local<u32>,
    mut pacer: ResMut<FramePacer>,
    compiling: Res<Compiling>,
) {
    use WindowEvent::*;
    let renews = |event: &&WindowEvent| {
        matches!(event, AppLifecycle(_) | WindowResized(_) | WindowOccluded(_))
    };
    if events.read().filter(renews).count() > 0 || compiling.0.load(Relaxed) {
        *frames_drawn = 0;
    }
    if *frames_drawn < WARM_UP_FRAMES {
        *frames_drawn += 1;
        pacer.need(Tempo::Moving);
    }
}

fn set_update_mode(
    mut settings: ResMut<WinitSettings>,
    mut changes: MessageReader<AppLifecycle>,
    mut lifecycle: Local<Option<AppLifecycle>>,
    pacer: Res<FramePacer>,
) {
    *lifecycle = changes.read().last().copied().or(*lifecycle);
    let wait = wait(lifecycle.unwrap_or(AppLifecycle::Idle), pacer.tempo(), pacer.alarm());
    // Never `Continuous`, which freezes in the iOS simulator. Any touch ends a wait at once.
    let mode = UpdateMode::reactive_low_power(wait);
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// How long until the next frame. An app is also away before it first comes to the front, since
/// iOS may start it hours ahead. Bevy runs no frame for an alarm then, and one at each return.
fn wait(lifecycle: AppLifecycle, tempo: Tempo, alarm: Option<Duration>) -> Duration {
    match tempo {
        _ if !lifecycle.is_active() => A_YEAR,
        Tempo::Moving => Duration::from_secs(1) / 60,
        Tempo::Ticking => Duration::from_secs(1),
        Tempo::Still => alarm.map_or(LONGEST_REST, |alarm| rounded_up(alarm).min(LONGEST_REST)),
    }
}

/// Bevy draws a frame whenever the wait changes, so one that counted down would never rest.
fn rounded_up(wait: Duration) -> Duration {
    Duration::from_secs((wait.as_secs() + 1).next_multiple_of(10))
}

#[cfg(test)]
mod tests {
    use AppLifecycle::{Idle, Running, Suspended};

    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const MONTH: Duration = Duration::from_secs(30 * 24 * 3600);

    #[test]
    fn no_wait_ends_while_the_app_is_away() {
        for lifecycle in [Idle, Suspended] {
            for tempo in [Tempo::Still, Tempo::Ticking, Tempo::Moving] {
                for alarm in [None, Some(Duration::ZERO), Some(600 * SECOND)] {
                    let wait = wait(lifecycle, tempo, alarm);
                    assert!(wait > 12 * MONTH, "{lifecycle:?} {tempo:?} {alarm:?}");
                    assert!(Instant::now().checked_add(wait).is_some());
                }
            }
        }
    }

    #[test]
    fn in_front_the_wait_follows_the_tempo_and_then_the_alarm() {
        let soon = Some(12 * SECOND);
        assert_eq!(wait(Running, Tempo::Moving, soon), SECOND / 60);
        assert_eq!(wait(Running, Tempo::Ticking, soon), SECOND);
        assert_eq!(wait(Running, Tempo::Still, soon), 20 * SECOND);
        assert_eq!(wait(Running, Tempo::Still, Some(MONTH)), 3600 * SECOND);
        assert_eq!(wait(Running, Tempo::Still, None), 3600 * SECOND);
    }

    /// Bevy runs one frame as the app leaves, so that very frame must set the long wait.
    #[test]
    fn the_wait_changes_in_the_frame_that_hears_of_leaving_or_returning() {
        let mut app = App::new();
        app.add_message::<AppLifecycle>()
            .init_resource::<FramePacer>()
            .insert_resource(WinitSettings::mobile())
            .add_systems(Last, set_update_mode);
        app.world_mut().resource_mut::<FramePacer>().need(Tempo::Ticking);
        let frames: [(&[AppLifecycle], _); _] = [
            (&[], A_YEAR),
            (&[Running], SECOND),
            (&[], SECOND),
            (&[Suspended], A_YEAR),
            (&[Running, Suspended], A_YEAR),
            (&[], A_YEAR),
            (&[Running], SECOND),
        ];
        for (changes, wait) in frames {
            app.world_mut().write_message_batch(changes.iter().copied());
            app.update();
            let settings = app.world().resource::<WinitSettings>();
            let modes = [settings.focused_mode, settings.unfocused_mode];
            assert_eq!(modes, [UpdateMode::reactive_low_power(wait); 2], "{changes:?}");
        }
    }
}
