use lianliankan_career::{BoardSource, Career, Match, Mode, NewGame, Origin, Wish};
use lianliankan_levels::FreePlay;
use lianliankan_rules::{Refusal, TileId};

use crate::current;
use crate::free_play::icy;

#[test]
fn the_released_names_mean_the_same() {
    let begin: fn(&mut Career, Wish) -> bool = Career::begin;
    let (mut career, board) = (Career::new(1), FreePlay::default());
    for wish in [Wish::Level(1), Wish::Run, Wish::Day(1), Wish::Numbered(board), Wish::Free] {
        assert!(begin(&mut career, wish));
        let origin = current(&career).origin();
        // With no wildcard, as a program may have it.
        let again = match origin {
            Origin::Level(number) => Wish::Level(number),
            Origin::Stage { run: _, stage: _ } => Wish::Run,
            Origin::Day(day) => Wish::Day(day),
            Origin::Free { board: FreePlay { .. }, timed: _ } => Wish::Free,
            Origin::Custom => Wish::Custom,
        };
        assert_eq!((Wish::again(origin), origin.mode()), (again, wish.mode()));
        assert_eq!(BoardSource::from(origin), current(&career).source());
        assert_eq!(Wish::from(NewGame::from(wish)), wish);
    }
    let Match { cleared, combo } = career.hint().unwrap();
    let [first, second]: [TileId; 2] = cleared.tiles.map(|tile| tile.id);
    assert_eq!((combo, career.play(first, second).unwrap_err()), (1, Refusal::Gone));
    assert_eq!([119, 120].map(|it| Origin::Level(it).next()), [Some(Origin::Level(120)), None]);
}

#[test]
fn a_newer_board_is_seen_as_the_nearest_and_writing_the_field_makes_it_plain() {
    let mut career = Career::new(1);
    career.start(NewGame::Numbered(icy(1, 5)));
    let board = FreePlay { size: 1, seed: 5, ..FreePlay::default() };
    assert_eq!(current(&career).origin(), Origin::Free { board, timed: false });
    assert_eq!((career.free_play, current(&career).origin().mode()), (board, Mode::Free));
    career.free_play.size = 0;
    assert_eq!(career.free_board().plain(), Some(career.free_play));
}
