//! The levels that teach show what they claim to.

use std::collections::HashSet;

use lianliankan_levels::{
    Level, Topic,
    journey::{self, DRAWN_LEVELS, TEACHING_LEVELS},
};
use lianliankan_rules::{Board, Cell, Path, Refusal, Shift};
use plain::can_dead_end;

use crate::{drawn, level};

fn topic(level: &Level) -> Option<Topic> {
    journey::lesson(level.number).map(|lesson| lesson.topic)
}

fn shown(level: &Level) -> Option<Path> {
    let [a, b] = journey::lesson(level.number)?.pair?;
    level.deal.board.path(a, b)
}

fn after(board: &Board, pair: [Cell; 2], shift: Shift) -> Board {
    let mut board = board.clone();
    board.play(pair, shift).unwrap();
    board
}

#[test]
fn the_first_level_has_no_dead_end() {
    let deal = level(1).deal;
    assert!(deal.shift == Shift::None && deal.board.tile_count() >= 24);
    assert!(!can_dead_end(&deal.board));
    assert!(can_dead_end(&level(5).deal.board));
}

#[test]
fn the_basics_come_first_and_each_novelty_is_taught_once() {
    let basics: [_; TEACHING_LEVELS] =
        [Topic::Join, Topic::Turns, Topic::Outside, Topic::Hint, Topic::Shuffle];
    let (mut shifts, mut obstacles) = (HashSet::from([Shift::None]), HashSet::new());
    for level in drawn() {
        let board = &level.deal.board;
        let mut due = Vec::from_iter(basics.get(level.number - 1).copied());
        due.extend(shifts.insert(level.deal.shift).then_some(Topic::Shift));
        let counts = [board.stones().count(), board.ice().count(), board.gates().count()];
        for (obstacle, count) in [Topic::Stones, Topic::Ice, Topic::Gates].into_iter().zip(counts) {
            due.extend((count > 0 && obstacles.insert(obstacle)).then_some(obstacle));
        }
        assert_eq!(Vec::from_iter(topic(&level)), due, "level {}", level.number);
    }
    assert_eq!([0, DRAWN_LEVELS + 1, usize::MAX].map(journey::lesson), [None; 3]);
    assert_eq!(shifts.len(), Shift::ALL.len());
}

#[test]
fn each_demonstration_is_safe_and_shows_its_topic() {
    for level in drawn() {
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
            Topic::Ice => (board.ice().count(), played.ice().count()) == (6, 0),
            Topic::Gates => (board.gates().count(), played.gates().count()) == (6, 0),
            Topic::Hint | Topic::Shuffle => false,
        };
        assert!(shows, "level {}", level.number);
    }
}

#[test]
fn taking_neighbours_first_on_level_five_ends_in_a_shuffle() {
    let mut board = level(5).deal.board;
    // No tile has two equal neighbours, so the order makes no difference.
    let mut neighbours = board.legal_pairs();
    neighbours.retain(|[a, b]| a.distance(*b) == 1);
    for pair in neighbours {
        board.play(pair, Shift::None).unwrap();
    }
    assert!(board.is_dead());
}

#[test]
fn on_the_gates_lesson_a_pair_that_only_gates_keep_apart_is_shown_only_gates() {
    let Level { deal, .. } = level(133);
    let (shut, mut found) = (&deal.board, 0);
    let open: Board = shut.rows().join("/").replace('=', ".").parse().unwrap();
    for pair in open.legal_pairs() {
        if let Err(Refusal::Blocked { blockers, .. }) = shut.clone().play(pair, deal.shift) {
            assert!(blockers.iter().all(|&cell| shut.gates().any(|gate| gate == cell)), "{pair:?}");
            found += 1;
        }
    }
    assert!(found > 0);
}
