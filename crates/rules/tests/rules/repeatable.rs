//! Games whose shuffles a second player has too.

use lianliankan_rules::{Board, Deal, Game, Recipe, Shift};
use plain::fingerprint;

use crate::{ids, reopened};

/// Plain, with ice and gates, and with so many stones that tiles have to change cells.
fn deals() -> impl Iterator<Item = (Deal, u64)> {
    (0..390).zip(Shift::ALL.into_iter().cycle()).map(|(seed, shift)| {
        let (stones, ice, gates) = [(0, 0, 0), (4, 9, 3), (26, 0, 0)][seed as usize % 3];
        let recipe = Recipe { shift, stones, ice, gates, copies: 2, ..Recipe::new(6, 8) };
        (recipe.deal(seed).unwrap(), !seed)
    })
}

/// Takes the last pair until the board is cleared, and gives the boards round each shuffle.
fn shuffles(mut game: Game, meddle: impl Fn(&mut Game)) -> Vec<[Board; 2]> {
    let mut shuffles = Vec::new();
    while let Some(pair) = game.board().legal_pairs().pop() {
        meddle(&mut game);
        let [a, b] = ids(game.board(), pair);
        game.play(a, b).unwrap();
        if game.board().is_dead() {
            let dead = game.board().clone();
            game.shuffle();
            shuffles.push([dead, game.board().clone()]);
        }
    }
    assert!(game.board().is_cleared());
    shuffles
}

/// Race codes rest on these, so they must never change.
#[test]
fn a_seed_keeps_its_shuffles() {
    let all = deals().flat_map(|(deal, seed)| shuffles(Game::repeatable(deal, seed), |_| ()));
    let all: Vec<_> = all.collect();
    let cells = |board: &Board| board.tiles().map(|(cell, _)| cell).collect::<Vec<_>>();
    let kept = all.iter().filter(|[_, after]| after.has_obstacles()).count();
    let melted = all.iter().filter(|[dead, _]| dead.has_obstacles()).count() - kept;
    let moved = all.iter().filter(|[dead, after]| cells(dead) != cells(after)).count();
    assert!(kept.min(melted).min(moved) > 5, "{kept} kept ice, {melted} melted, {moved} moved");
    let written = all.iter().map(|[_, after]| {
        let tiles: Vec<_> = after.tiles().map(|(_, tile)| tile.id).collect();
        after.one_line() + &serde_json::json!(tiles).to_string()
    });
    assert_eq!(fingerprint(&written.collect::<String>()), 1_561_115_590);
}

#[test]
fn hints_undone_shuffles_and_reloads_change_no_shuffle() {
    for (deal, seed) in deals().step_by(10) {
        let game = Game::repeatable(deal, seed);
        let meddled = shuffles(game.clone(), |game| {
            game.wait_for_hint();
            assert!(game.shuffle() && game.undo());
            *game = reopened(game);
            assert_eq!(game.repeatable_seed(), Some(seed));
        });
        assert_eq!(meddled, shuffles(game, |_| ()));
    }
}

#[test]
fn the_seed_and_the_number_of_a_shuffle_decide_it() {
    let deal = Recipe::new(6, 8).deal(0).unwrap();
    let shuffled = |seed, times| {
        let mut game = Game::repeatable(deal.clone(), seed);
        (0..times).for_each(|_| assert!(game.shuffle()));
        game.board().clone()
    };
    assert_ne!(shuffled(1, 1), shuffled(2, 1));
    assert_ne!(shuffled(1, 1), shuffled(1, 2));
    assert_eq!(Game::from_deal(deal, 1).repeatable_seed(), None);
}
