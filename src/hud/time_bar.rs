//! The parts of the bars that follow the clock.

use std::time::Duration;

use bevy::prelude::*;
use lianliankan_career::{Clock, Round};

use crate::phase::Phase;
use crate::state::GameState;
use crate::text::{Phrase, minutes};
use crate::ui::{UiContext, Widget, row, size};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_clock.in_set(Phase::Animate));
}

#[derive(Component)]
struct TimeFill;

#[derive(Component)]
struct TimeText;

pub(super) fn time_bar(ui: &UiContext, round: &Round) -> Widget {
    let fill = Widget::default().height(10.0).fill(Color::NONE, 5.0).insert(TimeFill);
    let track = row(0.0).flush_left().grow().pad(2.0, 2.0).fill(ui.palette.panel, 7.0);
    let digits = ui.text(time_left(&round.clock).unwrap_or_default(), size::BODY, ui.palette.ink);
    let bar = row(8.0).wide().captioned(ui.words.say(Phrase::Time));
    bar.with(track.with(fill)).with(digits.insert(TimeText))
}

/// Rounded up, so that it reads 0:00 only when the time is up.
pub(super) fn time_left(clock: &Clock) -> Option<String> {
    Some(minutes(clock.left()?.saturating_add(Duration::from_nanos(999_999_999))))
}

fn follow_clock(
    mut fills: Query<(&mut Node, &mut BackgroundColor), With<TimeFill>>,
    mut texts: Query<(&mut Text, &mut TextColor), With<TimeText>>,
    state: Res<GameState>,
    ui: Res<UiContext>,
) {
    let Some((round, _)) = state.showing() else { return };
    let clock = &round.clock;
    for (mut node, mut background) in &mut fills {
        node.width = percent(100.0 * clock.share_left().unwrap_or_default());
        background.0 = if clock.is_low() { ui.palette.danger } else { ui.palette.link };
    }
    for (mut text, mut colour) in &mut texts {
        colour.set_if_neq(TextColor(if clock.is_low() {
            ui.palette.danger
        } else {
            ui.palette.ink
        }));
        text.set_if_neq(Text(time_left(clock).unwrap_or_default()));
    }
}
