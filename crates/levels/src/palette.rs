use lianliankan_rules::{Board, Dice, Face};

/// The 40 pictures by their main colour: red, blue, green, yellow, grey, orange, purple and pink.
const FAMILIES: [&str; 8] =
    ["AJWbikm", "BIOPXh", "CKSae", "DHRVl", "EQcg", "FMYZd", "GLn", "NTUfj"];

/// The same board in other pictures, spread as evenly as they can be over the colours.
///
/// The `featured` faces come first. The rest are drawn from the first `choice` pictures, which are
/// the easiest to tell apart, for as long as those last. Faces past the fortieth stay as they are.
/// No two faces get one picture, so the key keeps a picture to itself.
pub fn repaint(board: &Board, featured: &[Face], choice: usize, seed: u64) -> Board {
    let mut dice = Dice::new(seed);
    let mut ranked = Vec::new();
    for family in FAMILIES {
        let mut faces: Vec<_> = family.chars().filter_map(Face::from_char).collect();
        dice.shuffle(&mut faces);
        let tier = |face: &Face| match featured.contains(face) {
            true => 0,
            false => 1 + usize::from(usize::from(face.0) >= choice),
        };
        faces.sort_by_key(tier);
        ranked.extend(faces.iter().enumerate().map(|(turn, face)| ((tier(face), turn), *face)));
    }
    dice.shuffle(&mut ranked);
    ranked.sort_by_key(|&(rank, _)| rank);

    let mut old: Vec<_> = board.tiles().map(|(_, tile)| tile.face).collect();
    old.retain(|face| usize::from(face.0) < Face::DEALT);
    old.sort_unstable();
    old.dedup();
    let swap = |symbol| {
        let index = Face::from_char(symbol).and_then(|face| old.binary_search(&face).ok());
        index.map_or(symbol, |index| ranked[index].1.to_char())
    };
    // The names of frozen cells look like faces, but are not.
    let swap_line = |line: &str| match line.split_once(':') {
        Some(("key", face)) => format!("key:{}", face.chars().map(swap).collect::<String>()),
        Some(_) => line.to_owned(),
        None => line.chars().map(swap).collect(),
    };
    let lines: Vec<_> = board.to_string().lines().map(swap_line).collect();
    lines.join("\n").parse().expect("renaming faces keeps their counts")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use lianliankan_rules::Recipe;

    use super::*;

    #[test]
    fn each_picture_has_one_family() {
        let mut faces: Vec<_> = FAMILIES.concat().chars().filter_map(Face::from_char).collect();
        faces.sort_unstable();
        assert!(faces.into_iter().eq((0..Face::DEALT as u8).map(Face)));
    }

    #[test]
    fn ice_stays_put_and_the_key_keeps_a_picture_to_itself() {
        for seed in 0..20 {
            // So many pairs that the other pictures repeat.
            let recipe = Recipe { copies: 2, ice: 9, gates: 4, ..Recipe::new(8, 12) };
            let deal = recipe.deal(seed).unwrap();
            let painted = repaint(&deal.board, &[], Face::DEALT, seed);
            let keys = |board: &Board| -> Vec<_> {
                let keys = board.tiles().filter(|(_, tile)| Some(tile.face) == board.key());
                keys.map(|(cell, _)| cell).collect()
            };
            assert_eq!((keys(&painted).len(), keys(&painted)), (2, keys(&deal.board)));
            assert!(painted.ice().eq(deal.board.ice()) && painted.gates().eq(deal.board.gates()));
            assert!(painted != deal.board && painted.is_cleared_by(&deal.line, deal.shift));
        }
    }

    #[test]
    fn eight_faces_get_eight_colours_and_the_same_moves() {
        let teapot = Face::from_char('i').unwrap();
        for seed in 0..50 {
            let board = Recipe::new(4, 8).deal(seed).unwrap().board;
            let painted = repaint(&board, &[teapot], 16, seed);
            assert_eq!(painted.legal_pairs(), board.legal_pairs());
            let faces: BTreeSet<_> = painted.tiles().map(|(_, tile)| tile.face).collect();
            assert!(faces.contains(&teapot));
            assert!(faces.iter().all(|&face| face == teapot || face.0 < 16));
            for family in FAMILIES {
                assert!(faces.iter().any(|face| family.contains(face.to_char())), "{painted}");
            }
        }
    }
}
