//! The Journey, a chapter to a page. Its trail climbs from the bottom.

use bevy::prelude::*;
use lianliankan_art::{Artwork, Icon, Symbol};
use lianliankan_career::BoardSource;
use lianliankan_levels::journey::{DRAWN_CHAPTERS, LAST_LEVEL, LEVELS_PER_CHAPTER, chapter_of};

use super::View;
use crate::state::Screen;
use crate::text::Phrase;
use crate::ui::{Palette, Scroller, Tone, Widget, column, row, size};

const STOP: Vec2 = Vec2::new(62.0, 66.0);
const DOTS_BETWEEN: usize = 9;

pub(super) fn draw(view: &View, chapter: usize) -> Widget {
    let (ui, progress) = (view.ui, view.career.progress());
    let trail = if view.is_sideways() { Trail::WIDE } else { Trail::TALL };
    let level = |index: usize| chapter * LEVELS_PER_CHAPTER + index + 1;
    let dots = (0..(LEVELS_PER_CHAPTER - 1) * DOTS_BETWEEN).map(|dot| {
        let walked = level(dot / DOTS_BETWEEN) < progress.next_level();
        let (colour, side) = if walked { (ui.palette.link, 7.0) } else { (ui.palette.ink, 4.0) };
        let along = dot as f32 / DOTS_BETWEEN as f32;
        trail.place(Widget::default().fill(colour, side), along, Vec2::splat(side))
    });
    let stops = (0..LEVELS_PER_CHAPTER)
        .map(|index| trail.place(stop(view, level(index)), index as f32, STOP));
    let land = Widget::default().wide().grow().min_height(trail.height);
    let land = land.style(|node| node.max_height = px(600)).with_all(dots).with_all(stops);

    let stars: u8 = (0..LEVELS_PER_CHAPTER).map(|index| progress.stars(level(index))).sum();
    let tally = ui.words.fill(Phrase::SpokenStarTotal, &[&stars, &(LEVELS_PER_CHAPTER * 3)]);
    let tally = ui.chip().pad(8.0, 6.0).spoken(tally);
    let tally = tally.with(ui.icon(Icon::Star, 16.0, ui.palette.highlight)).with(ui.text(
        format!("{stars}/{}", LEVELS_PER_CHAPTER * 3),
        size::SMALL,
        ui.palette.ink,
    ));
    let label = ui.words.fill(Phrase::ChapterNumber, &[&(chapter + 1)]);
    // There is always one more to be seen.
    let chapters =
        (chapter_of(progress.next_level()) + 2).clamp(DRAWN_CHAPTERS, chapter_of(LAST_LEVEL) + 1);
    let header = view.header(ui.words.chapter(chapter), Some(tally));
    let body = ui.scrolling(Scroller::FromForemost, column(0.0).with(land));
    view.leaf(header, body, (chapter, chapters), label, |chapter| Screen::Map { chapter })
}

/// It winds from side to side. Its measures are in per cent of the page, but for its least height.
struct Trail {
    abreast: usize,
    first: Vec2,
    /// From stop to stop, and from flight to flight.
    step: Vec2,
    rise: f32,
    height: f32,
}

impl Trail {
    const TALL: Self = Self {
        abreast: 3,
        first: Vec2::new(18.0, 90.0),
        step: Vec2::new(32.0, 2.5),
        rise: 25.0,
        height: 370.0,
    };
    const WIDE: Self = Self {
        abreast: 6,
        first: Vec2::new(10.0, 78.0),
        step: Vec2::new(16.0, 1.0),
        rise: 51.0,
        height: 160.0,
    };

    /// Centres a widget on the trail, `along` stops from its start.
    fn place(&self, widget: Widget, along: f32, size: Vec2) -> Widget {
        let (before, share) = (along as usize, along.fract());
        let (from, to) = (self.stop_at(before), self.stop_at(before + 1));
        // The trail bows outwards where it turns back.
        let turns = before % self.abreast == self.abreast - 1;
        let bow = if turns { (from.x - 50.0) * 0.9 * share * (1.0 - share) } else { 0.0 };
        let at = from.lerp(to, share) + Vec2::X * bow;
        widget.size(size.x, size.y).at(percent(at.x), percent(at.y)).style(|node| {
            (node.margin.left, node.margin.top) = (px(-size.x / 2.0), px(-size.y / 2.0));
        })
    }

    fn stop_at(&self, index: usize) -> Vec2 {
        let (flight, step) = (index / self.abreast, (index % self.abreast) as f32 * self.step);
        let (x, y) = (self.first.x + step.x, self.first.y - step.y - self.rise * flight as f32);
        Vec2::new(if flight % 2 == 0 { x } else { 100.0 - x }, y)
    }
}

fn stop(view: &View, level: usize) -> Widget {
    let (ui, words, progress) = (view.ui, view.ui.words, view.career.progress());
    let (stars, open) = (progress.stars(level), progress.is_open(level));
    let sign = |icon: Artwork, ink, phrase| ui.icon(icon, 15.0, ink).spoken(words.say(phrase));
    let (tone, badge) = match stars {
        _ if !open => {
            (Tone::Plain, sign(Icon::Lock.into(), ui.palette.soft_ink, Phrase::SpokenLocked))
        }
        0 if level == progress.next_level() => {
            (Tone::Gold, ui.icon(Icon::Play, 15.0, Palette::UMBER))
        }
        0 if level > progress.next_level() => {
            (Tone::Plain, sign(Symbol::Skip.into(), ui.palette.highlight, Phrase::SpokenSkip))
        }
        _ => (Tone::Ivory, ui.stars(stars, 15.0, [Palette::AMBER; 2])),
    };
    let crown = progress.is_flawless(level).then(|| {
        let disc =
            row(0.0).size(24.0, 24.0).fill(Palette::GOLD, 12.0).at(px(STOP.x - 18.0), px(-8));
        disc.with(sign(Symbol::Crown.into(), Palette::UMBER, Phrase::Flawless))
    });
    let number = ui.text(level.to_string(), size::LARGE, ui.ink_on(tone));
    let number = number.spoken(words.source(BoardSource::Level(level)));
    let face = column(1.0).pad(3.0, 0.0).with(number).with(badge).with_all(crown);
    let intent = open.then(|| view.resume_or_start(BoardSource::Level(level)));
    ui.button(format!("level-{level}"), intent, tone, 18.0, face)
}
