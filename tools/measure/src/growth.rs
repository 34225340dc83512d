//! Whether anything piles up from game to game.

use bevy::prelude::*;
use bevy::text::FontAtlasSet;
use lianliankan::saving::Saver;
use peak_alloc::PeakAlloc;

use rig::Rig;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

pub fn measure() {
    let mut rig = Rig::playing("free start");
    for game in 1..=1000 {
        rig.win_by_hints();
        rig.press("again");
        if game == 10 || game == 100 || game % 250 == 0 {
            rig.get::<Saver>().flush();
            let (entities, heap) = (rig.entity_count(), HEAP.current_usage() as f64 / 1e6);
            let images = rig.get::<Assets<Image>>();
            let all: usize =
                images.iter().filter_map(|(_, it)| Some(it.data.as_ref()?.len())).sum();
            let letters = rig.get::<FontAtlasSet>().total_bytes(images) as f64 / 1e6;
            let pictures = all as f64 / 1e6 - letters;
            println!(
                "after {game} games: {entities} entities, {heap:.2} MB of heap, of which \
                 {pictures:.2} is pictures and {letters:.2} is letters"
            );
        }
    }
}
