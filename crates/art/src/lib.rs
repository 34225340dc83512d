//! Lianliankan's pictures, fonts and credits. Pictures are painted at the size they are shown at,
//! so they are sharp at any density.
//!
//! ```
//! use lianliankan_art::Picture;
//!
//! let cherries = Picture::Emoji(0).paint(120, 132);
//! assert_eq!(cherries.len(), 120 * 132 * 4);
//! ```

mod backdrop;
mod canvas;
mod credits;
mod glow;
mod icon;
mod level_shape;
mod mahjong;
mod picture;
mod png;
mod postcard;
mod sheet;
mod tile;

pub use credits::{CRATES, LICENCES};
pub use icon::Icon;
pub use mahjong::{Dragon, Flower, Mahjong, Wind};
pub use picture::{FACES, Picture, SCENES};
pub use postcard::postcard_png;

/// Nunito ExtraBold: ASCII, common punctuation, and the Latin and Cyrillic letters in the game's
/// text.
pub const LATIN_FONT: &[u8] = include_bytes!("../../../assets/fonts/latin.ttf");

/// Noto Sans CJK SC Bold: ASCII and the characters in the game's Simplified Chinese text.
pub const CHINESE_FONT: &[u8] = include_bytes!("../../../assets/fonts/chinese.otf");

/// Noto Sans CJK TC Bold: ASCII and the characters in the game's Traditional Chinese text.
pub const TRADITIONAL_CHINESE_FONT: &[u8] =
    include_bytes!("../../../assets/fonts/chinese-traditional.otf");

/// Noto Sans CJK JP Bold: ASCII and the characters in the game's Japanese text.
pub const JAPANESE_FONT: &[u8] = include_bytes!("../../../assets/fonts/japanese.otf");

/// Noto Sans CJK KR Bold: ASCII and the characters in the game's Korean text.
pub const KOREAN_FONT: &[u8] = include_bytes!("../../../assets/fonts/korean.otf");
