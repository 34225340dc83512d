//! Any text is refused, or is a board that prints back the same and can be played out and saved.
#![no_main]

use lianliankan_rules::{Board, Game, Shift, read_boards};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let boards = read_boards(&text).unwrap_or_default();
    for board in boards.into_iter().take(2).chain(text.parse::<Board>().ok()) {
        assert_eq!(board.one_line().parse().as_ref(), Ok(&board));
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
        let shift = Shift::ALL[bytes.len() % Shift::ALL.len()];
        let Ok(mut game) = Game::new(board, shift, 0) else { continue };
        while !game.board().is_cleared() {
            if game.board().is_dead() {
                assert!(game.shuffle());
            }
            let pair = game.board().legal_pairs()[0];
            let [first, second] = pair.map(|cell| game.board().tile_at(cell).unwrap().id);
            game.play(first, second).unwrap();
        }
        assert_eq!(Game::from_record(game.record()), Ok(game));
    }
});
