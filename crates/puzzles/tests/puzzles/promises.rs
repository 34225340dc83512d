use std::collections::BTreeSet;

use lianliankan_coach::{Judgement, Position};
use lianliankan_puzzles::{GRADES, Idea, LAST, TEACHING, built, idea_of, puzzle, rating_of};
use lianliankan_rules::{Board, Dice, Face, Shift};
use plain::{Plain, Study};

fn check(number: u32) -> Position {
    let puzzle = puzzle(number).unwrap();
    assert_eq!((puzzle.number, puzzle.rating), (number, rating_of(number)));
    Study::of_puzzle(&puzzle.deal, puzzle.rating.0);

    let position = Position { board: puzzle.deal.board, shift: puzzle.deal.shift };
    let board = &position.board;
    for pair in board.legal_pairs() {
        match position.judge(pair, &|| false).unwrap() {
            Judgement::Wins => {}
            Judgement::Loses(trap) => assert!(trap.moves.len() <= 5, "{number}"),
            Judgement::Undecided => panic!("the coach cannot judge puzzle {number}"),
        }
    }
    let faces: BTreeSet<_> = board.tiles().map(|(_, tile)| tile.face).collect();
    assert!(faces.len() <= 9 && faces.iter().all(|&face| face < Face(15)), "{number}");
    if board.key().is_some() {
        let shut: Board = board.one_line().replace('=', "#").parse().unwrap();
        assert!(!Plain::of(&shut).is_clearable(position.shift), "{number} has idle gates");
    }
    position
}

#[test]
fn the_teaching_puzzles_keep_every_promise() {
    let tiles: Vec<_> = (1..=TEACHING).map(|number| check(number).board.tile_count()).collect();
    let by_twenties: Vec<usize> = tiles.chunks(20).map(|tiles| tiles.iter().sum()).collect();
    assert!(by_twenties.is_sorted(), "{tiles:?}");
}

#[test]
fn built_puzzles_keep_every_promise_and_vary() {
    let numbers = (TEACHING + 1..).take(8 * GRADES as usize).chain(LAST - GRADES..=LAST);
    let positions: Vec<_> = numbers.map(check).collect();
    let common = |is: &dyn Fn(&Position) -> bool| positions.iter().filter(|it| is(it)).count() > 5;
    for shift in [Shift::None, Shift::Down, Shift::Up, Shift::Left, Shift::Right] {
        assert!(common(&|it| it.shift == shift), "{shift}");
    }
    assert!(common(&|it| it.board.key().is_some()) && common(&|it| it.board.ice().count() > 0));
}

#[test]
#[ignore = "a long sweep"]
fn two_thousand_numbers_from_anywhere_are_built_and_keep_every_promise() {
    let mut dice = Dice::new(0);
    for _ in 0..2000 {
        let number = TEACHING + 1 + dice.below((LAST - TEACHING) as usize) as u32;
        check(number);
        assert!(built(number).is_some(), "{number} needs a spare");
    }
}

#[test]
fn other_numbers_have_no_puzzle() {
    for number in [0, LAST + 1, u32::MAX] {
        assert_eq!((puzzle(number), idea_of(number)), (None, None));
    }
    assert_eq!(idea_of(TEACHING + 1), None);
}

#[test]
fn teaching_rises_and_every_five_have_every_idea() {
    assert!((1..=TEACHING).map(rating_of).is_sorted());
    let ideas: Vec<_> = (1..=TEACHING).map(|number| idea_of(number).unwrap()).collect();
    assert!(ideas.chunks(5).all(|five| Idea::ALL.iter().all(|idea| five.contains(idea))));
}
