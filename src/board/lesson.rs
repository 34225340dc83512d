//! The first levels teach by showing: a hand points, and a line is drawn. It takes no taps, gives
//! way to the first one, and is still within five seconds.

use std::f32::consts::PI;

use bevy::prelude::*;
use lianliankan_art::Picture;
use lianliankan_career::{BoardSource, Mode, Round};
use lianliankan_levels::{Idea, Tutorial, journey};
use lianliankan_rules::Shift;

use super::pose::halo;
use super::{Layout, Link, Passing};
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Heard};
use crate::ui::{Tween, UiContext, ease, layer, to_world};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Teaching>()
        .add_systems(Update, choose_lesson.in_set(Phase::Arrange))
        .add_systems(Update, demonstrate.in_set(Phase::Present))
        .add_systems(Update, (move_hand, light_halos).in_set(Phase::Animate));
}

/// The hand shows its two taps twice.
const WAIT: f32 = 0.5;
const ROUND: f32 = 2.0;
const HAND: f32 = 56.0;
const FINGERTIP: Vec2 = Vec2::new(0.35, 0.05);

/// The lesson of the board in play.
#[derive(Resource, Default)]
pub(crate) struct Teaching(Option<Tutorial>);

impl Teaching {
    /// What to tell the player, until the first pair is cleared.
    pub(crate) fn topic(&self, state: &GameState) -> Option<Idea> {
        let round = state.playing().filter(|round| is_untouched(round))?;
        // The other modes bring all of these to players who have not met them on the Journey.
        let (board, is_journey) = (round.game().board(), round.source().mode() == Mode::Journey);
        let unannounced = [
            board.key().map(|_| Idea::Gates),
            board.ice().next().map(|_| Idea::Ice),
            (round.game().shift() != Shift::None).then_some(Idea::Shift),
        ];
        let unannounced = unannounced.into_iter().flatten().find(|_| !is_journey);
        self.0.as_ref().map(|lesson| lesson.idea).or(unannounced)
    }
}

fn is_untouched(round: &Round) -> bool {
    !round.game().can_undo() && !round.game().can_redo()
}

#[derive(Component)]
struct Demonstration;

/// A halo that waits for the deal.
#[derive(Component)]
struct Unlit(Tween);

#[derive(Component)]
struct Hand {
    taps: [Vec2; 2],
    show: Tween,
}

fn choose_lesson(
    mut events: MessageReader<GameEvent>,
    mut teaching: ResMut<Teaching>,
    state: Res<GameState>,
) {
    if events.heard(|it| matches!(it, GameEvent::Dealt)) {
        teaching.0 = match state.career().round().map(|round| round.source()) {
            Some(BoardSource::Level(number)) => journey::tutorial(number),
            _ => None,
        };
    }
}

fn demonstrate(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    mut touched: Local<bool>,
    running: Query<Entity, With<Demonstration>>,
    teaching: Res<Teaching>,
    state: Res<GameState>,
    layout: Res<Layout>,
    ui: Res<UiContext>,
) {
    *touched &= !teaching.is_changed();
    let is_touch = |it: &GameEvent| {
        matches!(it, GameEvent::Selected | GameEvent::Cleared(_) | GameEvent::PairShown)
    };
    if events.heard(is_touch) {
        *touched = true;
        running.iter().for_each(|entity| commands.entity(entity).despawn());
    }
    // A phone reports its size and insets a few frames late, which sweeps the first showing away.
    let due = (teaching.is_changed() || layout.is_changed()) && !*touched;
    let round = state.playing().filter(|round| due && is_untouched(round));
    let (Some(lesson), Some(round)) = (&teaching.0, round) else { return };

    let mut parts = Vec::new();
    let taps = match lesson.pair.and_then(|[a, b]| round.game().board().path(a, b)) {
        _ if lesson.idea == Idea::Hint => {
            [layout.hint - Vec2::Y * HAND / 4.0 * ui.viewport.unit; 2]
        }
        None => return,
        Some(path) => {
            for turn in [0.0, ROUND] {
                let life = Tween::new(WAIT + turn + ROUND * 0.35, ROUND * 0.6);
                let colour = ui.palette.link;
                parts.push(Link::spawn(&mut commands, path.points(), &layout, colour, life));
            }
            let taps = path.ends().map(|cell| layout.centre(cell));
            parts.extend(taps.map(|tap| {
                let place = Transform::from_translation(to_world(tap, layer::HALO));
                commands.spawn((halo(&layout, &ui), place, Unlit(Tween::new(WAIT, 0.2)))).id()
            }));
            taps
        }
    };
    if !ui.is_calm() {
        let hand = ui.picture(Picture::Pointer, Vec2::splat(HAND), Color::NONE).at(px(0), px(0));
        let show = Hand { taps, show: Tween::new(WAIT, 2.0 * ROUND) };
        parts.push(hand.insert((show, GlobalZIndex(1))).spawn(&mut commands, false));
    }
    for part in parts {
        commands.entity(part).insert((Demonstration, Passing));
    }
}

fn light_halos(mut halos: Query<(&mut Unlit, &mut Sprite)>, mut pacer: ResMut<FramePacer>) {
    for (mut halo, mut sprite) in &mut halos {
        sprite.color.set_alpha(halo.0.advance(&mut pacer));
    }
}

fn move_hand(
    mut hands: Query<(Entity, &mut Hand, &mut UiTransform, &mut ImageNode)>,
    mut commands: Commands,
    mut pacer: ResMut<FramePacer>,
    ui: Res<UiContext>,
) {
    for (entity, mut hand, mut transform, mut image) in &mut hands {
        hand.show.advance(&mut pacer);
        let t = (hand.show.age() / ROUND).fract();
        let tip = hand.taps[0].lerp(hand.taps[1], ease::in_out((t - 0.3) / 0.3));
        let corner = tip / ui.viewport.unit - FINGERTIP * HAND;
        let press = |at: f32| (((t - at) / 0.16).clamp(0.0, 1.0) * PI).sin();
        transform.translation = Val2::px(corner.x, corner.y);
        transform.scale = Vec2::splat(1.0 - 0.15 * (press(0.12) + press(0.62)));
        image.color = Color::WHITE.with_alpha((t.min(1.0 - t) * 10.0).min(1.0));
        if hand.show.is_over() {
            commands.entity(entity).despawn();
        }
    }
}
