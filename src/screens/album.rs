//! Each chapter's postcard, with a piece for each of its stars.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::Stars;
use lianliankan_levels::journey::{DRAWN_CHAPTERS, LAST_LEVEL, LEVELS_PER_CHAPTER, chapter_of};

use super::View;
use super::frame::MARGIN;
use crate::state::{Intent, Screen};
use crate::text::{Phrase, about_chapter, message};
use crate::ui::{Tone, Widget, column, row, size};

const PER_PAGE: usize = 12;
const PIECES: usize = LEVELS_PER_CHAPTER * Stars::MOST as usize;

pub(super) fn page_of(chapter: usize) -> usize {
    chapter / PER_PAGE
}

/// How many can be looked at. There is always one more than the player has reached.
pub(super) fn chapters(view: &View) -> usize {
    (chapter_of(view.career.progress.next_level()) + 2)
        .clamp(DRAWN_CHAPTERS, chapter_of(LAST_LEVEL) + 1)
}

pub(super) fn draw(view: &View, page: usize) -> Widget {
    let (ui, abreast) = (view.ui, if view.is_sideways() { 4 } else { 2 });
    let width = ((ui.viewport.room().x.min(if view.is_sideways() { 760.0 } else { 420.0 })
        - 2.0 * MARGIN
        + 6.0)
        / abreast as f32
        - 14.0)
        .floor();
    let card = |chapter: usize| {
        let name = ui.text(
            format!("{} · {}", chapter + 1, ui.words.chapter(chapter)),
            size::SMALL,
            ui.palette.ink,
        );
        postcard_button(
            view,
            format!("postcard-{}", chapter + 1),
            chapter,
            width,
            Some(name.spoken("")),
        )
    };
    let shown = Vec::from_iter((page * PER_PAGE..chapters(view)).take(PER_PAGE));
    let lines = shown.chunks(abreast).map(|line| row(6.0).with_all(line.iter().copied().map(card)));
    let about = ui.chip().with(view.note(Phrase::AlbumRule));
    let (header, pages) =
        (view.header(ui.words.say(Phrase::Album), None), chapters(view).div_ceil(PER_PAGE));
    let body = view.scrolling(column(6.0).with(about).with_all(lines));
    view.leaf(header, body, (page, pages), view.page_number(page, pages), |page| Screen::Album {
        page,
    })
}

pub(super) fn postcard_button(
    view: &View,
    name: String,
    chapter: usize,
    width: f32,
    caption: Option<Widget>,
) -> Widget {
    let (ui, stars) = (view.ui, view.career.progress.chapter_stars(chapter));
    let margin = if caption.is_some() { 4.0 } else { 0.0 };
    let face =
        column(2.0).pad(margin, margin).with(ui.postcard(chapter, stars, width)).with_all(caption);
    let said = [
        ui.words.chapter(chapter).into(),
        ui.words.fill(message::SpokenStarTotal { stars: &stars, total: &PIECES }),
    ];
    let button = ui.button(
        name,
        Intent::Open(Screen::Postcard { chapter }),
        Tone::Plain,
        4.0 + margin,
        face,
    );
    button
        .style(|node| node.width = px(width + 2.0 * margin))
        .spoken(ui.words.list(said.into_iter()))
}

pub(super) fn postcard(view: &View, chapter: usize) -> Widget {
    let (ui, stars) = (view.ui, view.career.progress.chapter_stars(chapter));
    let room = ui.viewport.room() - 2.0 * MARGIN;
    let width = if view.is_sideways() {
        (room.x.min(732.0) / 2.0 - MARGIN).min(1.5 * (room.y - 44.0))
    } else {
        room.x.min(392.0)
    };
    let tally = row(4.0)
        .spoken(ui.words.fill(message::SpokenStarTotal { stars: &stars, total: &PIECES }))
        .with(ui.icon(Icon::Star, 18.0, ui.palette.highlight))
        .with(view.number(format!("{stars} / {PIECES}")));
    let about = ui.panel(6.0).with(view.body(ui.words.say(about_chapter(chapter)))).with(tally);
    // The map that led here is one step back.
    let map = Screen::Map { chapter };
    let to_map = if view.state.screens().contains(&map) { None } else { Some(Intent::Visit(map)) };
    let rest = column(8.0)
        .with(about)
        .with_all((stars > 0).then(|| view.main_share_button(Intent::SharePostcard(chapter))))
        .with_all(to_map.map(|intent| view.button("map", Icon::Journey, Phrase::Journey, intent)));
    let picture = column(0.0).with(ui.postcard(chapter, stars, width.floor()));
    view.page(ui.words.chapter(chapter), None, view.halves(10.0, [picture, rest]))
}
