//! The bar that holds the hint: undo and redo, the score, and the other help. Each control has a
//! place of its own, so none moves under a finger.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::Mode;

use super::bars::Bars;
use super::combo::combo;
use crate::board::HINT_SIDE;
use crate::state::Intent;
use crate::text::Phrase;
use crate::ui::{Appear, Widget, column, row, size};

impl Bars<'_> {
    pub(super) fn bottom(&self) -> Widget {
        let (ui, game) = (self.ui, &self.round.game);
        let rewind = self.offer(Intent::Rewind, self.state.offers_rewind());
        let is_classic = self.round.source.mode() == Mode::Classic;
        let history = (!is_classic).then(|| {
            let undo =
                ui.icon_button("undo", Icon::Undo, self.offer(Intent::Undo, game.can_undo()));
            let redo =
                ui.icon_button("redo", Icon::Redo, self.offer(Intent::Redo, game.can_redo()));
            row(6.0).rigid().with(undo).with(redo)
        });
        // Only in play, where the count is an assist.
        let counts = ui.settings.assists.count_pairs && self.state.playing().is_some();
        let middle = rewind
            .map(|it| ui.icon_button("rewind", Icon::Rewind, Some(it)))
            .or_else(|| (counts && !is_classic).then(|| self.pairs()));
        self.bar(6.0)
            .with_all(history)
            .with_all(is_classic.then(|| self.score(counts)))
            .with(
                self.bar(4.0)
                    .grow()
                    .with_all(combo(ui, self.round).filter(|_| is_classic))
                    .with_all(middle),
            )
            .with(ui.icon_button("show", Icon::Eye, self.offer(Intent::ShowPair, true)))
            .with(row(0.0).size(HINT_SIDE + 4.0, HINT_SIDE + 4.0))
    }

    fn pairs(&self) -> Widget {
        let (ui, pairs) = (self.ui, self.round.game.board().legal_pairs().len());
        ui.backed(column(0.0).pad(6.0, 2.0), 14.0)
            .read_as_one()
            .with(ui.say(Phrase::Pairs, size::SMALL, ui.palette.soft_ink))
            .with(ui.text(pairs.to_string(), size::BODY, ui.palette.ink))
    }

    /// The count of pairs goes under it, since the combo has the count's usual place.
    fn score(&self, counts_pairs: bool) -> Widget {
        let (ui, soft) = (self.ui, self.ui.palette.soft_ink);
        let size = if counts_pairs { size::BODY } else { size::LARGE };
        let score = ui.text(self.round.score.points.to_string(), size, ui.palette.ink);
        let pairs = counts_pairs.then(|| {
            let count = self.round.game.board().legal_pairs().len().to_string();
            let count = row(3.0).with(ui.icon(Icon::Pairs, 14.0, soft)).with(ui.text(
                count,
                size::SMALL,
                soft,
            ));
            count.captioned(ui.words.say(Phrase::Pairs))
        });
        ui.backed(column(0.0).pad(10.0, 0.0).height(54.0), 18.0)
            .with(score.captioned(ui.words.say(Phrase::Score)).appear(Appear::pop(0.0, 1.2)))
            .with_all(pairs)
    }
}
