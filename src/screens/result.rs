use std::time::Duration;

use bevy::prelude::*;
use lianliankan_art::{Artwork, Icon, Symbol};
use lianliankan_career::{BoardSource, Ending, Mode, NewGame, Round};
use lianliankan_sound::Effect;

use super::{View, race};
use crate::state::{Intent, Screen};
use crate::text::{Phrase, minutes};
use crate::ui::{Appear, CountUp, Palette, Tween, Widget, column, row, size};

/// Long enough to see the last pair go.
const WAIT: f32 = 0.35;
/// A player who is racing the clock goes on tapping for about this long after it runs out.
const LAST_TAPS: f32 = 1.2;

/// The seconds until the buttons come.
fn buttons_wait(round: &Round) -> f32 {
    if round.ending() == Some(Ending::TimedOut) { LAST_TAPS } else { WAIT + 0.35 }
}

/// How long a result takes to come up, buttons and all.
pub(crate) fn takes(round: &Round) -> Duration {
    Duration::from_secs_f32(buttons_wait(round) + 0.2)
}

pub(super) fn draw(view: &View, round: &Round) -> Widget {
    let (ui, source) = (view.ui, round.source());
    let raced = round.race_result();
    let title = match (round.ending(), source.mode(), source.next()) {
        _ if let Some(result) = &raced => race::title(result),
        (Some(Ending::TimedOut), ..) => Phrase::TimeUp,
        (_, Mode::Classic, Some(_)) => Phrase::StageCleared,
        (_, Mode::Classic, None) => Phrase::RunWon,
        (_, Mode::Journey, None) => Phrase::JourneyDone,
        _ => Phrase::Cleared,
    };
    let mut parts = vec![ui.text(ui.words.source(source), size::BODY, ui.palette.soft_ink)];
    match &raced {
        Some(result) => parts.extend(race::remarks(view, result).chain([figures(view, round)])),
        None => parts.extend(
            [emblem(view, round), figures(view, round)].into_iter().chain(remark(view, round)),
        ),
    }
    let aside = ui.icon_button("aside", Icon::Close, Some(Intent::Open(Screen::Aside)));
    let late = |button: Widget| button.appear(Appear::pop(buttons_wait(round), 0.8));
    let buttons = buttons(view, round).into_iter().map(late).collect();
    view.dialog_with_corner(WAIT, title, [parts, buttons], Some(late(aside)))
}

/// With the card put aside, the board and its landscape can be looked at.
pub(super) fn draw_aside(view: &View) -> Widget {
    let back = view.main_button("result", Icon::Trophy, Phrase::ShowResult, Intent::Back);
    view.sheet(column(0.0).style(|node| node.justify_content = JustifyContent::End).with(back))
}

fn emblem(view: &View, round: &Round) -> Widget {
    let (ui, palette) = (view.ui, view.ui.palette);
    if round.source().is_timed() {
        let icon = if round.ending() == Some(Ending::Won) { Icon::Trophy } else { Icon::Clock };
        return ui.icon(icon, 60.0, Palette::GOLD_EDGE).appear(Appear::pop(WAIT + 0.15, 0.0));
    }
    let stars = row(4.0).spoken(ui.words.fill(Phrase::SpokenStars, &[&round.stars()]));
    stars.with_all((0..3u8).map(|index| {
        let (earned, side) = (index < round.stars(), if index == 1 { 68.0 } else { 52.0 });
        let star = ui.star(earned, side, [palette.link, palette.faint_ink]);
        let pop = Appear::pop(WAIT + 0.2 * f32::from(index + 1), 0.0);
        if earned {
            star.appear(pop.with_sound(Effect::Star { index: index.into() }))
        } else {
            star
        }
    }))
}

fn figures(view: &View, round: &Round) -> Widget {
    let third = match round.source() {
        _ if let Some(ghost) = round.ghost() => {
            Some(view.figure(Symbol::Ghost, view.number(minutes(ghost.time())), Phrase::Ghost))
        }
        source @ BoardSource::Level(_) => view.best(source),
        BoardSource::Stage { .. } => {
            let tween = Tween::new(WAIT - view.age, 0.9);
            let score = view.number(if tween.is_over() { round.score() } else { 0 });
            let count = CountUp { from: 0, to: round.score(), tween };
            Some(view.figure(
                Icon::Trophy,
                score.insert(count).spoken(round.score().to_string()),
                Phrase::Score,
            ))
        }
        BoardSource::Day(_) => {
            let streak = view.career.progress().daily_streak(view.today);
            Some(view.count(Icon::Flame, streak, Phrase::DayStreak))
        }
        _ => None,
    };
    row(0.0)
        .wide()
        .with(view.figure(Icon::Clock, view.number(minutes(round.clock().played())), Phrase::Time))
        .with(view.count(Icon::Hint, round.hints(), Phrase::Hints))
        .with_all(third)
}

fn remark(view: &View, round: &Round) -> Option<Widget> {
    let keeps_records = round.source().mode().keeps_records();
    let progress = view.career.progress();
    let cheer =
        |icon: Artwork, words| view.heading(icon, words).appear(Appear::pop(WAIT + 0.7, 0.0));
    if view.career.set_record() {
        Some(cheer(Icon::Trophy.into(), Phrase::NewRecord))
    } else if let Some(aid) = round.aid().filter(|_| keeps_records) {
        Some(view.aid_note(aid))
    } else {
        match round.source() {
            _ if keeps_records => None,
            BoardSource::Level(level) if progress.skip_level() == Some(level) => {
                Some(view.note(Phrase::TeachSkip))
            }
            _ if round.stars() < 3 => Some(view.note(Phrase::StarRule)),
            BoardSource::Level(_) if round.is_flawless() => {
                Some(cheer(Symbol::Crown.into(), Phrase::Flawless))
            }
            BoardSource::Level(_) => Some(view.note(Phrase::FlawlessRule)),
            _ => None,
        }
    }
}

fn buttons(view: &View, round: &Round) -> Vec<Widget> {
    let again = NewGame::again(round.source()).into();
    let home = view.home_and_share(round);
    let beside_home = |button: Widget| {
        let home = view.ui.icon_button("home", Icon::Home, Some(Intent::Home));
        row(8.0).wide().with(button.grow()).with(home.size(64.0, 50.0))
    };
    let next_level = match round.source() {
        BoardSource::Level(level) => view.career.progress().level_after(level),
        _ => None,
    };
    match next_level {
        _ if round.ghost().is_some() => race::buttons(view, round),
        _ if round.can_retry() => {
            let same = if round.source().mode() == Mode::Classic {
                Phrase::RetryStage
            } else {
                Phrase::RetryBoard
            };
            vec![
                view.main_button("again", Icon::Play, Phrase::PlayAgain, again),
                beside_home(view.button("retry", Icon::Restart, same, Intent::Retry)),
            ]
        }
        _ if round.awaits_next_stage() => {
            let next = Intent::Resume(Mode::Classic);
            vec![view.main_button("next", Icon::Play, Phrase::NextStage, next), home]
        }
        Some(next) => vec![
            view.main_button("next", Icon::Play, Phrase::NextLevel, NewGame::Level(next).into()),
            beside_home(view.button("again", Icon::Restart, Phrase::PlayAgain, again)),
        ],
        _ => {
            let again = view.main_button("again", Icon::Restart, Phrase::PlayAgain, again);
            [Some(again), view.race_best_button(round.source()), Some(home)]
                .into_iter()
                .flatten()
                .collect()
        }
    }
}
