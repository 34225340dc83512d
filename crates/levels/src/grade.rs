use lianliankan_rules::{Board, Dice, Shift};

/// With this many tiles to look through for each legal pair, pairs count as fully scarce.
const SCARCEST: f32 = 15.0;

/// What a player who picks uniformly among the legal pairs meets on a board.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Grade {
    /// The share of games that reach a dead board.
    pub dead_ends: f32,
    /// The mean number of legal pairs at a move.
    pub pairs_on_offer: f32,
    /// How many tiles lie on the board for each legal pair.
    pub tiles_per_pair: f32,
    /// The share of legal pairs that need two turns.
    pub two_turns: f32,
    /// From 0 to 100: half for dead ends, 35 for scarce pairs and 15 for two turns.
    pub difficulty: f32,
}

/// Plays `games` games, at least one, each until the board is cleared or dead.
///
/// ```
/// # use lianliankan_levels::grade;
/// # use lianliankan_rules::Shift;
/// assert_eq!(grade(&"AB/BA".parse()?, Shift::None, 10, 0).dead_ends, 1.0);
/// # Ok::<(), lianliankan_rules::NotationError>(())
/// ```
pub fn grade(board: &Board, shift: Shift, games: usize, seed: u64) -> Grade {
    if board.is_cleared() {
        return Grade::default();
    }
    let games = games.max(1);
    let mut dice = Dice::new(seed);
    let (mut dead, mut positions, mut tiles, mut pairs, mut bent) = (0, 0, 0, 0, 0);
    for _ in 0..games {
        let mut board = board.clone();
        while !board.is_cleared() {
            let moves = board.legal_moves();
            positions += 1;
            tiles += board.tile_count();
            pairs += moves.len();
            bent += moves.iter().filter(|path| path.segments() == 3).count();
            let Some(path) = moves.get(dice.below(moves.len())) else {
                dead += 1;
                break;
            };
            board.play(path.ends(), shift).expect("the move is legal");
        }
    }
    let ratio = |part: usize, whole: usize| part as f32 / whole.max(1) as f32;
    let (dead_ends, tiles_per_pair) = (ratio(dead, games), ratio(tiles, pairs));
    let (scarcity, two_turns) = ((tiles_per_pair / SCARCEST).min(1.0), ratio(bent, pairs));
    Grade {
        dead_ends,
        pairs_on_offer: ratio(pairs, positions),
        tiles_per_pair,
        two_turns,
        difficulty: 50.0 * dead_ends + 35.0 * scarcity + 15.0 * two_turns,
    }
}
