//! The levels that teach show what they claim to.

#[path = "../examples/forge/dead_end.rs"]
mod dead_end;

use std::collections::HashSet;

use dead_end::can_dead_end;
use lianliankan_levels::{Idea, Level, Topic, journey};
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

#[test]
fn tutorials_are_the_lessons_and_then_ice_and_gates() {
    let tutorial = |number| journey::tutorial(number).map(|it| (it.idea, it.pair));
    for Level { number, lesson, .. } in journey::levels() {
        assert_eq!(tutorial(number), lesson.map(|it| (it.topic.into(), it.pair)));
    }
    let later = (journey::LEVELS + 1..300).chain([0, usize::MAX]);
    let later: Vec<_> = later.filter_map(|number| Some((number, tutorial(number)?.0))).collect();
    assert_eq!(later, [(121, Idea::Ice), (133, Idea::Gates)]);
}

#[test]
fn the_first_move_thaws_ice_on_one_lesson_and_opens_the_gates_on_the_other() {
    let change = |number, count: fn(&Board) -> usize| {
        let deal = journey::any_level(number).unwrap().deal;
        assert_eq!(journey::tutorial(number).unwrap().pair, Some(deal.line[0]));
        (count(&deal.board), count(&after(&deal.board, deal.line[0], deal.shift)))
    };
    assert_eq!(change(121, |board| board.ice().count()), (6, 0));
    assert_eq!(change(133, |board| board.gates().count()), (6, 0));
}
