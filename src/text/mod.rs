//! Words, numbers and dates in the player's language.

mod catalogue;
mod lands;
mod names;
mod region;
mod system;

use std::ops::Range;
use std::time::Duration;

use bevy::prelude::*;
use catalogue::Catalogue;
pub use catalogue::source as fluent_file;
use chrono::{Datelike, NaiveDate};
use lianliankan_career::{BoardSource, Help, Language, Mode, Round};
use lianliankan_duel::{Rival, Side};
use lianliankan_levels::classic::Pace;
use lianliankan_levels::{FreeBoard, classic, journey};
use lianliankan_rules::Shift;
pub use names::{Message, Phrase, message};
pub use region::Region;
pub use system::SystemLocale;

/// The player's local date, in days since 1970-01-01.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Today(pub i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Words {
    pub language: Language,
    region: Region,
}

impl From<Language> for Words {
    fn from(language: Language) -> Self {
        Self { language, region: Region::home_of(language) }
    }
}

impl Default for Words {
    fn default() -> Self {
        Language::default().into()
    }
}

impl Words {
    pub fn say(self, phrase: Phrase) -> &'static str {
        Catalogue::of(self.language).say(phrase)
    }

    pub fn fill<M: Message>(self, message: M) -> String {
        Catalogue::of(self.language).fill(M::ID, &message.values())
    }

    pub fn list(self, names: impl Iterator<Item = String>) -> String {
        names
            .reduce(|list, name| self.fill(message::List { first: &list, second: &name }))
            .unwrap_or_default()
    }

    pub fn date(self, day: i32) -> String {
        let date = calendar_date(day);
        let order = if self.region.month_first { "month-first" } else { "day-first" };
        self.fill(message::Date {
            month: &self.pick(Phrase::Months, date.month0()),
            day: &date.day(),
            order: &order,
        })
    }

    pub fn weekday(self, day: i32) -> &'static str {
        self.pick(Phrase::Weekdays, calendar_date(day).weekday().num_days_from_monday())
    }

    /// How many days of the week come before this one, where the player lives.
    pub fn place_in_week(self, day: i32) -> i32 {
        calendar_date(day).weekday().days_since(self.region.first_day) as i32
    }

    pub fn month(self, day: i32) -> String {
        let date = calendar_date(day);
        self.fill(message::MonthOfYear {
            month: &self.item(Phrase::MonthNames, date.month0() as usize),
            year: &date.year(),
        })
    }

    /// From a list that commas part.
    pub(crate) fn item(self, list: Phrase, index: usize) -> &'static str {
        self.say(list).split(',').nth(index).unwrap_or_default().trim()
    }

    fn pick(self, list: Phrase, index: u32) -> &'static str {
        self.say(list).split(' ').nth(index as usize).unwrap_or_default()
    }

    pub fn mode(self, mode: Mode) -> &'static str {
        self.say(match mode {
            Mode::Journey => Phrase::Journey,
            Mode::Classic => Phrase::Classic,
            Mode::Daily => Phrase::Daily,
            Mode::Free => Phrase::FreePlay,
            Mode::Puzzle => Phrase::Puzzles,
            Mode::Custom => Phrase::Custom,
        })
    }

    /// What a board is called.
    pub fn source(self, source: BoardSource) -> String {
        match source {
            BoardSource::Level(number) => self.fill(message::Level { level: &number }),
            BoardSource::Stage { stage, .. } => {
                self.fill(message::Stage { stage: &(stage + 1), stages: &classic::STAGES })
            }
            BoardSource::Day(day) => self.date(day),
            BoardSource::Free(board) => {
                self.fill(message::BoardNumber { number: &board_number(board) })
            }
            BoardSource::Puzzle(number) => self.fill(message::Puzzle { number: &number }),
            BoardSource::Position(_) => self.say(Phrase::FriendsBoard).into(),
            BoardSource::Mistake(_) => self.say(Phrase::YourMistake).into(),
            BoardSource::Custom => self.mode(Mode::Custom).to_owned(),
        }
    }

    /// The endless chapters go through the same lands again.
    pub fn chapter(self, chapter: usize) -> &'static str {
        self.say(lands::of(chapter).name)
    }

    /// What a drawn level's shape is.
    pub fn shape_of(self, level: usize) -> Option<&'static str> {
        let shapes = (level <= journey::DRAWN_LEVELS)
            .then(|| lands::of(journey::chapter_of(level)).shapes)?;
        Some(self.item(shapes, (level - 1) % journey::LEVELS_PER_CHAPTER))
    }

    pub fn rival(self, rival: Rival) -> String {
        let mut name = self.item(Phrase::SpokenPictures, rival.picture().into()).chars();
        name.next().into_iter().flat_map(char::to_uppercase).chain(name).collect()
    }

    pub fn side(self, side: Side, rival: Option<Rival>) -> String {
        match (side, rival) {
            (Side::One, Some(_)) => self.say(Phrase::You).into(),
            (Side::Two, Some(rival)) => self.rival(rival),
            (_, None) => self.fill(message::Player { number: &(side as usize + 1) }),
        }
    }

    pub fn pace(self, pace: Pace) -> &'static str {
        self.say(match pace {
            Pace::Relaxed => Phrase::PaceRelaxed,
            Pace::Fast => Phrase::PaceFast,
            Pace::Steady => Phrase::PaceSteady,
        })
    }

    pub fn shift(self, shift: Shift) -> &'static str {
        self.say(match shift {
            Shift::None => Phrase::ShiftNone,
            Shift::Down => Phrase::ShiftDown,
            Shift::Up => Phrase::ShiftUp,
            Shift::Left => Phrase::ShiftLeft,
            Shift::Right => Phrase::ShiftRight,
            Shift::InX => Phrase::ShiftInX,
            Shift::OutX => Phrase::ShiftOutX,
            Shift::InY => Phrase::ShiftInY,
            Shift::OutY => Phrase::ShiftOutY,
            Shift::ShearX => Phrase::ShiftShearX,
            Shift::ShearY => Phrase::ShiftShearY,
            Shift::In => Phrase::ShiftIn,
            Shift::Out => Phrase::ShiftOut,
        })
    }
}

pub(crate) fn day_of_month(day: i32) -> u32 {
    calendar_date(day).day()
}

/// The days of the month that lies this many before the one that `today` is in.
pub(crate) fn month_days(today: i32, months_ago: usize) -> Range<i32> {
    let first = |day: i32| day + 1 - day_of_month(day) as i32;
    let start = (0..months_ago).fold(first(today), |start, _| first(start - 1));
    start..first(start + 31)
}

pub fn about_chapter(chapter: usize) -> Phrase {
    lands::of(chapter).about
}

fn calendar_date(day: i32) -> NaiveDate {
    NaiveDate::from_epoch_days(day).unwrap_or_default()
}

/// `m:ss`, or `h:mm:ss` from an hour.
pub fn minutes(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// In threes, which no line may break between.
fn board_number(board: FreeBoard) -> String {
    let groups = board.digits() / 3;
    let group = |place| format!("{:03}", board.number() / 1000u64.pow(place) % 1000);
    (0..groups).rev().map(group).collect::<Vec<_>>().join("\u{a0}")
}

/// Whether a text needs a Chinese, Japanese or Korean font. Those have ASCII too.
pub fn needs_cjk_font(text: &str) -> bool {
    text.chars().any(|character| character >= '\u{2e80}')
}

/// The gravest help that a try has had.
pub fn why_not_clean(round: &Round) -> Option<Phrase> {
    Some(match round.helps.first()? {
        Help::Assist => Phrase::WhyAssist,
        Help::Shuffle => Phrase::WhyShuffle,
        Help::Coach => Phrase::WhyCoach,
        Help::Undo => Phrase::WhyUndo,
        Help::Hint if round.source.mode() == Mode::Classic && round.is_ranked() => {
            Phrase::WhyPaidHint
        }
        Help::Hint => Phrase::WhyHint,
    })
}
