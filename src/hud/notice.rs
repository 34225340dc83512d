//! One short message at a time. It takes no taps and covers nothing.

use std::collections::VecDeque;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan_art::{Icon, Picture};
use lianliankan_career::{BoardSource, Mode, Stars};
use lianliankan_levels::Topic;
use lianliankan_levels::journey::{chapter_of, levels_of};
use lianliankan_puzzles::{Idea, idea_of};
use lianliankan_rules::Refusal;
use lianliankan_save::Trouble;

use crate::board::{Layout, Layouts};
use crate::pacing::{FramePacer, Tempo};
use crate::phase::Phase;
use crate::saving::Saver;
use crate::state::{GameEvent, GameState, Presence, Screen, Side};
use crate::text::{Phrase, about_chapter, why_not_clean};
use crate::ui::{Age, Appear, UiContext, Widget, row, size};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>()
        .add_systems(Update, (post_notices, show_notice).chain().in_set(Phase::Present));
}

/// Room for two lines, and for one, in interface units.
const ROOMY: f32 = 48.0;
const TIGHT: f32 = 20.0;

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Notice {
    pub picture: Picture,
    pub phrase: Phrase,
}

/// On a notice that is back from under a brief one, so that a screen reader is not told twice.
#[derive(Component)]
pub(crate) struct Returned;

impl Notice {
    fn new(picture: impl Into<Picture>, phrase: Phrase) -> Self {
        Self { picture: picture.into(), phrase }
    }
}

#[derive(Resource, Default)]
struct Notices {
    /// The one that goes by itself.
    brief: Option<Brief>,
    /// News that is not about the board waits for a screen that has room for it.
    waiting: VecDeque<Notice>,
    /// An import is told of once it is known whether it was kept.
    has_imported: bool,
}

struct Brief {
    notice: Notice,
    until: Duration,
    about_board: bool,
}

fn post_notices(
    mut events: MessageReader<GameEvent>,
    mut notices: ResMut<Notices>,
    mut pacer: ResMut<FramePacer>,
    mut saver: ResMut<Saver>,
    state: Res<GameState>,
    presence: Res<Presence>,
    time: Res<Time<Real>>,
) {
    let Notices { brief, waiting, has_imported } = &mut *notices;
    let post = |notice, seconds, about_board| Brief {
        notice,
        until: time.elapsed() + Duration::from_secs_f32(seconds),
        about_board,
    };
    for event in events.read() {
        *has_imported |= matches!(event, GameEvent::Imported);
        if brief.as_ref().is_some_and(|brief| !brief.about_board) {
            continue;
        }
        if let Some((icon, phrase, seconds)) = of_event(event, &state) {
            *brief = Some(post(Notice::new(icon, phrase), seconds, true));
        } else if matches!(
            event,
            GameEvent::Cleared(..) | GameEvent::Retraced | GameEvent::Shuffled(_)
        ) {
            *brief = None;
        }
    }
    waiting.extend(saver.trouble.take().map(of_saving));
    if !saver.is_writing() && std::mem::take(has_imported) {
        waiting.push_back(match saver.is_failing() {
            true => Notice::new(Icon::Warning, Phrase::ImportNotKept),
            false => Notice::new(Icon::Check, Phrase::Imported),
        });
    }
    let has_room =
        matches!(state.top_screen(), Screen::Play | Screen::Home) && !presence.is_loading();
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

/// With the seconds that it stays for.
fn of_event(event: &GameEvent, state: &GameState) -> Option<(Icon, Phrase, f32)> {
    let round = state.playing()?;
    let hint_cost =
        (round.source.mode() == Mode::Classic).then_some((Icon::Hint, Phrase::HintPaid, 2.0));
    Some(match event {
        GameEvent::Shuffled(_) => match round.game.shuffled()? {
            it if it.melted => (Icon::Shuffle, Phrase::Melted, 3.0),
            it if it.requested => return None,
            _ => (Icon::Shuffle, Phrase::Shuffled, 2.5),
        },
        GameEvent::Frozen(..) => (Icon::Snowflake, Phrase::Frozen, 2.0),
        GameEvent::Refused { why: Refusal::Blocked { .. }, .. } => {
            (Icon::Blocked, Phrase::Blocked, 1.5)
        }
        GameEvent::Refused { .. } => (Icon::NotEqual, Phrase::DifferentFaces, 1.0),
        GameEvent::Cleared(_, made) if made.is_hint => hint_cost?,
        GameEvent::PairShown => hint_cost?,
        GameEvent::TryExplained => match why_not_clean(round) {
            Some(why) => (Icon::Helped, why, 3.0),
            None if round.is_first_try => (Icon::Sparkle, Phrase::WhyClean, 3.0),
            None => (Icon::Sparkle, Phrase::WhyCleanSecondTry, 3.0),
        },
        _ => return None,
    })
}

fn of_saving(trouble: Trouble) -> Notice {
    let phrase = match trouble {
        Trouble::Damaged => Phrase::SaveDamaged,
        Trouble::PartLost => Phrase::SavePartLost,
        Trouble::Newer => Phrase::SaveNewer,
        Trouble::Unreadable => Phrase::SaveUnreadable,
    };
    Notice::new(Icon::Warning, phrase)
}

fn of_lesson(state: &GameState, layout: &Layout) -> Option<Notice> {
    let shift = layout.seen(state.playing()?.game.shift());
    Some(match state.career().topic()? {
        Topic::Join => Notice::new(Icon::Pairs, Phrase::TeachJoin),
        Topic::Turns => Notice::new(Icon::Pairs, Phrase::TeachTurns),
        Topic::Outside => Notice::new(Icon::Pairs, Phrase::TeachOutside),
        Topic::Hint => Notice::new(Icon::Hint, Phrase::TeachHint),
        Topic::Shuffle => Notice::new(Icon::Shuffle, Phrase::TeachShuffle),
        Topic::Stones => Notice::new(Icon::Stones, Phrase::TeachStones),
        Topic::Shift => Notice::new(Picture::Shift(shift), Phrase::TeachShift),
        Topic::Ice => Notice::new(Icon::Snowflake, Phrase::TeachIce),
        Topic::Gates => Notice::new(Icon::Key, Phrase::TeachGates),
    })
}

/// For the first pairs of a level that lies ahead, after any lessons.
fn of_skipping(state: &GameState) -> Option<Notice> {
    let round = state.playing().filter(|it| it.game.moves_made() < 4)?;
    let skipped_to = BoardSource::Level(state.career().progress.skip_level()?);
    let is_promised = round.source == skipped_to && round.stars().count == Stars::MOST;
    is_promised.then(|| Notice::new(Icon::Skip, Phrase::TeachSkip))
}

/// Before a puzzle's first move, or a chapter's.
fn of_opening(state: &GameState) -> Option<Notice> {
    Some(match state.playing().filter(|round| round.game.moves_made() == 0)?.source {
        BoardSource::Level(level) if *levels_of(chapter_of(level)).start() == level => {
            Notice::new(Icon::Journey, about_chapter(chapter_of(level)))
        }
        BoardSource::Puzzle(number) => Notice::new(
            Icon::Puzzle,
            match idea_of(number) {
                Some(Idea::FourOfAKind) => Phrase::IdeaFour,
                Some(Idea::Corridor) => Phrase::IdeaCorridor,
                Some(Idea::Slide) => Phrase::IdeaSlide,
                Some(Idea::Ice) => Phrase::IdeaIce,
                Some(Idea::Gates) => Phrase::IdeaGates,
                None => Phrase::PuzzleRule,
            },
        ),
        BoardSource::Mistake(_) => Notice::new(Icon::Puzzle, Phrase::MistakeReturns),
        BoardSource::Position(_) => Notice::new(Icon::Puzzle, Phrase::PuzzleRule),
        _ => return None,
    })
}

fn show_notice(
    mut commands: Commands,
    mut age: Local<Age>,
    mut placed: Local<Rect>,
    mut told: Local<Option<Notice>>,
    shown: Query<(Entity, &Notice)>,
    notices: Res<Notices>,
    saver: Res<Saver>,
    state: Res<GameState>,
    layouts: Res<Layouts>,
    pacer: Res<FramePacer>,
    ui: Res<UiContext>,
) {
    let layout = &layouts[Side::One];
    let lost = state.warns_of_loss().then_some(Notice::new(Icon::Warning, Phrase::BoardLost));
    let brief = notices.brief.as_ref().map(|brief| brief.notice);
    let lasting = lost
        .or_else(|| of_lesson(&state, layout))
        .or(saver.is_failing().then_some(Notice::new(Icon::Warning, Phrase::CannotSave)))
        .or_else(|| of_skipping(&state))
        .or_else(|| of_opening(&state));
    let has_returned = brief.is_none() && *told == lasting;
    *told = lasting.filter(|_| brief.is_none() || *told == lasting);
    let wanted = brief.or(lasting);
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
        let root = if has_returned { root.insert(Returned) } else { root };
        root.with(pill).spawn_aged(&mut commands, age.seconds(&pacer));
    }
}

/// A screen's top edge.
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
