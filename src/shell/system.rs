//! Keeps in step with the system's date, language and bars.

use bevy::prelude::*;
use bevy::window::AppLifecycle;
use lianliankan_career::Theme;

use crate::locale::{SystemLanguage, Today};
use crate::table::Table;
use crate::theme::Look;
use crate::{Phase, platform};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            read_language
                .run_if(run_once.or_else(on_message::<AppLifecycle>))
                .before(Phase::Arrange),
            read_date.after(Phase::Apply).before(Phase::Arrange),
            colour_bars.run_if(resource_changed::<Look>).in_set(Phase::Present),
        ),
    );
}

fn read_language(mut language: ResMut<SystemLanguage>) {
    language.set_if_neq(SystemLanguage::among(sys_locale::get_locales()));
}

/// Only the screens round the board show the date.
fn read_date(mut today: ResMut<Today>, table: Res<Table>) {
    if table.playing().is_none() {
        today.set_if_neq(Today(platform::today().to_epoch_days()));
    }
}

fn colour_bars(look: Res<Look>) {
    platform::set_dark_bars(look.settings.theme == Theme::Dark);
}
