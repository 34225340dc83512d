use lianliankan_career::{BoardSource, Career, Ending, NewGame};
use lianliankan_puzzles::{Rating, puzzle};

use crate::*;

fn on_next_puzzle(career: &mut Career) {
    assert!(career.deal_and_start(NewGame::Puzzle(career.progress.puzzles.next(TODAY))));
}

#[test]
fn a_dead_end_ends_a_puzzle_and_nothing_shuffles_it() {
    let mut career = Career::new(1);
    on_next_puzzle(&mut career);
    assert!(!shuffle(&mut career));
    to_dead_end(&mut career);
    assert!(current(&career).ending() == Some(Ending::Stuck) && !shuffle(&mut career));
}

#[test]
fn only_a_clean_first_try_moves_the_rating() {
    let rating_after = |act: fn(&mut Career)| {
        let mut career = Career::new(1);
        on_next_puzzle(&mut career);
        let BoardSource::Puzzle(number) = current(&career).source else { panic!() };
        let dealt_ahead = career.progress.puzzles.after(number);
        act(&mut career);
        let rating = career.progress.puzzles.rating;
        assert!(dealt_ahead.contains(&career.progress.puzzles.next(TODAY)));
        career.restart();
        finish(&mut career, 1);
        assert_eq!(career.progress.puzzles.rating, rating, "a second try does not count");
        rating
    };
    assert!(rating_after(|career| finish(career, 1)) > Rating::default());
    assert!(rating_after(to_dead_end) < Rating::default());
    assert_eq!(rating_after(|career| (hint(career), finish(career, 1)).0), Rating::default());
}

#[test]
fn a_lost_position_comes_back_once_after_three_days() {
    let (mut career, deal) = (Career::new(1), puzzle(70).unwrap().deal);
    (0..2).for_each(|_| career.progress.puzzles.keep_mistake(TODAY, deal.clone()));
    assert!(matches!(career.progress.puzzles.next(TODAY + 2), BoardSource::Puzzle(_)));
    let source = career.progress.puzzles.next(TODAY + 3);
    assert!(
        career.start(NewGame::Puzzle(source), career.progress.puzzles.mistake(source).unwrap())
    );
    assert_eq!(current(&career).game.board(), &deal.board);
    assert!(matches!(career.progress.puzzles.next(TODAY + 3), BoardSource::Puzzle(_)));
}

#[test]
fn an_undo_is_rated_as_a_miss_once() {
    let mut career = started(NewGame::Puzzle(BoardSource::Puzzle(70)));
    let before = career.progress.puzzles.rating;
    let ratings = [(); 2].map(|()| {
        play(&mut career, 1, 1);
        assert!(career.retrace(lianliankan_rules::Game::undo));
        career.progress.puzzles.rating
    });
    finish(&mut career, 1);
    assert!(ratings[0] < before && ratings == [career.progress.puzzles.rating; 2]);
    assert!(current(&career).gains.rating.is_some_and(|step| step < 0));
}
