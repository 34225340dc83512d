use lianliankan_career::{Career, NewGame};
use lianliankan_levels::Topic;

use crate::*;

fn open_levels(career: &Career) -> Vec<usize> {
    (0..40).filter(|level| career.progress.is_open(*level)).collect()
}

fn skip_chapters(chapters: usize) -> Career {
    let mut career = Career::new(1);
    (1..=chapters).for_each(|chapter| win(&mut career, NewGame::Level(12 * chapter), 1));
    career
}

#[test]
fn a_locked_level_is_refused_and_nothing_changes() {
    let mut career = Career::new(1);
    assert!(
        [0, 2, 13, usize::MAX]
            .into_iter()
            .all(|level| !career.deal_and_start(NewGame::Level(level)))
    );
    assert_eq!(career, Career::new(1));
}

#[test]
fn three_stars_on_a_last_level_open_the_next_chapter_and_two_do_not() {
    let mut career = started(NewGame::Level(12));
    hint(&mut career);
    finish(&mut career, 1);
    assert_eq!(open_levels(&career), [1, 12]);
    win(&mut career, NewGame::Level(12), 1);
    assert_eq!(open_levels(&career), Vec::from_iter((1..=13).chain([24])));
    assert_eq!((current(&career).gains.stars, career.progress.chapter_stars(0)), (1, 3));
}

#[test]
fn a_worse_game_takes_nothing_away() {
    let mut career = skip_chapters(1);
    let best = (career.progress.levels.clone(), career.progress.level_times.clone());
    career.deal_and_start(NewGame::Level(12));
    hint(&mut career);
    finish(&mut career, 9);
    assert_eq!((career.progress.levels, career.progress.level_times), best);
}

#[test]
fn an_idea_is_taught_where_it_is_first_met_and_then_no_more() {
    let mut career = skip_chapters(11);
    career.deal_and_start(NewGame::Level(144));
    assert_eq!(career.topic(), Some(Topic::Gates));
    finish(&mut career, 1);
    career.restart();
    assert_eq!(career.topic(), None);
    assert_eq!(started(NewGame::Day(TODAY)).topic(), Some(Topic::Join));
}

#[test]
fn level_one_goes_on_to_teach_the_turns_that_it_needs() {
    let mut career = Career::new(1);
    let topics = [(); 4].map(|()| (career.topic(), play(&mut career, 1, 1)).0);
    assert_eq!(topics, [Some(Topic::Join), Some(Topic::Turns), Some(Topic::Turns), None]);
}
