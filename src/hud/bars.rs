//! The bars above and below the board.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::Round;
use lianliankan_levels::classic::HINT_COST;
use lianliankan_rules::Shift;

use super::auto_clear_button::auto_clear_button;
use super::duel_bars::duel_bars;
use super::race_bar::race_bar;
use super::time_bar::time_bar;
use crate::board::{Layout, Layouts};
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Intent, Screen, Side};
use crate::text::{Phrase, message, minutes};
use crate::ui::{Age, Heading, Palette, Tone, UiContext, Widget, column, row, size};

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
    layouts: Res<Layouts>,
    ui: Res<UiContext>,
) {
    use GameEvent::*;
    let mut stale = layouts.is_changed() || ui.is_changed();
    for event in events.read() {
        stale |= !matches!(
            event,
            Selected(_)
                | Released(_)
                | Refused { .. }
                | Frozen(..)
                | LowTime(_)
                | Interrupted
                | Returned
                | TryExplained
                | Reviewed
        );
        if matches!(event, Cleared(..)) {
            since_match.restart(&pacer);
        }
    }
    if !stale {
        return;
    }
    old.iter().for_each(|hud| commands.entity(hud).despawn());
    let parts = match (state.showing(), state.showing_match()) {
        (Some((round, _)), _) => {
            Bars { ui: &ui, state: &state, layout: &layouts[Side::One], round }.all()
        }
        (_, Some((game, _))) => duel_bars(&ui, &state, &layouts, game),
        _ => return,
    };
    ui.safe_root(0)
        .insert(Hud)
        .with_all(parts)
        .spawn_aged(&mut commands, since_match.seconds(&pacer));
}

pub(super) struct Bars<'a> {
    pub(super) ui: &'a UiContext,
    pub(super) state: &'a GameState,
    pub(super) layout: &'a Layout,
    pub(super) round: &'a Round,
}

impl Bars<'_> {
    fn all(&self) -> Vec<Widget> {
        let Self { ui, layout, .. } = *self;
        let mut parts = vec![ui.over(layout.top_bar, self.top())];
        // The button that brings the result back stands there instead.
        if !self.state.top_screen().is_after_game() {
            let price = self
                .round
                .is_timed()
                .then(|| ui.words.fill(message::HintCost { seconds: &HINT_COST.as_secs() }));
            parts.push(ui.over(layout.bottom_bar, self.bottom()));
            parts.push(auto_clear_button(
                ui,
                (Side::One, layout),
                price,
                self.state.playing().is_some(),
            ));
        }
        parts
    }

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
        self.bar(8.0)
            .with(self.ui.icon_button("pause", Icon::Pause, self.offer(Intent::Pause, true)))
            .with(self.heading().grow())
            .with(row(0.0).size(46.0, 48.0).with_all(self.try_badge()))
    }

    /// Whether the try is clean. A tap says why not.
    fn try_badge(&self) -> Option<Widget> {
        let (ui, is_clean) = (self.ui, self.round.is_clean());
        let (icon, ink) = match is_clean {
            true => (Icon::Sparkle, ui.palette.highlight),
            false => (Icon::Helped, ui.palette.soft_ink),
        };
        let (face, intent) =
            (row(0.0).with(ui.icon(icon, 24.0, ink)), self.offer(Intent::ExplainTry, true));
        let badge = ui.button("try", intent, Tone::Plain, 23.0, face).size(46.0, 48.0);
        let is_own = self.state.top_screen() != Screen::Replay;
        is_own.then(|| {
            badge.spoken(ui.words.say(if is_clean {
                Phrase::TryClean
            } else {
                Phrase::TryNotClean
            }))
        })
    }

    fn heading(&self) -> Widget {
        let (ui, round, ink) = (self.ui, self.round, self.ui.palette.ink);
        let is_replay = self.state.top_screen() == Screen::Replay;
        let name = if is_replay {
            ui.words.say(Phrase::Ghost).into()
        } else {
            ui.words.source(round.source)
        };
        let bar = match &round.ghost {
            _ if is_replay => Some(ui.text(minutes(round.clock.played), size::BODY, ink)),
            Some(ghost) => Some(race_bar(ui, round, ghost)),
            None => round.is_timed().then(|| time_bar(ui, round)),
        };
        let has_stars = !is_replay && round.has_stars();
        let stars = has_stars
            .then(|| ui.each_star(round.each_star(), 16.0, [ui.palette.highlight, ink]).rigid());
        if self.state.playing().is_some() && self.state.offers_coach() {
            let face = row(4.0).pad(8.0, 0.0).with(ui.label(
                ui.words.say(Phrase::ShowMeWhy),
                size::SMALL,
                Palette::UMBER,
            ));
            let why = ui.button("why", Intent::AskCoach, Tone::Ivory, 15.0, face).min_height(48.0);
            let place = if self.layout.has_side_bars() { column(6.0).wide() } else { row(6.0) };
            return place.with(why.style(|node| node.min_width = px(72))).with_all(stars);
        }
        let is_crowded = bar.is_some() || self.layout.has_side_bars() || ui.text_scale() > 1.1;
        let size = if is_crowded { size::BODY } else { size::LARGE };
        // A long name would shrink too far on one line of a side bar.
        let title = match self.layout.has_side_bars() {
            true => ui.prose(name.replace('\u{a0}', " "), size, ink),
            false => ui.text(&name, size, ink),
        };
        let title = match self.layout.seen(round.game.shift()) {
            Shift::None => title,
            shift => {
                let slides = ui.words.fill(message::SpokenShift { shift: &ui.words.shift(shift) });
                title.spoken(ui.words.list([name, slides].into_iter()))
            }
        };
        let title = title.insert(Heading::Page);
        match bar {
            _ if self.layout.has_side_bars() => {
                column(6.0).wide().with(title).with_all(stars).with_all(bar)
            }
            Some(bar) => column(3.0).with(row(6.0).with(title).with_all(stars)).with(bar),
            None => column(1.0).with(title).with_all(stars),
        }
    }
}
