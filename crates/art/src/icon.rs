//! The icons' names, which are also those of their files in `art/icons`.

use serde::{Deserialize, Serialize};

macro_rules! icons {
    ($($name:ident)*) => {
        /// A white symbol for a button or a label.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Icon {
            $($name),*
        }

        impl Icon {
            pub const ALL: [Icon; [$(Icon::$name),*].len()] = [$(Icon::$name),*];
        }
    };
}

icons!(
    Hint Pause Play Undo Redo Restart Rewind Home Settings Back Next Close Check
    Backspace Star StarOutline Lock Journey Classic Daily FreePlay Statistics Trophy Flame Clock
    Shuffle Keypad Effects Music Haptics Theme Tiles Language Motion Hand Pairs Warning Credits
    Size Copies Stones Shift Blocked NotEqual Export Import Eye Flag Ghost Snowflake Key Paste Crown
    Skip Relaxed Steady Fast Share Sparkle Helped Assist Why Puzzle Versus Robot Players Album Edit
    Sliders Table File Shield First Last Window
);
