use std::time::Duration;

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::{BoardSource, Ending, Mode, NewGame, Round};
use lianliankan_levels::journey::chapter_of;

use super::{View, race, rewards};
use crate::state::{Action, GameState, Intent, Screen};
use crate::text::{Phrase, message, minutes, why_not_clean};
use crate::ui::{Appear, CountUp, Palette, Tween, Widget, column, row, size};

/// Long enough to see the last pair go.
pub(super) const WAIT: f32 = 0.35;
/// A player who is racing a clock or a rival goes on tapping for about this long after the end.
const LAST_TAPS: f32 = 1.2;

/// The seconds until the buttons come.
pub(super) fn buttons_wait(state: &GameState) -> f32 {
    let is_sudden =
        state.in_match().is_some() || state.career().round().is_some_and(|it| !it.is_won());
    if is_sudden { LAST_TAPS } else { WAIT + 0.35 }
}

/// How long a result takes to come up, buttons and all.
pub(crate) fn takes(state: &GameState) -> Duration {
    Duration::from_secs_f32(buttons_wait(state) + 0.2)
}

pub(super) fn draw(view: &View, round: &Round) -> Widget {
    let (ui, raced) = (view.ui, round.race_result());
    let finished_chapter = finished_chapter(round);
    let title = match (round.ending(), round.source.mode()) {
        _ if let Some(result) = &raced => race::title(round, result),
        (Some(Ending::TimedOut), _) => Phrase::TimeUp,
        (Some(Ending::Stuck), _) => Phrase::DeadEnd,
        (_, Mode::Classic) => Phrase::RunWon,
        (_, Mode::Puzzle) => Phrase::Solved,
        _ if finished_chapter.is_some() => Phrase::ChapterDone,
        _ => Phrase::Cleared,
    };
    let mut parts = match (finished_chapter, round.source) {
        (Some(chapter), _) => {
            let [postcard, next] = rewards::chapter(view, round, chapter);
            let name = match round.source {
                BoardSource::Level(level) => ui.words.shape_of(level),
                _ => None,
            };
            let stars = row(10.0).with_all(name.map(|it| ui.label(it, size::BODY, ui.palette.ink)));
            vec![postcard, stars.with(rewards::stars(view, round, 30.0).rigid()), next]
        }
        (_, BoardSource::Level(level)) => {
            vec![rewards::level(view, round, level), emblem(view, round), figures(view, round)]
        }
        (_, source) => {
            let strip = view.career.progress.strip(source).filter(|_| round.ghost.is_none());
            let outcome = round
                .ghost
                .as_ref()
                .zip(raced.as_ref())
                .map(|(ghost, it)| race::outcome(view, ghost, it));
            let middle = outcome.or(strip.map(|strip| rewards::strip(view, strip)));
            [
                raced.is_none().then(|| view.board_name(source)),
                Some(emblem(view, round)),
                middle,
                Some(figures(view, round)),
            ]
            .into_iter()
            .flatten()
            .collect()
        }
    };
    parts.extend(remark(view, round));
    let aside = ui.icon_button("aside", Icon::Close, Some(Intent::Open(Screen::FinalBoard)));
    let late = |button: Widget| button.appear(Appear::pop(buttons_wait(view.state), 0.8));
    let buttons = buttons(view, round).into_iter().map(late).collect();
    view.dialog_with_corner(WAIT, ui.words.say(title), [parts, buttons], Some(late(aside)))
}

/// With the card put aside, the board and its landscape can be looked at.
pub(super) fn way_back(view: &View) -> Widget {
    let back = view.main_button("result", Icon::Trophy, Phrase::ShowResult, Intent::Back);
    view.sheet(column(0.0).style(|node| node.justify_content = JustifyContent::End).with(back))
}

fn finished_chapter(round: &Round) -> Option<usize> {
    let BoardSource::Level(level) = round.source else { return None };
    round.gains.opens_chapter.then(|| chapter_of(level))
}

fn emblem(view: &View, round: &Round) -> Widget {
    let icon = match round.ending() {
        Some(Ending::TimedOut) => Icon::Clock,
        Some(Ending::Stuck) => Icon::Blocked,
        _ if round.has_stars() => {
            return rewards::stars(
                view,
                round,
                if round.source.mode() == Mode::Daily || round.ghost.is_some() {
                    36.0
                } else {
                    50.0
                },
            );
        }
        _ => Icon::Trophy,
    };
    view.ui.icon(icon, 60.0, Palette::GOLD_EDGE).appear(Appear::pop(WAIT + 0.15, 0.0))
}

fn figures(view: &View, round: &Round) -> Widget {
    let (words, progress, points) = (view.ui.words, &view.career.progress, round.score.points);
    let third = match round.source {
        BoardSource::Stage { .. } => {
            let tween = Tween::new(WAIT - view.age, 0.9);
            let score = view.number(if tween.is_over() { points } else { 0 });
            let score =
                score.insert(CountUp { from: 0, to: points, tween }).spoken(points.to_string());
            Some(view.labelled(Icon::Trophy, score, words.say(Phrase::Score)))
        }
        BoardSource::Day(_) => {
            let days = progress.daily_streak(view.today);
            Some(view.labelled(
                Icon::Flame,
                view.number(days),
                words.fill(message::DayStreak { count: &days }),
            ))
        }
        BoardSource::Puzzle(_) => {
            let step = round.gains.rating.map(|step| format!(" ({step:+})")).unwrap_or_default();
            Some(view.labelled(
                Icon::Puzzle,
                view.number(format!("{}{step}", progress.puzzles.rating)),
                words.say(Phrase::Rating),
            ))
        }
        source => view.best(source),
    };
    let time = view.figure(Icon::Clock, minutes(round.clock.played), Phrase::Time);
    let hints = view.labelled(
        Icon::Hint,
        view.number(round.hints),
        words.fill(message::Hints { count: &round.hints }),
    );
    // A puzzle has no clock.
    let is_puzzle = round.source.mode() == Mode::Puzzle;
    view.figures([time, hints].into_iter().filter(|_| !is_puzzle).chain(third))
}

/// The one thing most worth saying.
fn remark(view: &View, round: &Round) -> Option<Widget> {
    let has_stars = round.has_stars() && round.is_won();
    let skipped_to = view.career.progress.skip_level().map(BoardSource::Level);
    Some(view.note(match round.each_star() {
        _ if round.gains.is_record => {
            return Some(rewards::cheer(view, Icon::Trophy, Phrase::NewRecord));
        }
        _ if skipped_to == Some(round.source) => Phrase::TeachSkip,
        [_, false, false] if has_stars => Phrase::LostBothStars,
        [_, false, _] if has_stars => Phrase::LostHintStar,
        [.., false] if has_stars => Phrase::LostShuffleStar,
        // The run is over, so it cannot be told that a record is still in reach.
        _ if round.source.mode() == Mode::Classic && round.is_ranked() => return None,
        _ if round.is_teaching() && !round.is_clean() => return None,
        _ if let Some(why) = why_not_clean(round) => why,
        _ if !round.is_first_try && round.source.mode() != Mode::Journey => Phrase::SecondTry,
        _ if has_stars => return Some(rewards::cheer(view, Icon::Crown, Phrase::CrownWon)),
        _ => return None,
    }))
}

pub(super) fn why_button(view: &View) -> Option<Widget> {
    let button = || view.button("why", Icon::Why, Phrase::ShowMeWhy, Intent::AskCoach);
    view.state.offers_coach().then(button)
}

/// The first is gold, and the last stands beside Home.
fn buttons(view: &View, round: &Round) -> Vec<Widget> {
    let (source, restart) = (round.source, Intent::Try(Action::Restart));
    let main = |name, words, intent| view.main_button(name, Icon::Play, words, intent);
    let again = |name, words| view.button(name, Icon::Restart, words, restart.clone());
    let share = view.share_of(round);
    let mut others = Vec::new();
    let first = match source {
        _ if let (Some(share), true) =
            (&share, round.ghost.is_some() || source.mode() == Mode::Daily) =>
        {
            match round.ghost {
                Some(_) => others.extend(race::others(view)),
                None => others.extend(
                    [again("again", Phrase::PlayAgain)]
                        .into_iter()
                        .chain(view.race_best_button(source)),
                ),
            }
            view.main_share_button(share.clone())
        }
        _ if let Some(next) = view.career.level_to_offer() => {
            others.push(again("again", Phrase::PlayAgain));
            main("next", Phrase::NextLevel, NewGame::Level(next).into())
        }
        BoardSource::Stage { .. } => {
            others.extend((!round.is_won()).then(|| again("retry", Phrase::RetryStage)));
            main("again", Phrase::NewRun, NewGame::Run.into())
        }
        BoardSource::Free(_) => {
            others.extend(if round.is_won() {
                view.race_best_button(source)
            } else {
                Some(again("retry", Phrase::RetryBoard))
            });
            others.extend(share.map(|intent| view.share_button(intent)));
            main("again", Phrase::PlayAgain, NewGame::Free.into())
        }
        _ if source.mode() == Mode::Puzzle => {
            let next = NewGame::Puzzle(view.career.progress.puzzles.next(view.today)).into();
            if round.is_won() {
                others.extend(share.map(|intent| view.share_button(intent)));
                main("next", Phrase::NextPuzzle, next)
            } else {
                others.push(view.button("next", Icon::Next, Phrase::NextPuzzle, next));
                view.main_button("retry", Icon::Restart, Phrase::TryAgain, restart.clone())
            }
        }
        _ => view.main_button("again", Icon::Restart, Phrase::PlayAgain, restart.clone()),
    };
    let last = match others.pop() {
        Some(other) => view.abreast([other.grow(), view.home_button()]),
        None => view.button("home", Icon::Home, Phrase::Home, Intent::Home),
    };
    let middle = Vec::from_iter(why_button(view).into_iter().chain(others));
    [Some(first), (!middle.is_empty()).then(|| view.pair(middle)), Some(last)]
        .into_iter()
        .flatten()
        .collect()
}
