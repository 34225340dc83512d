//! A duel's pause, and its result.

use lianliankan_art::Icon;
use lianliankan_career::VersusChoices;
use lianliankan_duel::{Match, Side};

use super::View;
use super::result::{WAIT, buttons_wait, why_button};
use crate::state::Intent;
use crate::text::{Phrase, message};
use crate::ui::{Appear, Widget, column, size};

pub(super) fn pause(view: &View, game: &Match) -> Widget {
    let buttons = vec![
        view.main_button("continue", Icon::Play, Phrase::Continue, Intent::Pause),
        view.ways_out(),
    ];
    view.dialog(0.0, Phrase::Paused, vec![score(view, game)], buttons)
}

pub(super) fn result(view: &View, game: &Match) -> Option<Widget> {
    let (words, setup, winner) = (view.ui.words, game.setup(), game.duel().winner()?);
    let title = match (winner, setup.rival) {
        (Side::One, Some(_)) => words.say(Phrase::RaceWon).into(),
        (side, rival) => words.fill(message::SideWins { name: &words.side(side, rival) }),
    };
    let mut parts = vec![
        score(view, game),
        view.note(if game.winner().is_some() { Phrase::MatchOver } else { Phrase::BestOfThree }),
    ];

    let chosen = view.career.choices.versus;
    let same = VersusChoices {
        has_rival: setup.rival.is_some(),
        rival: setup.rival.unwrap_or(chosen.rival),
        attacks: setup.attacks,
        handicap: if setup.rival.is_some() { chosen.handicap } else { setup.handicap },
    };
    let rematch = view.start_match(same);
    let next_rival = setup.rival.filter(|_| winner == Side::One).and_then(|rival| rival.next());
    let handicap = game.suggested_handicap().filter(|_| setup.rival.is_none());
    let better = match (next_rival, handicap) {
        (Some(rival), _) => {
            Some(("next", Icon::Robot, Phrase::NextRival, VersusChoices { rival, ..same }))
        }
        (_, Some(handicap)) => {
            parts.push(view.body(view.about_handicap(handicap)));
            Some(("handicap", Icon::Helped, Phrase::EvenItUp, VersusChoices { handicap, ..same }))
        }
        _ => None,
    };
    let mut buttons = match better {
        _ if game.winner().is_none() => {
            vec![view.main_button("next", Icon::Play, Phrase::NextDuel, Intent::ResumeMatch)]
        }
        Some((name, icon, words, choices)) => {
            vec![
                view.main_button(name, icon, words, view.start_match(choices)),
                view.button("again", Icon::Restart, Phrase::Rematch, rematch),
            ]
        }
        None => vec![view.main_button("again", Icon::Restart, Phrase::Rematch, rematch)],
    };
    buttons.push(match why_button(view) {
        Some(why) => view.abreast([why.grow(), view.home_button()]),
        None => view.button("home", Icon::Home, Phrase::Home, Intent::Home),
    });
    let late = |button: Widget| button.appear(Appear::pop(buttons_wait(view.state), 0.8));
    Some(view.dialog_with_corner(
        WAIT,
        &title,
        [parts, buttons.into_iter().map(late).collect()],
        None,
    ))
}

fn score(view: &View, game: &Match) -> Widget {
    let (ui, rival) = (view.ui, game.setup().rival);
    view.figures(Side::ALL.map(|side| {
        let computer = rival.filter(|_| side == Side::Two).map(|_| view.note(Phrase::Computer));
        column(0.0)
            .grow()
            .read_as_one()
            .with(ui.text(game.wins(side).to_string(), size::TITLE, ui.palette.highlight))
            .with(view.body(ui.words.side(side, rival)))
            .with_all(computer)
    }))
}
