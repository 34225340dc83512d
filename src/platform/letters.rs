//! Text in the system's own fonts and keyboard, for a nickname, which may have any letters.

use bevy::math::UVec2;

use super::TEXTURE_SIDE;

/// One line, as the system painted it.
pub(crate) struct Lettering {
    pub(crate) size: UVec2,
    /// Row by row, not premultiplied.
    pub(crate) rgba: Vec<u8>,
}

impl Lettering {
    /// One letter can be many ems wide, so a name that is too long is painted again, smaller.
    pub(super) fn within_a_texture(em: f32, paint: impl Fn(f32) -> Option<Self>) -> Option<Self> {
        let fits = |it: &Self| it.size.max_element() <= TEXTURE_SIDE;
        let first = paint(em)?;
        let smaller = 0.95 * em * TEXTURE_SIDE as f32 / first.size.max_element() as f32;
        Some(first).filter(fits).or_else(|| paint(smaller).filter(fits))
    }
}

/// What the system's dialog for a line of text says.
#[derive(Clone)]
#[allow(dead_code, reason = "a desktop has no such dialog, and a browser names its own buttons")]
pub(crate) struct Question {
    pub(crate) title: &'static str,
    /// What its field holds at first.
    pub(crate) answer: String,
    pub(crate) okay: &'static str,
    pub(crate) cancel: &'static str,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_never_wider_than_a_texture() {
        let size = |ems: f32| {
            let size = |em| UVec2::new((ems * em) as u32, em as u32);
            let paint = |em| Some(Lettering { size: size(em), rgba: Vec::new() });
            Lettering::within_a_texture(100.0, paint).unwrap().size
        };
        assert_eq!([size(12.0), size(120.0)], [UVec2::new(1200, 100), UVec2::new(1945, 16)]);
    }
}
