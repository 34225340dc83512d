use lianliankan_art::Icon;
use lianliankan_career::{BoardSource, NewGame};

use super::{View, calendar};
use crate::state::Intent;
use crate::text::{Phrase, message};
use crate::ui::{Widget, column, row, size};

pub(super) fn draw(view: &View, months_ago: usize) -> Widget {
    let (ui, progress, today) = (view.ui, &view.career.progress, BoardSource::Day(view.today));
    let days = progress.daily_streak(view.today);
    let streak = row(6.0)
        .read_as_one()
        .with(ui.icon(Icon::Flame, 26.0, ui.palette.link))
        .with(view.number(days))
        .with(ui.text(
            ui.words.fill(message::DayStreak { count: &days }),
            size::BODY,
            ui.palette.soft_ink,
        ));
    let calendar = calendar::draw(view, months_ago).with(streak);

    let play = NewGame::Day(view.today).into();
    let buttons = match view.career.rounds.on(today) {
        Some(_) => column(6.0).with(view.main_button("start", Icon::Play, Phrase::Continue, play)),
        None if progress.day_stars(view.today).count == 0 => {
            column(6.0).with(view.main_button("start", Icon::Play, Phrase::PlayToday, play))
        }
        None => {
            let again = view.button("start", Icon::Restart, Phrase::PlayAgain, play);
            let others = [again].into_iter().chain(view.race_best_button(today)).map(Widget::grow);
            column(6.0)
                .with(view.main_share_button(Intent::ShareBoard(today, ui.words)))
                .with(view.abreast(others))
        }
    };
    // A calendar needs the whole width of a phone.
    let body = column(6.0).with(calendar);
    let body = match ui.viewport.room().x >= 720.0 && view.is_sideways() {
        true => view.halves(0.0, [body, buttons]),
        false => body.with(buttons.wide()),
    };
    view.page(ui.words.say(Phrase::Daily), view.paste_button(), body)
}
