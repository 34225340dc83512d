//! Each finger is followed on its own, so a second one or a resting palm disturbs no other.

use std::time::Duration;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;

use super::LONGEST_FRAME;
use super::targets::Targets;
use crate::state::{Intent, Side};
use crate::ui::ButtonAction;

const HOLD: Duration = Duration::from_millis(600);
const REPEAT: Duration = Duration::from_millis(250);

/// The fingers that went down on a button, or on nothing.
#[derive(Resource, Default)]
pub(super) struct Fingers(Vec<Press>);

struct Press {
    finger: u64,
    /// Whose part of the window it came down in.
    side: Side,
    /// `None` is empty space.
    button: Option<ButtonAction>,
    /// Where it must stay.
    area: Rect,
    inside: bool,
    /// How long it has been held. `None` in the frame that read the press.
    held: Option<Duration>,
    /// When it becomes a hold, and then when it next repeats.
    beat: Duration,
    /// It has done what it does, so lifting it does no more.
    spent: bool,
}

impl Press {
    /// What it does again and again while it is held.
    fn repeats(&self) -> Option<Intent> {
        let intent = self.button.as_ref()?.intent.clone();
        matches!(intent, Intent::Hint(_) | Intent::Undo | Intent::Redo).then_some(intent)
    }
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
    ) -> Option<Intent> {
        let index = self.0.iter().position(|press| press.finger == finger);
        let press = index.map(|index| self.0.swap_remove(index));
        match phase {
            TouchPhase::Started => {
                let side = targets.side(at);
                let (button, area) = match (targets.button(at), targets.tile(side, at)) {
                    (Some((Some(button), area)), _) => (Some(button.clone()), area),
                    (Some((None, _)), _) => return None,
                    (None, Some(tile)) => {
                        // A palm that came down first must not drop this tile as it lifts.
                        self.0.retain(|press| press.button.is_some() || press.side != side);
                        return Some(Intent::Tap(side, tile));
                    }
                    (None, None) => (None, targets.around(at)),
                };
                let intent = button.as_ref().map(|it| it.intent.clone());
                let hint =
                    intent.filter(|it| matches!(it, Intent::Hint(_)) && !targets.is_at_side(at));
                let spent = hint.is_some();
                self.0.push(Press {
                    finger,
                    side,
                    button,
                    area,
                    inside: true,
                    held: None,
                    beat: HOLD,
                    spent,
                });
                hint
            }
            TouchPhase::Moved => {
                let press = press.map(|press| Press { inside: press.area.contains(at), ..press });
                let may_return = |it: &Press| it.button.is_some() && it.repeats().is_none();
                self.0.extend(press.filter(|press| press.inside || may_return(press)));
                None
            }
            TouchPhase::Ended => {
                let press = press.filter(|press| !press.spent && press.area.contains(at))?;
                let is_brief = press.held.unwrap_or_default() + targets.frame() < HOLD;
                match press.button {
                    // Or one player's palm would stop the other's game as it lifts.
                    Some(button)
                        if button.intent == Intent::Pause && targets.is_shared() && !is_brief =>
                    {
                        None
                    }
                    // Another finger may have changed what it does in the meantime.
                    Some(button) => targets.intent_of(&button.name),
                    None => is_brief.then_some(Intent::Deselect(press.side)),
                }
            }
            TouchPhase::Canceled => None,
        }
    }

    /// The buttons that are being pressed.
    pub(crate) fn on_buttons(&self) -> impl Iterator<Item = &ButtonAction> {
        self.0.iter().filter(|press| press.inside).filter_map(|press| press.button.as_ref())
    }

    pub(super) fn is_holding(&self) -> bool {
        self.0.iter().any(|press| press.repeats().is_some())
    }

    /// Gives an intent once for each beat of a side's hold, however many fingers hold.
    pub(super) fn repeat(&mut self, frame: Duration) -> [Option<Intent>; 2] {
        for press in &mut self.0 {
            // A still screen draws no frames under a palm, so only a held button counts them.
            let frame = if press.repeats().is_some() { frame.min(LONGEST_FRAME) } else { frame };
            press.held = Some(press.held.map_or(Duration::ZERO, |held| held + frame));
        }
        Side::ALL.map(|side| {
            let hold =
                self.0.iter_mut().find(|press| press.side == side && press.repeats().is_some());
            let hold = hold.filter(|hold| Some(hold.beat) <= hold.held)?;
            hold.beat += REPEAT;
            hold.spent = true;
            hold.repeats()
        })
    }

    pub(super) fn end_holds(&mut self) {
        self.0.retain(|press| press.repeats().is_none());
    }

    pub(super) fn lift_all(&mut self) {
        self.0.clear();
    }
}
