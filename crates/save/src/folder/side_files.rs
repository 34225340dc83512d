//! Progress that lies beside the save. A game that must leave the save alone keeps its own in
//! `save-format-N.llk`. Releases up to format 3 also did so while another game held the lock, with a
//! `.base` of what the two had in common, and kept a second name for each save, its `.spare`.

use std::path::Path;

use lianliankan_career::{Career, Round};

use super::files::{CURRENT, Files, NEW, PREVIOUS};
use super::{Disk, Report};
use crate::file::{FORMAT, Save};

const BASE: &str = "base";
const SPARE: &str = "spare";

pub fn of_format<'a>(disk: &'a dyn Disk, folder: &Path, format: u32) -> Files<'a> {
    Files { disk, stem: folder.join(format!("save-format-{format}")) }
}

/// The main save with all that lies beside it, and the side files that it now holds.
pub fn fold<'a>(
    main: &Files<'a>,
    mut save: Option<Save>,
    report: &mut Report,
) -> (Option<Save>, Vec<Files<'a>>) {
    let base_of = |files: &Files| files.save_in(BASE).map(|base| base.career);
    // A format 1 game that was already running wrote over the later save.
    let spare = main.save_in(SPARE);
    if let Some(mut later) =
        spare.filter(|it| save.as_ref().is_some_and(|own| it.format > own.format))
    {
        save.take().into_iter().for_each(|it| add(&mut later, it.career, base_of(main)));
        save = Some(later);
    }
    let mut folded = Vec::new();
    for format in 1..=FORMAT {
        let files = of_format(main.disk, main.stem.parent().unwrap_or(&main.stem), format);
        let found = files.find();
        if found.block.is_some() {
            continue;
        }
        files.tidy(&found, report);
        let Some((side, _)) = found.newest else { continue };
        match &mut save {
            Some(save) => add(save, side.career, base_of(&files)),
            None => save = Some(side),
        }
        folded.push(files);
    }
    (save, folded)
}

/// Call it once the main save holds them.
pub fn remove(main: &Files, folded: &[Files]) {
    // Oldest first, so that no older one is ever the newest.
    let all =
        |files| [PREVIOUS, SPARE, CURRENT, NEW, BASE, "lock"].map(|it| Files::path(files, it));
    let paths = folded.iter().flat_map(all).chain([SPARE, BASE].map(|it| main.path(it)));
    paths.for_each(|path| main.disk.remove(&path));
}

fn add(Save { career, format, .. }: &mut Save, side: Career, base: Option<Career>) {
    let has_base = base.is_some();
    let base = base.unwrap_or_default();
    let own = career.progress.clone();
    career.progress.add(&side.progress);
    // Only the first folding finds the save in an earlier format, so no game is added twice.
    for (mode, tally) in career.progress.tallies.iter_mut().filter(|_| *format < FORMAT) {
        let [own, side, base] = [&own, &side.progress, &base.progress].map(|it| it.tally(*mode));
        tally.wins = own.wins.saturating_add(side.wins.saturating_sub(base.wins));
        let games = own.games.saturating_add(side.games.saturating_sub(base.games));
        tally.games = games.max(tally.wins);
    }
    if has_base && (career.settings, career.choices) == (base.settings, base.choices) {
        (career.settings, career.choices) = (side.settings, side.choices);
    }
    career.nickname = career.nickname.take().or(side.nickname);
    if career.open_match().is_none() {
        career.versus = side.versus.or(career.versus.take());
    }
    let is_played = |round: &Round| {
        round.is_begun() && base.rounds.on(round.source).is_none_or(|it| it.game != round.game)
    };
    for round in side.rounds.0.into_iter().rev().filter(Round::is_open) {
        let is_first_of_its_mode = career.rounds.last_of(round.source.mode()).is_none()
            && base.rounds.on(round.source).is_none();
        match career.rounds.0.iter_mut().find(|own| own.source == round.source) {
            Some(own)
                if is_played(&round) && (!is_played(own) || round.headway() > own.headway()) =>
            {
                *own = round
            }
            None if is_played(&round) || is_first_of_its_mode => career.rounds.0.insert(0, round),
            _ => {}
        }
    }
}
