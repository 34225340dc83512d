//! Numbered deals over all shifts, sizes, shapes and obstacles. Tests check a few, the benchmark many.

use lianliankan_rules::{
    DEFAULT_NODES, Deal, Game, Line, Outlook, Recipe, Shape, Shift, Verdict, solve,
};
use rand::{RngExt, seq::IndexedRandom};

use crate::{Plain, rng};

/// A quarter are 8x12, one in fifty has sides of up to 30, and the rest go from 4x4 to 12x12.
///
/// It comes with the number of cells that its stones leave.
fn recipe(number: u64) -> (Recipe, usize) {
    let rng = &mut rng(number);
    let [width, height] = match rng.random_range(0..100) {
        0..2 => [0; 2].map(|_| rng.random_range(13..=30)),
        2..27 => [8, 12],
        _ => [0; 2].map(|_| rng.random_range(4..=12)),
    };
    let outline = rng.random_range(0..6);
    let mut cells: Vec<_> = (0..width * height)
        .map(|index: usize| {
            let off_centre = |at: usize, count: usize| 100 * (2 * at + 1).abs_diff(count) / count;
            let (x, y) = (off_centre(index % width, width), off_centre(index / width, height));
            let [diamond, frame, sieve] = [x + y > 120, x.max(y) < 40, rng.random_ratio(1, 5)];
            if [diamond, frame, sieve, false, false, false][outline] { '.' } else { 'X' }
        })
        .collect();
    let tiles = cells.iter().filter(|&&cell| cell == 'X').count();
    if let Some(odd) = cells.iter_mut().find(|cell| **cell == 'X' && tiles % 2 == 1) {
        *odd = '#';
    }
    let rows: Vec<String> = cells.chunks(width).map(String::from_iter).collect();
    let recipe = Recipe {
        shape: Shape::of(&rows.join("/").parse().expect("the count is even")),
        shift: Shift::ALL[number as usize % Shift::ALL.len()],
        copies: [2, 4, 4, 4, 6, 8][rng.random_range(0..6)],
        stones: rng.random_range(0..=tiles / 8) * rng.random_range(0..2),
        ice: 0,
        gates: 0,
        easy: rng.random_ratio(1, 20),
    };
    let room = tiles / 2 * 2 - recipe.stones;
    (recipe, room)
}

fn deal(number: u64) -> Deal {
    recipe(number).0.deal(number).unwrap_or_else(|error| panic!("deal {number}: {error}"))
}

/// Takes hints, and panics at a dead end.
pub fn follow_hints(game: &mut Game) -> Line {
    let mut line = Line::new();
    while !game.board().is_cleared() {
        let [a, b] = game.wait_for_hint().expect("the hint ran into a dead end");
        line.push(game.play(a, b).expect("the hint is legal").path.ends());
    }
    line
}

pub fn check_deal(number: u64) {
    check(deal(number), number);
}

/// A third have ice, on up to a quarter of the cells, a third gates, on up to an eighth, and a third
/// both.
fn obstructed_deal(number: u64) -> (Deal, Recipe) {
    let ((recipe, room), rng) = (recipe(number), &mut rng(!number));
    let [ice, gates] = [4, 8].map(|share| rng.random_range(1..=(room / share).max(1)));
    let (ice, gates) = [(ice, 0), (0, gates), (ice, gates)][number as usize % 3];
    let recipe = Recipe { ice, gates, ..recipe };
    let deal = recipe.deal(number);
    (deal.unwrap_or_else(|error| panic!("deal {number}: {error}")), recipe)
}

/// The deal also has the numbers asked for, and opens its gates before its last move.
pub fn check_obstructed_deal(number: u64) {
    let (deal, Recipe { ice, gates, .. }) = obstructed_deal(number);
    let mut plain = Plain::of(&deal.board);
    let count = |symbol| plain.cells.iter().filter(|&&cell| cell == symbol).count();
    assert_eq!((plain.frozen.len(), count(b'=')), (ice, gates), "deal {number}");
    let loose_keys = plain.tiles.iter().filter(|tile| Some(tile.1) == plain.key).count();
    assert_eq!([loose_keys, plain.key.map_or(0, count)], [2 * gates.min(1); 2], "deal {number}");
    deal.line[..deal.line.len() - 1].iter().for_each(|&pair| plain.play(pair, deal.shift));
    assert_eq!(plain.key, None, "deal {number} opens its gates last");
    check(deal, number);
}

/// The deal is at rest, the oracle accepts its proof, and the hint clears it with no shuffle.
fn check(deal: Deal, number: u64) {
    let mut plain = Plain::of(&deal.board);
    plain.shift(deal.shift);
    assert!(plain == Plain::of(&deal.board), "deal {number} is not at rest");
    plain.prove(&deal.line, deal.shift);
    follow_hints(&mut Game::from_deal(deal, 0));
}

pub fn check_detour(number: u64) -> [Outlook; 2] {
    detour(deal(number), number)
}

pub fn check_obstructed_detour(number: u64) -> [Outlook; 2] {
    detour(obstructed_deal(number).0, number)
}

/// What the solver alone, and the hint with its kept line, say after three random moves.
///
/// Wherever either says clearable, the hint clears the board with no shuffle.
fn detour(deal: Deal, number: u64) -> [Outlook; 2] {
    let (mut game, rng) = (Game::from_deal(deal, 0), &mut rng(!number));
    for _ in 0..3 {
        let board = game.board();
        let Some(&pair) = board.legal_pairs().choose(rng) else { break };
        let [a, b] = pair.map(|cell| board.tile_at(cell).expect("a pair has tiles").id);
        game.play(a, b).expect("the pair is legal");
    }
    let solver = match solve(game.board(), game.shift(), DEFAULT_NODES) {
        Verdict::Clearable(_) => Outlook::Clearable,
        Verdict::Lost => Outlook::Lost,
        Verdict::Unknown => Outlook::Unknown,
    };
    game.wait_for_hint();
    let hint = game.outlook().expect("the search has run");
    assert!(solver == hint || solver == Outlook::Unknown, "deal {number}: {solver:?}, {hint:?}");
    if hint == Outlook::Clearable {
        Plain::of(game.board()).prove(&follow_hints(&mut game.clone()), game.shift());
    }
    [solver, hint]
}
