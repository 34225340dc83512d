//! Who made what, then every crate under its licence, then a page for each licence.

use std::collections::BTreeMap;

use bevy::prelude::*;
use lianliankan_art::{CRATES, Icon, LICENCES, Picture};

use super::View;
use crate::state::{Intent, Screen};
use crate::text::{Phrase, message};
use crate::ui::{Widget, column, size};

pub fn page_count() -> usize {
    2 + LICENCES.len()
}

pub(super) fn draw(view: &View, page: usize) -> Widget {
    use Phrase::*;
    let (ui, palette) = (view.ui, view.ui.palette);
    let document = |heading: &str, text: &str| {
        let paragraphs =
            text.split("\n\n").map(|it| ui.paragraph(it.trim(), size::SMALL, palette.ink));
        ui.panel(10.0).with(ui.text(heading, size::BODY, palette.highlight)).with_all(paragraphs)
    };
    let panel = match page.checked_sub(2).and_then(|index| LICENCES.get(index)) {
        Some((name, text)) => document(name, text.trim()),
        None if page == 1 => document("Rust", &crates_by_licence()),
        None => {
            let game = ui.words.fill(message::CreditGame { version: &env!("CARGO_PKG_VERSION") });
            let others = [CreditFaces, CreditIcons, CreditFonts, CreditTranslations, CreditCrates];
            let credits = [game].into_iter().chain(others.map(|it| ui.words.say(it).to_owned()));
            ui.panel(8.0)
                .with(ui.picture(Picture::Title, Vec2::new(200.0, 100.0), Color::WHITE))
                .with_all(credits.map(|text| ui.prose(text, size::SMALL, palette.ink)))
        }
    };
    let privacy = ui.icon_button("privacy", Icon::Shield, Some(Intent::Open(Screen::Privacy)));
    let header = view.header(ui.words.say(Credits), Some(privacy.spoken(ui.words.say(Privacy))));
    let (body, label) =
        (view.scrolling(column(0.0).with(panel)), view.page_number(page, page_count()));
    view.leaf(header, body, (page, page_count()), label, |page| Screen::Credits { page })
}

pub(super) fn privacy(view: &View) -> Widget {
    let panel = view.ui.panel(16.0).with_all([
        view.point(Icon::Shield, Phrase::PrivacyNothing),
        view.point(Icon::File, Phrase::PrivacyStored),
        view.point(Icon::Share, Phrase::PrivacyShared),
    ]);
    view.page(view.ui.words.say(Phrase::Privacy), None, column(0.0).with(panel))
}

fn crates_by_licence() -> String {
    let mut crates = BTreeMap::<_, Vec<_>>::new();
    for (name, licence) in CRATES.lines().filter_map(|line| line.split_once('\t')) {
        crates.entry(licence).or_default().push(name);
    }
    let lists = crates.iter().map(|(licence, names)| format!("{licence}:\n{}", names.join(", ")));
    lists.collect::<Vec<_>>().join("\n\n")
}
