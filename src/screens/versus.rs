//! Setting up a Versus match.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::VersusChoices;
use lianliankan_duel::{Handicap, RIVAL_SIZE, Rival, wait_after_hint};

use super::View;
use crate::board::Layouts;
use crate::state::{Action, Intent};
use crate::text::{Phrase, message};
use crate::ui::{Palette, Switch, Tone, Widget, column, row, size};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, now) = (view.ui, view.career.choices.versus);
    let kind = |name, icon, words, has_rival| {
        view.option(
            name,
            (icon, ui.words.say(words)),
            now.has_rival == has_rival,
            choose(view, VersusChoices { has_rival, ..now }),
        )
    };
    let kinds = [
        kind("rival", Icon::Robot, Phrase::ComputerRival, true),
        kind("two-players", Icon::Players, Phrase::TwoPlayers, false),
    ];
    let attacks = view.switch(
        "attacks",
        Icon::Snowflake,
        [Phrase::Attacks, Phrase::AboutAttacks],
        now.attacks,
        choose(view, VersusChoices { attacks: !now.attacks, ..now }),
    );
    let seconds = wait_after_hint(view.duel_size(now)).as_secs();
    let hint_rule = ui.words.fill(message::DuelHintRule { seconds: &seconds });
    let hint_rule = ui.prose(hint_rule, size::SMALL, ui.palette.soft_ink);
    let keys = (!now.has_rival && !view.has_touched).then(|| view.note(Phrase::WhoHasKeys));
    let ice_rule = now.attacks.then(|| view.note(Phrase::TeachIce));
    let body = column(8.0)
        .with(view.abreast(kinds))
        .with(
            ui.panel(8.0)
                .pad(10.0, 10.0)
                .with(view.note(Phrase::VersusRules))
                .with(if now.has_rival { ladder(view) } else { handicap(view) }),
        )
        .with(attacks)
        .with(ui.panel(10.0).pad(10.0, 8.0).with_all(ice_rule).with(hint_rule).with_all(keys))
        // From the top, so that no button moves when the middle changes.
        .style(|node| node.justify_content = JustifyContent::Start);
    let start = view.start_match(now);
    let buttons = match view.career.open_match() {
        None => column(8.0).with(view.main_button("start", Icon::Play, Phrase::StartRace, start)),
        // The gold one is for whoever has just been chosen.
        Some(game) if game.setup().rival == now.has_rival.then_some(now.rival) => column(8.0)
            .with(view.main_button("continue", Icon::Play, Phrase::Continue, Intent::ResumeMatch))
            .with(view.button("start", Icon::Restart, Phrase::NewGame, start)),
        Some(_) => column(8.0)
            .with(view.button("continue", Icon::Back, Phrase::Continue, Intent::ResumeMatch))
            .with(view.main_button("start", Icon::Play, Phrase::NewGame, start)),
    };
    view.page_with_buttons(Phrase::Versus, None, body, buttons)
}

fn choose(view: &View, versus: VersusChoices) -> Intent {
    Intent::SetChoices(view.career.choices.with(|it| it.versus = versus))
}

/// From the slowest to the swiftest.
fn ladder(view: &View) -> Widget {
    let (ui, now) = (view.ui, view.career.choices.versus);
    let rung = |rival: Rival| {
        let tone = if rival == now.rival { Tone::Ivory } else { Tone::Plain };
        let is_beaten = view.career.progress.rivals_beaten.contains(&rival);
        let ink = if tone == Tone::Ivory { Palette::AMBER } else { ui.palette.highlight };
        let trophy = is_beaten
            .then(|| ui.icon(Icon::Trophy, 14.0, ink).spoken(ui.words.say(Phrase::SpokenBeaten)));
        let rank = row(3.0)
            .with(ui.text((rival.0 + 1).to_string(), size::SMALL, ui.ink_on(tone)))
            .with_all(trophy);
        let face = column(0.0).pad(0.0, 4.0).with(ui.rival(rival, 38.0)).with(rank);
        let button = ui.button(
            format!("rival-{}", rival.0 + 1),
            choose(view, VersusChoices { rival, ..now }),
            tone,
            14.0,
            face,
        );
        button.grow().insert(Switch(rival == now.rival)).captioned(ui.words.rival(rival))
    };
    let rivals = Vec::from_iter((0..Rival::COUNT).map(Rival));
    let name = format!("{} · {}", ui.words.rival(now.rival), ui.words.say(Phrase::Computer));
    column(6.0)
        .wide()
        .with_all(rivals.chunks(4).map(|line| view.abreast(line.iter().copied().map(rung))))
        .with(view.body(name))
}

fn handicap(view: &View) -> Widget {
    let (ui, now) = (view.ui, view.career.choices.versus);
    let steps = (-Handicap::MOST..=Handicap::MOST)
        .rev()
        .map(|it| choose(view, VersusChoices { handicap: Handicap(it), ..now }));
    let value = match now.handicap.0.abs() {
        0 => ui.words.say(Phrase::Off).into(),
        steps => steps.to_string(),
    };
    let value = row(0.0).with(ui.text(value, size::BODY, ui.palette.ink));
    let index = (Handicap::MOST - now.handicap.0) as usize;
    let stepper = view.stepper(
        ["help-1", "help-2"],
        (Icon::Helped, Phrase::Handicap),
        value,
        (steps.collect(), index),
    );
    column(4.0).wide().with(stepper).with(ui.prose(
        view.about_handicap(now.handicap),
        size::SMALL,
        ui.palette.soft_ink,
    ))
}

impl View<'_> {
    pub(super) fn start_match(&self, choices: VersusChoices) -> Intent {
        Intent::Try(Action::StartMatch(choices, self.duel_size(choices)))
    }

    fn duel_size(&self, choices: VersusChoices) -> (u8, u8) {
        if choices.has_rival { RIVAL_SIZE } else { Layouts::size_for_two(&self.ui.viewport) }
    }

    pub(super) fn about_handicap(&self, handicap: Handicap) -> String {
        let words = self.ui.words;
        match handicap.helped() {
            Some(side) => words.fill(message::HandicapFor { name: &words.side(side, None) }),
            None => words.say(Phrase::AboutHandicap).into(),
        }
    }
}
