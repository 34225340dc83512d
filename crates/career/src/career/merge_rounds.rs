//! Which games in progress a merge keeps.

use crate::Round;

/// How many games a mode keeps when several running games each had their own.
const RIVALS: usize = 3;

pub(super) fn merge_rounds(sides: [Vec<&Round>; 3]) -> Vec<Round> {
    let [mine, theirs, _] = &sides;
    let only_theirs = theirs.iter().filter(|it| !mine.iter().any(|own| own.is_same_game(it)));
    let merge = |game: &&Round| {
        let find = |side: usize| sides[side].iter().copied().find(|it| it.is_same_game(game));
        let is_current = mine.last().is_some_and(|last| last.is_same_game(game));
        let versions = [0, 1, 2].map(find);
        let mut round = merge_round(versions, is_current)?;
        // A ghost that joined the game on one side stays, whichever side played on.
        let [mine, theirs, base] = versions.map(|it| it.and_then(Round::ghost));
        if let Some(ghost) = mine.into_iter().chain(theirs).find(|it| Some(*it) != base) {
            round.set_ghost(Some(ghost.clone()));
        }
        Some(round)
    };
    let all: Vec<Round> = only_theirs.chain(mine).filter_map(merge).collect();

    // A game with moves is worth keeping beside a later one of its mode. A mere deal is not.
    let stays = |(index, round): &(usize, &Round)| {
        let rivals = || all.iter().enumerate().filter(|(_, it)| it.is_rival_of(round));
        match round.is_begun() {
            true => rivals().filter(|(at, it)| at > index && it.is_begun()).count() < RIVALS,
            false => !rivals().any(|(at, it)| at > *index || it.is_begun()),
        }
    };
    all.iter().enumerate().filter(stays).map(|(_, round)| round.clone()).collect()
}

fn merge_round([mine, theirs, base]: [Option<&Round>; 3], is_current: bool) -> Option<Round> {
    let moved = |round: &Round| !base.is_some_and(|base| base.stands_as(round));
    match (mine, theirs) {
        (Some(mine), Some(theirs)) if mine.stands_as(theirs) => {
            let mut round = mine.clone();
            if let Some(aid) = theirs.aid().filter(|_| !base.is_some_and(Round::is_aided)) {
                round.take_aid(aid);
            }
            if let Some(aid) = theirs.help().filter(|_| base.and_then(Round::help).is_none()) {
                round.take_aid(aid);
            }
            Some(round)
        }
        (Some(mine), Some(theirs)) => {
            let is_theirs = moved(theirs) && !(moved(mine) && mine.is_begun());
            Some(if is_theirs { theirs } else { mine }.clone())
        }
        // If the base has it, the other side finished it or gave it up. That holds against moves
        // made meanwhile, unless they are still being made, or it dropped no more than a deal.
        (Some(only), None) | (None, Some(only)) => {
            let stays = moved(only) && (is_current || !base.is_some_and(Round::is_begun));
            stays.then(|| only.clone())
        }
        (None, None) => None,
    }
}
