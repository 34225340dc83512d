//! Every screen but the board. Each is a function from the career to a widget.

mod classic;
mod confirm;
mod credits;
mod daily;
mod frame;
mod free;
mod home;
mod keypad;
mod map;
mod pause;
mod result;
mod settings;
mod statistics;

use bevy::prelude::*;
use bevy::ui::UiSystems;
pub use credits::page_count as credit_pages;
use lianliankan_career::Career;

use crate::Phase;
use crate::locale::Today;
use crate::table::{Happening, Heard, Screen, Table, trace};
use crate::theme::{Action, Appear, Look, Widget};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_screen.in_set(Phase::Present))
        .add_systems(PostUpdate, trace_buttons.after(UiSystems::PostLayout));
}

/// What a screen is drawn from.
struct View<'a> {
    look: &'a Look,
    table: &'a Table,
    career: &'a Career,
    today: i32,
}

impl View<'_> {
    fn draw(&self, screen: Screen) -> Option<Widget> {
        Some(match screen {
            Screen::Play => return None,
            Screen::Home => home::draw(self),
            Screen::Pause => pause::draw(self, self.career.round()?),
            Screen::Result => result::draw(self, self.career.round()?),
            Screen::Confirm(discard) => confirm::draw(self, discard),
            Screen::Map { chapter } => map::draw(self, chapter),
            Screen::Classic => classic::draw(self),
            Screen::Daily => daily::draw(self),
            Screen::Free => free::draw(self),
            Screen::Keypad(digits) => keypad::draw(self, digits),
            Screen::Statistics => statistics::draw(self),
            Screen::Settings => settings::draw(self),
            Screen::Credits { page } => credits::draw(self, page),
        })
    }
}

#[derive(Component)]
struct ScreenRoot(&'static str);

fn show_screen(
    mut happenings: MessageReader<Happening>,
    mut commands: Commands,
    old: Query<(Entity, &ScreenRoot)>,
    table: Res<Table>,
    look: Res<Look>,
    today: Res<Today>,
) {
    let navigated = happenings.heard(|it| matches!(it, Happening::Navigated));
    if !(navigated || look.is_changed() || today.is_changed()) {
        return;
    }
    let screen = table.screen();
    let entering = old.iter().all(|(_, root)| root.0 != screen.name());
    old.iter().for_each(|(root, _)| commands.entity(root).despawn());
    let view = View { look: &look, table: &table, career: table.career(), today: today.0 };
    if let Some(widget) = view.draw(screen) {
        widget.insert(ScreenRoot(screen.name())).spawn(&mut commands, entering);
    }
}

/// Logs each button that is new or has moved, once it has come to rest.
fn trace_buttons(
    buttons: Query<(&Action, &UiGlobalTransform)>,
    appearing: Query<(), With<Appear>>,
    mut logged: Local<Vec<(String, Vec2)>>,
) {
    let is_logged = |(action, place): &(&Action, &UiGlobalTransform)| {
        logged.iter().any(|(name, at)| *name == action.name && *at == place.translation)
    };
    let fresh: Vec<_> = buttons.iter().filter(|button| !is_logged(button)).collect();
    if fresh.is_empty() || !appearing.is_empty() {
        return;
    }
    fresh.iter().for_each(|(action, place)| trace::button(&action.name, place.translation));
    *logged = buttons.iter().map(|(it, place)| (it.name.to_string(), place.translation)).collect();
}
