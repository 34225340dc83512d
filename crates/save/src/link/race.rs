//! A race as one word of capitals and digits. Format 1 is its bytes alone. Format 2 puts a
//! [`Heading`] in front, in postcard.

use lianliankan_career::Nickname;
use lianliankan_career::race::{Race, Reply, Winner};
use serde::{Deserialize, Serialize};

use crate::CodeError;
use crate::envelope::Envelope;

/// The end is short, since a link has little room.
const RACE: Envelope = Envelope { start: "LLKXRACE", end: "Z", newest: 2 };
const WINNERS: [Winner; 3] = [Winner::Player, Winner::Ghost, Winner::Tie];

/// An empty name is none.
#[derive(Default, Serialize, Deserialize)]
struct Heading<'a> {
    from: &'a str,
    /// Whose race it answers, and whether the sender won, lost or tied.
    #[serde(borrow)]
    answer: Option<(&'a str, u8)>,
}

/// A race with no name and no answer is in format 1, which is shorter.
pub fn race_code(race: &Race) -> String {
    fn text(name: &Option<Nickname>) -> &str {
        name.as_ref().map_or("", Nickname::as_str)
    }
    if race.from.is_none() && race.answer.is_none() {
        return seal_race(1, race.bytes());
    }
    let number = |winner| WINNERS.iter().take_while(|it| **it != winner).count() as u8;
    let answer = race.answer.as_ref().map(|it| (text(&it.to), number(it.winner)));
    let heading = postcard::to_allocvec(&Heading { from: text(&race.from), answer });
    seal_race(2, &[&heading.expect("a heading is plain"), race.bytes()].concat())
}

/// Makes a race's code of any bytes.
pub fn seal_race(format: u8, bytes: &[u8]) -> String {
    RACE.close(format, bytes)
}

pub(crate) fn find_race(text: &str) -> Result<Race, CodeError> {
    let (format, bytes) = RACE.open(text)?;
    read(format, &bytes).ok_or(CodeError::Damaged)
}

fn read(format: u8, bytes: &[u8]) -> Option<Race> {
    let (heading, bytes) = match format {
        1 => (Heading::default(), bytes),
        _ => postcard::take_from_bytes(bytes).ok()?,
    };
    let mut race = Race::from_bytes(bytes)?;
    race.from = Nickname::new(heading.from);
    if let Some((to, winner)) = heading.answer {
        race.answer =
            Some(Reply { to: Nickname::new(to), winner: *WINNERS.get(usize::from(winner))? });
    }
    Some(race)
}
