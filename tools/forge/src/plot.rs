//! Draws the Journey's curve, and prints its figures.

use std::{
    fmt::{self, Write},
    iter,
};

use lianliankan_levels::{
    Grade, Level, grade,
    journey::{self, DRAWN_CHAPTERS, DRAWN_LEVELS, LEVELS_PER_CHAPTER},
};

use crate::{
    GAMES, SUMMIT,
    report::{attempt, mean},
};

/// The whole games of each level behind its chapter's shuffles and minutes.
const ATTEMPTS: u64 = 50;
const CHAPTERS: [&str; DRAWN_CHAPTERS] = [
    "Tea Garden",
    "Bamboo Grove",
    "Stone Forest",
    "Waterfall",
    "Long River",
    "Lotus Pond",
    "Singing Dunes",
    "Rice Terraces",
    "Lantern Town",
    "Moon Peak",
    "Snow Valley",
    "Palace Gate",
];
/// The drawn levels, and one swell of the endless ones.
const PLOTTED: usize = DRAWN_LEVELS + 6 * LEVELS_PER_CHAPTER;
const LEFT: usize = 44;
/// The width of a level.
const STEP: usize = 8;
const RIGHT: usize = LEFT + STEP * PLOTTED;
const TOP: f32 = 44.0;
const BOTTOM: f32 = 404.0;
const HIGHEST: u8 = 90;
const INK: &str = "#1f5158";
const BAR: &str = "#e8b98a";
const PAPER: &str = "#fffaf0";

fn x(number: usize) -> usize {
    LEFT + STEP * number - STEP / 2
}

fn y(value: f32) -> f32 {
    (BOTTOM - (BOTTOM - TOP) * value / f32::from(HIGHEST)).round()
}

pub fn curve() -> Result<String, fmt::Error> {
    let graded = |level: Level| (grade(&level.deal.board, level.deal.shift, GAMES, 0), level);
    let levels: Vec<_> = (1..=PLOTTED).filter_map(journey::level).map(graded).collect();
    print_figures(&levels);

    let mut svg = String::new();
    let (width, height) = (RIGHT + 16, BOTTOM + 48.0);
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" height="{height}" font-family="sans-serif" font-size="12" fill="{INK}">
<title>The difficulty and the dead ends of the first {PLOTTED} levels</title>
<rect width="{width}" height="{height}" fill="{PAPER}"/>"#
    )?;
    axes(&mut svg)?;
    for (grade, level) in &levels {
        bar(&mut svg, x(level.number), y(100.0 * grade.dead_ends), BOTTOM)?;
    }
    let point =
        |(grade, level): &(Grade, Level)| format!("{},{}", x(level.number), y(grade.difficulty));
    let points = levels.iter().map(point).collect::<Vec<_>>().join(" ");
    writeln!(svg, r#"<polyline points="{points}" fill="none" stroke="{INK}"/>"#)?;
    for (grade, level) in &levels {
        let has_lesson = journey::lesson(level.number).is_some();
        dot(&mut svg, x(level.number), y(grade.difficulty), has_lesson)?;
    }
    legend(&mut svg)?;
    Ok(svg + "</svg>\n")
}

fn axes(svg: &mut String) -> fmt::Result {
    for value in (0..=HIGHEST).step_by(10) {
        let y = y(value.into());
        writeln!(svg, r##"<path d="M{LEFT} {y}H{RIGHT}" stroke="#e6dfd0"/>"##)?;
        text(svg, LEFT - 8, y + 4.0, "end", &value.to_string())?;
    }
    let names = CHAPTERS.into_iter().chain(iter::repeat("Endless"));
    for (first, name) in (1..PLOTTED).step_by(LEVELS_PER_CHAPTER).zip(names) {
        let (left, last) = (x(first) - STEP / 2, first + LEVELS_PER_CHAPTER - 1);
        writeln!(svg, r##"<path d="M{left} {TOP}V{BOTTOM}" stroke="#e6dfd0"/>"##)?;
        let middle = (x(first) + x(last)) / 2;
        text(svg, middle, BOTTOM + 18.0, "middle", name)?;
        text(svg, middle, BOTTOM + 34.0, "middle", &format!("{first}–{last}"))?;
    }
    Ok(())
}

fn legend(svg: &mut String) -> fmt::Result {
    dot(svg, LEFT + 4, 20.0, false)?;
    text(svg, LEFT + 14, 24.0, "start", "Difficulty")?;
    dot(svg, LEFT + 104, 20.0, true)?;
    text(svg, LEFT + 114, 24.0, "start", "Level with a lesson")?;
    bar(svg, LEFT + 260, 13.0, 26.0)?;
    text(svg, LEFT + 270, 24.0, "start", "Games that reach a dead end, %")
}

fn text(svg: &mut String, x: usize, y: f32, anchor: &str, words: &str) -> fmt::Result {
    writeln!(svg, r#"<text x="{x}" y="{y}" text-anchor="{anchor}">{words}</text>"#)
}

fn bar(svg: &mut String, x: usize, top: f32, bottom: f32) -> fmt::Result {
    writeln!(svg, r#"<path d="M{x} {top}V{bottom}" stroke="{BAR}" stroke-width="6"/>"#)
}

fn dot(svg: &mut String, x: usize, y: f32, hollow: bool) -> fmt::Result {
    let (radius, fill) = if hollow { (3.5, PAPER) } else { (2.0, INK) };
    writeln!(svg, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{INK}"/>"#)
}

fn print_figures(levels: &[(Grade, Level)]) {
    println!(
        "| Levels | Tiles | Pairs on offer | Two turns | Dead ends | Difficulty | Shuffles | Minutes |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    let ends = [
        ("1 to 15", &levels[..15]),
        ("106 to 120", &levels[SUMMIT - 15..SUMMIT]),
        ("145 to 216", &levels[DRAWN_LEVELS..]),
    ];
    for (name, part) in CHAPTERS.into_iter().zip(levels.chunks(LEVELS_PER_CHAPTER)).chain(ends) {
        let range = |measure: fn(&(Grade, Level)) -> f32| {
            let values = || part.iter().map(measure);
            format!("{:.0}–{:.0}", values().fold(f32::MAX, f32::min), values().fold(0.0, f32::max))
        };
        let attempts =
            part.iter().flat_map(|(_, level)| (0..ATTEMPTS).map(|seed| attempt(&level.deal, seed)));
        let attempts: Vec<_> = attempts.collect();
        println!(
            "| {name} | {} | {:.1} | {:.0}% | {}% | {} | {:.1} | {:.1} |",
            range(|(_, level)| level.deal.board.tile_count() as f32),
            mean(part, |(grade, _)| grade.pairs_on_offer),
            mean(part, |(grade, _)| 100.0 * grade.two_turns),
            range(|(grade, _)| 100.0 * grade.dead_ends),
            range(|(grade, _)| grade.difficulty),
            mean(&attempts, |it| it.shuffles as f32),
            mean(&attempts, |it| it.time().as_secs_f32() / 60.0),
        );
    }
}
