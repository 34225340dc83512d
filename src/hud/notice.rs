//! One short message at a time. It takes no taps and covers nothing.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan_art::{Artwork, Icon, Picture, Symbol};
use lianliankan_career::BoardSource;
use lianliankan_levels::Idea;
use lianliankan_rules::Objection;
use lianliankan_store::Trouble;

use crate::board::{Layout, Teaching};
use crate::pacing::{FramePacer, Tempo};
use crate::phase::Phase;
use crate::saving::SaveProblem;
use crate::state::{GameEvent, GameState, Request, Screen};
use crate::text::Phrase;
use crate::ui::{Age, Appear, PictureCache, UiContext, Widget, row, size};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, (post_notices, show_notice).chain().in_set(Phase::Present));
}

/// Room for two lines, and for one, in interface units.
const ROOMY: f32 = 48.0;
const TIGHT: f32 = 20.0;

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Notice {
    pub picture: Artwork,
    pub phrase: Phrase,
}

impl Notice {
    fn new(picture: impl Into<Artwork>, phrase: Phrase) -> Self {
        Self { picture: picture.into(), phrase }
    }
}

#[derive(Resource, Default)]
struct Notices {
    /// The one that goes by itself.
    brief: Option<Brief>,
    /// News that is not about the board waits for a screen that has room for it.
    waiting: VecDeque<Notice>,
}

struct Brief {
    notice: Notice,
    until: Duration,
    about_board: bool,
}

fn post_notices(
    mut events: MessageReader<GameEvent>,
    mut problems: MessageReader<SaveProblem>,
    mut requests: MessageReader<Request>,
    mut notices: ResMut<Notices>,
    mut pacer: ResMut<FramePacer>,
    state: Res<GameState>,
    pictures: Res<PictureCache>,
    time: Res<Time<Real>>,
) {
    let Notices { brief, waiting } = &mut *notices;
    let post = |notice, seconds, about_board| Brief {
        notice,
        until: time.elapsed() + Duration::from_secs_f32(seconds),
        about_board,
    };
    let on_board =
        |icon: Icon, phrase, seconds| Some(post(Notice::new(icon, phrase), seconds, true));
    for event in events.read() {
        *brief = match event {
            _ if brief.as_ref().is_some_and(|brief| !brief.about_board) => continue,
            GameEvent::Shuffled => match state.playing().and_then(|it| it.game().shuffled()) {
                Some(it) if it.melted => on_board(Icon::Shuffle, Phrase::Melted, 3.0),
                Some(it) if it.requested => None,
                _ => on_board(Icon::Shuffle, Phrase::Shuffled, 2.5),
            },
            GameEvent::Frozen(_) => {
                Some(post(Notice::new(Symbol::Snowflake, Phrase::Frozen), 2.0, true))
            }
            GameEvent::Refused { why: Objection::Blocked { .. }, .. } => {
                on_board(Icon::Blocked, Phrase::Blocked, 1.5)
            }
            GameEvent::Refused { .. } => on_board(Icon::NotEqual, Phrase::DifferentFaces, 1.0),
            GameEvent::Cleared(_) | GameEvent::Retraced => None,
            _ => continue,
        };
    }
    waiting.extend(problems.read().map(|SaveProblem(trouble)| of_saving(*trouble)));
    let imports = requests.read().filter(|it| **it == Request::ConfirmImport);
    waiting.extend(imports.map(|_| Notice::new(Icon::Check, Phrase::Imported)));
    let has_room = matches!(state.top_screen(), Screen::Play | Screen::Home);
    // At launch the news may lie under the page's cover until the pictures have come.
    if !pictures.missing().is_empty()
        && let Some(news) = brief.as_mut().filter(|it| !it.about_board)
    {
        news.until += time.delta();
    }
    brief.take_if(|it| {
        it.until <= time.elapsed() || !has_room || it.about_board && state.playing().is_none()
    });
    if has_room
        && brief.as_ref().is_none_or(|brief| brief.about_board)
        && let Some(news) = waiting.pop_front()
    {
        *brief = Some(post(news, 4.0, false));
    }
    if brief.is_some() {
        pacer.need(Tempo::Ticking);
    }
}

fn of_saving(trouble: Trouble) -> Notice {
    let phrase = match trouble {
        Trouble::Damaged => Phrase::SaveDamaged,
        Trouble::PartLost => Phrase::SavePartLost,
        Trouble::Newer => Phrase::SaveNewer,
        Trouble::Unreadable => Phrase::SaveUnreadable,
        _ => Phrase::CannotSave,
    };
    Notice::new(Icon::Warning, phrase)
}

fn of_lesson(teaching: &Teaching, state: &GameState, layout: &Layout) -> Option<Notice> {
    Some(match teaching.topic(state)? {
        Idea::Join => Notice::new(Icon::Pairs, Phrase::TeachJoin),
        Idea::Turns => Notice::new(Icon::Pairs, Phrase::TeachTurns),
        Idea::Outside => Notice::new(Icon::Pairs, Phrase::TeachOutside),
        Idea::Hint => Notice::new(Icon::Hint, Phrase::TeachHint),
        Idea::Shuffle => Notice::new(Icon::Shuffle, Phrase::TeachShuffle),
        Idea::Stones => Notice::new(Icon::Stones, Phrase::TeachStones),
        Idea::Shift => {
            let picture = Picture::Shift(layout.seen(state.playing()?.game().shift()));
            Notice::new(picture, Phrase::TeachShift)
        }
        Idea::Ice => Notice::new(Symbol::Snowflake, Phrase::TeachIce),
        Idea::Gates => Notice::new(Symbol::Key, Phrase::TeachGates),
        _ => return None,
    })
}

/// Until the first pair of a level that lies ahead.
fn of_skipping(state: &GameState) -> Option<Notice> {
    let round = state.playing().filter(|round| !round.is_begun())?;
    let skipped_to = BoardSource::Level(state.career().progress().skip_level()?);
    (round.source() == skipped_to).then(|| Notice::new(Symbol::Skip, Phrase::TeachSkip))
}

fn show_notice(
    mut commands: Commands,
    mut age: Local<Age>,
    mut placed: Local<Rect>,
    shown: Query<(Entity, &Notice)>,
    notices: Res<Notices>,
    teaching: Res<Teaching>,
    state: Res<GameState>,
    layout: Res<Layout>,
    pacer: Res<FramePacer>,
    ui: Res<UiContext>,
) {
    let lost = state.warns_of_loss().then_some(Notice::new(Icon::Warning, Phrase::BoardLost));
    let brief = notices.brief.as_ref().map(|brief| brief.notice);
    let wanted = brief
        .or(lost)
        .or_else(|| of_skipping(&state))
        .or_else(|| of_lesson(&teaching, &state, &layout));
    let area = if state.playing().is_some() { layout.notice } else { over_title(&ui) };
    let is_new = shown.iter().next().map(|(_, notice)| *notice) != wanted;
    if is_new {
        age.restart(&pacer);
    } else if *placed == area && !ui.is_changed() {
        return;
    }
    *placed = area;
    shown.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    if let Some(notice) = wanted {
        // Larger text also takes more lines.
        let needed = ROOMY * ui.text_scale().powi(2) + 8.0;
        let pill = pill(notice, area.height() / ui.viewport.unit >= needed, &ui);
        let root = ui.over(area, row(0.0)).insert((notice, GlobalZIndex(2)));
        root.with(pill).spawn_aged(&mut commands, age.seconds(&pacer));
    }
}

/// The home screen's top edge.
fn over_title(ui: &UiContext) -> Rect {
    let (unit, safe) = (ui.viewport.unit, ui.viewport.safe);
    let size = Vec2::new((ui.viewport.room().x - 16.0).max(0.0), TIGHT + 4.0) * unit;
    Rect::from_center_size(Vec2::new(safe.center().x, safe.min.y + size.y / 2.0), size)
}

fn pill(notice: Notice, roomy: bool, ui: &UiContext) -> Widget {
    let (words, ink) = (ui.words.say(notice.phrase), ui.palette.ink);
    let (height, icon, text) = match roomy {
        true => (ROOMY, 22.0, ui.prose(words, size::BODY, ink)),
        false => (TIGHT, 14.0, ui.text(words, size::SMALL, ink)),
    };
    ui.chip()
        .pad(if roomy { 12.0 } else { 8.0 }, 0.0)
        .min_height(height)
        .with(ui.picture(notice.picture, Vec2::splat(icon), ui.palette.highlight))
        .with(text)
        .appear(Appear::pop(0.0, 0.85))
}
