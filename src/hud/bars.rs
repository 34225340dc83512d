//! The bars above and below the board.

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::Round;
use lianliankan_rules::Shift;

use super::auto_clear_button::auto_clear_button;
use super::race_bar::race_bar;
use super::time_bar::time_bar;
use crate::board::Layout;
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Intent, Screen};
use crate::text::{Phrase, minutes};
use crate::ui::{Age, Heading, UiContext, Widget, column, row, size};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_hud.in_set(Phase::Present));
}

#[derive(Component)]
pub(crate) struct Hud;

fn show_hud(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    mut since_match: Local<Age>,
    old: Query<Entity, With<Hud>>,
    pacer: Res<FramePacer>,
    state: Res<GameState>,
    layout: Res<Layout>,
    ui: Res<UiContext>,
) {
    use GameEvent::*;
    let mut stale = layout.is_changed() || ui.is_changed();
    for event in events.read() {
        stale |= !matches!(
            event,
            Selected | Released | Refused { .. } | Frozen(_) | LowTime | Interrupted
        );
        if matches!(event, Cleared(_)) {
            since_match.restart(&pacer);
        }
    }
    if !stale {
        return;
    }
    old.iter().for_each(|hud| commands.entity(hud).despawn());
    let Some((round, _)) = state.showing() else { return };
    let bars = Bars { ui: &ui, state: &state, layout: &layout, round };
    let mut hud = ui.safe_root(0).insert(Hud).with(ui.over(layout.top_bar, bars.top()));
    // The button that brings the result back stands there instead.
    if !state.top_screen().is_after_game() {
        let (timed, hint) = (round.source().is_timed(), bars.offer(Intent::Hint, true));
        hud = hud
            .with(ui.over(layout.bottom_bar, bars.bottom()))
            .with(auto_clear_button(&ui, &layout, timed, hint));
    }
    hud.spawn_aged(&mut commands, since_match.seconds(&pacer));
}

pub(super) struct Bars<'a> {
    pub(super) ui: &'a UiContext,
    pub(super) state: &'a GameState,
    layout: &'a Layout,
    pub(super) round: &'a Round,
}

impl Bars<'_> {
    /// Under a dialog the bars stay in sight, but take no presses.
    pub(super) fn offer(&self, intent: Intent, possible: bool) -> Option<Intent> {
        (possible && self.state.playing().is_some()).then_some(intent)
    }

    /// Across the board, in the order that suits the player's hand, or down its side.
    pub(super) fn bar(&self, gap: f32) -> Widget {
        row(gap).style(|node| {
            node.flex_direction = match self.ui.settings.left_handed {
                _ if self.layout.has_side_bars() => FlexDirection::Column,
                true => FlexDirection::RowReverse,
                false => FlexDirection::Row,
            }
        })
    }

    fn top(&self) -> Widget {
        let (ui, ink) = (self.ui, self.ui.palette.ink);
        let shift = self.layout.seen(self.round.game().shift());
        // With no panel behind it, or it would look like a button.
        let shift = (shift != Shift::None).then(|| {
            let words = ui.words.fill(Phrase::SpokenShift, &[&ui.words.shift(shift)]);
            ui.picture(Picture::Shift(shift), Vec2::splat(34.0), ink).spoken(words)
        });
        self.bar(10.0)
            .with(ui.icon_button("pause", Icon::Pause, self.offer(Intent::Pause, true)))
            .with(self.heading().grow())
            .with(row(0.0).size(46.0, 46.0).with_all(shift))
    }

    fn heading(&self) -> Widget {
        let (ui, round, ink) = (self.ui, self.round, self.ui.palette.ink);
        let (name, bar): (String, _) = match round.ghost() {
            _ if self.state.top_screen() == Screen::Replay => {
                let time = ui.text(minutes(round.clock().played()), size::BODY, ink);
                (ui.words.say(Phrase::Ghost).into(), Some(time))
            }
            Some(ghost) => (ui.words.source(round.source()), Some(race_bar(ui, round, ghost))),
            None => {
                let timed = round.source().is_timed();
                (ui.words.source(round.source()), timed.then(|| time_bar(ui, round)))
            }
        };
        let stars = || ui.stars(round.stars(), 16.0, [ui.palette.highlight, ink]);
        let size = if bar.is_some() || self.layout.has_side_bars() || ui.text_scale() > 1.1 {
            size::BODY
        } else {
            size::LARGE
        };
        let title = ui.text(&name, size, ink).insert(Heading::Page);
        match bar {
            _ if self.layout.has_side_bars() => {
                // A long number would shrink too far on one line.
                let title = ui.prose(name, size, ink).insert(Heading::Page);
                column(6.0)
                    .wide()
                    .with(title)
                    .with(bar.unwrap_or_else(stars))
                    .with_all(self.no_record())
            }
            Some(bar) => {
                column(3.0).with(row(8.0).with(title).with_all(self.no_record())).with(bar)
            }
            None => column(1.0)
                .with(title)
                .with(row(8.0).with(stars().rigid()).with_all(self.no_record())),
        }
    }

    fn no_record(&self) -> Option<Widget> {
        let has_records =
            self.round.source().mode().keeps_records() && self.round.ghost().is_none();
        let forfeit =
            has_records && self.round.is_aided() && self.state.top_screen() != Screen::Replay;
        forfeit.then(|| self.ui.say(Phrase::Unranked, size::SMALL, self.ui.palette.ink))
    }
}
