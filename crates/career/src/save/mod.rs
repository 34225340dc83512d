//! The save file: a line `lianliankan-save VERSION CHECKSUM`, then the career as JSON.
//!
//! The checksum is the CRC-32, in hexadecimal, of the JSON without its white space, so a file
//! that an editor has indented or given other line ends still opens.

pub(crate) mod salvage;

use lianliankan_levels::FreePlay;
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::Career;

pub const VERSION: u32 = 3;
/// Several times the longest history that the open games can have.
pub const MAX_BYTES: usize = 16 << 20;
const MAGIC: &str = "lianliankan-save";

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it has format {0}, and this release reads only up to format {VERSION}")]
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

/// All of a save that could be kept.
#[derive(Debug)]
#[non_exhaustive]
pub struct Recovered {
    pub career: Career,
    /// The format that the file had.
    pub version: u32,
    /// Why a part was dropped or mended, if any was.
    pub fault: Option<SaveError>,
}

pub fn encode(career: &Career) -> String {
    seal(&serde_json::to_string(&career.to_keep()).expect("a career's keys are all plain"))
}

/// Puts the first line in front of a career's JSON.
pub fn seal(json: &str) -> String {
    format!("{MAGIC} {VERSION} {:08x}\n{json}\n", checksum(json))
}

/// Reads a save of this format or an earlier one, and refuses it for a fault in any part.
pub fn decode(bytes: &[u8]) -> Result<Career, SaveError> {
    let Recovered { career, fault, .. } = recover(bytes)?;
    fault.map_or(Ok(career), Err)
}

/// Reads a save whose checksum is right, without the parts that are malformed or break the rules.
pub fn recover(bytes: &[u8]) -> Result<Recovered, SaveError> {
    let (version, json) = unseal(bytes)?;
    let mut fields: Map<String, Value> = serde_json::from_str(json)?;
    migrate(&mut fields);
    let mut faults = salvage::Faults::default();
    let career = Career::salvage(fields.into(), &mut faults);
    Ok(Recovered { career, version, fault: faults.0 })
}

/// Format 1 remembered one Free play board. All else that formats 2 and 3 add has a default that
/// means what its absence did: the middle pace, a plain board, no level skipped and no time kept.
fn migrate(fields: &mut Map<String, Value>) {
    if let Some(Ok(board)) = fields.remove("last_numbered").map(FreePlay::deserialize) {
        fields.entry("boards_seen").or_insert(json!([board.number()]));
    }
}

fn unseal(bytes: &[u8]) -> Result<(u32, &str), SaveError> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let header_end = bytes.iter().take(64).position(|byte| matches!(byte, b'\n' | b'\r'));
    let (header, body) = bytes.split_at(header_end.ok_or(SaveError::NotASave)?);
    let mut words = str::from_utf8(header).unwrap_or_default().split_whitespace();
    // The version comes first: a later format may change all that follows it.
    let version = match (words.next(), words.next().map(str::parse)) {
        (Some(MAGIC), Some(Ok(version @ 1..=VERSION))) => version,
        (Some(MAGIC), Some(Ok(version))) if version > VERSION => {
            return Err(SaveError::Newer(version));
        }
        _ => return Err(SaveError::NotASave),
    };
    if bytes.len() > MAX_BYTES {
        return Err(SaveError::TooLarge);
    }
    let json = str::from_utf8(body).map_err(|_| SaveError::Damaged)?;
    if words.next().and_then(|sum| u32::from_str_radix(sum, 16).ok()) != Some(checksum(json)) {
        return Err(SaveError::Damaged);
    }
    Ok((version, json))
}

pub(crate) fn checksum(json: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    json.split_ascii_whitespace().for_each(|word| hasher.update(word.as_bytes()));
    hasher.finalize()
}

/// Such a field is left out of the save.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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
