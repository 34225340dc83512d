use lianliankan_puzzles::Rating;

#[test]
fn a_rating_moves_by_its_surprise_and_settles() {
    let after = |puzzle, is_won, tries| Rating(1200).after(Rating(puzzle), is_won, tries).0;
    assert_eq!([after(1200, true, 0), after(1200, false, 0)], [1280, 1120]);
    assert_eq!([after(1200, true, 20), after(1200, false, u32::MAX)], [1220, 1180]);
    assert_eq!([after(1600, true, 20), after(1600, false, 20)], [1236, 1196]);
    assert_eq!([after(800, true, 20), after(800, false, 20)], [1204, 1164]);
}

#[test]
fn a_win_always_raises_and_a_loss_lowers() {
    for player in (401..3000).step_by(37).map(Rating) {
        for puzzle in [0, 800, 1450, 2100, u16::MAX].map(Rating) {
            assert!(player.after(puzzle, true, 99) > player);
            assert!(player.after(puzzle, false, 99) < player);
        }
    }
}

#[test]
fn a_rating_has_a_floor_and_a_ceiling() {
    assert_eq!(Rating(0).after(Rating(u16::MAX), false, 0), Rating(400));
    assert_eq!(Rating(u16::MAX).after(Rating(0), true, 0), Rating(3000));
    assert_eq!(Rating::default().to_string(), "800");
}
