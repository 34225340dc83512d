//! Turns the inks in a postcard's drawing into colours.
//!
//! `{leaf -2 4}` is a [`palette::colour`]'s name, tone and distance; the numbers may be left out.
//! `{sky / haze}` fades from top to bottom, and `{glow * clear}` from the middle outwards.

use super::palette::{self, Colour};
use super::visit::Visit;

/// `body` in the visit's colours, followed by the gradients that it needs.
pub fn fill_in(body: &str, visit: &Visit) -> String {
    let mut parts = body.split('{');
    let mut inked = parts.next().unwrap_or_default().to_owned();
    let mut gradients = String::new();
    for (id, part) in parts.enumerate() {
        let (ink, rest) = part.split_once('}').expect("baked inks are closed");
        let stops: Vec<_> = ink.split(['/', '*']).map(|stop| colour(stop, visit)).collect();
        match (stops.iter().flatten().next(), stops.len()) {
            (None, _) => inked += "none",
            (Some(colour), 1) => inked += &format!("#{colour:06x}"),
            (Some(&first), _) => {
                inked += &format!("url(#ink{id})");
                gradients += &gradient(id, ink.contains('*'), &stops, first);
            }
        }
        inked += rest;
    }
    inked + &gradients
}

fn colour(ink: &str, visit: &Visit) -> Option<Colour> {
    let mut words = ink.split_whitespace();
    let name = words.next().unwrap_or_default();
    let mut number = || words.next().map_or(0, |word| word.parse().expect("baked inks are valid"));
    palette::colour(visit, name, number(), number())
}

/// A clear stop takes the colour `first`, since fading to clear black would pass through grey.
fn gradient(id: usize, round: bool, stops: &[Option<Colour>], first: Colour) -> String {
    let kind = if round { "radial" } else { "linear" };
    let mut svg = format!(r#"<{kind}Gradient id="ink{id}" x2="0" y2="1">"#);
    for (index, stop) in stops.iter().enumerate() {
        svg += &format!(
            r##"<stop offset="{}%" stop-color="#{:06x}" stop-opacity="{}"/>"##,
            100 * index / (stops.len() - 1),
            stop.unwrap_or(first),
            u8::from(stop.is_some()),
        );
    }
    svg + &format!("</{kind}Gradient>")
}
