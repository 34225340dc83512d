//! The CPU time of each kind of call, on the largest board against the swiftest rival.

use std::{collections::BTreeMap, hint::black_box, time::Duration};

use cpu_time::ThreadTime;
use lianliankan_duel::{Event, Handicap, Match, Rival, SIZES, Setup, Side};
use lianliankan_rules::Dice;

const DUELS: u64 = 2000;

#[derive(Default)]
struct Times(BTreeMap<&'static str, Vec<Duration>>);

impl Times {
    /// Makes the call on copies, and keeps the better of two times, as other work disturbs them.
    fn add<T>(&mut self, name: &'static str, game: &Match, call: impl Fn(&mut Match) -> T) {
        let time = |mut game| {
            let start = ThreadTime::now();
            black_box(call(&mut game));
            start.elapsed()
        };
        self.0.entry(name).or_default().push(time(game.clone()).min(time(game.clone())));
    }
}

fn main() {
    let (mut times, mut dice) = (Times::default(), Dice::new(0));
    let ((width, height), rival) = (SIZES[0], Some(Rival(Rival::COUNT - 1)));
    for seed in 0..DUELS {
        let setup = Setup { seed, width, height, attacks: true, handicap: Handicap(0), rival };
        let mut game = Match::new(setup).unwrap();
        times.add("new", &game, |_| Match::new(setup));
        times.add("elapse for ever", &game, |game| game.duel_mut().elapse(Duration::MAX));
        while game.duel().winner().is_none() {
            let board = game.duel().board(Side::One);
            let cells = dice.pick(&board.legal_pairs()).unwrap();
            let [a, b] = cells.map(|cell| board.tile_at(cell).unwrap().id);
            let play = |game: &mut Match| game.duel_mut().play(Side::One, a, b).unwrap();
            let shuffles = play(&mut game.clone()).contains(&Event::Shuffled(Side::One));
            times.add("hint", &game, |game| game.duel_mut().hint(Side::One));
            times.add(if shuffles { "play and shuffle" } else { "play" }, &game, play);
            play(&mut game);
            let wait = Duration::from_millis(dice.below(4500) as u64);
            times.add("elapse", &game, |game| game.duel_mut().elapse(wait));
            game.duel_mut().elapse(wait);
        }
        times.add("from_record", &game, |game| Match::from_record(game.record()));
    }
    for (name, mut times) in times.0 {
        times.sort_unstable();
        let [median, rare, worst] =
            [500, 990, 1000].map(|share| times[(times.len() - 1) * share / 1000].as_micros());
        println!("{name:16} median {median:5} µs, 99% {rare:5} µs, worst {worst:5} µs");
    }
}
