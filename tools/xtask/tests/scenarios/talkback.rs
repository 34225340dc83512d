//! The game as TalkBack reads it, by swipe and by touch, and a D-pad.

use crate::phone::{Phone, TINY, fresh_folder};
use crate::player::centre;

/// The blue of the focus ring.
const RING: &str = "0b57d0";

/// The number of the first node whose name ends so.
pub fn node(phone: &mut Phone, ending: &str) -> String {
    let find = |phone: &Phone| {
        let mut nodes =
            phone.latest("host: nodes")?.split('\t').filter_map(|it| it.split_once('='));
        nodes.find(|(_, name)| name.ends_with(ending)).map(|(number, _)| number.to_owned())
    };
    phone.until(&format!("a node is called {ending}"), |phone| {
        phone.obey("read");
        find(phone).is_some()
    });
    find(phone).unwrap()
}

fn hear(phone: &mut Phone, words: &str) {
    let says =
        |phone: &mut Phone| phone.latest("host: announce").is_some_and(|it| it.contains(words));
    phone.until(&format!("it says {words}"), says);
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn talkback_is_served_only_while_it_is_on() {
    const DPAD_CENTRE: &str = "key 23";
    let mut phone = Phone::launch(&fresh_folder("talkback"), &format!("{TINY} --api 26"));
    phone.rest();
    assert_eq!(phone.latest("host: reading"), None);

    phone.obey("talkback-on");
    let board = phone.board();
    let tiles = board.legal_pairs()[0]
        .map(|cell| node(&mut phone, &format!("row {}, column {}", cell.y + 1, cell.x + 1)));
    phone.obey(&format!("click {}", tiles[0]));
    hear(&mut phone, "Selected");
    phone.obey(&format!("click {}", tiles[1]));
    hear(&mut phone, &format!(" {} tiles left", board.tile_count() - 2));
    let hint = node(&mut phone, "clear a pair");
    phone.obey(&format!("click {hint}"));
    hear(&mut phone, &format!(" {} tiles left", board.tile_count() - 4));
    phone.rest();
    assert_eq!(phone.latest("host: focus"), Some(hint.as_str()));

    // TalkBack takes its cursor off the hint as it goes, when Android would throw at an event.
    assert!(phone.latest("host: cursor").unwrap().starts_with(&format!("{hint}=")));
    phone.obey("talkback-off");
    phone.obey(DPAD_CENTRE);
    phone.until("the D-pad takes a hint", |it| it.board().tile_count() == board.tile_count() - 6);
    assert_eq!(phone.latest("host: reading"), Some("stops"));
    phone.kill();
}

#[test]
#[ignore = "needs the APK: see `cargo xtask scenarios`"]
fn talkback_explores_the_board_by_touch_and_the_ring_follows() {
    let mut phone = Phone::launch(&fresh_folder("explore"), &format!("{TINY} --talkback on"));
    let board = phone.board();
    node(&mut phone, "clear a pair");
    phone.rest();
    let moves_of_focus = phone.count("host: focus");

    // The finger crosses a full row faster than frames are drawn.
    for x in 0..board.width() as i32 {
        feel(&mut phone, [x, 1]);
    }
    let last = [board.width() as i32 - 1, 1];
    assert_ring_surrounds(&mut phone, last);
    phone.screenshot("1-ring");
    assert_eq!(phone.count("host: focus"), moves_of_focus, "TalkBack was pulled from the finger");
    assert_eq!(phone.board().rows(), board.rows());

    for cell in board.legal_pairs()[0] {
        let tile = feel(&mut phone, [cell.x.into(), cell.y.into()]);
        phone.obey("lift");
        phone.obey(&format!("click {tile}"));
    }
    hear(&mut phone, &format!(" {} tiles left", board.tile_count() - 2));

    let swiped_to = phone.board().legal_pairs()[0][1];
    let tile = node(&mut phone, &format!("row {}, column {}", swiped_to.y + 1, swiped_to.x + 1));
    phone.obey(&format!("visit {tile}"));
    assert_ring_surrounds(&mut phone, [swiped_to.x.into(), swiped_to.y.into()]);

    // Text gets the ring too. The level's name is at the top, midway across.
    let title = node(&mut phone, "Level 1");
    phone.obey(&format!("visit {title}"));
    phone.until("the ring is round the title", |phone| {
        let top_of_board = phone.layout("origin")[1] - phone.layout("pitch")[1] / 2;
        matches!(phone.find(RING), Some([left, _, right, bottom]) if left < 80 && right > 100 && bottom < top_of_board)
    });
    phone.screenshot("2-ring-on-text");
    phone.kill();
}

/// Moves the finger to a cell, which TalkBack must then name. Returns its node.
fn feel(phone: &mut Phone, cell: [i32; 2]) -> String {
    let ([x, y], name) =
        (centre(phone, cell), format!("row {}, column {}", cell[1] + 1, cell[0] + 1));
    phone.obey(&format!("hover {x} {y}"));
    phone.until(&format!("TalkBack is at {name}"), |phone| {
        phone.latest("host: cursor").is_some_and(|it| it.contains(&name))
    });
    phone.latest("host: cursor").unwrap().split_once('=').unwrap().0.into()
}

fn assert_ring_surrounds(phone: &mut Phone, cell: [i32; 2]) {
    let ([x, y], [across, down]) = (centre(phone, cell), phone.layout("pitch"));
    let edges = [x - across / 2, y - down / 2, x + across / 2, y + down / 2];
    phone.until("the ring is round the tile", |phone| {
        let near = |(found, edge): &(i32, i32)| (found - edge).abs() <= 3;
        phone.find(RING).into_iter().flatten().zip(edges).filter(near).count() == 4
    });
}
