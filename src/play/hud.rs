//! The bars above and below the board.

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{Mode, Round};
use lianliankan_rules::Shift;

use super::Layout;
use super::hint_button::hint_button;
use super::layout::HINT_SIDE;
use super::time_bar::{ComboLabel, time_bar};
use crate::Phase;
use crate::locale::Phrase;
use crate::table::{Happening, Intent, Table};
use crate::theme::{Appear, Look, Tone, Widget, column, row, size};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_hud.in_set(Phase::Present));
}

#[derive(Component)]
struct Hud;

fn show_hud(
    mut happenings: MessageReader<Happening>,
    mut commands: Commands,
    old: Query<Entity, With<Hud>>,
    table: Res<Table>,
    layout: Res<Layout>,
    look: Res<Look>,
) {
    use Happening::*;
    let (mut stale, mut cleared) = (layout.is_changed() || look.is_changed(), false);
    for happening in happenings.read() {
        stale |= !matches!(happening, Selected | Released | Refused { .. } | LowTime | Interrupted);
        cleared |= matches!(happening, Cleared(_));
    }
    if !stale {
        return;
    }
    old.iter().for_each(|hud| commands.entity(hud).despawn());
    let Some((round, _)) = table.showing() else { return };
    let bars = Bars { look: &look, table: &table, round };
    look.safe_root(0)
        .insert(Hud)
        .with(look.over(layout.top_bar, bars.top()))
        .with(look.over(layout.bottom_bar, bars.bottom()))
        .with(hint_button(
            &look,
            &layout,
            round.origin().is_timed(),
            bars.offer(Intent::Hint, true),
        ))
        .spawn(&mut commands, cleared);
}

struct Bars<'a> {
    look: &'a Look,
    table: &'a Table,
    round: &'a Round,
}

impl Bars<'_> {
    /// Under a dialog the bars stay in sight, but take no presses.
    fn offer(&self, intent: Intent, possible: bool) -> Option<Intent> {
        (possible && self.table.playing().is_some()).then_some(intent)
    }

    fn mirrored(&self, bar: Widget) -> Widget {
        let left_handed = self.look.settings.left_handed;
        let direction = if left_handed { FlexDirection::RowReverse } else { FlexDirection::Row };
        bar.style(|node| node.flex_direction = direction)
    }

    fn top(&self) -> Widget {
        let (look, round) = (self.look, self.round);
        let ink = look.palette.ink;
        let title = look.words.origin(round.origin());
        let heading = if round.origin().is_timed() {
            column(3.0).with(look.text(title, size::BODY, ink)).with(time_bar(look, round))
        } else {
            let stars = look.stars(round.stars(), 16.0, [look.palette.highlight, ink]);
            column(1.0).with(look.text(title, size::LARGE, ink)).with(stars)
        };
        let shift = round.game().shift();
        // With no panel behind it, or it would look like a button.
        let shift = (shift != Shift::None)
            .then(|| look.picture(Picture::Shift(shift), Vec2::splat(34.0), ink));
        self.mirrored(row(10.0))
            .with(look.icon_button("pause", Icon::Pause, self.offer(Intent::Pause, true)))
            .with(heading.grow())
            .with(row(0.0).size(46.0, 46.0).with_all(shift))
    }

    fn bottom(&self) -> Widget {
        let (look, game) = (self.look, self.round.game());
        let mut bar = self.mirrored(row(6.0)).flush_left();
        if !self.round.origin().is_timed() {
            let (undo, redo) = (game.can_undo(), game.can_redo());
            let history = row(6.0)
                .with(look.icon_button("undo", Icon::Undo, self.offer(Intent::Undo, undo)))
                .with(look.icon_button("redo", Icon::Redo, self.offer(Intent::Redo, redo)));
            bar = bar.with(history);
        }
        if self.round.origin().mode() == Mode::Classic {
            bar = bar.with(self.score());
        }
        let middle = match self.offer(Intent::Rewind, self.table.offers_rewind()) {
            Some(rewind) => Some(self.rewind(rewind)),
            None => look.settings.count_pairs.then(|| self.pairs()),
        };
        bar.with(row(0.0).grow().with_all(middle)).with(row(0.0).size(HINT_SIDE, HINT_SIDE))
    }

    fn rewind(&self, intent: Intent) -> Widget {
        let text = self.look.words.say(Phrase::Rewind);
        self.look.text_button("rewind", Icon::Rewind, text, intent, Tone::Ivory).size(124.0, 48.0)
    }

    fn pairs(&self) -> Widget {
        let (look, pairs) = (self.look, self.round.game().board().legal_pairs().len());
        look.chip()
            .with(look.say(Phrase::Pairs, size::SMALL, look.palette.soft_ink))
            .with(look.text(pairs.to_string(), size::BODY, look.palette.ink))
    }

    fn score(&self) -> Widget {
        let (look, round) = (self.look, self.round);
        let combo = (round.combo() > 1).then(|| {
            let text = look.words.fill(Phrase::Combo, &[&round.combo()]);
            look.text(text, size::SMALL, look.palette.highlight)
                .insert(ComboLabel)
                .appear(Appear::pop(0.0, 1.5))
        });
        let score = look.text(round.score().to_string(), size::LARGE, look.palette.ink);
        let figures = column(0.0).flush_left().with(score.appear(Appear::pop(0.0, 1.2)));
        look.chip()
            .height(50.0)
            .with(look.icon(Icon::Trophy, 22.0, look.palette.highlight))
            .with(figures.with_all(combo))
    }
}
