//! A format number, bytes and their CRC-32, in base 32, between two marks. Every format of a code
//! must keep this much, so that a later one can be told from damage.
//!
//! Chat apps and editors change spaces, punctuation and case, so none of those means anything here.

use data_encoding::BASE32_DNSSEC;

/// Why a text gives nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("it holds no code")]
    NotFound,
    #[error("it is cut short or damaged")]
    Damaged,
    #[error("it is larger than {} KB", .0 >> 10)]
    TooLarge(usize),
    #[error("it has format {0}, which is later than this release")]
    Newer(u8),
}

/// Each mark has a letter that the digits, 0 to 9 and A to V, lack. So no code holds one by chance.
pub(crate) struct Envelope {
    pub start: &'static str,
    pub end: &'static str,
    pub newest: u8,
}

impl Envelope {
    pub fn close(&self, format: u8, bytes: &[u8]) -> String {
        let mut summed = [&[format], bytes].concat();
        summed.extend(crc32fast::hash(&summed).to_le_bytes());
        [self.start, &BASE32_DNSSEC.encode(&summed).to_ascii_uppercase(), self.end].concat()
    }

    /// The format and the bytes of the first whole code in a text.
    pub fn open(&self, text: &str) -> Result<(u8, Vec<u8>), CodeError> {
        let mut text = narrow(text).to_ascii_uppercase();
        text.retain(|letter| letter.is_ascii_alphanumeric());
        let code = |rest: &str| checked(rest.split_once(self.end)?.0);
        match text.split(self.start).skip(1).find_map(code) {
            Some((format, _)) if format > self.newest => Err(CodeError::Newer(format)),
            Some(code @ (1.., _)) => Ok(code),
            // A short mark could be any word's letter.
            _ if text.contains(self.start) || self.end.len() > 1 && text.contains(self.end) => {
                Err(CodeError::Damaged)
            }
            _ => Err(CodeError::NotFound),
        }
    }
}

/// With ASCII in place of the full-width forms of East Asian text.
pub(crate) fn narrow(text: &str) -> String {
    let narrow = |letter: char| match letter {
        '！'..='～' => char::from_u32(u32::from(letter) - u32::from('！') + u32::from('!')),
        _ => Some(letter),
    };
    text.chars().filter_map(narrow).collect()
}

fn checked(digits: &str) -> Option<(u8, Vec<u8>)> {
    let summed = BASE32_DNSSEC.decode(digits.as_bytes()).ok()?;
    let (bytes, sum) = summed.split_last_chunk()?;
    let (format, rest) = bytes.split_first()?;
    (crc32fast::hash(bytes).to_le_bytes() == *sum).then(|| (*format, rest.to_vec()))
}
