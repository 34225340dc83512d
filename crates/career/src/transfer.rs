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

use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::Progress;
use crate::envelope::Envelope;
use crate::progress::{Packed, PackedMore};

pub const VERSION: u8 = 2;
/// The limit on a text, and on what its code unpacks to. It has room for about 40,000 levels.
pub const MAX_BYTES: usize = 128 << 10;
const ENVELOPE: Envelope = Envelope { start: "LLKXSTART", end: "LLKXEND" };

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
    ENVELOPE.close(&[&[version], &compress_to_vec(packed, 9)[..]].concat())
}

/// Reads the first whole code in a text.
pub fn decode(text: &str) -> Result<Progress, ImportError> {
    if text.len() > MAX_BYTES {
        return Err(ImportError::TooLarge);
    }
    let has_mark = |mark| Envelope::has_mark(text, mark);
    match ENVELOPE.open(text).as_deref() {
        Some(&[version @ 1..=VERSION, ref deflated @ ..]) => {
            unpack(version, &inflate(deflated)?).ok_or(ImportError::Damaged)
        }
        Some(&[version, ..]) if version > VERSION => Err(ImportError::Newer(version)),
        _ if has_mark(ENVELOPE.start) || has_mark(ENVELOPE.end) => Err(ImportError::Damaged),
        _ => Err(ImportError::NotFound),
    }
}

fn inflate(deflated: &[u8]) -> Result<Vec<u8>, ImportError> {
    decompress_to_vec_with_limit(deflated, MAX_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => ImportError::TooLarge,
        _ => ImportError::Damaged,
    })
}

fn unpack(version: u8, bytes: &[u8]) -> Option<Progress> {
    let (packed, rest): (Packed, _) = postcard::take_from_bytes(bytes).ok()?;
    let (more, rest) = match version {
        1 => (PackedMore::default(), rest),
        _ => postcard::take_from_bytes(rest).ok()?,
    };
    packed.unpack(more).filter(|_| rest.is_empty())
}
