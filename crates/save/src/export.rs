//! A whole career as one word of capitals and digits, to take it to another device.

use lianliankan_career::{Career, Export};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use crate::CodeError;
use crate::envelope::Envelope;
use crate::formats::salvage::Faults;
use crate::formats::{export_2, save_4};

/// Save format 4, in postcard.
pub const FORMAT: u8 = 3;
/// The limit on a text, and on what its code unpacks to. It has room for 300,000 levels.
pub const MAX_BYTES: usize = 1 << 20;
/// The longest code that every chat app takes, with room for a few words beside it.
pub const CHAT_MESSAGE: usize = 1_800;
const ENVELOPE: Envelope = Envelope { start: "LLKXSTART", end: "LLKXEND", newest: FORMAT };

pub fn encode(career: &Career) -> String {
    let packed = postcard::to_allocvec(&save_4::File::of(career));
    seal(FORMAT, &packed.expect("each list knows its length"))
}

/// Makes a code of any bytes.
pub fn seal(format: u8, packed: &[u8]) -> String {
    ENVELOPE.close(format, &compress_to_vec(packed, 9))
}

/// Reads the first whole code in a text. A fault in any part refuses all of it.
pub fn decode(text: &str) -> Result<Export, CodeError> {
    if text.len() > MAX_BYTES {
        return Err(CodeError::TooLarge(MAX_BYTES));
    }
    let (format, deflated) = ENVELOPE.open(text)?;
    let packed = decompress_to_vec_with_limit(&deflated, MAX_BYTES).map_err(|error| {
        let is_large = error.status == TINFLStatus::HasMoreOutput;
        if is_large { CodeError::TooLarge(MAX_BYTES) } else { CodeError::Damaged }
    })?;
    let mut faults = Faults::default();
    let export = match format {
        FORMAT => postcard::take_from_bytes::<save_4::File>(&packed)
            .ok()
            .filter(|(_, rest)| rest.is_empty())
            .map(|(file, _)| file.career(&mut faults).into()),
        _ => export_2::read(format, &packed).map(|old| {
            let progress = old.migrate(&mut faults).career(&mut faults).progress;
            Export { progress, ..Export::default() }
        }),
    };
    export.filter(|_| faults.first.is_none()).ok_or(CodeError::Damaged)
}
