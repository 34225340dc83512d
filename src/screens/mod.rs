//! Every screen but the board. Each is a function from the career to a widget.

mod album;
mod assists;
mod calendar;
mod classic;
mod coach;
mod confirm;
mod counts;
mod credits;
mod daily;
mod diagram;
mod duel;
mod frame;
mod free;
mod free_options;
mod help;
mod home;
mod interludes;
mod invitation;
mod keypad;
mod languages;
mod link;
mod map;
mod pause;
mod pieces;
mod puzzles;
mod race;
mod report;
mod result;
mod rewards;
mod settings;
mod shapes;
mod statistics;
mod transfer;
mod versus;

use bevy::prelude::*;
pub use credits::page_count as credit_pages;
use lianliankan_career::Career;
pub(crate) use result::takes as result_takes;

use crate::board::Layouts;
use crate::pacing::{FramePacer, Tempo};
use crate::phase::Phase;
use crate::state::{GameEvent, GameState, Presence, Screen};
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
    layouts: &'a Layouts,
    today: i32,
    has_touched: bool,
    /// The seconds since the screen came.
    age: f32,
}

impl View<'_> {
    fn draw(&self, screen: Screen) -> Option<Widget> {
        Some(match screen {
            Screen::Play | Screen::Duel => return None,
            Screen::Countdown(count) => interludes::countdown(self, count),
            Screen::StageCleared => interludes::stage_cleared(self, self.career.round()?),
            Screen::Pause if let Some(game) = self.state.in_match() => duel::pause(self, game),
            Screen::Result if let Some(game) = self.state.in_match() => duel::result(self, game)?,
            Screen::Pause => pause::draw(self, self.career.round()?),
            Screen::Result => result::draw(self, self.career.round()?),
            Screen::FinalBoard | Screen::Replay => result::way_back(self),
            Screen::Coach(step) => coach::draw(self, step),
            Screen::Invitation(game) => invitation::draw(self, game)?,
            Screen::Confirm(action) => confirm::draw(self, action),

            Screen::Home => home::draw(self),
            Screen::Map { chapter } => map::draw(self, chapter),
            Screen::Album { page } => album::draw(self, page),
            Screen::Postcard { chapter } => album::postcard(self, chapter),
            Screen::Classic => classic::draw(self),
            Screen::Daily { months_ago } => daily::draw(self, months_ago),
            Screen::Puzzles => puzzles::draw(self),
            Screen::Versus => versus::draw(self),
            Screen::Free => free::draw(self),
            Screen::FreeOptions => free_options::draw(self),
            Screen::Shapes { page } => shapes::draw(self, page),
            Screen::Keypad(digits) => keypad::draw(self, digits),
            Screen::Statistics => statistics::draw(self),
            Screen::Counts => counts::draw(self),

            Screen::Settings => settings::draw(self),
            Screen::Assists => assists::draw(self),
            Screen::Languages => languages::draw(self),
            Screen::Nickname => settings::nickname(self),
            Screen::Export => transfer::export(self),
            Screen::Import => transfer::import(self),
            Screen::NotImported(why) => transfer::refusal(self, why),
            Screen::Help => help::draw(self),
            Screen::Credits { page } => credits::draw(self, page),
            Screen::Privacy => credits::privacy(self),
            Screen::BadLink(why) => link::draw(self, why),
            Screen::Report => report::draw(self, self.state.crash_report()?),
            Screen::Elsewhere => interludes::elsewhere(self)?,
        })
    }
}

#[derive(Component)]
pub(crate) struct ScreenRoot(pub Screen);

fn show_screen(
    mut events: MessageReader<GameEvent>,
    mut commands: Commands,
    mut age: Local<Age>,
    mut is_due: Local<bool>,
    mut pacer: ResMut<FramePacer>,
    old: Query<(Entity, &ScreenRoot)>,
    state: Res<GameState>,
    ui: Res<UiContext>,
    layouts: Res<Layouts>,
    today: Res<Today>,
    presence: Res<Presence>,
) {
    let screen = state.top_screen();
    let mut has_just_ended = false;
    *is_due |= ui.is_changed() || today.is_changed() || layouts.is_changed();
    for event in events.read() {
        *is_due |= matches!(event, GameEvent::Navigated);
        has_just_ended |= matches!(event, GameEvent::Ended(_) | GameEvent::DuelWon(_));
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
        Some(_) if screen == Screen::Result && !has_just_ended => *age = default(),
        _ => age.restart(&pacer),
    }
    old.iter().for_each(|(root, _)| commands.entity(root).despawn());
    let age = age.seconds(&pacer);
    let view = View {
        ui: &ui,
        state: &state,
        career: state.career(),
        layouts: &layouts,
        today: today.0,
        has_touched: presence.has_touched(),
        age,
    };
    if let Some(widget) = view.draw(screen) {
        widget.insert(ScreenRoot(screen)).spawn_aged(&mut commands, age);
    }
}
