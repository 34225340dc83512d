//! What a result shows of what was won.

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{Round, Stretch, Strip};
use lianliankan_levels::journey::chapter_of;
use lianliankan_sound::Sound;

use super::View;
use super::result::WAIT;
use crate::text::{Phrase, about_chapter, message};
use crate::ui::{Appear, Palette, Widget, column, row, size};

/// When the last star has come.
const AFTER_STARS: f32 = WAIT + 0.8;

/// For clearing the board, for using no hint and for needing no shuffle.
pub(super) fn stars(view: &View, round: &Round, side: f32) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    let star = |(index, is_earned): (u8, bool)| {
        let star = ui.star(
            is_earned,
            if index == 1 { side * 1.25 } else { side },
            [palette.link, palette.faint_ink],
        );
        let pop = Appear::pop(WAIT + 0.2 * f32::from(index + 1), 0.0)
            .with_sound(Sound::Star { index: index.into() });
        if is_earned { star.appear(pop) } else { star }
    };
    let spoken = ui.words.fill(message::SpokenStars { stars: &round.stars().count });
    row(4.0).spoken(spoken).with_all((0..).zip(round.each_star()).map(star))
}

/// What the level's shape was, beside the chapter's postcard.
pub(super) fn level(view: &View, round: &Round, level: usize) -> Widget {
    let (ui, words) = (view.ui, view.ui.words);
    let shape =
        ui.picture(Picture::LevelShape(level as u32), Vec2::new(48.0, 56.0), ui.palette.highlight);
    let names = column(0.0)
        .grow()
        .read_as_one()
        .with_all(words.shape_of(level).map(|name| view.body(name)))
        .with(ui.text(words.source(round.source), size::SMALL, ui.palette.soft_ink));
    row(6.0).wide().with(shape).with(names).with(postcard(
        view,
        round,
        chapter_of(level),
        84.0,
        Sound::Piece,
    ))
}

/// The finished chapter's postcard, and the chapter that it opens.
pub(super) fn chapter(view: &View, round: &Round, chapter: usize) -> [Widget; 2] {
    let (ui, words) = (view.ui, view.ui.words);
    let next = column(0.0)
        .wide()
        .pad(10.0, 6.0)
        .fill(ui.palette.raised, 14.0)
        .with(ui.prose(
            words.fill(message::NextChapter { name: &words.chapter(chapter + 1) }),
            size::BODY,
            ui.palette.highlight,
        ))
        .with(view.note(about_chapter(chapter + 1)));
    [
        postcard(view, round, chapter, 228.0, Sound::Chapter),
        next.appear(Appear::pop(AFTER_STARS + 0.3, 0.8)),
    ]
}

/// The new pieces land on it.
fn postcard(view: &View, round: &Round, chapter: usize, width: f32, sound: Sound) -> Widget {
    let stars = view.career.progress.chapter_stars(chapter);
    let before = view.ui.postcard(chapter, stars.saturating_sub(round.gains.stars), width);
    let after = view.ui.postcard(chapter, stars, width).at(px(0), px(0));
    before.with_all(
        (round.gains.stars > 0)
            .then(|| after.appear(Appear::pop(AFTER_STARS, 1.25).with_sound(sound))),
    )
}

/// As Share will send it.
pub(super) fn strip(view: &View, strip: Strip) -> Widget {
    let words = view.ui.words;
    let square = |(index, stretch): (u8, Stretch)| {
        let (colour, height) = match stretch {
            Stretch::Quick => (Palette::JADE, 24.0),
            Stretch::Even => (Palette::GOLD, 18.0),
            Stretch::Slow => (Palette::VERMILION, 12.0),
        };
        Widget::default()
            .size(24.0, height)
            .fill(colour, 5.0)
            .appear(Appear::pop(WAIT + 0.08 * f32::from(index), 0.0))
    };
    let name = |stretch| words.item(Phrase::SpokenStretches, stretch as usize).to_owned();
    let squares = row(3.0)
        .style(|node| node.align_items = AlignItems::End)
        .with_all((0..).zip(strip.stretches).map(square));
    column(2.0)
        .with(view.note(Phrase::YourPace))
        .with(squares.spoken(words.list(strip.stretches.into_iter().map(name))))
}

pub(super) fn cheer(view: &View, icon: Icon, words: Phrase) -> Widget {
    view.heading(icon, words).appear(Appear::pop(AFTER_STARS, 0.0))
}
