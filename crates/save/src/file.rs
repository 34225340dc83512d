//! The save file: a line `lianliankan-save FORMAT CHECKSUM`, then JSON.
//!
//! The checksum is the CRC-32, in hexadecimal, of the JSON without its white space, so a file
//! that an editor has indented or given other line ends still opens.

use lianliankan_career::Career;
use serde_json::{Map, Value};

use crate::formats::salvage::Faults;
use crate::formats::{save_3, save_4};

pub const FORMAT: u32 = 4;
/// Several times the longest history that the games under way can have.
pub const MAX_BYTES: usize = 16 << 20;
const MAGIC: &str = "lianliankan-save";

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it has format {0}, and this release reads only up to format {FORMAT}")]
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
pub struct Save {
    pub career: Career,
    pub format: u32,
    /// Why a part was dropped or mended, if any was.
    pub fault: Option<SaveError>,
}

/// Finished rounds are left out.
pub fn encode(career: &Career) -> String {
    let json = serde_json::to_string(&save_4::File::of(career));
    seal(FORMAT, &json.expect("a save's keys are all plain"))
}

/// Puts the first line in front of the JSON.
pub fn seal(format: u32, json: &str) -> String {
    format!("{MAGIC} {format} {:08x}\n{json}\n", checksum(json))
}

/// Reads a save whose checksum is right, without the parts that are malformed or break the rules.
pub fn decode(bytes: &[u8]) -> Result<Save, SaveError> {
    let (format, json) = unseal(bytes)?;
    let (json, mut faults) =
        (serde_json::from_str::<Map<_, Value>>(json)?.into(), Faults::default());
    let file = match format {
        FORMAT => save_4::File::read(json, &mut faults),
        _ => save_3::File::read(json, &mut faults).migrate(&mut faults),
    };
    Ok(Save { career: file.career(&mut faults), format, fault: faults.first })
}

fn unseal(bytes: &[u8]) -> Result<(u32, &str), SaveError> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_start();
    let header_end = bytes.iter().take(64).position(|byte| matches!(byte, b'\n' | b'\r'));
    let (header, body) = bytes.split_at(header_end.ok_or(SaveError::NotASave)?);
    let mut words = str::from_utf8(header).unwrap_or_default().split_whitespace();
    // The format comes first: a later one may change all that follows it.
    let format = match (words.next(), words.next().map(str::parse)) {
        (Some(MAGIC), Some(Ok(format @ 1..=FORMAT))) => format,
        (Some(MAGIC), Some(Ok(format))) if format > FORMAT => return Err(SaveError::Newer(format)),
        _ => return Err(SaveError::NotASave),
    };
    if bytes.len() > MAX_BYTES {
        return Err(SaveError::TooLarge);
    }
    let json = str::from_utf8(body).map_err(|_| SaveError::Damaged)?;
    if words.next().and_then(|sum| u32::from_str_radix(sum, 16).ok()) != Some(checksum(json)) {
        return Err(SaveError::Damaged);
    }
    Ok((format, json))
}

fn checksum(text: &str) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    text.split_ascii_whitespace().for_each(|word| hasher.update(word.as_bytes()));
    hasher.finalize()
}
