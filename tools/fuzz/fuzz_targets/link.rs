//! Any text is refused, or gives a board, a day, a puzzle, a race or a position that can be shared
//! again, played and saved.
#![no_main]

use lianliankan_career::{BoardSource, Career, Dealt, NewGame};
use lianliankan_save::link::{Link, seal_position, seal_race};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // A mutation would never get past the checksum, so the bytes are also tried inside each code.
    let text = String::from_utf8_lossy(bytes).into();
    for text in [text, seal_race(1, bytes), seal_race(2, bytes), seal_position(bytes)] {
        let Ok(link) = Link::find(&text) else { continue };
        assert_eq!(Link::find(&link.text()).as_ref(), Ok(&link));
        let mut career = Career::default();
        match link {
            Link::Board(number) => assert!(career.deal_and_start(NewGame::Numbered(number))),
            Link::Day(day) => assert!(career.deal_and_start(NewGame::Day(day))),
            Link::Puzzle(it) => {
                assert!(career.deal_and_start(NewGame::Puzzle(BoardSource::Puzzle(it))))
            }
            Link::Race(race) => {
                let Some(dealt) = race.check() else { continue };
                assert!(career.start(NewGame::Race(race.source()), dealt));
                assert_eq!(race.pairs_at(race.time()), race.pairs());
                career.hear(&race);
                career.race_against(race);
            }
            Link::Position(position) => {
                let (Ok(deal), source) = (position.prove(), BoardSource::Position(0)) else {
                    continue;
                };
                assert!(career.start(NewGame::Puzzle(source), Dealt { source, deal, limit: None }));
            }
        }
        lianliankan_fuzz::use_career(career);
    }
});
