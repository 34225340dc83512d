//! Games played with any legal pair, as a careless player would.

use lianliankan::state::Screen;
use lianliankan_career::Ending;
use lianliankan_rules::{Game, Outlook, Recipe, Shift};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;
use tempfile::TempDir;

use rig::Rig;

#[test]
fn random_pairs_lead_through_dead_ends_undo_and_rewind_to_a_win() {
    let (mut shuffles, mut undos, mut rewinds) = (0, 0, 0);
    for (shift, seed) in Shift::ALL.into_iter().zip(0..) {
        let mut dice = Pcg64Mcg::seed_from_u64(seed);
        let deal = Recipe { shift, stones: 8, ..Recipe::new(5, 6) }.deal(seed).unwrap();
        let mut rig = Rig::launch(Some(Game::from_deal(deal, seed)), TempDir::new().unwrap());
        rig.settle();
        let (mut history, mut may_rewind) = (vec![rig.rows()], true);
        while rig.screen() == Screen::Play {
            if rig.button("rewind").is_some() && std::mem::take(&mut may_rewind) {
                let target = rig.round().game.rewind_target().unwrap();
                rig = rig.relaunch();
                rig.settle();
                rig.press("rewind");
                history.truncate(target + 1);
                assert_eq!(rig.round().game.outlook(), Some(Outlook::Clearable));
                rewinds += 1;
            } else if history.len() > 1 && dice.random_bool(0.1) {
                rig.press_all("undo redo");
                assert_eq!(history.pop(), Some(rig.rows()));
                rig.press("undo");
                undos += 1;
            } else {
                let tiles = rig.board().tile_count();
                rig.join(*rig.board().legal_pairs().choose(&mut dice).unwrap());
                rig.settle();
                assert_eq!((rig.board().tile_count(), rig.board().is_dead()), (tiles - 2, false));
                shuffles += usize::from(rig.round().game.shuffled().is_some());
                history.push(rig.rows());
            }
            assert_eq!(history.last(), Some(&rig.rows()), "{shift}");
            rig.assert_sprites_match_board();
        }
        assert_eq!(rig.round().ending(), Some(Ending::Won));
    }
    assert!(shuffles.min(undos).min(rewinds) >= 3, "{shuffles}, {undos}, {rewinds}");
}
