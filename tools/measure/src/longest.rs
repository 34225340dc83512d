//! The longest frame of the game's own work, where it has most to do.

use lianliankan::state::{Screen, Side, Step};
use lianliankan_career::{Career, NewGame};
use lianliankan_levels::FreeBoard;
use lianliankan_rules::Shift;
use rig::{Rig, SECOND};

use crate::quantile;
use crate::systems::{Stopwatch, time_update};

const GAMES: u32 = 13;

pub fn measure() {
    let scenes: [(&str, fn(&mut Rig, u32)); 4] = [
        ("deals and shuffles with ice and gates", shuffle),
        ("dead ends and the coach", coach),
        ("two players", two_players),
        ("a rival", rival),
    ];
    for (name, play) in scenes {
        let mut times = Vec::new();
        for game in 0..GAMES {
            let mut rig = Rig::with_career(&Career::new(game.into()));
            time_update(&mut rig.app);
            play(&mut rig, game);
            times.extend(&rig.get::<Stopwatch>().0);
        }
        let (frames, times) = (times.len(), [0.999, 1.0].map(|it| quantile(times.clone(), it)));
        println!("{name}: of {frames} frames, 999 in 1,000 and the longest: {times:.2?} ms");
    }
}

/// An 8x12 board, under each shift in turn.
fn deal(rig: &mut Rig, seed: u32, obstacles: usize) {
    let (shift, [stones, ice, gates]) = (Shift::ALL[seed as usize], [obstacles; 3]);
    let board = FreeBoard { size: 5, seed, shift, stones, ice, gates, ..FreeBoard::default() };
    rig.press_all("pause home");
    rig.push(NewGame::Numbered(board.number()).into());
    assert_eq!((rig.board().width(), rig.board().height()), (8, 12));
}

fn shuffle(rig: &mut Rig, game: u32) {
    deal(rig, game, 2);
    (0..3).for_each(|_| rig.press_all("pause shuffle"));
    rig.win_by_hints();
}

fn coach(rig: &mut Rig, game: u32) {
    deal(rig, game, 1);
    rig.play_to_dead_end();
    while rig.button("why").is_some() && rig.screen() != Screen::Coach(Step::Trapped) {
        rig.press("why");
    }
}

fn two_players(rig: &mut Rig, _: u32) {
    rig.resize((1024, 768).into(), 1.0);
    rig.press_all("pause home versus two-players start");
    rig.win_duel(Side::One);
}

fn rival(rig: &mut Rig, _: u32) {
    rig.press_all("pause home versus rival start");
    while rig.screen() == Screen::Duel {
        rig.frame_after(SECOND / 2);
    }
}
