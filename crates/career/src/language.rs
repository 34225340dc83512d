macro_rules! languages {
    ($($name:ident $tag:literal)*) => {
        /// A language that the game speaks.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum Language {
            #[default]
            $($name),*
        }

        impl Language {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            /// Its BCP 47 tag.
            pub const fn tag(self) -> &'static str {
                match self { $(Self::$name => $tag),* }
            }
        }
    };
}

languages! {
    English "en"
    Indonesian "id"
    German "de"
    Spanish "es"
    French "fr"
    Portuguese "pt-BR"
    Vietnamese "vi"
    Russian "ru"
    SimplifiedChinese "zh-Hans"
    TraditionalChinese "zh-Hant"
    Japanese "ja"
    Korean "ko"
}
