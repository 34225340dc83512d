//! Puts a visit's scenery together: the land's drawing, its cast, and what chance scatters.

use super::visit::{Season, Visit, Weather};
use super::{HEIGHT, WIDTH, ink};
use crate::sheet::POSTCARDS;
use lianliankan_rules::Dice;
use std::ops::Range;

/// An SVG of the part of the scenery that lies within the path `clip`.
pub fn draw(visit: &Visit, with_subject: bool, clip: &str) -> String {
    let mut dice = Dice::new(visit.chapter.into());
    let mut things = [ridge("far-ridge", &mut dice), ridge("near-ridge", &mut dice)].concat();
    let (behind, before) = weather(visit, &mut dice);
    things += &format!(r#"<g id="heavens">{behind}</g>{}"#, body("things"));
    let mirror = if visit.is_mirrored() { "-1 0 0 1 600 0" } else { "1 0 0 1 0 0" };
    let land = body(visit.drawing());
    let mut scenery = format!(
        r#"<defs>{things}</defs><clipPath id="clip"><path d="{clip}"/></clipPath><g clip-path="url(#clip)"><g transform="matrix({mirror})" fill="none" stroke-linecap="round" stroke-linejoin="round">{land}{before}</g></g>"#
    );
    for (part, thing) in visit.cast() {
        scenery = scenery.replace(&format!("#{part}\""), &format!("#{thing}\""));
    }
    if !with_subject {
        scenery = scenery.replace(r#"class="subject""#, r#"display="none""#);
    }
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}">{}</svg>"#,
        ink::fill_in(&scenery, visit)
    )
}

/// What lies inside a drawing's root element.
fn body(name: &str) -> &'static str {
    let inside = POSTCARDS.named(name).split_once('>').map(|(_, rest)| rest);
    inside.and_then(|rest| rest.strip_suffix("</svg>")).expect("baked pictures are valid")
}

/// What the weather puts behind the land, and what before it.
fn weather(visit: &Visit, dice: &mut Dice) -> (String, String) {
    let mut scatter = |thing, count, heights| scatter(thing, count, heights, dice);
    let mut behind = if visit.is_dark() { scatter("star", 60, 15..200) } else { String::new() };
    let (clouds, falling, count) = match (visit.weather, visit.season) {
        (Weather::Rain | Weather::Wind, Season::Winter) => (4, "snowflake", 130),
        (Weather::Rain, _) => (7, "raindrop", 130),
        (Weather::Wind, _) => (3, "drifting-leaf", 26),
        (Weather::Mist, _) => (2, "wisp", 5),
        (Weather::Fair | Weather::Rainbow, _) => (3, "", 0),
    };
    behind += &scatter("cloud", clouds, 50..150);
    if visit.weather == Weather::Rainbow {
        let wonder = if visit.is_dark() { "aurora" } else { "rainbow" };
        behind += &format!(r##"<use href="#{wonder}"/>"##);
    }
    let highest = if visit.weather == Weather::Mist { 210 } else { 0 };
    (behind, scatter(falling, count, highest..HEIGHT))
}

/// Each copy has a strip of the width to itself, so that they never bunch.
fn scatter(thing: &str, count: i32, heights: Range<i32>, dice: &mut Dice) -> String {
    let copy = |strip| {
        let x = (strip * WIDTH + within(0..WIDTH, dice)) / count;
        let (y, size) = (within(heights.clone(), dice), within(50..100, dice));
        format!(r##"<use href="#{thing}" transform="translate({x} {y}) scale(.{size})"/>"##)
    };
    (0..count).map(copy).collect()
}

/// Mountains that rise from y = 0. Each has a round top, and a shoulder on either side.
fn ridge(id: &str, dice: &mut Dice) -> String {
    let mut corners = vec![(-60, 0)];
    let mut x = -within(0..60, dice);
    while x < WIDTH + 60 {
        let peak = within(50..105, dice);
        for percent in [15..30, 50..70, 55..70, 100..101, 55..80, 45..60] {
            corners.push((x, -peak * within(percent, dice) / 100));
            x += within(14..34, dice);
        }
    }
    let curve = |pair: &[(i32, i32)]| {
        let ((x, y), (next_x, next_y)) = (pair[0], pair[1]);
        format!("Q{x} {y} {} {}", (x + next_x) / 2, (y + next_y) / 2)
    };
    let path: String = corners.windows(2).map(curve).collect();
    format!(r#"<path id="{id}" d="M-60 200V0{path}V200Z"/>"#)
}

fn within(range: Range<i32>, dice: &mut Dice) -> i32 {
    range.start + dice.below(range.len()) as i32
}

#[cfg(test)]
mod tests {
    use super::*;

    /// resvg passes over a missing thing in silence, and draws the first of two with one id.
    #[test]
    fn each_thing_that_is_used_is_defined_once() {
        for chapter in 0..12 * 12 {
            let svg = draw(&Visit::of(chapter), true, "");
            let after = |start| svg.split(start).skip(1).flat_map(|rest| rest.split('"').next());
            let mut ids: Vec<_> = after(" id=\"").collect();
            ids.sort_unstable();
            assert_eq!(ids.windows(2).find(|pair| pair[0] == pair[1]), None, "{chapter}");
            assert_eq!(after("href=\"#").find(|id| ids.binary_search(id).is_err()), None);
        }
    }
}
