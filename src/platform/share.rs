//! What the game hands to the player's other apps.

use std::fmt;

/// How a link to the installed game begins. The site's address takes its place where that is known.
#[cfg(not(target_family = "wasm"))]
pub(super) const APP_ADDRESS: &str = "lianliankan://open";

#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub text: String,
    /// Apart from the text, since WeChat on iOS takes a link but refuses text.
    pub link: Option<String>,
}

impl From<String> for Share {
    fn from(text: String) -> Self {
        Self { text, link: None }
    }
}

/// A picture or a long text, which goes as a file.
#[derive(Clone, Debug, PartialEq)]
pub struct Attachment {
    pub name: &'static str,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

/// All of it as one text.
impl fmt::Display for Share {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(&self.text)?;
        self.link.iter().try_for_each(|link| write!(to, "\n{link}"))
    }
}
