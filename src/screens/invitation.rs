//! What a link has brought, before its clock starts.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::race::{Race, Winner};
use lianliankan_career::{BoardSource, NewGame};

use super::View;
use super::diagram::Diagram;
use crate::state::Intent;
use crate::text::{Phrase, message, minutes};
use crate::ui::{ButtonAction, Switch, Tone, Widget, column, row};

pub(super) fn draw(view: &View, game: NewGame) -> Option<Widget> {
    let (source, words) = (view.career.source_of(game)?, view.ui.words);
    let race = view.state.invitation().filter(|_| game == NewGame::Race(source));
    let (title, mut parts) = match (race, source) {
        (Some(race), _) => (Phrase::Race, about_race(view, race)),
        (_, BoardSource::Position(_)) => (Phrase::CanYouSave, vec![view.note(Phrase::PuzzleRule)]),
        _ => (Phrase::Ready, vec![view.board_name(source), view.note(Phrase::ClockWaits)]),
    };
    let practice = view.state.practice();
    let start = view.ui.text_button(
        "start",
        Icon::Flag,
        words.say(Phrase::StartRace),
        game.into(),
        match practice {
            Some(_) => Tone::Plain,
            None => Tone::Gold,
        },
    );
    let cancel = view.button("cancel", Icon::Close, Phrase::Cancel, Intent::Back);
    let buttons = match practice {
        None => vec![start, cancel],
        Some(picked) => {
            parts.extend([
                view.body(words.say(Phrase::HelpJoin)),
                Diagram::TWO_TURNS.moving(view, 36.0),
            ]);
            vec![try_out(view, picked), view.pair([cancel, start])]
        }
    };
    Some(view.dialog(0.0, title, parts, buttons))
}

fn about_race(view: &View, race: &Race) -> Vec<Widget> {
    let time = view.number(minutes(race.time()));
    let time = view.labelled(Icon::Ghost, time, view.ui.words.say(Phrase::TimeToBeat));
    let mut parts = vec![view.figures(view.friend(race).into_iter().chain([time]))];
    if view.state.practice().is_none() {
        parts.insert(0, view.board_name(race.source()));
        parts.push(view.note(match view.career.answer_in(race) {
            Some(Winner::Player) => Phrase::AnswerWon,
            Some(Winner::Ghost) => Phrase::AnswerLost,
            Some(Winner::Tie) => Phrase::RaceTied,
            None => Phrase::RaceRules,
        }));
    }
    parts
}

/// A pair for a newcomer to clear, which starts the game.
fn try_out(view: &View, picked: [bool; 2]) -> Widget {
    let (ui, is_joined) = (view.ui, picked == [true; 2]);
    let end = |index: usize, tile: Widget| {
        let ring =
            Outline::new(px(3), px(0), if picked[index] { ui.palette.link } else { Color::NONE });
        let action = ButtonAction {
            name: format!("try-{}", index + 1).into(),
            intent: Intent::Practise(index),
        };
        let content = ui.words.item(Phrase::SpokenPictures, 0);
        let (row, column) = [(1, 1), (2, 3)][index];
        let name =
            ui.words.fill(message::SpokenCell { content: &content, row: &row, column: &column });
        tile.style(|node| node.border_radius = BorderRadius::all(px(9)))
            .insert((action, ring, Switch(picked[index])))
            .spoken(name)
    };
    let caption =
        view.body(ui.words.say(if is_joined { Phrase::WellDone } else { Phrase::YourTurn }));
    let board = row(0.0).with(Diagram::ONE_TURN.to_try(view, 48.0, is_joined, end));
    column(6.0).wide().pad(8.0, 8.0).fill(ui.palette.raised, 16.0).with(caption).with(board)
}
