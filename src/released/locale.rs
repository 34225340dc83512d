use std::fmt::Display;

use bevy::prelude::*;
use lianliankan_career::{Language, Locale, Mode, Origin};
use lianliankan_rules::Shift;

use crate::phase::Phase;
use crate::text::{self, SystemLocale};
pub use crate::text::{Today, is_chinese, minutes};

/// The language to use until the player picks one.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct SystemLanguage(pub Language);

impl SystemLanguage {
    /// The first of the system's preferred languages that is English or Chinese.
    pub fn among(tags: impl IntoIterator<Item = String>) -> Self {
        let is_either = |tag: &String| matches!(tag.split(['-', '_']).next(), Some("en" | "zh"));
        Self(SystemLocale::among(tags.into_iter().filter(is_either)).locale.into())
    }
}

pub(super) fn bridge(app: &mut App) {
    // What a program has written wins. Otherwise the view follows.
    let exchange = |mut view: ResMut<SystemLanguage>,
                    mut system: ResMut<SystemLocale>,
                    mut shown: Local<Language>| {
        if view.0 != *shown {
            system.locale = view.0.into();
        }
        *shown = system.locale.into();
        view.set_if_neq(SystemLanguage(*shown));
    };
    app.init_resource::<SystemLanguage>()
        .add_systems(Update, exchange.after(Phase::Apply).before(Phase::Arrange));
}

macro_rules! phrases {
    ($($name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Phrase { $($name),* }

        impl Phrase {
            pub const ALL: &[Self] = &[$(Self::$name),*];

            pub(super) fn inner(self) -> text::Phrase {
                match self { $(Self::$name => text::Phrase::$name),* }
            }
        }
    };
}

phrases! {
    Tagline Journey Classic Daily FreePlay Custom Statistics Settings Credits Continue
    ContinueWith Home PlayAgain NewGame Level Stage BoardNumber Date Months Weekdays TeaGarden
    BambooGrove StoneForest Waterfall LongRiver LotusPond SingingDunes RiceTerraces LanternTown
    MoonPeak Chapter TeachJoin TeachTurns TeachOutside TeachHint TeachShuffle TeachStones
    TeachShift Shuffled DifferentFaces Blocked BoardLost HintCost Rewind Pairs Combo CannotSave
    SaveDamaged SaveNewer Paused Restart AskDiscard AskRestart WillBeLost KeepPlaying Cleared
    StageCleared RunWon JourneyDone TimeUp Time Hints Score DayStreak NewRecord NoRecord
    StarRule NextLevel NextStage ClassicBlurb ClassicRules BestRuns BestScore NewRun DailyBlurb
    DailyDone DailyRules Today PlayToday FreeBlurb Size Copies Stones NoStones FewStones
    ManyStones Shift Timed EnterNumber KeypadRules NoSuchBoard ShiftNone ShiftDown ShiftUp
    ShiftLeft ShiftRight ShiftInX ShiftOutX ShiftInY ShiftOutY ShiftShearX ShiftShearY ShiftIn
    ShiftOut Games Wins Streak BestTimes Stars BestDayStreak Effects Music Haptics Theme Dark
    Light Tiles Pictures Characters Language LanguageName ReduceMotion LeftHanded CountPairs
    WarnWhenLost On Off CreditGame CreditFaces CreditIcons CreditFonts CreditCrates
}

impl Phrase {
    pub fn text(self, language: Language) -> &'static str {
        Words(language).say(self)
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Words(pub Language);

impl Words {
    pub(super) fn inner(self) -> text::Words {
        Locale::from(self.0).into()
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        self.inner().say(phrase.inner())
    }

    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        values.iter().enumerate().fold(self.say(phrase).to_owned(), |text, (index, value)| {
            text.replace(&format!("{{{index}}}"), &value.to_string())
        })
    }

    pub fn origin(self, origin: Origin) -> String {
        self.inner().source(origin.into())
    }

    forward! { (self)
        date(day: i32) -> String;
        weekday(day: i32) -> &'static str;
        mode(mode: Mode) -> &'static str;
        chapter(chapter: usize) -> &'static str;
        shift(shift: Shift) -> &'static str;
    }
}
