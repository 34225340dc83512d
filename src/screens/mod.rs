//! Every screen but the board. Each is a function from the career to a widget.

mod classic;
mod confirm;
mod credits;
mod daily;
mod frame;
mod free;
mod help;
mod home;
mod import;
mod keypad;
mod languages;
mod link;
mod map;
mod pause;
mod pieces;
mod race;
mod report;
mod result;
mod settings;
mod shapes;
mod statistics;

use bevy::prelude::*;
pub use credits::page_count as credit_pages;
use lianliankan_career::Career;
pub(crate) use result::takes as result_takes;

use crate::pacing::{FramePacer, Tempo};
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Screen};
use crate::text::Today;
use crate::ui::{Age, UiContext, Widget};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_screen.in_set(Phase::Present));
}

/// What a screen is drawn from.
struct View<'a> {
    ui: &'a UiContext,
    state: &'a GameState,
    career: &'a Career,
    today: i32,
    /// The seconds since the screen came.
    age: f32,
}

impl View<'_> {
    fn draw(&self, screen: Screen) -> Option<Widget> {
        Some(match screen {
            Screen::Play => return None,
            Screen::Home => home::draw(self),
            Screen::Pause => pause::draw(self, self.career.round()?),
            Screen::Result => result::draw(self, self.career.round()?),
            Screen::Aside | Screen::Replay => result::draw_aside(self),
            Screen::Invitation(race) => race::draw_invitation(self, race)?,
            Screen::Shapes { page } => shapes::draw(self, page),
            Screen::Confirm(discard) => confirm::draw(self, discard),
            Screen::Map { chapter } => map::draw(self, chapter),
            Screen::Classic => classic::draw(self),
            Screen::Daily => daily::draw(self),
            Screen::Free => free::draw(self),
            Screen::Keypad(digits) => keypad::draw(self, digits),
            Screen::Statistics => statistics::draw(self),
            Screen::Settings => settings::draw(self),
            Screen::Languages => languages::draw(self),
            Screen::Import => import::draw(self),
            Screen::NotImported(why) => import::draw_refusal(self, why),
            Screen::Help { page } => help::draw(self, page),
            Screen::BadLink(why) => link::draw(self, why),
            Screen::Report => report::draw(self, self.state.crash_report()?),
            Screen::Credits { page } => credits::draw(self, page),
        })
    }
}

#[derive(Component)]
struct ScreenRoot(Screen);

fn show_screen(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    mut age: Local<Age>,
    mut is_due: Local<bool>,
    mut pacer: ResMut<FramePacer>,
    old: Query<(Entity, &ScreenRoot)>,
    state: Res<GameState>,
    ui: Res<UiContext>,
    today: Res<Today>,
) {
    let screen = state.top_screen();
    let mut has_just_ended = false;
    *is_due |= ui.is_changed() || today.is_changed();
    for event in events.read() {
        *is_due |= matches!(event, GameEvent::Navigated);
        has_just_ended |= matches!(event, GameEvent::Ended(_));
    }
    // The last move's frame is the busiest of a game, and the result is not seen until later.
    if has_just_ended && screen == Screen::Result && old.is_empty() {
        return pacer.need(Tempo::Moving);
    }
    if !std::mem::take(&mut *is_due) {
        return;
    }
    match old.iter().next().map(|(_, root)| root.0) {
        Some(before) if before.name() == screen.name() => {}
        // Its stars have been counted once already.
        Some(before) if before.is_after_game() && screen == Screen::Result => *age = default(),
        _ => age.restart(&pacer),
    }
    old.iter().for_each(|(root, _)| commands.entity(root).despawn());
    let age = age.seconds(&pacer);
    let view = View { ui: &ui, state: &state, career: state.career(), today: today.0, age };
    if let Some(widget) = view.draw(screen) {
        widget.insert(ScreenRoot(screen)).spawn_aged(&mut commands, age);
    }
}
