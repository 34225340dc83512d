//! How a country keeps its calendar.

use chrono::Weekday;
use lianliankan_career::Language;

/// From Unicode's CLDR. Elsewhere the week begins on Monday.
const FIRST_DAYS: [(Weekday, &str); 3] = [
    (Weekday::Fri, "mv"),
    (Weekday::Sat, "af bh dj dz eg iq ir jo kw ly om qa sd sy"),
    (
        Weekday::Sun,
        "ag as bd br bs bt bw bz ca co dm do et gt gu hk hn id il in is jm jp ke kh kr la mh mm mo mt \
         mx mz ni np pa pe ph pk pr pt py sa sg sv th tt tw um us ve vi ws ye za zw",
    ),
];
/// Where a date in English begins with its month.
const MONTH_FIRST: &str = "as ca cn gu jp kr mh mp ph pr tw um us vi";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Region {
    pub first_day: Weekday,
    pub month_first: bool,
}

impl Region {
    /// Takes a country's code in lower case, and any first day that the player has set, as `mon`.
    pub(super) fn of(country: &str, first_day: Option<&str>) -> Self {
        let is_in = |countries: &str| countries.split(' ').any(|it| it == country);
        let usual = FIRST_DAYS.iter().find(|(_, countries)| is_in(countries)).map(|it| it.0);
        let first_day = first_day.and_then(|day| day.parse().ok()).or(usual);
        Self { first_day: first_day.unwrap_or(Weekday::Mon), month_first: is_in(MONTH_FIRST) }
    }

    /// For a system that names no region.
    pub(super) fn home_of(language: Language) -> Self {
        let country = match language {
            Language::English => "us",
            Language::Portuguese => "br",
            Language::Vietnamese => "vn",
            Language::SimplifiedChinese => "cn",
            Language::TraditionalChinese => "tw",
            Language::Japanese => "jp",
            Language::Korean => "kr",
            _ => language.tag(),
        };
        Self::of(country, None)
    }
}
