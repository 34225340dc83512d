//! The levels that teach show what they claim to.

#[path = "../examples/forge/dead_end.rs"]
mod dead_end;

use std::collections::HashSet;

use dead_end::can_dead_end;
use lianliankan_levels::{Level, Topic, journey};
use lianliankan_rules::{Board, Cell, Path, Shift};

fn topic(level: &Level) -> Option<Topic> {
    level.lesson.map(|lesson| lesson.topic)
}

fn shown(level: &Level) -> Option<Path> {
    let [a, b] = level.lesson?.pair?;
    level.deal.board.path(a, b)
}

fn after(board: &Board, pair: [Cell; 2], shift: Shift) -> Board {
    let mut board = board.clone();
    board.play(pair, shift).unwrap();
    board
}

#[test]
fn the_first_level_has_no_dead_end() {
    let deal = journey::level(1).unwrap().deal;
    assert!(deal.shift == Shift::None && deal.board.tile_count() >= 24);
    assert!(!can_dead_end(&deal.board));
    assert!(can_dead_end(&journey::level(5).unwrap().deal.board));
}

#[test]
fn the_basics_come_first_and_each_novelty_is_taught_once() {
    let basics = [Topic::Join, Topic::Turns, Topic::Outside, Topic::Hint, Topic::Shuffle];
    let (mut shifts, mut stones) = (HashSet::from([Shift::None]), false);
    for level in journey::levels() {
        let new_shift = shifts.insert(level.deal.shift).then_some(Topic::Shift);
        let has_stones = level.deal.board.stones().next().is_some();
        let new_stones = (has_stones && !stones).then_some(Topic::Stones);
        stones |= has_stones;
        let basic = basics.get(level.number - 1).copied();
        let due: Vec<_> = [basic, new_shift, new_stones].into_iter().flatten().collect();
        assert_eq!(Vec::from_iter(topic(&level)), due, "level {}", level.number);
    }
    assert_eq!(shifts.len(), Shift::ALL.len());
}

#[test]
fn each_demonstration_is_safe_and_shows_its_topic() {
    for level in journey::levels() {
        let Some(topic) = topic(&level) else { continue };
        assert_eq!(shown(&level).is_some(), topic.shows_a_pair(), "level {}", level.number);
        let Some(path) = shown(&level) else { continue };
        let (board, shift) = (&level.deal.board, level.deal.shift);
        let played = after(board, path.ends(), shift);
        assert!(played.is_cleared_by(&level.deal.line[1..], shift));

        let (columns, rows) = (0..board.width() as i8, 0..board.height() as i8);
        let inside = path.points().iter().all(|p| columns.contains(&p.x) && rows.contains(&p.y));
        let [a, b] = path.ends();
        let between = |stone: Cell| a.distance(stone) + stone.distance(b) == a.distance(b);
        let shows = match topic {
            Topic::Join => path.segments() == 1,
            Topic::Turns => path.segments() == 3 && inside,
            Topic::Outside => !inside,
            Topic::Stones => path.segments() == 3 && board.stones().any(between),
            Topic::Shift => played != after(board, path.ends(), Shift::None),
            Topic::Hint | Topic::Shuffle => false,
        };
        assert!(shows, "level {}", level.number);
    }
}

#[test]
fn taking_neighbours_first_on_level_five_ends_in_a_shuffle() {
    let mut board = journey::level(5).unwrap().deal.board;
    // No tile has two equal neighbours, so the order makes no difference.
    let mut neighbours = board.legal_pairs();
    neighbours.retain(|[a, b]| a.distance(*b) == 1);
    for pair in neighbours {
        board.play(pair, Shift::None).unwrap();
    }
    assert!(board.is_dead());
}
