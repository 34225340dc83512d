//! The bars above and below the board.

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{Mode, Round};
use lianliankan_rules::Shift;

use super::auto_clear_button::auto_clear_button;
use super::time_bar::{ComboLabel, time_bar};
use crate::board::Layout;
use crate::board::layout::HINT_SIDE;
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Intent, Screen};
use crate::text::Phrase;
use crate::ui::{Age, Appear, Tone, UiContext, Widget, column, row, size};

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
        stale |= !matches!(event, Selected | Released | Refused { .. } | LowTime | Interrupted);
        if matches!(event, Cleared(_)) {
            since_match.restart(&pacer);
        }
    }
    if !stale {
        return;
    }
    old.iter().for_each(|hud| commands.entity(hud).despawn());
    let Some((round, _)) = state.showing() else { return };
    let bars = Bars { ui: &ui, state: &state, round };
    let mut hud = ui.safe_root(0).insert(Hud).with(ui.over(layout.top_bar, bars.top()));
    // The button that brings the result back stands there instead.
    if state.top_screen() != Screen::Aside {
        let (timed, hint) = (round.source().is_timed(), bars.offer(Intent::Hint, true));
        hud = hud
            .with(ui.over(layout.bottom_bar, bars.bottom()))
            .with(auto_clear_button(&ui, &layout, timed, hint));
    }
    hud.spawn_aged(&mut commands, since_match.seconds(&pacer));
}

struct Bars<'a> {
    ui: &'a UiContext,
    state: &'a GameState,
    round: &'a Round,
}

impl Bars<'_> {
    /// Under a dialog the bars stay in sight, but take no presses.
    fn offer(&self, intent: Intent, possible: bool) -> Option<Intent> {
        (possible && self.state.playing().is_some()).then_some(intent)
    }

    fn mirrored(&self, bar: Widget) -> Widget {
        let left_handed = self.ui.settings.left_handed;
        let direction = if left_handed { FlexDirection::RowReverse } else { FlexDirection::Row };
        bar.style(|node| node.flex_direction = direction)
    }

    fn top(&self) -> Widget {
        let (ui, round) = (self.ui, self.round);
        let ink = ui.palette.ink;
        let title = ui.words.source(round.source());
        let heading = if round.source().is_timed() {
            let title = row(8.0).with(ui.text(title, size::BODY, ink)).with_all(self.no_record());
            column(3.0).with(title).with(time_bar(ui, round))
        } else {
            let stars = ui.stars(round.stars(), 16.0, [ui.palette.highlight, ink]);
            let standing = row(8.0).with(stars).with_all(self.no_record());
            column(1.0).with(ui.text(title, size::LARGE, ink)).with(standing)
        };
        let shift = round.game().shift();
        // With no panel behind it, or it would look like a button.
        let shift = (shift != Shift::None)
            .then(|| ui.picture(Picture::Shift(shift), Vec2::splat(34.0), ink));
        self.mirrored(row(10.0))
            .with(ui.icon_button("pause", Icon::Pause, self.offer(Intent::Pause, true)))
            .with(heading.grow())
            .with(row(0.0).size(46.0, 46.0).with_all(shift))
    }

    fn no_record(&self) -> Option<Widget> {
        let forfeit = self.round.source().mode().keeps_records() && self.round.is_aided();
        forfeit.then(|| self.ui.say(Phrase::Unranked, size::SMALL, self.ui.palette.ink))
    }

    fn bottom(&self) -> Widget {
        let (ui, game) = (self.ui, self.round.game());
        let mut bar = self.mirrored(row(6.0)).flush_left();
        if !self.round.source().is_timed() {
            let (undo, redo) = (game.can_undo(), game.can_redo());
            let history = row(6.0)
                .with(ui.icon_button("undo", Icon::Undo, self.offer(Intent::Undo, undo)))
                .with(ui.icon_button("redo", Icon::Redo, self.offer(Intent::Redo, redo)));
            bar = bar.with(history);
        }
        if self.round.source().mode() == Mode::Classic {
            bar = bar.with(self.score());
        }
        let middle = match self.offer(Intent::Rewind, self.state.offers_rewind()) {
            Some(rewind) => Some(self.rewind(rewind)),
            // Only in play, where the count makes the game aided.
            None => {
                (ui.settings.count_pairs && self.state.playing().is_some()).then(|| self.pairs())
            }
        };
        bar.with(row(0.0).grow().with_all(middle)).with(row(0.0).size(HINT_SIDE, HINT_SIDE))
    }

    fn rewind(&self, intent: Intent) -> Widget {
        let text = self.ui.words.say(Phrase::Rewind);
        self.ui.text_button("rewind", Icon::Rewind, text, intent, Tone::Ivory).size(124.0, 48.0)
    }

    fn pairs(&self) -> Widget {
        let (ui, pairs) = (self.ui, self.round.game().board().legal_pairs().len());
        ui.chip().with(ui.say(Phrase::Pairs, size::SMALL, ui.palette.soft_ink)).with(ui.text(
            pairs.to_string(),
            size::BODY,
            ui.palette.ink,
        ))
    }

    fn score(&self) -> Widget {
        let (ui, round) = (self.ui, self.round);
        let combo = (round.combo() > 1).then(|| {
            let text = ui.words.fill(Phrase::Combo, &[&round.multiplier()]);
            ui.text(text, size::SMALL, ui.palette.highlight)
                .insert(ComboLabel)
                .appear(Appear::pop(0.0, 1.5))
        });
        let score = ui.text(round.score().to_string(), size::LARGE, ui.palette.ink);
        let figures = column(0.0).flush_left().with(score.appear(Appear::pop(0.0, 1.2)));
        ui.chip()
            .height(50.0)
            .with(ui.icon(Icon::Trophy, 22.0, ui.palette.highlight))
            .with(figures.with_all(combo))
    }
}
