//! Reading and writing level files.

use std::{fs, path::Path};

use lianliankan_levels::{
    card::{self, Card},
    daily,
    journey::{DRAWN_CHAPTERS, LEVELS_PER_CHAPTER},
};
use lianliankan_rules::{Shape, read_boards};

/// The chapters in order, and then the daily shapes.
fn files() -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets/levels");
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "txt"));
    paths.sort();
    paths.iter().map(|path| fs::read_to_string(path).unwrap()).collect()
}

fn cards(file: &str) -> Vec<Card> {
    card::split(file).into_iter().map(|text| text.parse().unwrap()).collect()
}

#[test]
fn every_file_is_plain_notation_and_survives_rewriting() {
    assert_eq!(files().len(), DRAWN_CHAPTERS + 1);
    for file in files() {
        let read = cards(&file);
        assert!(read.iter().map(|card| &card.board).eq(&read_boards(&file).unwrap()));
        assert_eq!(cards(&read.iter().map(Card::to_string).collect::<Vec<_>>().join("\n")), read);
    }
}

#[test]
fn each_chapter_is_full_and_leaves_no_card_unplayed() {
    for file in &files()[..DRAWN_CHAPTERS] {
        assert_eq!(cards(file).len(), LEVELS_PER_CHAPTER, "{file}");
    }
}

#[test]
fn each_daily_shape_is_dealt_as_drawn_on_its_weekday() {
    let weekdays = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
    let shapes = cards(&files()[DRAWN_CHAPTERS]);
    assert_eq!(shapes.len() % 7, 0);
    // From Monday 1969-12-29.
    for ((day, weekday), card) in (-3..).zip(weekdays.iter().cycle()).zip(shapes) {
        assert!(card.name.starts_with(weekday), "{}", card.name);
        assert_eq!(Shape::of(&daily(day).board), Shape::of(&card.board), "{}", card.name);
    }
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    for file in files() {
        let padded: String = file.lines().map(|line| format!("  {line} \r\n")).collect();
        let spaced = format!("\u{feff}\n\n{}\n\n", file.replace("\n\n", "\n\n\n"));
        for saved in [format!("\u{feff}{padded}"), spaced, file.trim_end().to_owned()] {
            assert_eq!(cards(&saved), cards(&file));
        }
    }
}

#[test]
fn a_bad_card_names_the_line_and_the_cause() {
    for (comment, message) in [
        ("shfit: down", "line 2: a comment is `key: value`"),
        ("a remark", "line 2: a comment is `key: value`"),
        ("shift: sideways", "line 2: `sideways` is not a valid shift"),
        ("lesson: algebra", "line 2: `algebra` is not a valid lesson"),
        ("aim: NaN", "line 2: `NaN` is not a valid aim"),
        ("proof: a0-b1", "line 2: `a0-b1` is not a valid proof"),
        ("proof: é1-", "line 2: `é1-` is not a valid proof"),
        ("name: Odd\nA.", "line 3: face 'A' has an odd count"),
    ] {
        let error = format!("// name: Bad\n// {comment}\nCC").parse::<Card>().unwrap_err();
        let found = error.to_string();
        assert!(found.starts_with(message), "{found}");
    }
}
