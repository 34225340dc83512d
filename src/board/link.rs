//! The line between two tiles. It sweeps from the first to the second, with round corners.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use lianliankan_art::Picture;
use lianliankan_rules::Cell;

use super::{Layout, Layouts, Passing};
use crate::pacing::FramePacer;
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Side};
use crate::ui::{Art, Tween, UiContext, ease, layer, to_world};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, keep_beams_at_hand)
        .add_systems(Update, link_pairs.in_set(Phase::Present))
        .add_systems(Update, sweep.in_set(Phase::Animate));
}

/// How long the line of a cleared pair is seen.
pub(crate) const LINK_TIME: f32 = 0.22;
/// And that of a pair that is only shown.
const SHOWN_TIME: f32 = 1.0;
/// The shares of a line's life spent in reaching its end, and in fading.
const SWEEP: f32 = 0.4;
const FADE: f32 = 0.2;
/// The beam is soft, so one painted size serves every board.
const BEAM_PIXELS: Vec2 = Vec2::splat(96.0);

#[derive(Component)]
#[require(Passing, Transform, Visibility)]
pub struct Link {
    /// Its ends and corners, in pixels.
    pub points: Vec<Vec2>,
    life: Tween,
    colour: Color,
    length: f32,
}

/// A part of a link, which begins `start` pixels along it.
#[derive(Component)]
struct Piece {
    start: f32,
    form: Form,
}

#[derive(Clone, Copy)]
enum Form {
    /// Grows from the first point to the second.
    Straight(Vec2, Vec2),
    /// A corner, or the round start.
    Fixed,
    /// The round end, which leads the sweep. It is its link's last child.
    Head,
}

impl Link {
    pub(super) fn spawn(
        commands: &mut Commands,
        path: &[Cell],
        layout: &Layout,
        colour: Color,
        life: Tween,
    ) -> Entity {
        let points: Vec<Vec2> = path.iter().map(|cell| layout.centre(*cell)).collect();
        let width = (layout.pitch.x * 0.25).round() * 2.0;
        let mut link = commands.spawn_empty();
        let mut add = |picture, piece: Piece, at: Vec2, angle: f32| {
            let (art, sprite) = Art::sprite(picture, BEAM_PIXELS, Color::NONE);
            let sprite = Sprite { custom_size: Some(Vec2::splat(width)), ..sprite };
            let place = Transform::from_translation(to_world(at, layer::LINK));
            link.with_child((
                piece,
                art,
                sprite,
                place.with_rotation(Quat::from_rotation_z(angle)),
            ));
        };
        let mut length = 0.0;
        for (index, ends) in points.windows(2).enumerate() {
            let (way, next) = ((ends[1] - ends[0]).normalize_or_zero(), points.get(index + 2));
            let from = ends[0] + way * if index > 0 { width / 2.0 } else { 0.0 };
            let to = ends[1] - way * if next.is_some() { width / 2.0 } else { 0.0 };
            let piece = Piece { start: length, form: Form::Straight(from, to) };
            add(Picture::Beam, piece, from, way.to_angle());
            length += from.distance(to);
            if let Some(next) = next {
                // The picture bends round its bottom left corner; turn that to the bend's inside.
                let inside = (*next - ends[1]).normalize_or_zero() - way;
                let turns = Vec2::NEG_ONE.angle_to(inside * Vec2::new(1.0, -1.0)) / FRAC_PI_2;
                let piece = Piece { start: length, form: Form::Fixed };
                add(Picture::BeamCorner, piece, ends[1], turns.round() * FRAC_PI_2);
                length += width;
            }
        }
        for form in [Form::Fixed, Form::Head] {
            add(Picture::BeamEnd, Piece { start: 0.0, form }, points[0], 0.0);
        }
        link.insert(Self { points, life, colour, length }).id()
    }
}

/// The first line has to appear in the frame of the tap.
fn keep_beams_at_hand(mut commands: Commands) {
    let pieces = [Picture::Beam, Picture::BeamCorner, Picture::BeamEnd];
    commands.spawn_batch(pieces.map(|piece| Art::new(piece, BEAM_PIXELS)));
}

fn link_pairs(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    state: Res<GameState>,
    layouts: Res<Layouts>,
    ui: Res<UiContext>,
) {
    let shown = || {
        let table = state.table(Side::One)?;
        let (board, [a, b]) = (table.board, table.shown?);
        board.path(board.cell_of(a)?, board.cell_of(b)?)
    };
    for event in events.read() {
        let (path, life) = match event {
            GameEvent::Cleared(_, pair) => (Some(pair.cleared.path.clone()), LINK_TIME),
            GameEvent::PairShown => (shown(), SHOWN_TIME),
            _ => continue,
        };
        if let Some(path) = path {
            let life = Tween::new(0.0, life);
            Link::spawn(
                &mut commands,
                path.points(),
                &layouts[event.side()],
                ui.palette.link,
                life,
            );
        }
    }
}

fn sweep(
    mut links: Query<(Entity, &mut Link, &Children)>,
    mut pieces: Query<(&Piece, &mut Sprite, &mut Transform)>,
    mut commands: Commands,
    mut pacer: ResMut<FramePacer>,
    ui: Res<UiContext>,
) {
    for (entity, mut link, children) in &mut links {
        // However slow the frame, a line is drawn at least once.
        let first_frame = link.life.is_waiting();
        let t = link.life.advance(&mut pacer);
        if link.life.is_over() && !first_frame {
            commands.entity(entity).despawn();
            continue;
        }
        let swept = if ui.is_calm() { t.ceil() } else { ease::out(t / SWEEP) };
        let opacity = if first_frame { 1.0 } else { ((1.0 - t) / FADE).min(1.0) };
        let (mut head, mut reached) = (link.points[0], true);
        let mut pieces = pieces.iter_many_mut(children);
        while let Some((piece, mut sprite, mut transform)) = pieces.fetch_next() {
            let reach = swept * link.length - piece.start;
            sprite.color = link.colour.with_alpha(if reach > 0.0 { opacity } else { 0.0 });
            match (piece.form, &mut sprite.custom_size) {
                (Form::Straight(from, to), Some(size)) => {
                    let end = from.move_towards(to, reach.max(0.0));
                    size.x = from.distance(end);
                    transform.translation = to_world(from.midpoint(end), layer::LINK);
                    head = if reached { end } else { head };
                }
                (Form::Head, _) => transform.translation = to_world(head, layer::LINK),
                // A corner appears whole, which takes the head to the start of the next run.
                _ => reached = reach > 0.0,
            }
        }
    }
}
