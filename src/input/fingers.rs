//! Each finger is followed on its own, so a second one or a resting palm disturbs no other.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::targets::Targets;
use crate::table::Intent;

const HOLD: Duration = Duration::from_millis(600);
const REPEAT: Duration = Duration::from_millis(250);

/// The fingers that went down on a button.
#[derive(Resource, Default)]
pub struct Fingers(Vec<Press>);

struct Press {
    finger: u64,
    intent: Intent,
    area: Rect,
    inside: bool,
    next_hint: Duration,
    /// It has done what it does, so lifting it does no more.
    spent: bool,
}

impl Fingers {
    /// Tiles and the hint act on the press, for speed. Other buttons act on the release, so
    /// that a slip can be taken back. So does the hint where the press may begin a Back swipe.
    pub(super) fn follow(
        &mut self,
        finger: u64,
        phase: TouchPhase,
        at: Vec2,
        targets: &Targets,
        now: Duration,
    ) -> Option<Intent> {
        let index = self.0.iter().position(|press| press.finger == finger);
        let press = index.map(|index| self.0.swap_remove(index));
        match phase {
            TouchPhase::Started => {
                let Some((intent, area)) = targets.button(at) else {
                    return targets.tile(at).map(Intent::Tap);
                };
                let spent = intent == Intent::Hint && !targets.is_at_side(at);
                let next_hint = now + HOLD;
                self.0.push(Press { finger, intent, area, inside: true, next_hint, spent });
                spent.then_some(intent)
            }
            TouchPhase::Moved => {
                let press = press.map(|press| Press { inside: press.area.contains(at), ..press });
                self.0.extend(press.filter(|press| press.inside || press.intent != Intent::Hint));
                None
            }
            TouchPhase::Ended => {
                let Press { intent, area, spent, .. } = press?;
                // Another finger may have changed the screen in the meantime.
                let meant = !spent && area.contains(at) && targets.offers(intent);
                meant.then_some(intent)
            }
            TouchPhase::Canceled => None,
        }
    }

    pub fn is_pressing(&self, intent: Intent) -> bool {
        self.0.iter().any(|press| press.inside && press.intent == intent)
    }

    pub(super) fn holds_hint(&self) -> bool {
        self.is_pressing(Intent::Hint)
    }

    /// True once for each beat of a hold, however many fingers hold.
    pub(super) fn hint_is_due(&mut self, now: Duration) -> bool {
        let hold = self.0.iter_mut().find(|press| press.intent == Intent::Hint);
        let Some(hold) = hold.filter(|hold| hold.next_hint <= now) else { return false };
        // Keeps the beat through uneven frames, but makes up for no stall.
        hold.next_hint = (hold.next_hint + REPEAT).max(now + REPEAT / 2);
        hold.spent = true;
        true
    }

    pub(super) fn end_hold(&mut self) {
        self.0.retain(|press| press.intent != Intent::Hint);
    }

    pub(super) fn lift_all(&mut self) {
        self.0.clear();
    }
}
