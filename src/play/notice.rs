//! One short message at a time. It takes no taps and covers no tile.

use std::time::Duration;

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_rules::Refusal;

use super::Layout;
use super::lesson::Teaching;
use crate::Phase;
use crate::locale::Phrase;
use crate::pace::{Pace, Tempo};
use crate::save::{SaveTrouble, Trouble};
use crate::table::{Happening, Table};
use crate::theme::{Appear, Look, row, size};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_notice.in_set(Phase::Present));
}

/// Room for two lines, in interface units.
const HEIGHT: f32 = 48.0;
/// The room that the buttons at the ends of the top bar take.
const BUTTON: f32 = 52.0;

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Notice {
    pub picture: Picture,
    pub phrase: Phrase,
}

impl Notice {
    pub(super) fn new(icon: Icon, phrase: Phrase) -> Self {
        Self { picture: Picture::Icon(icon), phrase }
    }
}

/// A notice that goes by itself.
struct Brief {
    notice: Notice,
    until: Duration,
    about_board: bool,
}

fn show_notice(
    mut happenings: MessageReader<Happening>,
    mut troubles: MessageReader<SaveTrouble>,
    mut brief: Local<Option<Brief>>,
    mut commands: Commands,
    mut pace: ResMut<Pace>,
    shown: Query<(Entity, &Notice)>,
    teaching: Res<Teaching>,
    table: Res<Table>,
    layout: Res<Layout>,
    look: Res<Look>,
    time: Res<Time<Real>>,
) {
    let post = |icon, phrase, seconds, about_board| {
        let until = time.elapsed() + Duration::from_secs_f32(seconds);
        Some(Brief { notice: Notice::new(icon, phrase), until, about_board })
    };
    let mut moved = layout.is_changed() || look.is_changed();
    for happening in happenings.read() {
        moved |= matches!(happening, Happening::Navigated);
        *brief = match happening {
            _ if brief.as_ref().is_some_and(|brief| !brief.about_board) => continue,
            Happening::Shuffled => post(Icon::Shuffle, Phrase::Shuffled, 2.5, true),
            Happening::Refused { why: Refusal::Blocked { .. }, .. } => {
                post(Icon::Blocked, Phrase::Blocked, 1.5, true)
            }
            Happening::Refused { .. } => post(Icon::NotEqual, Phrase::DifferentFaces, 1.0, true),
            Happening::Cleared(_) | Happening::Retraced => None,
            _ => continue,
        };
    }
    for SaveTrouble(trouble) in troubles.read() {
        let phrase = match trouble {
            Trouble::Damaged => Phrase::SaveDamaged,
            Trouble::Newer => Phrase::SaveNewer,
            Trouble::CannotWrite => Phrase::CannotSave,
        };
        *brief = post(Icon::Warning, phrase, 4.0, false);
    }
    brief.take_if(|it| it.until <= time.elapsed() || it.about_board && table.playing().is_none());
    if brief.is_some() {
        pace.need(Tempo::Ticking);
    }

    let lost = Notice::new(Icon::Warning, Phrase::BoardLost);
    let standing = table.warns_of_loss().then_some(lost).or(teaching.notice(&table));
    let wanted = brief.as_ref().map(|brief| brief.notice).or(standing);
    let is_new = shown.iter().next().map(|(_, notice)| *notice) != wanted;
    if is_new || moved {
        shown.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
        if let Some(notice) = wanted {
            spawn(&mut commands, notice, area(&table, &layout, &look), &look, is_new);
        }
    }
}

/// Above the board where there is room, else over its title, or where the clock is not.
fn area(table: &Table, layout: &Layout, look: &Look) -> Rect {
    let (unit, safe) = (look.viewport.unit, look.viewport.safe);
    let Some((round, _)) = table.showing() else {
        let foot = Vec2::new(safe.center().x, safe.max.y - HEIGHT * unit);
        return Rect::from_center_size(foot, Vec2::new(320.0, HEIGHT) * unit);
    };
    let Layout { top_bar: top, bottom_bar: bottom, grid, hint, .. } = *layout;
    if grid.min.y - top.max.y >= (HEIGHT + 4.0) * unit {
        Rect::new(top.min.x, top.max.y, top.max.x, grid.min.y)
    } else if round.origin().is_timed() {
        let far_end = if look.settings.left_handed { bottom.max.x } else { bottom.min.x };
        let near_end = hint.x + (far_end - hint.x).signum() * 36.0 * unit;
        Rect::new(far_end, bottom.min.y, near_end, bottom.max.y)
    } else {
        Rect::new(top.min.x + BUTTON * unit, top.min.y, top.max.x - BUTTON * unit, top.max.y)
    }
}

fn spawn(commands: &mut Commands, notice: Notice, area: Rect, look: &Look, entering: bool) {
    let roomy = area.width() / look.viewport.unit >= 300.0;
    let text_size = if roomy { size::BODY } else { size::SMALL };
    let pill = look
        .chip()
        .style(|node| {
            (node.max_width, node.min_height) = (percent(100), px(HEIGHT));
            (node.padding.top, node.padding.bottom) = (px(3), px(3));
            // A tight one hides all that it lies over, rather than part of it.
            node.flex_grow = f32::from(!roomy);
        })
        .with(look.picture(notice.picture, Vec2::splat(22.0), look.palette.highlight))
        .with(look.prose(look.words.say(notice.phrase), text_size, look.palette.ink))
        .appear(Appear::pop(0.0, 0.85));
    look.over(area, row(0.0))
        .insert((notice, GlobalZIndex(2)))
        .with(pill)
        .spawn(commands, entering);
}
