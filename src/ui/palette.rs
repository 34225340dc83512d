use bevy::prelude::*;
use lianliankan_art::SCENES;

#[derive(Clone, Copy, PartialEq)]
pub struct Palette {
    /// Shows until the backdrop is painted.
    pub ground: Color,
    pub scrim: Color,
    pub panel: Color,
    /// A button, and the edge that gives it depth.
    pub raised: Color,
    pub raised_edge: Color,
    pub ink: Color,
    pub soft_ink: Color,
    /// What is switched off or not yet earned. Never for text that must be read.
    pub faint_ink: Color,
    /// Stars and figures worth noticing.
    pub highlight: Color,
    pub danger: Color,
    pub link: Color,
    pub ice: Color,
    pub socket: Color,
}

const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

fn shade(lightness: f32, chroma: f32, hue: f32) -> Color {
    Color::oklch(lightness, chroma, hue).to_srgba().into()
}

/// Each scene's hue by night and by day, in OKLCH degrees.
const HUES: [[f32; 2]; SCENES as usize] = [
    [210.0, 180.0],
    [170.0, 140.0],
    [265.0, 280.0],
    [240.0, 237.0],
    [260.0, 255.0],
    [255.0, 280.0],
    [300.0, 40.0],
    [195.0, 150.0],
    [310.0, 340.0],
    [268.0, 265.0],
    [255.0, 240.0],
    [345.0, 50.0],
];

impl Palette {
    pub const GOLD: Color = rgb(0xffc552);
    pub const GOLD_EDGE: Color = rgb(0xc98a1e);
    pub const IVORY: Color = rgb(0xfff8e8);
    pub const IVORY_EDGE: Color = rgb(0xcdb488);
    /// For text on gold and on ivory.
    pub const UMBER: Color = rgb(0x4a302a);
    pub const AMBER: Color = rgb(0xc26f00);
    pub const VERMILION: Color = rgb(0xc9372c);
    pub const JADE: Color = rgb(0x3fae6e);
    pub const CONFETTI: [Color; 5] =
        [Self::GOLD, rgb(0xff8a75), rgb(0x7bd8a8), rgb(0x7cc4f5), rgb(0xf7a8cf)];

    /// Panels and buttons take the hue of the scene behind them.
    pub fn of(is_dark: bool, scene: u8) -> Self {
        let [night, day] = HUES[usize::from(scene)];
        if is_dark { Self::dark(night) } else { Self::light(day) }
    }

    fn dark(hue: f32) -> Self {
        Self {
            ground: rgb(0x1c4046),
            scrim: shade(0.15, 0.02, hue).with_alpha(0.8),
            panel: shade(0.29, 0.04, hue),
            raised: shade(0.41, 0.052, hue),
            raised_edge: shade(0.22, 0.03, hue),
            ink: Self::IVORY,
            soft_ink: shade(0.87, 0.025, hue),
            faint_ink: shade(0.58, 0.04, hue),
            highlight: rgb(0xffcf6b),
            danger: rgb(0xffb3a3),
            link: rgb(0xffbe3d),
            ice: rgb(0x8fd8ff),
            socket: Color::srgba(0.0, 0.01, 0.02, 0.4),
        }
    }

    fn light(hue: f32) -> Self {
        Self {
            ground: rgb(0xcfe3da),
            scrim: shade(0.3, 0.03, hue).with_alpha(0.7),
            panel: shade(0.99, 0.004, hue),
            raised: shade(0.945, 0.022, hue),
            raised_edge: shade(0.72, 0.05, hue),
            ink: rgb(0x22343a),
            soft_ink: shade(0.46, 0.03, hue),
            faint_ink: shade(0.76, 0.025, hue),
            highlight: rgb(0x965300),
            danger: rgb(0xb3261e),
            link: rgb(0xf06a1d),
            ice: rgb(0x0b72c4),
            socket: Color::srgba(0.05, 0.12, 0.15, 0.22),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn contrast(a: Color, b: Color) -> f32 {
        let [a, b] = [a, b].map(|colour| colour.to_linear().luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn text_has_a_contrast_of_at_least_four_and_a_half() {
        let mut pairs = vec![
            (Palette::UMBER, Palette::GOLD),
            (Palette::UMBER, Palette::IVORY),
            (Palette::IVORY, Palette::VERMILION),
        ];
        let themes = |scene| [true, false].map(|is_dark| Palette::of(is_dark, scene));
        for palette in (0..SCENES).flat_map(themes) {
            pairs.push((palette.ink, palette.ground));
            for ink in [palette.ink, palette.soft_ink, palette.highlight, palette.danger] {
                pairs.extend([(ink, palette.panel), (ink, palette.raised)]);
            }
        }
        for (ink, paper) in pairs {
            assert!(contrast(ink, paper) >= 4.5, "{ink:?} on {paper:?}: {}", contrast(ink, paper));
        }
    }
}
