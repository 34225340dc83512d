//! How far the player and the ghost have come. It gives none of the ghost's moves away.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_career::Round;
use lianliankan_career::race::Race;

use super::time_bar::time_left;
use crate::phase::Phase;
use crate::state::GameState;
use crate::text::{message, minutes};
use crate::ui::{Spoken, UiContext, Widget, row, size};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_ghost.in_set(Phase::Animate));
}

const GHOST: f32 = 22.0;

#[derive(Component)]
pub struct GhostMark;

#[derive(Component)]
struct RaceClock;

#[derive(Component)]
struct Track;

pub(super) fn race_bar(ui: &UiContext, round: &Round, ghost: &Race) -> Widget {
    let fill = Widget::default().height(10.0).fill(ui.palette.link, 5.0);
    let fill = fill.style(|node| node.width = share(round.game.moves_made(), ghost));
    // On a disc, to be seen on the player's own colour too.
    let mark = ui.backed(row(0.0).size(GHOST, GHOST), GHOST / 2.0).at(px(0), px(7.0 - GHOST / 2.0));
    let mark = mark.with(ui.icon(Icon::Ghost, GHOST - 4.0, ui.palette.ink)).insert(GhostMark);
    let track = row(0.0).flush_left().grow().pad(2.0, 2.0).fill(ui.palette.panel, 7.0);
    let track = track.with(fill).with(mark.style(|node| node.margin.left = px(-GHOST / 2.0)));
    let clock = ui.text("", size::BODY, ui.palette.ink).insert(RaceClock).rigid();
    row(GHOST / 2.0).wide().with(track.spoken("").insert(Track)).with(clock)
}

fn share(pairs: usize, ghost: &Race) -> Val {
    percent(100.0 * pairs as f32 / ghost.pairs() as f32)
}

fn follow_ghost(
    mut marks: Query<&mut Node, With<GhostMark>>,
    mut clocks: Query<&mut Text, With<RaceClock>>,
    mut tracks: Query<&mut Spoken, With<Track>>,
    state: Res<GameState>,
    ui: Res<UiContext>,
) {
    let Some((round, _)) = state.showing() else { return };
    let Some(ghost) = &round.ghost else { return };
    let pairs = ghost.pairs_at(round.clock.played);
    for mut mark in marks.iter_mut().filter(|mark| mark.left != share(pairs, ghost)) {
        mark.left = share(pairs, ghost);
    }
    // A ghost can join a timed game, whose limit must stay in sight.
    for mut clock in &mut clocks {
        clock.set_if_neq(Text(time_left(&round.clock).unwrap_or(minutes(round.clock.played))));
    }
    for mut track in &mut tracks {
        let counts = [round.game.moves_made(), pairs, ghost.pairs()];
        track.words = ui.words.fill(message::SpokenRace {
            you: &counts[0],
            ghost: &counts[1],
            pairs: &counts[2],
        });
    }
}
