//! Simulated people at a duel. They use only what the screen shows and takes.

use std::time::Duration;

use lianliankan_duel::{Computer, Duel, Event, Handicap, Match, Rival, SIZES, Setup, Side};
use lianliankan_levels::player::{self, Turn};
use lianliankan_rules::{Board, Cell, DEFAULT_NODES, Dice, Line, Shift, TileId, Verdict, solve};
use plain::Plain;

#[derive(Clone, Copy, Debug)]
pub enum Style {
    /// Makes no move. It also stands for the duel's own rival.
    Idle,
    /// The simulated player, taking this percentage of its time.
    Paced(u32),
    /// Any pair, every so many milliseconds.
    Steady(u64),
    /// Only the hint, whenever it works.
    Holding,
    /// Both `Paced` and `Holding`.
    Both(u32),
    Like(Rival),
}

pub const ORDINARY: Style = Style::Paced(100);
pub const MOMENT: Duration = Duration::from_millis(1);

pub fn setup(seed: u64, (width, height): (u8, u8)) -> Setup {
    Setup { seed, width, height, attacks: true, handicap: Handicap(0), rival: None }
}

/// Each size with each handicap, by turns.
pub fn varied(seed: u64) -> Setup {
    let handicap = Handicap((seed / 7 % 7) as i8 - Handicap::MOST);
    Setup { handicap, ..setup(seed, SIZES[seed as usize % SIZES.len()]) }
}

struct Person {
    style: Style,
    dice: Dice,
    computer: Option<Computer>,
    plan: Option<(Duration, [TileId; 2])>,
}

impl Person {
    fn new(style: Style, seed: u64) -> Self {
        let computer =
            if let Style::Like(rival) = style { Some(Computer::new(rival, seed)) } else { None };
        Self { style, dice: Dice::new(seed), computer, plan: None }
    }

    fn turn(&mut self, board: &Board) -> Option<Turn> {
        match self.style {
            Style::Idle | Style::Holding => None,
            Style::Like(_) => self.computer.as_mut()?.turn(board),
            Style::Paced(percent) | Style::Both(percent) => player::turn(board, &mut self.dice)
                .map(|turn| Turn { time: turn.time * percent / 100, ..turn }),
            Style::Steady(millis) => player::turn(board, &mut self.dice)
                .map(|turn| Turn { time: Duration::from_millis(millis), ..turn }),
        }
    }
}

/// One call on a duel.
#[derive(Clone, Copy, Debug)]
pub enum Call {
    Play(Side, [TileId; 2]),
    Hint(Side),
    Elapse(Duration),
}

impl Call {
    pub fn make(self, duel: &mut Duel) -> Vec<Event> {
        match self {
            Self::Play(side, [a, b]) => duel.play(side, a, b).unwrap(),
            Self::Hint(side) => duel.hint(side),
            Self::Elapse(time) => duel.elapse(time),
        }
    }
}

/// Plays the match's duel to its end. `make` is handed each call, and must make it.
pub fn play_out_with(
    game: &mut Match,
    styles: [Style; 2],
    mut make: impl FnMut(&mut Match, Call),
) -> Side {
    let played = u64::from(game.wins(Side::One) + game.wins(Side::Two));
    let mut dice = Dice::new(!game.setup().seed ^ played << 32);
    let mut people = styles.map(|style| Person::new(style, dice.seed()));
    let mut now = Duration::ZERO;
    loop {
        let duel = game.duel();
        if let Some(winner) = duel.winner() {
            return winner;
        }
        let (mut call, mut wait) = (None, duel.next_event_in());
        for (side, person) in Side::ALL.into_iter().zip(&mut people) {
            let board = duel.board(side);
            let is_frozen = |id| board.is_frozen(board.cell_of(id).unwrap());
            if person.plan.is_none_or(|(_, pair)| pair.into_iter().any(is_frozen)) {
                person.plan = person.turn(board).map(|turn| (now + turn.time, turn.pair));
            }
            let holds = matches!(person.style, Style::Holding | Style::Both(_));
            match person.plan {
                _ if holds && duel.hint_wait(side).is_zero() => call = Some(Call::Hint(side)),
                Some((due, pair)) if due == now => call = Some(Call::Play(side, pair)),
                Some((due, _)) => wait = wait.into_iter().chain([due - now]).min(),
                None => {}
            }
        }
        let call = call.or(wait.map(Call::Elapse)).expect("someone plays");
        match call {
            Call::Play(side, _) | Call::Hint(side) => people[side as usize].plan = None,
            Call::Elapse(time) => now += time,
        }
        make(game, call);
    }
}

/// Plays the match's duel to its end, and returns all that happened.
pub fn play_out(game: &mut Match, styles: [Style; 2]) -> Vec<Event> {
    let mut events = Vec::new();
    play_out_with(game, styles, |game, call| events.extend(call.make(game.duel_mut())));
    events
}

/// The percentage of so many duels that side One wins, with seeds from the setup's own.
pub fn win_rate(setup: Setup, styles: [Style; 2], duels: u64) -> f64 {
    let wins = (setup.seed..setup.seed + duels).filter(|&seed| {
        let mut game = Match::new(Setup { seed, ..setup }).unwrap();
        play_out(&mut game, styles).last() == Some(&Event::Won(Side::One))
    });
    100.0 * wins.count() as f64 / duels as f64
}

pub fn duel(setup: Setup) -> Duel {
    Match::new(setup).unwrap().duel().clone()
}

pub fn ids(board: &Board, cells: [Cell; 2]) -> [TileId; 2] {
    cells.map(|cell| board.tile_at(cell).unwrap().id)
}

/// Clears so many pairs with no time between them, keeping the board clearable if it is.
pub fn burst(duel: &mut Duel, side: Side, pairs: u32) -> Vec<Event> {
    let play = |_| {
        let board = duel.board(side);
        let cells = line(board).map_or(board.legal_pairs()[0], |line| line[0]);
        Call::Play(side, ids(board, cells)).make(duel)
    };
    (0..pairs).flat_map(play).collect()
}

/// A line that the plain rules agree clears the board, or `None` if the board is lost.
pub fn line(board: &Board) -> Option<Line> {
    match solve(board, Shift::None, 100 * DEFAULT_NODES) {
        Verdict::Clearable(line) => {
            Plain::of(board).prove(&line, Shift::None);
            Some(line)
        }
        Verdict::Lost => None,
        Verdict::Unknown => panic!("no verdict on {board:?}"),
    }
}
