//! The bars above and below the board.

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{Mode, Round};
use lianliankan_rules::Shift;

use super::auto_clear_button::auto_clear_button;
use super::time_bar::{ComboLabel, time_bar};
use crate::board::{HINT_SIDE, Layout};
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Intent, Screen};
use crate::text::Phrase;
use crate::ui::{Age, Appear, Heading, Tone, UiContext, Widget, column, row, size};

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
    let bars = Bars { ui: &ui, state: &state, layout: &layout, round };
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
    layout: &'a Layout,
    round: &'a Round,
}

impl Bars<'_> {
    /// Under a dialog the bars stay in sight, but take no presses.
    fn offer(&self, intent: Intent, possible: bool) -> Option<Intent> {
        (possible && self.state.playing().is_some()).then_some(intent)
    }

    /// Across the board, in the order that suits the player's hand, or down its side.
    fn bar(&self, gap: f32) -> Widget {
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
        let (name, timed) = (ui.words.source(round.source()), round.source().is_timed());
        let stars = || ui.stars(round.stars(), 16.0, [ui.palette.highlight, ink]);
        let size = if timed || self.layout.has_side_bars() || ui.text_scale() > 1.1 {
            size::BODY
        } else {
            size::LARGE
        };
        let title = ui.text(name, size, ink).insert(Heading::Page);
        if self.layout.has_side_bars() {
            let standing = if timed { time_bar(ui, round) } else { stars() };
            column(6.0).wide().with(title).with(standing).with_all(self.no_record())
        } else if timed {
            let title = row(8.0).with(title).with_all(self.no_record());
            column(3.0).with(title).with(time_bar(ui, round))
        } else {
            column(1.0).with(title).with(row(8.0).with(stars().rigid()).with_all(self.no_record()))
        }
    }

    fn no_record(&self) -> Option<Widget> {
        let forfeit = self.round.source().mode().keeps_records() && self.round.is_aided();
        forfeit.then(|| self.ui.say(Phrase::Unranked, size::SMALL, self.ui.palette.ink))
    }

    fn bottom(&self) -> Widget {
        let (ui, game) = (self.ui, self.round.game());
        let history = (!self.round.source().is_timed()).then(|| {
            row(6.0)
                .rigid()
                .with(ui.icon_button("undo", Icon::Undo, self.offer(Intent::Undo, game.can_undo())))
                .with(ui.icon_button("redo", Icon::Redo, self.offer(Intent::Redo, game.can_redo())))
        });
        let score = (self.round.source().mode() == Mode::Classic).then(|| self.score());
        let middle = match self.offer(Intent::Rewind, self.state.offers_rewind()) {
            Some(rewind) => Some(self.rewind(rewind)),
            // Only in play, where the count makes the game aided.
            None => {
                (ui.settings.count_pairs && self.state.playing().is_some()).then(|| self.pairs())
            }
        };
        self.bar(6.0)
            .with_all(history)
            .with_all(score)
            .with(row(0.0).grow().with_all(middle))
            .with(row(0.0).size(HINT_SIDE, HINT_SIDE))
    }

    fn rewind(&self, intent: Intent) -> Widget {
        let text = self.ui.words.say(Phrase::Rewind);
        let button = self.ui.text_button("rewind", Icon::Rewind, text, intent, Tone::Ivory);
        button.height(48.0).style(|node| node.width = Val::Auto)
    }

    fn pairs(&self) -> Widget {
        let (ui, pairs) = (self.ui, self.round.game().board().legal_pairs().len());
        ui.chip()
            .read_as_one()
            .with(ui.say(Phrase::Pairs, size::SMALL, ui.palette.soft_ink))
            .with(ui.text(pairs.to_string(), size::BODY, ui.palette.ink).rigid())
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
            .captioned(ui.words.say(Phrase::Score))
            .pad(10.0, 0.0)
            .height(54.0)
            .with(ui.icon(Icon::Trophy, 22.0, ui.palette.highlight))
            .with(figures.with_all(combo))
    }
}
