//! Bytes and their CRC-32, in base 32, between two marks. Every format must keep this much, so that
//! a later one can be told from damage.
//!
//! Chat apps and editors change spaces, punctuation and case, so none of those means anything here.

use data_encoding::BASE32_DNSSEC;

use super::ImportError;

/// Each has a letter that the digits, 0 to 9 and A to V, lack. So no code holds a mark by chance.
const START: &str = "LLKXSTART";
const END: &str = "LLKXEND";

pub(super) fn close(bytes: &[u8]) -> String {
    let summed = [bytes, &crc32fast::hash(bytes).to_le_bytes()].concat();
    format!("{START}{}{END}", BASE32_DNSSEC.encode(&summed).to_ascii_uppercase())
}

pub(super) fn open(text: &str) -> Result<Vec<u8>, ImportError> {
    let text: String = text.chars().filter_map(plain).collect();
    let whole = text.split(START).skip(1).find_map(|rest| checked(rest.split_once(END)?.0));
    let has_mark = text.contains(START) || text.contains(END);
    whole.ok_or(if has_mark { ImportError::Damaged } else { ImportError::NotFound })
}

/// A letter or digit as an ASCII capital, also from the full-width forms of East Asian text.
fn plain(letter: char) -> Option<char> {
    let narrow = match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!'))?,
        _ => letter,
    };
    narrow.is_ascii_alphanumeric().then(|| narrow.to_ascii_uppercase())
}

fn checked(digits: &str) -> Option<Vec<u8>> {
    let summed = BASE32_DNSSEC.decode(digits.as_bytes()).ok()?;
    let (bytes, sum) = summed.split_last_chunk()?;
    (crc32fast::hash(bytes).to_le_bytes() == *sum).then(|| bytes.to_vec())
}
