use lianliankan_art::Icon;
use lianliankan_career::Assists;

use super::View;
use crate::state::Intent;
use crate::text::Phrase::*;
use crate::ui::{Widget, column};

pub(super) fn draw(view: &View) -> Widget {
    let (ui, now) = (view.ui, view.ui.settings);
    let switch = |name, icon, words, field: fn(&mut Assists) -> &mut bool| {
        let is_on = *field(&mut { now.assists });
        view.switch(
            name,
            icon,
            words,
            is_on,
            Intent::SetSettings(now.with(|it| *field(&mut it.assists) = !is_on)),
        )
    };
    let list = column(6.0)
        .with(ui.panel(0.0).with(view.body(ui.words.say(AssistRule))))
        .with(switch("count-pairs", Icon::Pairs, [CountPairs, AboutCountPairs], |it| {
            &mut it.count_pairs
        }))
        .with(switch("warn", Icon::Warning, [DeadEndAlert, AboutDeadEndAlert], |it| {
            &mut it.dead_end_alert
        }))
        .with(switch("equal", Icon::Copies, [LightEquals, AboutLightEquals], |it| {
            &mut it.light_equals
        }));
    view.page(ui.words.say(Assist), None, list)
}
