//! Progress as a code that fits in a chat message, to take it to another device.
//!
//! ```
//! use lianliankan_career::{Career, transfer};
//!
//! let (old, mut new) = (Career::new(1), Career::new(2));
//! let message = format!("> Here it is: {}", transfer::encode(old.progress()));
//! new.import(&transfer::decode(&message)?);
//! # Ok::<(), transfer::ImportError>(())
//! ```

mod envelope;

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::Progress;
use crate::progress::Packed;

pub const VERSION: u8 = 1;
/// The limit on a text, and on what its code unpacks to. A century of play needs far less.
pub const MAX_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    #[error("it holds no exported progress")]
    NotFound,
    #[error("it is cut short or damaged")]
    Damaged,
    #[error("it is larger than {} KB", MAX_BYTES >> 10)]
    TooLarge,
    #[error("it has format {0}, and this release reads only up to format {VERSION}")]
    Newer(u8),
}

/// One word, of capitals and digits.
pub fn encode(progress: &Progress) -> String {
    seal(VERSION, &postcard::to_allocvec(&progress.pack()).expect("each list knows its length"))
}

/// Makes a code of any bytes, as [`encode`] does of packed progress.
pub fn seal(version: u8, packed: &[u8]) -> String {
    envelope::close(&[&[version], &compress_to_vec(packed, 9)[..]].concat())
}

/// Reads the first whole code in a text.
pub fn decode(text: &str) -> Result<Progress, ImportError> {
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    match &envelope::open(text)?[..] {
        [VERSION, deflated @ ..] => unpack(&inflate(deflated)?).ok_or(ImportError::Damaged),
        &[version, ..] if version > VERSION => Err(ImportError::Newer(version)),
        _ => Err(ImportError::Damaged),
    }
}

fn inflate(deflated: &[u8]) -> Result<Vec<u8>, ImportError> {
    decompress_to_vec_with_limit(deflated, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ImportError::TooLarge,
        _ => ImportError::Damaged,
    })
}

fn unpack(bytes: &[u8]) -> Option<Progress> {
    let (packed, rest): (Packed, _) = postcard::take_from_bytes(bytes).ok()?;
    packed.unpack().filter(|_| rest.is_empty())
}
