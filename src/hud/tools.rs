//! The bar that holds the hint: undo and redo, the score, and the other help.

use bevy::prelude::*;
use lianliankan_art::{Icon, Symbol};
use lianliankan_career::Mode;

use super::bars::Bars;
use super::time_bar::ComboLabel;
use crate::board::HINT_SIDE;
use crate::state::Intent;
use crate::text::Phrase;
use crate::ui::{Appear, Tone, Widget, column, row, size};

impl Bars<'_> {
    pub(super) fn bottom(&self) -> Widget {
        let (ui, game) = (self.ui, self.round.game());
        let rewind = self.offer(Intent::Rewind, self.state.offers_rewind());
        let history = (!self.round.source().is_timed()).then(|| {
            let undo =
                ui.icon_button("undo", Icon::Undo, self.offer(Intent::Undo, game.can_undo()));
            let redo =
                ui.icon_button("redo", Icon::Redo, self.offer(Intent::Redo, game.can_redo()));
            // An idle Redo gives its room to Rewind.
            row(6.0)
                .rigid()
                .with(undo)
                .with_all((game.can_redo() || rewind.is_none()).then_some(redo))
        });
        let score = (self.round.source().mode() == Mode::Classic).then(|| self.score());
        // Only in play, where the count makes the game aided.
        let counts = ui.settings.count_pairs && self.state.playing().is_some();
        let middle = rewind.map(|it| self.rewind(it)).or_else(|| counts.then(|| self.pairs()));
        self.bar(6.0)
            .with_all(history)
            .with_all(score)
            .with(row(0.0).grow().with_all(middle))
            .with(ui.icon_button("show", Symbol::Eye, self.offer(Intent::ShowPair, true)))
            .with(row(0.0).size(HINT_SIDE + 4.0, HINT_SIDE + 4.0))
    }

    fn rewind(&self, intent: Intent) -> Widget {
        if self.round.game().can_redo() {
            return self.ui.icon_button("rewind", Icon::Rewind, Some(intent));
        }
        let text = self.ui.words.say(Phrase::Rewind);
        let button = self.ui.text_button("rewind", Icon::Rewind, text, intent, Tone::Ivory);
        button.height(48.0).style(|node| node.width = Val::Auto)
    }

    fn pairs(&self) -> Widget {
        let (ui, pairs) = (self.ui, self.round.game().board().legal_pairs().len());
        ui.backed(column(0.0).pad(6.0, 2.0), 14.0)
            .read_as_one()
            .with(ui.say(Phrase::Pairs, size::SMALL, ui.palette.soft_ink))
            .with(ui.text(pairs.to_string(), size::BODY, ui.palette.ink))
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
            .style(|node| node.max_width = px(if ui.settings.count_pairs { 108 } else { 160 }))
            .with_all(
                (!ui.settings.count_pairs)
                    .then(|| ui.icon(Icon::Trophy, 22.0, ui.palette.highlight)),
            )
            .with(figures.with_all(combo))
    }
}
