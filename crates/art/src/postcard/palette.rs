//! The colours of things in each season, and the light of each hour.

use super::visit::{Season, Visit, Weather};

/// 0xRRGGBB.
pub type Colour = u32;

/// By hour: noon, sunset, night, dawn, afternoon and dusk.
const LIGHTS: [(&str, [Colour; 6]); 10] = [
    ("zenith", [0x2F8FDA, 0x5B4699, 0x0A1340, 0x7F9BE0, 0x2F9FB0, 0x1B2064]),
    ("sky", [0x86CDF0, 0xF2707A, 0x1A3878, 0xF5B8CB, 0xA9DCC2, 0x64449A]),
    ("horizon", [0xEAF8EE, 0xFFCF66, 0x4585B5, 0xFFE8BC, 0xFFE79C, 0xF9989A]),
    ("sun", [0xFFFCE8, 0xFFF5C6, 0xFFF3C8, 0xFFF9E4, 0xFFFBE4, 0xFFF0CC]),
    ("cloud", [0xFFFFFF, 0xFFC9A0, 0x6A91C8, 0xFFF3EC, 0xFFF8DE, 0xC68DC0]),
    ("haze", [0xBCE3EE, 0xF09A88, 0x3A6AA6, 0xEBCBDF, 0xCBE6C4, 0x9A6CAC]),
    ("lamp", [0xF7DFA4, 0xFFD67A, 0xFFCE62, 0xFFE0A0, 0xF7DA94, 0xFFCE62]),
    ("daylight", [0xFFFFFF, 0xFAD0C0, 0x8CA4DA, 0xFFF0F2, 0xFFF6DE, 0xB8A6DA]),
    ("highlight", [0xFFFCCC, 0xFFC47C, 0xB0D8F4, 0xFFEBD2, 0xFFEE9A, 0xF4BCC8]),
    ("shadow", [0x113A58, 0x381A52, 0x070D30, 0x3A3474, 0x1C3848, 0x171240]),
];

/// By season, from spring.
const MATERIALS: [(&str, [Colour; 4]); 9] = [
    ("leaf", [0x4DB052, 0x2C9A55, 0x86A03A, 0x4F8F86]),
    ("grass", [0x96D05C, 0x62BA50, 0xDDB048, 0xE6F0FC]),
    ("crown", [0xFBA9C4, 0x46AE58, 0xEE5F30, 0xE2ECFA]),
    ("field", [0x9ADCE0, 0x9AD650, 0xFBC63C, 0xF0F6FF]),
    ("petal", [0xFDB9D2, 0xF8729F, 0xFBB040, 0xC9D8FA]),
    ("water", [0x3CB4C4, 0x1FA6BC, 0x2C94A8, 0x6CB0DC]),
    ("sand", [0xF4BC7C, 0xF8BA58, 0xF5A04C, 0xEEDCD4]),
    ("rock", [0x9A94A4, 0x8A9498, 0xB89080, 0x8894B4]),
    ("hill", [0x4A86A8, 0x2F7C9C, 0x5C6CB0, 0x6C88C4]),
];

const PAINTS: [(&str, Colour); 7] = [
    ("white", 0xFFFDF8),
    ("black", 0x2A2838),
    ("red", 0xE03C30),
    ("gold", 0xFBBE3A),
    ("wood", 0x7C4E38),
    ("slate", 0x3E5674),
    ("pine", 0x1F7A5E),
];

/// A named or `#RRGGBB` colour in the visit's light, or nothing for what is not there then.
/// `tone` goes from -10, full shadow, to 10, full highlight, and `distance` from 0 to 10, all haze.
pub fn colour(visit: &Visit, name: &str, tone: i32, distance: i32) -> Option<Colour> {
    let light = |name| light(visit, name).expect("the light is listed");
    let lit = |colour| blend(colour, light("daylight"), |own, light| own * light / 255);
    let own = match name {
        "clear" => return None,
        "snow" => (visit.season == Season::Winter).then(|| lit(0xF8FBFF))?,
        "glow" => visit.is_dark().then_some(0xFFB648)?,
        _ => self::light(visit, name)
            .or_else(|| find(&MATERIALS, name).map(|seasons| lit(seasons[visit.season as usize])))
            // People, animals and buildings keep some of their colour, to stand out after dark.
            .unwrap_or_else(|| mix(lit(paint(name)), paint(name), 4)),
    };
    let toned = mix(own, light(if tone < 0 { "shadow" } else { "highlight" }), tone.abs());
    Some(mix(toned, light("haze"), distance))
}

fn light(visit: &Visit, name: &str) -> Option<Colour> {
    let colour = find(&LIGHTS, name)?[visit.hour as usize];
    let overcast = visit.weather == Weather::Rain && matches!(name, "zenith" | "sky");
    Some(if overcast { mix(colour, light(visit, "haze")?, 3) } else { colour })
}

fn paint(name: &str) -> Colour {
    find(&PAINTS, name)
        .or_else(|| Colour::from_str_radix(name.strip_prefix('#')?, 16).ok())
        .expect("baked inks are known")
}

fn find<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(other, _)| *other == name).map(|&(_, value)| value)
}

fn mix(from: Colour, to: Colour, tenths: i32) -> Colour {
    blend(from, to, |from, to| from + (to - from) * tenths / 10)
}

fn blend(a: Colour, b: Colour, channel: impl Fn(i32, i32) -> i32) -> Colour {
    let (a, b) = (a.to_be_bytes(), b.to_be_bytes());
    Colour::from_be_bytes([0, 1, 2, 3].map(|i| channel(a[i].into(), b[i].into()) as u8))
}
