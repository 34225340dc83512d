use std::collections::BTreeMap;

use lianliankan_career::Nickname;
use lianliankan_career::race::Winner;
use serde::{Deserialize, Serialize};

use super::Faults;

/// The race numbers of the boards that were raced against one friend.
#[derive(Serialize, Deserialize)]
pub struct Friend {
    name: String,
    won: Vec<u64>,
    lost: Vec<u64>,
    tied: Vec<u64>,
}

const RESULTS: [Winner; 3] = [Winner::Player, Winner::Ghost, Winner::Tie];

impl Friend {
    pub fn of((name, races): (&Nickname, &BTreeMap<u64, Winner>)) -> Self {
        let boards = |winner| races.iter().filter(|it| *it.1 == winner).map(|it| *it.0).collect();
        let [won, lost, tied] = RESULTS.map(boards);
        Self { name: name.to_string(), won, lost, tied }
    }

    pub fn races(self, faults: &mut Faults) -> Option<(Nickname, BTreeMap<u64, Winner>)> {
        let lists = [self.won, self.lost, self.tied].into_iter().zip(RESULTS);
        let races =
            lists.flat_map(|(boards, winner)| boards.into_iter().map(move |it| (it, winner)));
        Some((faults.need(Nickname::new(&self.name))?, races.collect()))
    }
}
