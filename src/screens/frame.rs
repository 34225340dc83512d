//! The frames that screens stand in. Each scrolls if it must, and has two columns if it can.

use bevy::prelude::*;
use lianliankan_art::Icon;

use super::View;
use crate::state::{Intent, Screen};
use crate::text::Phrase;
use crate::ui::{Appear, Heading, Scroller, Widget, column, row, size};

pub(super) const LAYER: i32 = 1;
/// A column is as wide as a phone.
const COLUMN: f32 = 420.0;
const TWO_COLUMNS: f32 = 760.0;
const CARD: f32 = 304.0;
pub(super) const MARGIN: f32 = 14.0;

impl View<'_> {
    pub(super) fn is_sideways(&self) -> bool {
        self.ui.viewport.is_sideways()
    }

    /// Fills the middle of the window.
    pub(super) fn sheet(&self, content: Widget) -> Widget {
        let widest = if self.is_sideways() { TWO_COLUMNS } else { COLUMN };
        let content = content.wide().grow().pad(MARGIN, 8.0).appear(Appear::rise());
        self.ui.safe_root(LAYER).with(content.style(|node| node.max_width = px(widest)))
    }

    pub(super) fn scrolling(&self, body: Widget) -> Widget {
        self.ui.scrolling(Scroller::FromTop, body)
    }

    /// One over the other, or side by side.
    pub(super) fn halves(&self, gap: f32, halves: [Widget; 2]) -> Widget {
        match self.is_sideways() {
            true => row(MARGIN).wide().with_all(halves.map(Widget::grow)),
            false => column(gap).wide().with_all(halves.map(Widget::wide)),
        }
    }

    /// A whole screen, with a way back and a title.
    pub(super) fn page(&self, title: &str, corner: Option<Widget>, body: Widget) -> Widget {
        self.sheet(column(6.0).with(self.header(title, corner)).with(self.scrolling(body)))
    }

    /// The buttons stay in view while the rest scrolls, unless the window is too small for that.
    pub(super) fn page_with_buttons(
        &self,
        title: Phrase,
        corner: Option<Widget>,
        body: Widget,
        buttons: Widget,
    ) -> Widget {
        let header = self.header(self.ui.words.say(title), corner);
        let rest = match (self.is_sideways(), self.ui.viewport.is_short()) {
            (true, _) => {
                let halves = self.halves(0.0, [self.scrolling(body), buttons]).grow();
                halves.style(|node| node.align_items = AlignItems::Stretch)
            }
            (false, true) => self.scrolling(self.halves(8.0, [body, buttons])),
            (false, false) => {
                column(8.0).wide().grow().with(self.scrolling(body)).with(buttons.wide())
            }
        };
        self.sheet(column(6.0).with(header).with(rest))
    }

    pub(super) fn header(&self, title: &str, corner: Option<Widget>) -> Widget {
        let ui = self.ui;
        let side = || row(0.0).size(if corner.is_some() { 72.0 } else { 46.0 }, 48.0);
        let (left, right) = (side(), side());
        row(4.0)
            .wide()
            .spread()
            .with(left.flush_left().with(ui.icon_button("back", Icon::Back, Some(Intent::Back))))
            .with(ui.text(title, size::LARGE, ui.palette.ink).insert(Heading::Page))
            .with(right.style(|node| node.justify_content = JustifyContent::End).with_all(corner))
    }

    /// One of several pages, with arrows that stay put. `page` counts from 0.
    pub(super) fn leaf(
        &self,
        header: Widget,
        body: Widget,
        (page, pages): (usize, usize),
        label: Widget,
        to: fn(usize) -> Screen,
    ) -> Widget {
        let ui = self.ui;
        let turn = |name, icon, next: Option<usize>| {
            ui.icon_button(
                name,
                icon,
                next.filter(|next| *next < pages && *next != page).map(to).map(Intent::Turn),
            )
        };
        let pager =
            row(6.0)
                .with_all((pages > 3).then(|| turn("first", Icon::First, Some(0))))
                .with(
                    turn("previous", Icon::Back, page.checked_sub(1))
                        .spoken(ui.words.say(Phrase::SpokenPrevious)),
                )
                .with(label.style(|node| {
                    node.width = px(if ui.viewport.room().x < 360.0 { 84 } else { 112 })
                }))
                .with(turn("next", Icon::Next, Some(page + 1)))
                .with_all((pages > 3).then(|| turn("last", Icon::Last, Some(pages - 1))));
        self.sheet(column(6.0).with(header).with(body).with_all((pages > 1).then_some(pager)))
    }

    pub(super) fn page_number(&self, page: usize, pages: usize) -> Widget {
        self.ui.chip().with(self.ui.text(
            format!("{} / {pages}", page + 1),
            size::BODY,
            self.ui.palette.ink,
        ))
    }

    /// A card over the dimmed board, after `wait` seconds.
    pub(super) fn dialog(
        &self,
        wait: f32,
        title: Phrase,
        parts: Vec<Widget>,
        buttons: Vec<Widget>,
    ) -> Widget {
        self.dialog_with_corner(wait, self.ui.words.say(title), [parts, buttons], None)
    }

    pub(super) fn dialog_with_corner(
        &self,
        wait: f32,
        title: &str,
        [parts, buttons]: [Vec<Widget>; 2],
        corner: Option<Widget>,
    ) -> Widget {
        let ui = self.ui;
        // A cleared board has nothing to push back, and its landscape is part of the reward.
        let cleared = self.state.showing().is_some_and(|(it, _)| it.game.board().is_cleared());
        let scrim = if cleared { ui.palette.scrim.with_alpha(0.3) } else { ui.palette.scrim };
        let title = self.title(title).insert(Heading::Dialog);
        let halves = [column(10.0).with(title).with_all(parts), column(10.0).with_all(buttons)];
        let margin = if corner.is_some() { 26.0 } else { 8.0 };
        // Side by side, the buttons may reach the top of the card.
        let padding = if corner.is_some() && self.is_sideways() { 28.0 } else { 18.0 };
        let corner = corner.map(|it| it.at(Val::Auto, px(-22)).style(|node| node.right = px(-12)));
        let card =
            ui.panel(0.0).pad(18.0, padding).with(self.halves(10.0, halves)).with_all(corner);
        let card = column(0.0).pad(0.0, margin).with(card.appear(Appear::pop(wait, 0.8)));
        let widest = if self.is_sideways() { 2.0 * CARD } else { CARD };
        let width = widest.min(ui.viewport.room().x - 2.0 * MARGIN);
        let card = ui.scrolling(Scroller::FromForemost, card).style(|node| node.width = px(width));
        ui.safe_root(LAYER).fill(scrim, 0.0).appear(Appear::fade(wait, scrim)).with(card)
    }

    /// A long one wraps, and is smaller so that no word has to break.
    fn title(&self, text: &str) -> Widget {
        let ui = self.ui;
        match text.chars().count() {
            ..20 => ui.text(text, size::TITLE, ui.palette.ink),
            _ => ui.prose(text, size::LARGE, ui.palette.ink),
        }
    }
}
