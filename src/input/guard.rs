//! A tap counts only on what was on screen long enough to be seen.

use std::time::Duration;

use bevy::prelude::*;
use bevy::ui::UiSystems;

use super::targets::Place;
use super::{Fingers, LONGEST_FRAME};
use crate::pacing::{FramePacer, Tempo};
use crate::phase::Phase;
use crate::screens::result_takes;
use crate::state::{GameState, IntentQueue, Presence, Screen, Trace};
use crate::ui::{Appear, ButtonAction, Scroll, Viewport, visible_area};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TapGuard>()
        .add_systems(Update, follow_screen.in_set(Phase::Present))
        .add_systems(PostUpdate, trace_buttons.after(UiSystems::PostLayout));
}

/// The second tap of a double tap comes within this time, and this many interface units.
const DOUBLE_TAP: Duration = Duration::from_millis(350);
const SAME_PLACE: f32 = 32.0;
/// A player who is still tapping where the board was has not yet seen the result.
const STILL_TAPPING: Duration = Duration::from_millis(600);

#[derive(Resource, Default)]
pub(crate) struct TapGuard {
    screen: Option<Screen>,
    /// Where a button was tapped, until what it does is done.
    tapped: Option<Vec2>,
    /// Events carry no time, so it is lifted only at the end of a frame: however slow that frame
    /// was, the taps that it read are judged by the screen that they were made on.
    up: Option<(Duration, Against)>,
}

#[derive(Clone, Copy)]
enum Against {
    AnyTap,
    /// On a board every tap counts, but for a second one on the button that led there.
    TapNear {
        place: Vec2,
        radius: f32,
    },
    /// Any tap, until the tapping that ended the game stops. `quiet` is the time of the frames
    /// that have read no tap since the last that did.
    Tapping {
        quiet: Option<Duration>,
    },
}

impl TapGuard {
    /// The screen that the player has had time to see.
    pub(crate) fn seen(&self) -> Option<Screen> {
        self.screen.filter(|_| self.up.is_none())
    }

    pub(super) fn admits(&mut self, at: Vec2) -> bool {
        match &mut self.up {
            Some((_, Against::TapNear { place, radius })) if at.distance(*place) > *radius => {
                self.up = None;
            }
            Some((_, Against::Tapping { quiet })) if *quiet < Some(STILL_TAPPING) => *quiet = None,
            _ => {}
        }
        self.up.is_none()
    }

    /// A player may know the menus' keys by heart, but must still see a result.
    pub(super) fn admits_key(&mut self) -> bool {
        !matches!(self.up, Some((_, Against::Tapping { .. }))) || self.admits(Vec2::ZERO)
    }

    pub(super) fn note_button(&mut self, at: Vec2) {
        self.tapped = Some(at);
    }

    fn lower_if_due(&mut self, time: &Time<Real>) {
        if let Some((_, Against::Tapping { quiet })) = &mut self.up {
            *quiet = Some(quiet.map_or(Duration::ZERO, |it| it + time.delta().min(LONGEST_FRAME)));
            if *quiet < Some(STILL_TAPPING) {
                return;
            }
        }
        self.up.take_if(|(until, _)| *until <= time.elapsed());
    }
}

fn follow_screen(
    mut guard: ResMut<TapGuard>,
    mut fingers: ResMut<Fingers>,
    mut pacer: ResMut<FramePacer>,
    mut trace: ResMut<Trace>,
    state: Res<GameState>,
    intents: Res<IntentQueue>,
    presence: Res<Presence>,
    viewport: Res<Viewport>,
    time: Res<Time<Real>>,
) {
    let (screen, now) = (state.top_screen(), time.elapsed());
    let tapped = if intents.is_waiting_for_deal() { guard.tapped } else { guard.tapped.take() };
    let before = guard.screen.replace(screen);
    let radius = SAME_PLACE * viewport.unit;
    let second_tap = tapped.map(|place| (now + DOUBLE_TAP, Against::TapNear { place, radius }));
    if before.map(Screen::name) == Some(screen.name()) {
        guard.lower_if_due(&time);
        // Each of the coach's buttons stands where the last did.
        if matches!(screen, Screen::Coach(_)) && before != Some(screen) {
            guard.up = second_tap.or(guard.up);
        }
    } else {
        guard.up = match screen {
            _ if screen.is_board() => second_tap,
            Screen::Result if before.is_some_and(Screen::is_board) => {
                Some((now + result_takes(&state), Against::Tapping { quiet: Some(Duration::ZERO) }))
            }
            _ => Some((now + DOUBLE_TAP, Against::AnyTap)),
        };
        if before.is_some() {
            fingers.lift_all();
        }
    }
    if guard.up.is_some() {
        pacer.need(Tempo::Moving);
    }
    // The trace names nothing that a tap would not yet land on.
    let is_too_soon = matches!(guard.up, Some((_, Against::TapNear { .. })))
        || presence.is_loading()
        || guard.tapped.is_some();
    if !is_too_soon || presence.is_leaving() {
        trace.release();
    }
}

/// Logs each button that is new or has moved, once it is in view, at rest, and takes taps.
fn trace_buttons(
    buttons: Query<(&ButtonAction, Place)>,
    appearing: Query<(), With<Appear>>,
    guard: Res<TapGuard>,
    scroll: Res<Scroll>,
    mut logged: Local<Vec<(String, Vec2)>>,
    mut screen: Local<Option<Screen>>,
    mut trace: ResMut<Trace>,
) {
    // A script forgets the buttons at each `screen` line.
    if std::mem::replace(&mut *screen, guard.screen) != guard.screen {
        logged.clear();
    }
    if guard.up.is_some() {
        return logged.clear();
    }
    let centres = buttons.iter().map(|(it, place)| (&*it.name, place.1.translation, place));
    let in_view = centres.filter(|(_, centre, place)| visible_area(*place).contains(*centre));
    let in_view: Vec<_> = in_view.map(|(name, centre, _)| (name, centre)).collect();
    let is_logged = |it: &&(&str, Vec2)| logged.iter().any(|(name, at)| (&**name, *at) == **it);
    let fresh: Vec<_> = in_view.iter().filter(|button| !is_logged(button)).collect();
    if fresh.is_empty() || !appearing.is_empty() || scroll.is_gliding() {
        return;
    }
    fresh.iter().for_each(|(name, centre)| trace.button(name, *centre));
    *logged = in_view.iter().map(|(name, centre)| (name.to_string(), *centre)).collect();
}
