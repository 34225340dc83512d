//! Classic's combo: its multiplier, large, over a bar that shows its seconds running out.

use bevy::prelude::*;
use lianliankan_career::{Round, Score};

use crate::pacing::{FramePacer, Tempo};
use crate::phase::Phase;
use crate::state::GameState;
use crate::text::message;
use crate::ui::{Appear, UiContext, Widget, column, row, size};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, drain.in_set(Phase::Animate));
}

#[derive(Component)]
pub struct Combo;

#[derive(Component)]
struct TimeLeft;

pub(super) fn combo(ui: &UiContext, round: &Round) -> Option<Widget> {
    let multiplier = Some(round.multiplier()).filter(|it| *it > 0)?;
    let figure = ui.text(format!("×{multiplier}"), size::TITLE, ui.palette.highlight);
    let fill = Widget::default().height(6.0).fill(ui.palette.link, 3.0).insert(TimeLeft);
    let track = row(0.0).flush_left().wide().fill(ui.palette.raised, 3.0).with(fill);
    let card = ui.backed(column(0.0).pad(8.0, 0.0).size(76.0, 58.0), 18.0).with(figure).with(track);
    let spoken = ui.words.fill(message::Combo { multiplier: &multiplier });
    Some(card.spoken(spoken).insert(Combo).appear(Appear::pop(0.0, 1.2 + 0.04 * multiplier as f32)))
}

fn drain(
    mut fills: Query<&mut Node, With<TimeLeft>>,
    mut commands: Commands,
    mut pacer: ResMut<FramePacer>,
    combos: Query<Entity, With<Combo>>,
    state: Res<GameState>,
) {
    let Some(left) = state.showing().and_then(|(round, _)| round.combo_left()) else {
        return combos.iter().for_each(|combo| commands.entity(combo).try_despawn());
    };
    for mut fill in &mut fills {
        fill.width = percent(100.0 * left.div_duration_f32(Score::COMBO_WINDOW));
        pacer.need(if state.playing().is_some() { Tempo::Moving } else { Tempo::Still });
    }
}
