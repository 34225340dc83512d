//! Each side's bar in a duel: its wins, its run, its tiles left, and for a person the hint.

use bevy::prelude::*;
use lianliankan_art::Icon;
use lianliankan_duel::{ATTACK_RUN, Match, Rival};

use super::auto_clear_button::auto_clear_button;
use crate::board::{HINT_SIDE, Layout, Layouts};
use crate::pacing::{FramePacer, Tempo};
use crate::phase::Phase;
use crate::state::{GameState, Intent, Side};
use crate::text::{Phrase, message};
use crate::ui::{Heading, UiContext, Widget, column, row, size};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, follow_time.in_set(Phase::Animate));
}

/// In points, for a bar that has a standing, and for a rival's card that has a picture.
const NARROWEST_BAR: f32 = 240.0;
const NARROWEST_CARD: f32 = 150.0;

/// Covers as much of a side's hint as is left of its wait.
#[derive(Component)]
struct Waiting(Side);

/// Lit while a side's run has come this far towards an attack.
#[derive(Component)]
struct Flake(Side, u32);

pub(super) fn duel_bars(
    ui: &UiContext,
    state: &GameState,
    layouts: &Layouts,
    game: &Match,
) -> Vec<Widget> {
    let is_live = state.duelling().is_some();
    let bars = Side::ALL.into_iter().flat_map(|side| {
        let layout = &layouts[side];
        if let (Side::Two, Some(rival)) = (side, game.setup().rival) {
            return vec![ui.over(layout.bottom_bar, rival_card(ui, game, rival, layout))];
        }
        let name = if side == Side::One { "pause" } else { "pause-2" };
        let is_mirrored = ui.settings.left_handed && !state.has_two_players();
        let pause = ui.icon_button(name, Icon::Pause, is_live.then_some(Intent::Pause));
        let seconds = game.duel().wait_after_hint(side).as_secs();
        let hint = match game.duel().hint_wait(side).is_zero() {
            true => ui.words.say(Phrase::SpokenHint).into(),
            false => ui.words.fill(message::DuelHintRule { seconds: &seconds }),
        };
        let whose = |button: String| {
            let player = state.has_two_players().then(|| ui.words.side(side, None));
            ui.words.list(player.into_iter().chain([button]))
        };
        // In a split screen the boards themselves must show who leads.
        let has_room = layout.bottom_bar.width() / ui.viewport.unit >= NARROWEST_BAR;
        let card = has_room.then(|| {
            ui.backed(row(6.0).pad(10.0, 0.0).min_height(50.0), 18.0).wide().with(standing(
                ui,
                game,
                side,
                row(8.0),
            ))
        });
        let bar = row(6.0)
            .style(|node| {
                node.flex_direction =
                    if is_mirrored { FlexDirection::RowReverse } else { FlexDirection::Row }
            })
            .insert(UiTransform::from_rotation(Rot2::radians(layout.angle())))
            .with(pause.spoken(whose(ui.words.say(Phrase::SpokenPause).into())))
            .with(row(0.0).grow().with_all(card))
            .with(row(0.0).size(HINT_SIDE, HINT_SIDE));
        let cover = Widget::default()
            .wide()
            .at(px(0), px(0))
            .fill(ui.palette.scrim, 22.0)
            .insert(Waiting(side));
        vec![
            ui.over(layout.bottom_bar, bar),
            auto_clear_button(ui, (side, layout), None, is_live).spoken(whose(hint)).with(cover),
        ]
    });
    let border =
        layouts[Side::One].area.intersect(layouts[Side::Two].area).inflate(ui.viewport.unit);
    let border = ui.over(border, Widget::default().fill(ui.palette.highlight.with_alpha(0.5), 0.0));
    bars.chain(state.has_two_players().then_some(border)).collect()
}

fn rival_card(ui: &UiContext, game: &Match, rival: Rival, layout: &Layout) -> Widget {
    let (soft, is_wide) =
        (ui.palette.soft_ink, layout.bottom_bar.width() / ui.viewport.unit >= NARROWEST_CARD);
    let name = ui.text(ui.words.rival(rival), size::BODY, ui.palette.ink);
    let computer = row(4.0)
        .with_all(is_wide.then(|| ui.icon(Icon::Robot, 16.0, soft)))
        .with(ui.say(Phrase::Computer, size::SMALL, soft));
    let who = row(8.0)
        .with_all(is_wide.then(|| ui.rival(rival, 40.0)))
        .with(column(0.0).with(name).with(computer))
        .read_as_one();
    let standing = standing(ui, game, Side::Two, if is_wide { row(8.0) } else { column(0.0) });
    let card = ui.panel(4.0).pad(8.0, 6.0).with(who.insert(Heading::Page)).with(standing);
    column(0.0)
        .pad(if layout.area.width() > layout.area.height() { 4.0 } else { 0.0 }, 0.0)
        .with(card)
}

fn standing(ui: &UiContext, game: &Match, side: Side, frame: Widget) -> Widget {
    let (wins, tiles) = (game.wins(side), game.duel().board(side).tile_count());
    let trophy = |index| {
        ui.icon(
            Icon::Trophy,
            18.0,
            if index < wins { ui.palette.highlight } else { ui.palette.faint_ink },
        )
    };
    let flake =
        |step| ui.icon(Icon::Snowflake, 14.0, ui.palette.faint_ink).insert(Flake(side, step));
    let run = row(0.0).with_all((1..=ATTACK_RUN).filter(|_| game.setup().attacks).map(flake));
    let left = row(3.0).with(ui.icon(Icon::Tiles, 16.0, ui.palette.soft_ink)).with(ui.text(
        tiles.to_string(),
        size::LARGE,
        ui.palette.ink,
    ));
    let figures = column(1.0).with(row(2.0).with_all((0..Match::TO_WIN).map(trophy))).with(run);
    let name = ui.words.side(side, game.setup().rival);
    let label =
        game.setup().rival.is_none().then(|| ui.text(&name, size::SMALL, ui.palette.soft_ink));
    let left = column(0.0).with_all(label).with(left);
    frame.wide().spread().with(figures).with(left).spoken(ui.words.fill(message::SpokenStanding {
        name: &name,
        wins: &wins,
        tiles: &tiles,
    }))
}

fn follow_time(
    mut covers: Query<(&Waiting, &mut Node)>,
    mut flakes: Query<(&Flake, &mut ImageNode)>,
    mut pacer: ResMut<FramePacer>,
    state: Res<GameState>,
    ui: Res<UiContext>,
) {
    let Some(duel) = state.duelling() else { return };
    for (&Waiting(side), mut cover) in &mut covers {
        let wait = duel.wait_after_hint(side);
        let height = percent(100.0 * duel.hint_wait(side).div_duration_f32(wait).min(1.0));
        if cover.height != height {
            cover.height = height;
            pacer.need(Tempo::Moving);
        }
    }
    for (&Flake(side, step), mut image) in &mut flakes {
        let is_lit =
            duel.run(side).checked_sub(1).is_some_and(|before| before % ATTACK_RUN + 1 >= step);
        image.color = if is_lit { ui.palette.ice } else { ui.palette.faint_ink };
        pacer.need(if is_lit { Tempo::Ticking } else { Tempo::Still });
    }
}
