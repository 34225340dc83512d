//! The save file: a line `lianliankan-save VERSION CHECKSUM`, then the career as JSON.
//!
//! The checksum is the CRC-32, in hexadecimal, of the JSON without its white space, so a file
//! that an editor has indented or given other line ends still opens.

use crate::Career;

pub const VERSION: u32 = 1;
/// Several times the longest history that five 30x30 boards can have.
pub const MAX_BYTES: usize = 16 << 20;
const MAGIC: &str = "lianliankan-save";

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it has format {0}, and this release reads only format {VERSION}")]
    Newer(u32),
    #[error("it is larger than {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("it does not begin as a save does")]
    NotASave,
    #[error("it is cut short or damaged")]
    Damaged,
    #[error("{0}")]
    Malformed(#[from] serde_json::Error),
    #[error("it describes a state that play cannot reach")]
    Unsound,
}

pub fn encode(career: &Career) -> String {
    seal(&serde_json::to_string(&career.to_keep()).expect("a career's keys are all plain"))
}

/// Puts the first line in front of a career's JSON.
pub fn seal(json: &str) -> String {
    format!("{MAGIC} {VERSION} {:08x}\n{json}\n", checksum(json))
}

pub fn decode(bytes: &[u8]) -> Result<Career, SaveError> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let header_end = bytes.iter().take(64).position(|byte| matches!(byte, b'\n' | b'\r'));
    let (header, body) = bytes.split_at(header_end.ok_or(SaveError::NotASave)?);
    let mut words = str::from_utf8(header).unwrap_or_default().split_whitespace();
    // The version comes first: a later format may change all that follows it.
    match (words.next(), words.next().map(str::parse)) {
        (Some(MAGIC), Some(Ok(VERSION))) => {}
        (Some(MAGIC), Some(Ok(version))) if version > VERSION => {
            return Err(SaveError::Newer(version));
        }
        _ => return Err(SaveError::NotASave),
    }
    if bytes.len() > MAX_BYTES {
        return Err(SaveError::TooLarge);
    }
    let json = str::from_utf8(body).map_err(|_| SaveError::Damaged)?;
    if words.next().and_then(|sum| u32::from_str_radix(sum, 16).ok()) != Some(checksum(json)) {
        return Err(SaveError::Damaged);
    }
    let career: Career = serde_json::from_str(json)?;
    if career.is_sound() { Ok(career) } else { Err(SaveError::Unsound) }
}

fn checksum(json: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    json.split_ascii_whitespace().for_each(|word| hasher.update(word.as_bytes()));
    hasher.finalize()
}

/// A game is saved as its record, and replayed move by move as it loads.
pub(crate) mod as_record {
    use lianliankan_rules::{Game, Record};
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
        game.record().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
        Game::from_record(Record::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
