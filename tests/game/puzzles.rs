use lianliankan::platform::SystemEvent;
use lianliankan::state::{BadLink, Screen};
use lianliankan_career::{BoardSource, Ending};
use lianliankan_puzzles::{Rating, puzzle};
use lianliankan_rules::{Outlook, Shift};
use lianliankan_save::link::seal_position;
use rig::Rig;
use rig::log::logged;

#[test]
fn a_wrong_move_ends_at_a_dead_end_with_no_shuffle_and_the_coach_can_show_it() {
    let mut rig = Rig::playing("puzzles start");
    let start = rig.rows();
    let lines = logged(|| rig.play_to_dead_end());
    assert!(lines.contains(&"play stuck".into()) && !lines.contains(&"play shuffle".into()));
    assert!(rig.shows("Dead end") && rig.saved().progress.puzzles.rating < Rating::default());
    rig.press("why");
    assert!(rig.shows("This pair lost the board"));
    rig.press_all("close retry pause");
    assert_eq!((rig.rows(), rig.button("shuffle")), (start.clone(), None));
    rig.press_all("home puzzles start");
    assert_ne!(rig.rows(), start, "Next puzzle deals the one that was lost");
}

#[test]
fn the_hint_wins_even_a_lost_puzzle_and_that_try_is_not_rated() {
    let mut rig = Rig::playing("");
    rig.follow("puzzle=500");
    let (board, shift) = (rig.board().clone(), rig.round().game.shift());
    let is_lost_but_alive = |pair: &_| {
        let mut after = board.clone();
        after.play(*pair, shift).unwrap();
        !after.is_dead()
            && lianliankan_rules::solve(&after, shift, 100_000) == lianliankan_rules::Verdict::Lost
    };
    rig.join(board.legal_pairs().into_iter().find(is_lost_but_alive).unwrap());
    rig.settle();
    assert_eq!(rig.round().game.outlook(), Some(Outlook::Lost));
    rig.win_by_hints();
    assert_eq!((rig.round().ending(), rig.career().progress.puzzles.rated), (Some(Ending::Won), 0));
}

#[test]
fn the_next_puzzle_is_ready_however_this_one_ends() {
    for end in [Rig::win_by_hand, Rig::play_to_dead_end, Rig::win_by_hints] {
        let mut rig = Rig::playing("puzzles start");
        let first = rig.round().source;
        end(&mut rig);
        rig.hold_jobs(true);
        rig.tap(rig.button("next").unwrap().center());
        assert!(rig.screen() == Screen::Play && rig.round().source != first);
        rig.hold_jobs(false);
    }
}

#[test]
fn a_puzzle_goes_to_a_friend_by_its_number() {
    let (mut rig, mut friend) = (Rig::playing("puzzles start pause"), Rig::playing("puzzles"));
    friend.hear(SystemEvent::Pasted(Some(rig.shared_by("share"))));
    let BoardSource::Puzzle(number) = friend.round().source else { panic!() };
    assert_eq!([friend.board(), rig.board()], [&puzzle(number).unwrap().deal.board; 2]);
}

#[test]
fn any_position_goes_to_a_friend_and_is_played_only_if_it_can_be_saved() {
    let (mut rig, mut friend) =
        (Rig::playing("free options next-shift more-ice more-gates start"), Rig::playing(""));
    rig.make_moves(3);
    rig.press("pause");
    friend.follow(&rig.shared_by("challenge"));
    assert!(friend.shows("Can you save this board?"));
    friend.press("start");
    let mut friend = friend.relaunch();
    friend.settle();
    assert_eq!(
        (friend.board().one_line(), friend.round().game.shift()),
        (rig.board().one_line(), Shift::Down)
    );
    friend.win_by_hints();
    assert!(friend.shows("Solved!"));
    friend.follow(&seal_position(b"none AB/BA/CC"));
    assert_eq!(friend.screen(), Screen::BadLink(BadLink::Unproved));
}

#[test]
fn a_challenge_from_a_lost_board_can_still_be_saved() {
    let mut rig = Rig::with_board("#NH/NLH/H#N/LNH", lianliankan_rules::Shift::None);
    rig.join([(2, 0), (2, 1)].map(|(x, y)| lianliankan_rules::Cell::new(x, y)));
    rig.settle();
    rig.press("pause");
    let mut friend = Rig::playing("");
    friend.follow(&rig.shared_by("challenge"));
    assert!(friend.shows("Can you save this board?"));
}

#[test]
fn opening_ones_own_challenge_is_help_on_its_board() {
    let mut rig = Rig::playing("daily start pause");
    let (link, daily) = (rig.shared_by("challenge"), rig.round().source);
    assert!(rig.round().is_clean());
    rig.follow(&link);
    assert!(!rig.career().rounds.on(daily).unwrap().is_clean());
}
