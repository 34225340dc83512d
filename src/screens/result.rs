use lianliankan_art::Icon;
use lianliankan_career::{Ending, Mode, Origin, Round, Wish};
use lianliankan_sound::Effect;

use super::View;
use crate::locale::{Phrase, minutes};
use crate::table::Intent;
use crate::theme::{Appear, CountUp, Palette, Tween, Widget, row, size};

/// Long enough to see the last pair go.
const WAIT: f32 = 0.35;
/// A player who is racing the clock goes on tapping for about this long after it runs out.
const LAST_TAPS: f32 = 1.2;

pub fn draw(view: &View, round: &Round) -> Widget {
    let (look, origin) = (view.look, round.origin());
    let title = match (round.ending(), origin.mode(), origin.next()) {
        (Some(Ending::TimedOut), ..) => Phrase::TimeUp,
        (_, Mode::Classic, Some(_)) => Phrase::StageCleared,
        (_, Mode::Classic, None) => Phrase::RunWon,
        (_, Mode::Journey, None) => Phrase::JourneyDone,
        _ => Phrase::Cleared,
    };
    let mut parts = vec![look.text(look.words.origin(origin), size::BODY, look.palette.soft_ink)];
    parts.push(emblem(view, round));
    parts.push(figures(view, round));
    parts.extend(remark(view, round));
    parts.extend(buttons(view, round).into_iter().map(|button| match round.ending() {
        Some(Ending::TimedOut) => button.appear(Appear::pop(LAST_TAPS, 0.8)),
        _ => button,
    }));
    view.dialog(WAIT, title, parts)
}

fn emblem(view: &View, round: &Round) -> Widget {
    let (look, palette) = (view.look, view.look.palette);
    if round.origin().is_timed() {
        let icon = if round.ending() == Some(Ending::Won) { Icon::Trophy } else { Icon::Clock };
        return look.icon(icon, 60.0, Palette::GOLD_EDGE).appear(Appear::pop(WAIT + 0.15, 0.0));
    }
    row(4.0).with_all((0..3u8).map(|index| {
        let (earned, side) = (index < round.stars(), if index == 1 { 68.0 } else { 52.0 });
        let star = look.star(earned, side, [palette.link, palette.faint_ink]);
        let pop = Appear::pop(WAIT + 0.2 * f32::from(index + 1), 0.0);
        if earned {
            star.appear(pop.with_sound(Effect::Star { index: index.into() }))
        } else {
            star
        }
    }))
}

fn figures(view: &View, round: &Round) -> Widget {
    let third = match round.origin() {
        Origin::Stage { .. } => {
            let count = CountUp { from: 0, to: round.score(), tween: Tween::new(WAIT, 0.9) };
            Some(view.figure(Icon::Trophy, view.number(0).insert(count), Phrase::Score))
        }
        Origin::Day(_) => {
            let streak = view.career.progress().daily_streak(view.today);
            Some(view.figure(Icon::Flame, view.number(streak), Phrase::DayStreak))
        }
        _ => None,
    };
    row(0.0)
        .wide()
        .with(view.figure(Icon::Clock, view.number(minutes(round.clock().played())), Phrase::Time))
        .with(view.figure(Icon::Hint, view.number(round.hints()), Phrase::Hints))
        .with_all(third)
}

fn remark(view: &View, round: &Round) -> Option<Widget> {
    let keeps_records = round.origin().mode().keeps_records();
    if view.career.set_record() {
        Some(view.heading(Icon::Trophy, Phrase::NewRecord).appear(Appear::pop(WAIT + 0.7, 0.0)))
    } else if keeps_records && round.is_aided() {
        Some(view.note(Phrase::NoRecord))
    } else {
        (!keeps_records && round.stars() < 3).then(|| view.note(Phrase::StarRule))
    }
}

fn buttons(view: &View, round: &Round) -> Vec<Widget> {
    let again = Wish::again(round.origin()).into();
    let home = view.button("home", Icon::Home, Phrase::Home, Intent::Home);
    match round.origin().next() {
        _ if round.awaits_next_stage() => {
            let next = Intent::Resume(Mode::Classic);
            vec![view.main_button("next", Icon::Play, Phrase::NextStage, next), home]
        }
        Some(Origin::Level(next)) => vec![
            view.main_button("next", Icon::Play, Phrase::NextLevel, Wish::Level(next).into()),
            row(8.0)
                .wide()
                .with(view.button("again", Icon::Restart, Phrase::PlayAgain, again).grow())
                .with(
                    view.look.icon_button("home", Icon::Home, Some(Intent::Home)).size(64.0, 50.0),
                ),
        ],
        _ => vec![view.main_button("again", Icon::Restart, Phrase::PlayAgain, again), home],
    }
}
