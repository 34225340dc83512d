//! The names of the newer icons, which are also those of their files in `art/symbols`.

use serde::{Deserialize, Serialize};

macro_rules! symbols {
    ($($name:ident)*) => {
        /// A white symbol like an [`Icon`](crate::Icon).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Symbol {
            $($name),*
        }

        impl Symbol {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

symbols!(Export Import Eye Flag Ghost Snowflake Key Paste Crown Skip Relaxed Steady Fast);
