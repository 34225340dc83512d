//! The names of the messages, which `build.rs` takes from `assets/text/en.ftl`. There `PlayAgain`
//! is `play-again`.

use std::fmt::Display;

/// A message that takes values.
pub trait Message {
    const ID: &str;
    fn values(&self) -> Vec<(&'static str, &dyn Display)>;
}

macro_rules! phrases {
    ($($name:ident $id:literal)*) => {
        /// A message that takes no values.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),* }

        impl Phrase {
            /// What the Fluent files call each, in order.
            pub const IDS: &[&str] = &[$($id),*];
        }
    };
}

macro_rules! messages {
    ($($name:ident $id:literal ($($value:ident)*))*) => {
        pub mod message {
            use super::*;
            $(
                pub struct $name<'a> { $(pub $value: &'a dyn Display),* }

                impl Message for $name<'_> {
                    const ID: &'static str = $id;

                    fn values(&self) -> Vec<(&'static str, &dyn Display)> {
                        vec![$((stringify!($value), self.$value)),*]
                    }
                }
            )*
        }
    };
}

include!(concat!(env!("OUT_DIR"), "/names.rs"));
