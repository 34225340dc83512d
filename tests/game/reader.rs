//! What a screen reader is told, and what it can do.

use accesskit::{Action, ActionRequest, NodeId, Role, TreeId, TreeUpdate};
use bevy::input::keyboard::Key;
use lianliankan::pacing::Tempo;
use lianliankan::platform::reader::Reader;
use lianliankan::text::{Phrase, Words};
use lianliankan_career::{Language, Settings};
use lianliankan_rules::Shift;

use rig::Rig;

struct Listener {
    rig: Rig,
    tree: TreeUpdate,
}

/// The latest tree, and all that was said on the way to it.
fn listen(rig: &mut Rig) -> (TreeUpdate, String) {
    let (mut tree, mut said) = (None, Vec::new());
    for _ in 0..20 {
        rig.frame_after(rig::SECOND / 10);
        if let Some(reading) = rig.get::<Reader>().take_reading() {
            said.extend(reading.announcement);
            tree = Some(reading.tree);
        }
    }
    (tree.unwrap(), said.join(" "))
}

impl Listener {
    fn on(rows: &str) -> Self {
        let mut rig = Rig::with_board(rows, Shift::None);
        assert!(rig.get::<Reader>().take_reading().is_none(), "nothing is built for no reader");
        rig.get::<Reader>().set_listening(true);
        Self { tree: listen(&mut rig).0, rig }
    }

    fn find(&self, ending: &str) -> NodeId {
        let mut buttons = self.tree.nodes.iter().filter(|(_, it)| it.role() == Role::Button);
        buttons.find(|(_, it)| it.label().unwrap().ends_with(ending)).expect(ending).0
    }

    fn click(&mut self, ending: &str) -> String {
        let (action, target_node) = (Action::Click, self.find(ending));
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data: None };
        self.rig.get::<Reader>().request(request);
        let said;
        (self.tree, said) = listen(&mut self.rig);
        said
    }
}

#[test]
fn it_hears_of_a_refusal_a_pair_a_shuffle_and_a_win() {
    let mut reader = Listener::on("ABCC/BA..");
    assert_eq!(reader.click("cherries, row 1, column 1"), "Selected: cherries.");
    reader.click("Next tile with the same picture");
    assert_eq!(reader.tree.focus, reader.find("cherries, row 2, column 2"));
    assert!(reader.click("row 2, column 2").starts_with("Blocked"));
    assert_eq!(reader.click("row 1, column 3"), "These two are different. Selected: cactus.");
    let said = reader.click("row 1, column 4");
    assert_eq!(said, "Pair cleared: cactus. 4 tiles left. No pairs left, so the tiles shuffle.");
    reader.click("clear a pair");
    assert!(reader.click("clear a pair").contains("Cleared! Your board. Stars: 1 of 3."));
    reader.rig.settle();
    assert_eq!(reader.rig.tempo(), Tempo::Still);
}

#[test]
fn every_button_on_every_screen_has_a_name_of_its_own() {
    let mut rig = Rig::first_launch();
    rig.tour(Settings::default(), &mut |rig, screen| {
        rig.get::<Reader>().set_listening(true);
        rig.frame_after(Default::default());
        let tree = rig.get::<Reader>().take_reading().unwrap().tree;
        rig.get::<Reader>().set_listening(false);
        let buttons = tree.nodes.iter().filter(|(_, it)| it.supports_action(Action::Click));
        let mut names: Vec<_> = buttons.map(|(_, it)| it.label().unwrap()).collect();
        names.sort();
        assert!(names.len() >= rig.buttons().len() && !names.contains(&""), "{screen}: {names:?}");
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]), "{screen}: {names:?}");
    });
}

#[test]
fn every_tile_of_every_set_has_a_name_of_its_own_in_every_language() {
    for &language in Language::ALL {
        for list in [Phrase::SpokenPictures, Phrase::SpokenCharacters, Phrase::SpokenMahjong] {
            let mut names: Vec<_> =
                Words::from(language).say(list).split(',').map(str::trim).collect();
            let count = names.len();
            names.sort();
            names.dedup();
            assert_eq!([count, names.len()], [40; 2], "{list:?} in {language:?}");
        }
    }
}

#[test]
fn it_hears_of_ice_gates_and_a_pair_that_is_shown() {
    let mut reader = Listener::on("ice:b2/key:A/AA=B/CCB.");
    let mut lines = reader.tree.nodes.iter().filter_map(|(_, node)| node.value());
    assert!(lines.any(|line| line == "Gate, row 1, column 3"));
    assert!(reader.click("frozen cactus, row 2, column 2").starts_with("Frozen"));
    let shown = reader.click("Show a pair");
    assert_eq!(shown.matches(", row ").count(), 2, "{shown}");
    reader.click("key, opens the gates, row 1, column 1");
    let cleared = reader.click("key, opens the gates, row 1, column 2");
    assert!(cleared.contains("1 tile thawed. The gates opened."), "{cleared}");
}

fn listening(buttons: &str) -> Listener {
    let mut rig = Rig::playing(buttons);
    rig.get::<Reader>().set_listening(true);
    Listener { tree: listen(&mut rig).0, rig }
}

#[test]
fn a_win_is_announced_however_quickly_the_hints_come() {
    for frames_a_hint in 1..=4 {
        let (mut rig, mut said) = (listening("continue").rig, String::new());
        for frame in 0..30 * frames_a_hint {
            if frame % frames_a_hint == 0 {
                rig.queue_key(Key::Character("h".into()), bevy::input::ButtonState::Pressed);
            }
            rig.frame();
            said.extend(rig.get::<Reader>().take_reading().and_then(|it| it.announcement));
        }
        assert!(said.contains("Cleared!"), "{frames_a_hint}: {said}");
    }
}

#[test]
fn it_can_play_against_a_rival_and_hears_how_the_rival_stands() {
    let mut reader = listening("versus rival-8 start");
    let board = reader.rig.state().duelling().unwrap().board(lianliankan::state::Side::One);
    let [first, second] =
        board.legal_pairs()[0].map(|it| format!("row {}, column {}", it.y + 1, it.x + 1));
    reader.click(&first);
    let mut said = reader.click(&second);
    assert!(said.contains("46 tiles left."), "{said}");
    while reader.rig.state().duelling().is_some() {
        reader.rig.frame_after(rig::SECOND / 4);
        said.extend(reader.rig.get::<Reader>().take_reading().and_then(|it| it.announcement));
    }
    said += &listen(&mut reader.rig).1;
    assert!(
        said.contains("Dolphin. Duels won: 0. Tiles left: 24.") && said.contains("Dolphin wins!"),
        "{said}"
    );
}

#[test]
fn it_hears_which_tiles_the_coach_blames() {
    let mut reader = Listener::on("##AA##/#....#/..AB../..BA../CC....");
    ["row 1, column 3", "row 1, column 4", "row 5, column 1", "row 5, column 2"]
        .into_iter()
        .for_each(|it| _ = reader.click(it));
    reader.rig.catch_up();
    let said = reader.click("Show me why");
    assert!(
        said.contains("This pair lost the board.") && said.contains("cherries, row 1, column 4."),
        "{said}"
    );
}
