//! The first levels teach by showing: a hand points, and a line is drawn. It takes no taps, gives
//! way to the first one, and is still within five seconds.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use lianliankan_art::Picture;
use lianliankan_career::{BoardSource, Round};
use lianliankan_levels::{Topic, journey};
use lianliankan_rules::{Path, Verdict, solve};

use super::pose::halo;
use super::{Layout, Layouts, Link, Passing};
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Presence, Side};
use crate::ui::{Tween, UiContext, ease, layer, to_world};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, teach.in_set(Phase::Present))
        .add_systems(Update, (move_hand, light_halos).in_set(Phase::Animate));
}

/// On a level that teaches, a player who has done nothing for at least this long is shown a pair.
const NUDGE: Duration = Duration::from_secs(8);
/// Those boards are so small that a search this short decides them.
const NODES: u64 = 500;
/// The hand shows its two taps twice.
const WAIT: f32 = 0.5;
const ROUND: f32 = 2.0;
const HAND: f32 = 56.0;
const FINGERTIP: Vec2 = Vec2::new(0.35, 0.05);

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

#[derive(Default)]
struct Watch {
    is_touched: bool,
    /// When the next nudge is due, in play time.
    nudge: Option<Duration>,
}

fn teach(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    mut watch: Local<Watch>,
    mut pacer: ResMut<FramePacer>,
    running: Query<Entity, With<Demonstration>>,
    state: Res<GameState>,
    presence: Res<Presence>,
    layouts: Res<Layouts>,
    ui: Res<UiContext>,
) {
    let Some(round) = state.playing() else { return events.clear() };
    // A phone reports its size and insets a few frames late, which sweeps the first showing away.
    let mut is_due = layouts.is_changed();
    for event in events.read() {
        // Turning the tiles over has swept the last showing away.
        if matches!(event, GameEvent::Navigated | GameEvent::Returned) {
            watch.nudge.get_or_insert(round.clock.played + NUDGE);
        }
        let is_new_board =
            matches!(event, GameEvent::Dealt | GameEvent::Cleared(..) | GameEvent::Shuffled(_));
        if is_new_board || matches!(event, GameEvent::Selected(_) | GameEvent::PairShown) {
            *watch = Watch { is_touched: !is_new_board, nudge: Some(round.clock.played + NUDGE) };
            running.iter().for_each(|entity| commands.entity(entity).try_despawn());
            // A player who taps the hint is being shown already.
            is_due = is_new_board && !matches!(event, GameEvent::Cleared(_, made) if made.is_hint);
        }
    }
    let BoardSource::Level(level) = round.source else { return };
    let nudge = watch.nudge.filter(|_| round.is_teaching() && presence.is_here());
    let is_idle = nudge.is_some_and(|due| due <= round.clock.played);
    match nudge {
        Some(_) if is_idle => watch.nudge = None,
        Some(due) => pacer.wake_after(due - round.clock.played),
        None => {}
    }
    if !is_idle && (!is_due || watch.is_touched) {
        return;
    }
    let layout = &layouts[Side::One];
    let path = match journey::lesson(level).filter(|_| !round.is_begun()) {
        Some(lesson) if lesson.topic == Topic::Hint => {
            let icon = layout.hint - Vec2::Y * HAND / 4.0 * ui.viewport.unit;
            return point(&mut commands, [icon; 2], &ui);
        }
        Some(lesson) if let Some([a, b]) = lesson.pair => round.game.board().path(a, b),
        _ if state.career().topic() == Some(Topic::Turns) => {
            safe_pair(round, |it| 3 - it.segments())
        }
        _ if is_idle => safe_pair(round, Path::segments),
        _ => None,
    };
    path.inspect(|path| demonstrate(&mut commands, path, layout, &ui));
}

/// Of the pairs that keep the board clearable, the one that ranks lowest.
fn safe_pair(round: &Round, rank: fn(&Path) -> usize) -> Option<Path> {
    let (board, shift) = (round.game.board(), round.game.shift());
    let mut paths = board.legal_moves();
    paths.sort_by_key(|path| (rank(path), path.length()));
    paths.into_iter().find(|path| {
        let mut after = board.clone();
        after.play(path.ends(), shift).is_ok()
            && matches!(solve(&after, shift, NODES), Verdict::Clearable(_))
    })
}

fn demonstrate(commands: &mut Commands, path: &Path, layout: &Layout, ui: &UiContext) {
    for turn in [0.0, ROUND] {
        let life = Tween::new(WAIT + turn + ROUND * 0.35, ROUND * 0.6);
        let link = Link::spawn(commands, path.points(), layout, ui.palette.link, life);
        commands.entity(link).insert(Demonstration);
    }
    let taps = path.ends().map(|cell| layout.centre(cell));
    for tap in taps {
        let place = Transform::from_translation(to_world(tap, layer::HALO));
        commands.spawn((
            halo(layout, ui),
            place,
            Unlit(Tween::new(WAIT, 0.2)),
            Demonstration,
            Passing,
        ));
    }
    point(commands, taps, ui);
}

fn point(commands: &mut Commands, taps: [Vec2; 2], ui: &UiContext) {
    if !ui.is_calm() {
        let hand = ui.picture(Picture::Pointer, Vec2::splat(HAND), Color::NONE).at(px(0), px(0));
        let show = Hand { taps, show: Tween::new(WAIT, 2.0 * ROUND) };
        hand.insert((show, GlobalZIndex(1), Demonstration, Passing)).spawn(commands, false);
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
