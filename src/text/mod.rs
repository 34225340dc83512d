//! Words, numbers and dates in the player's language.

mod catalogue;
mod phrases;
mod region;
mod system;

use std::fmt::Display;
use std::time::Duration;

use bevy::prelude::*;
use catalogue::Catalogue;
#[cfg(feature = "internals")]
pub use catalogue::source as fluent_file;
use chrono::{Datelike, NaiveDate};
use lianliankan_career::{BoardSource, Locale, Mode};
use lianliankan_levels::classic::Pace;
use lianliankan_levels::{FreeBoard, classic, journey};
use lianliankan_rules::Shift;
pub use phrases::Phrase;
pub(crate) use region::Region;
pub use system::SystemLocale;

/// The player's local date, in days since 1970-01-01.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub struct Today(pub i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Words {
    pub locale: Locale,
    region: Region,
}

impl From<Locale> for Words {
    fn from(locale: Locale) -> Self {
        Self { locale, region: Region::home_of(locale) }
    }
}

impl Default for Words {
    fn default() -> Self {
        Locale::default().into()
    }
}

impl Words {
    pub fn say(self, phrase: Phrase) -> &'static str {
        Catalogue::of(self.locale).say(phrase)
    }

    /// Takes the values in the order in which [`Phrase`] names them.
    pub fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        Catalogue::of(self.locale).fill(phrase, values)
    }

    pub fn list(self, names: impl Iterator<Item = String>) -> String {
        names.reduce(|list, name| self.fill(Phrase::List, &[&list, &name])).unwrap_or_default()
    }

    pub fn date(self, day: i32) -> String {
        let date = calendar_date(day);
        let order = if self.region.month_first { "month-first" } else { "day-first" };
        self.fill(Phrase::Date, &[&self.pick(Phrase::Months, date.month0()), &date.day(), &order])
    }

    pub fn weekday(self, day: i32) -> &'static str {
        self.pick(Phrase::Weekdays, calendar_date(day).weekday().num_days_from_monday())
    }

    /// How many days of the week come before this one, where the player lives.
    pub fn place_in_week(self, day: i32) -> i32 {
        calendar_date(day).weekday().days_since(self.region.first_day) as i32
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
            Mode::Custom => Phrase::Custom,
        })
    }

    /// What a board is called.
    pub fn source(self, source: BoardSource) -> String {
        match source {
            BoardSource::Level(number) => self.fill(Phrase::Level, &[&number]),
            BoardSource::Stage { stage, .. } => {
                self.fill(Phrase::Stage, &[&(stage + 1), &classic::STAGES])
            }
            BoardSource::Day(day) | BoardSource::OtherDay(day) => self.date(day),
            BoardSource::Free { board, .. } => {
                self.fill(Phrase::BoardNumber, &[&board_number(board)])
            }
            _ => self.mode(Mode::Custom).to_owned(),
        }
    }

    /// The endless chapters go through the same lands again.
    pub fn chapter(self, chapter: usize) -> &'static str {
        const NAMES: [Phrase; journey::DRAWN_CHAPTERS] = [
            Phrase::TeaGarden,
            Phrase::BambooGrove,
            Phrase::StoneForest,
            Phrase::Waterfall,
            Phrase::LongRiver,
            Phrase::LotusPond,
            Phrase::SingingDunes,
            Phrase::RiceTerraces,
            Phrase::LanternTown,
            Phrase::MoonPeak,
            Phrase::SnowValley,
            Phrase::PalaceGate,
        ];
        self.say(NAMES[chapter % NAMES.len()])
    }

    pub fn pace(self, pace: Pace) -> &'static str {
        self.say(match pace {
            Pace::Relaxed => Phrase::PaceRelaxed,
            Pace::Fast => Phrase::PaceFast,
            _ => Phrase::PaceSteady,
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

/// In threes.
fn board_number(board: FreeBoard) -> String {
    let groups = if board.plain().is_some() { 3 } else { 4 };
    let group = |place| format!("{:03}", board.number() / 1000u64.pow(place) % 1000);
    (0..groups).rev().map(group).collect::<Vec<_>>().join(" ")
}

/// Whether a text needs a Chinese, Japanese or Korean font. Those have ASCII too.
pub fn is_chinese(text: &str) -> bool {
    text.chars().any(|character| character >= '\u{2e80}')
}
