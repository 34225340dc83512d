use lianliankan_career::race::{Race, Winner};
use lianliankan_career::{Career, Nickname};

use crate::races::accept;
use crate::*;

fn name(text: &str) -> Nickname {
    Nickname::new(text).unwrap()
}

fn player(nickname: &str) -> Career {
    Career { nickname: Some(name(nickname)), ..Career::new(1) }
}

fn sent(career: &Career) -> Race {
    career.race_to_send(current(career).source).unwrap()
}

#[test]
fn both_friends_keep_the_same_score_and_no_board_counts_twice() {
    let [mut sender, mut friend, mut onlooker] = ["Mei", "小明", "Sam"].map(player);
    for (seed, seconds, winner) in
        [(1, 1, Winner::Ghost), (2, 3, Winner::Player), (3, 1, Winner::Ghost)]
    {
        win(&mut sender, small(seed), 2);
        win(&mut onlooker, small(seed), 2);
        accept(&mut friend, &sent(&sender));
        finish(&mut friend, seconds);
        let reply = sent(&friend);
        assert_eq!((sender.answer_in(&reply), onlooker.answer_in(&reply)), (Some(winner), None));
        (0..2).for_each(|_| sender.hear(&reply));
        friend.restart();
        finish(&mut friend, 0);
        assert_eq!(sent(&friend).answer, reply.answer, "a rematch changes no result");
    }
    assert_eq!(sender.progress.score_against(&name("小明")), [1, 2]);
    assert_eq!(friend.progress.score_against(&name("Mei")), [2, 1]);
}

#[test]
fn a_race_with_help_counts_for_neither() {
    for seconds in [1, 3] {
        let [mut sender, mut friend] = ["Mei", "Sam"].map(player);
        win(&mut sender, small(1), 2);
        accept(&mut friend, &sent(&sender));
        hint(&mut friend);
        finish(&mut friend, seconds);
        assert!(friend.progress.friends.is_empty() && friend.progress.races.is_empty());
    }
}

#[test]
fn a_race_that_is_first_finished_on_a_second_try_counts_for_both() {
    let [mut sender, mut friend] = ["Mei", "Sam"].map(player);
    win(&mut sender, small(1), 2);
    accept(&mut friend, &sent(&sender));
    play(&mut friend, 1, 1);
    friend.restart();
    finish(&mut friend, 1);
    sender.hear(&sent(&friend));
    assert_eq!(sender.progress.score_against(&name("Sam")), [0, 1]);
    assert_eq!(friend.progress.score_against(&name("Mei")), [1, 0]);
}

#[test]
fn a_nickname_is_one_short_line_that_can_be_seen() {
    for (typed, kept) in [
        ("  Mei \n\t Li ", Some("Mei Li")),
        ("abcdefghijk lmnop", Some("abcdefghijk")),
        ("\u{202e}evil\u{0}\u{200b}", Some("evil")),
        ("<b>{ $x }</b>", Some("<b>{ $x }</b")),
        (" \u{feff}\u{3164} ", None),
    ] {
        let name = Nickname::new(typed);
        assert_eq!(name.as_ref().map(Nickname::as_str), kept);
        assert_eq!(kept.and_then(Nickname::new), name);
    }
}

#[test]
fn a_race_on_a_board_that_both_have_won_is_settled_as_it_comes_and_help_wins_none() {
    let player = |name, seconds| {
        let mut career = started(NewGame::Day(TODAY));
        career.nickname = Nickname::new(name);
        finish(&mut career, seconds);
        career
    };
    let (mut ann, mut bo) = (player("Ann", 3), player("Bo", 2));
    let race = |from: &Career| from.race_to_send(current(from).source).unwrap();
    bo.hear(&race(&ann));
    ann.hear(&race(&bo));
    assert_eq!(bo.progress.score_against(ann.nickname.as_ref().unwrap()), [1, 0]);
    assert_eq!(ann.progress.score_against(bo.nickname.as_ref().unwrap()), [0, 1]);

    let mut helped = started(NewGame::Day(TODAY));
    helped.race_against(race(&ann));
    hint(&mut helped);
    finish(&mut helped, 1);
    assert_eq!((current(&helped).race_result(), helped.progress.friends.len()), (None, 0));
}
