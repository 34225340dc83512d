//! Tells the event loop when to draw.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{AppLifecycle, WindowEvent};
use bevy::winit::{UpdateMode, WinitSettings};

use super::renderer::{Drawn, draw_window};
use crate::pacing::{FramePacer, Tempo};
use crate::platform;
use crate::state::Presence;
use crate::ui::PictureCache;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::mobile())
        .add_systems(Startup, |mut presence: ResMut<Presence>| presence.set_loading(true))
        .add_systems(Last, (draw_window.pipe(follow_drawing), warm_up, set_update_mode).chain());
}

const LONGEST_REST: Duration = Duration::from_secs(3600);
/// The wait while the app is away, which must never end: iOS freezes the app, and winit's timer then
/// makes up every 0.1 µs that it is overdue, until the watchdog kills the game. Bevy keeps its old
/// deadline if the wait overflows, so `Duration::MAX` will not do.
/// <https://github.com/rust-windowing/winit/issues/4679>
const A_YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
/// A new or resized surface can take this many frames to show anything.
const WARM_UP_FRAMES: u32 = 4;

fn follow_drawing(
    In(drawn): In<Drawn>,
    mut pacer: ResMut<FramePacer>,
    mut presence: ResMut<Presence>,
    pictures: Res<PictureCache>,
) {
    let whole = drawn == Drawn::Yes && pictures.requests().is_empty();
    debug!(target: "frames", "frame whole={whole}");
    if whole && presence.is_loading() {
        presence.set_loading(false);
        platform::end_loading();
        pacer.need(Tempo::Moving);
    }
    if drawn == Drawn::Missed {
        pacer.need(Tempo::Moving);
    }
}

fn warm_up(
    mut events: MessageReader<WindowEvent>,
    mut frames_drawn: Local<u32>,
    mut pacer: ResMut<FramePacer>,
) {
    use WindowEvent::*;
    let renews = |event: &&WindowEvent| {
        matches!(event, AppLifecycle(_) | WindowResized(_) | WindowOccluded(_))
    };
    if events.read().filter(renews).count() > 0 {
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
    use std::time::Instant;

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
