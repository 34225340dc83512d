//! Holds all that the coach says against the plain implementation.

use std::collections::{BTreeSet, HashSet};

use lianliankan_coach::{Attempt, Judgement, Mistake, Position, Review, Trap, Unproved};
use lianliankan_rules::{Cell, Dice, Recipe, Shift};
use plain::Plain;

use crate::{random_attempt, review};

/// A plain board whose tiles keep the cells where they began.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Traced {
    plain: Plain,
    /// Each tile's cell now, and at the start.
    origins: BTreeSet<(Cell, Cell)>,
}

impl Traced {
    fn new(plain: Plain) -> Self {
        let origins = plain.tiles.iter().chain(&plain.frozen).map(|&(cell, _)| (cell, cell));
        Self { origins: origins.collect(), plain }
    }

    fn origin(&self, cell: Cell) -> Cell {
        self.origins.iter().find(|tile| tile.0 == cell).unwrap().1
    }

    /// Slides a copy on which every tile has a symbol of its own.
    fn after(&self, pair: [Cell; 2], shift: Shift) -> Self {
        let mut plain = self.plain.clone();
        plain.play(pair, Shift::None);
        let mut marked = plain.clone();
        let origins: Vec<_> = plain.tiles.iter().map(|tile| self.origin(tile.0)).collect();
        (128..).zip(&mut marked.tiles).for_each(|(mark, tile)| tile.1 = mark);
        marked.shift(shift);
        plain.shift(shift);
        let loose =
            marked.tiles.iter().map(|&(cell, mark)| (cell, origins[usize::from(mark - 128)]));
        let frozen = plain.frozen.iter().map(|&(cell, _)| (cell, self.origin(cell)));
        Self { origins: loose.chain(frozen).collect(), plain }
    }

    /// The origins of the tiles that no line clears, and the fewest moves to a dead board.
    fn explore(&self, shift: Shift) -> (BTreeSet<Cell>, usize) {
        let mut stuck: BTreeSet<_> = self.origins.iter().map(|tile| tile.1).collect();
        let (mut open, mut seen, mut most_left) = (vec![self.clone()], HashSet::new(), 0);
        while let Some(here) = open.pop() {
            let pairs = here.plain.legal_pairs();
            if pairs.is_empty() {
                most_left = most_left.max(here.origins.len());
            }
            for pair in pairs {
                stuck.retain(|&origin| !pair.map(|cell| here.origin(cell)).contains(&origin));
                open.extend(Some(here.after(pair, shift)).filter(|next| seen.insert(next.clone())));
            }
        }
        (stuck, (self.origins.len() - most_left) / 2)
    }

    fn cells_of(&self, origins: &BTreeSet<Cell>) -> BTreeSet<Cell> {
        self.origins.iter().filter(|tile| origins.contains(&tile.1)).map(|tile| tile.0).collect()
    }
}

fn played(plain: &Plain, moves: &[[Cell; 2]], shift: Shift) -> Plain {
    let mut plain = plain.clone();
    moves.iter().for_each(|&pair| plain.play(pair, shift));
    plain
}

fn check_trap(position: &Position, trap: &Trap) {
    let (plain, shift) = (Plain::of(&position.board), position.shift);
    let after = Traced::new(plain.clone()).after(trap.moves[0], shift);
    let dead = trap.moves[1..].iter().fold(after.clone(), |here, &pair| here.after(pair, shift));
    assert!(dead.plain.is_dead() && !after.plain.is_clearable(shift), "{position:?}");

    let (stuck, fewest) = after.explore(shift);
    assert!(trap.moves.len() <= (fewest + 1).max(5), "{position:?}");
    let face = |origin: Cell| plain.cells[plain.index(origin)];
    let slid = after.origins.iter().filter(|tile| tile.0 != tile.1).map(|tile| tile.1);
    let touched: Vec<_> = slid.chain(trap.moves[0]).map(face).collect();
    let mut telling = stuck.clone();
    telling.retain(|&origin| touched.contains(&face(origin)));
    let trapped = match stuck.len() {
        0 => dead.origins.iter().map(|tile| tile.0).collect(),
        9.. if !telling.is_empty() => dead.cells_of(&telling),
        _ => dead.cells_of(&stuck),
    };
    assert_eq!(BTreeSet::from_iter(trap.trapped.clone()), trapped, "{position:?}");

    let is_the_slide = played(&plain, &trap.moves[..1], Shift::None).is_clearable(Shift::None);
    let mut buried = after.cells_of(&stuck);
    buried.retain(|&cell| is_the_slide && after.origin(cell) != cell);
    assert_eq!(BTreeSet::from_iter(trap.buried.clone()), buried, "{position:?}");
}

fn check_mistake(attempt: &Attempt, mistake: &Mistake) {
    let Mistake { moves_before, position, winning, losing, trap } = mistake;
    let shift = attempt.start.shift;
    let before = played(&Plain::of(&attempt.start.board), &attempt.moves[..*moves_before], shift);
    assert!(before == Plain::of(&position.board) && position.shift == shift, "{attempt:?}");
    assert_eq!(trap.moves[0], attempt.moves[*moves_before]);
    check_trap(position, trap);

    let wins = |pair: &[Cell; 2]| played(&before, &[*pair], shift).is_clearable(shift);
    let (good, bad): (Vec<_>, Vec<_>) = before.legal_pairs().into_iter().partition(wins);
    assert!(!good.is_empty() && (winning, losing) == (&good, &bad), "{attempt:?}");
    for pair in good {
        assert_eq!(position.judge(pair, &|| false), Some(Judgement::Wins));
    }
    for pair in bad {
        let Some(Judgement::Loses(trap)) = position.judge(pair, &|| false) else { panic!() };
        assert_eq!(trap.moves[0], pair);
        check_trap(position, &trap);
    }
}

/// A deal with stones, ice and gates. One in four is played under a shift that it was not dealt
/// for, so that it may be lost, or not at rest.
fn small_position(dice: &mut Dice) -> Option<Position> {
    let (width, height) = dice.pick(&[(3, 4), (4, 4), (4, 4), (5, 4), (4, 5), (3, 6)])?;
    let recipe = Recipe {
        shift: dice.pick(&Shift::ALL)?,
        copies: dice.pick(&[2, 4, 4])?,
        stones: dice.below(5),
        ice: dice.pick(&[0, 0, 1, 3])?,
        gates: dice.pick(&[0, 0, 1, 2])?,
        ..Recipe::new(width, height)
    };
    let board = recipe.deal(dice.seed()).ok()?.board;
    let shift = if dice.below(4) == 0 { dice.pick(&Shift::ALL)? } else { recipe.shift };
    Some(Position { board, shift })
}

/// Reviews random games until it has checked this many mistakes.
fn sweep(seed: u64, count: usize) {
    let dice = &mut Dice::new(seed);
    let (mut mistakes, mut lost_from_start, mut not_lost) = (Vec::new(), 0, 0);
    while mistakes.len() < count {
        let Some(start) = small_position(dice) else { continue };
        let (plain, shift) = (Plain::of(&start.board), start.shift);
        let mut attempt = random_attempt(start, dice);
        if dice.below(4) == 0 {
            attempt.moves.truncate(dice.below(attempt.moves.len()));
        }
        match review(&attempt) {
            Review::Mistake(mistake) => {
                check_mistake(&attempt, &mistake);
                mistakes.push(mistake);
            }
            Review::LostFromStart => {
                assert!(!plain.is_clearable(shift), "{attempt:?}");
                assert_eq!(attempt.start.prove(), Err(Unproved::Lost));
                lost_from_start += 1;
            }
            Review::NotLost => {
                assert!(played(&plain, &attempt.moves, shift).is_clearable(shift), "{attempt:?}");
                not_lost += 1;
            }
            Review::Undecided => panic!("so small a board is always decided: {attempt:?}"),
        }
    }
    let common =
        |is: &dyn Fn(&Mistake) -> bool| mistakes.iter().filter(|it| is(it)).count() > count / 100;
    assert!(Shift::ALL.into_iter().all(|shift| common(&|it| it.position.shift == shift)));
    assert!(common(&|it| it.position.board.stones().count() > 0));
    assert!(common(&|it| it.position.board.ice().count() > 0));
    assert!(common(&|it| it.position.board.key().is_some()));
    assert!(common(&|it| !it.trap.buried.is_empty()) && common(&|it| it.as_puzzle().is_some()));
    assert!(lost_from_start > count / 100 && not_lost > count / 100);
}

#[test]
fn three_thousand_mistakes_are_what_the_plain_rules_say() {
    sweep(0, 3000);
}

#[test]
#[ignore = "a long sweep"]
fn twenty_thousand_more_are_too() {
    sweep(1, 20_000);
}
