use lianliankan_rules::{Deal, Dice, Recipe, Shape};

use crate::{
    card::{self, Card},
    opening::inviting_deal,
};

/// Whole weeks of shapes, each from Monday to Sunday. Any change to it changes the daily boards.
const SHAPES: &str = include_str!("../../../assets/levels/daily.txt");
/// 1970-01-01 was a Thursday.
const DAYS_SINCE_MONDAY: i64 = 3;

/// The board for a day, counted from 1970-01-01: gentle on Monday and hardest on Sunday.
///
/// The shapes come round again, but the tiles in them do not.
pub fn daily(day: i32) -> Deal {
    let shapes = card::split(SHAPES);
    let index = (i64::from(day) + DAYS_SINCE_MONDAY).rem_euclid(shapes.len() as i64);
    let card: Card = shapes[index as usize].parse().expect("tests deal every daily shape");
    let recipe = Recipe {
        shape: Shape::of(&card.board),
        shift: card.shift,
        copies: card.copies.unwrap_or(4),
        ..Recipe::new(0, 0)
    };
    inviting_deal(&recipe, &mut Dice::new(day.cast_unsigned().into()))
        .expect("every shape has room")
}
