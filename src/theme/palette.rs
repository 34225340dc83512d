use bevy::prelude::*;
use lianliankan_career::Theme;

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
    pub socket: Color,
}

const fn rgb(hex: u32) -> Color {
    Color::srgb_u8((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

impl Palette {
    pub const GOLD: Color = rgb(0xffc552);
    pub const GOLD_EDGE: Color = rgb(0xc98a1e);
    pub const IVORY: Color = rgb(0xfff8e8);
    pub const IVORY_EDGE: Color = rgb(0xcdb488);
    /// For text on gold and on ivory.
    pub const UMBER: Color = rgb(0x4a302a);
    pub const AMBER: Color = rgb(0xc26f00);
    pub const VERMILION: Color = rgb(0xc9372c);
    pub const CONFETTI: [Color; 5] =
        [Self::GOLD, rgb(0xff8a75), rgb(0x7bd8a8), rgb(0x7cc4f5), rgb(0xf7a8cf)];

    const DARK: Self = Self {
        ground: rgb(0x1c4046),
        scrim: Color::srgba(0.02, 0.06, 0.07, 0.66),
        panel: rgb(0x15323a),
        raised: rgb(0x2c5860),
        raised_edge: rgb(0x0d2328),
        ink: Self::IVORY,
        soft_ink: rgb(0xbfd8d4),
        faint_ink: rgb(0x5f858a),
        highlight: rgb(0xffcf6b),
        danger: rgb(0xffb3a3),
        link: rgb(0xffd166),
        socket: Color::srgba(0.0, 0.02, 0.03, 0.3),
    };

    const LIGHT: Self = Self {
        ground: rgb(0xcfe3da),
        scrim: Color::srgba(0.13, 0.2, 0.23, 0.55),
        panel: rgb(0xfffdf6),
        raised: rgb(0xf6eed8),
        raised_edge: rgb(0xc4b28c),
        ink: rgb(0x22343a),
        soft_ink: rgb(0x4a6166),
        faint_ink: rgb(0xbcb7a4),
        highlight: rgb(0x9c5700),
        danger: rgb(0xb3261e),
        link: rgb(0xf06a1d),
        socket: Color::srgba(0.05, 0.15, 0.17, 0.16),
    };

    pub fn of(theme: Theme) -> Self {
        match theme {
            Theme::Dark => Self::DARK,
            Theme::Light => Self::LIGHT,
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
        for palette in [Palette::DARK, Palette::LIGHT] {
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
