//! The Journey, a chapter to a page. Its trail climbs from the bottom.

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{BoardSource, NewGame};
use lianliankan_levels::journey::LEVELS_PER_CHAPTER;

use super::{View, album};
use crate::state::{Intent, Screen};
use crate::text::{Phrase, message};
use crate::ui::{Palette, Scroller, Tone, Widget, column, row, size};

const STOP: Vec2 = Vec2::new(76.0, 80.0);
const DOTS_BETWEEN: usize = 9;

pub(super) fn draw(view: &View, chapter: usize) -> Widget {
    let (ui, progress) = (view.ui, &view.career.progress);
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

    let label = ui.words.fill(message::ChapterNumber { chapter: &(chapter + 1) });
    let label = row(0.0).pad(4.0, 0.0).with(ui.label(label, size::SMALL, ui.palette.ink));
    let album = Intent::Open(Screen::Album { page: album::page_of(chapter) });
    let label = ui.button("album", album, Tone::Plain, 15.0, label).min_height(48.0);
    let postcard = album::postcard_button(view, "postcard".into(), chapter, 69.0, None);
    let header = view.header(ui.words.chapter(chapter), Some(postcard));
    let body = ui.scrolling(Scroller::FromForemost, column(0.0).with(land));
    view.leaf(header, body, (chapter, album::chapters(view)), label, |chapter| Screen::Map {
        chapter,
    })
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
        first: Vec2::new(16.0, 89.0),
        step: Vec2::new(34.0, 2.0),
        rise: 24.0,
        height: 400.0,
    };
    const WIDE: Self = Self {
        abreast: 6,
        first: Vec2::new(10.0, 78.0),
        step: Vec2::new(16.0, 1.0),
        rise: 48.0,
        height: 196.0,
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

/// A level's shape, which is ivory once it has been cleared.
fn stop(view: &View, level: usize) -> Widget {
    let (ui, words, progress) = (view.ui, view.ui.words, &view.career.progress);
    let (stars, is_open) = (progress.level_stars(level), progress.is_open(level));
    let sign = |icon, ink, phrase| ui.icon(icon, 13.0, ink).spoken(words.say(phrase));
    let (tone, ink, badge) = match stars.count {
        _ if !is_open => (
            Tone::Plain,
            ui.palette.faint_ink,
            sign(Icon::Lock, ui.palette.soft_ink, Phrase::SpokenLocked),
        ),
        0 if level == progress.next_level() => {
            (Tone::Gold, Palette::UMBER, ui.icon(Icon::Play, 13.0, Palette::UMBER))
        }
        0 if level > progress.next_level() => (
            Tone::Plain,
            ui.palette.soft_ink,
            sign(Icon::Skip, ui.palette.highlight, Phrase::SpokenSkip),
        ),
        0 => (Tone::Plain, ui.palette.soft_ink, ui.stars(0, 11.0, [ui.palette.soft_ink; 2])),
        count => (Tone::Ivory, Palette::AMBER, ui.stars(count, 11.0, [Palette::AMBER; 2])),
    };
    let crown = stars.crown.then(|| {
        let disc =
            row(0.0).size(22.0, 22.0).fill(Palette::GOLD, 11.0).at(px(STOP.x - 16.0), px(-6));
        disc.with(sign(Icon::Crown, Palette::UMBER, Phrase::Crown))
    });
    let shape = ui.picture(Picture::LevelShape(level as u32), Vec2::new(52.0, 48.0), ink);
    let shape = shape.spoken(words.shape_of(level).filter(|_| stars.count > 0).unwrap_or_default());
    let number = ui.text(level.to_string(), size::SMALL, ui.ink_on(tone)).spoken("");
    let face = column(1.0)
        .pad(3.0, 0.0)
        .with(shape)
        .with(row(3.0).with(number).with(badge.rigid()))
        .with_all(crown);
    let intent = is_open.then(|| NewGame::Level(level).into());
    ui.button(format!("level-{level}"), intent, tone, 18.0, face)
        .captioned(words.source(BoardSource::Level(level)))
}
