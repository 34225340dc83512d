use std::cell::Cell;

use cpu_time::ThreadTime;
use lianliankan_rules::{DEFAULT_NODES, Game, Outlook, Recipe, Shift, Verdict, solve};
use plain::{
    rng, scatter,
    sweep::{check_detour, check_obstructed_detour},
};

use crate::{heap, quantile, timed};

/// Verdicts on uniformly scattered boards with four copies of each face.
pub fn decided() {
    for (size @ [width, height], shift, boards) in [
        ([8, 12], Shift::None, 10_000),
        ([18, 8], Shift::None, 10_000),
        ([8, 12], Shift::Down, 5000),
        ([18, 8], Shift::Down, 1000),
    ] {
        let (mut clearable, mut lost, mut times) = (0, 0, Vec::new());
        for seed in 0..boards {
            let board = scatter(size, width * height, 4, 0, &mut rng(seed));
            let (verdict, time) = timed(|| solve(&board, shift, DEFAULT_NODES));
            times.push(time * 1e3);
            match verdict {
                Verdict::Clearable(line) => {
                    assert!(board.is_cleared_by(&line, shift));
                    clearable += 1;
                }
                Verdict::Lost => lost += 1,
                Verdict::Unknown => {}
            }
        }
        println!(
            "{width}x{height} {shift}: {clearable} clearable, {lost} lost, {} unknown; \
             median {:.2} ms, 95% {:.2} ms",
            boards - clearable - lost,
            quantile(&mut times, 0.5),
            quantile(&mut times, 0.95),
        );
    }
}

/// What is known after three random moves on the sweep's first deals.
pub fn detours() {
    count_outlooks((0..2000).map(check_detour).collect());
}

/// The same with ice and gates. The solver was tuned on earlier deals, so keep off these.
pub fn obstructed_detours() {
    count_outlooks((200_000..220_000).map(check_obstructed_detour).collect());
}

fn count_outlooks(outlooks: Vec<[Outlook; 2]>) {
    for (index, who) in ["the solver alone", "the hint"].into_iter().enumerate() {
        let [clearable, lost, unknown] = [Outlook::Clearable, Outlook::Lost, Outlook::Unknown]
            .map(|outlook| outlooks.iter().filter(|both| both[index] == outlook).count());
        println!("{who}: {clearable} clearable, {lost} lost, {unknown} unknown");
    }
}

/// The cost of searches that use the whole default budget.
pub fn budget() {
    for (size @ [width, height], copies, stones, shift) in [
        ([8, 12], 4, 0, Shift::Down),
        ([8, 12], 4, 8, Shift::In),
        ([8, 18], 4, 0, Shift::Down),
        ([30, 30], 4, 100, Shift::In),
        ([20, 20], 6, 0, Shift::None),
    ] {
        let spent = (0..1000).filter_map(|seed| {
            let board = scatter(size, width * height - stones, copies, stones, &mut rng(seed));
            let ((verdict, time), heap) =
                heap::peak(|| timed(|| solve(&board, shift, DEFAULT_NODES)));
            (verdict == Verdict::Unknown).then_some((time * 1e3, heap))
        });
        let (mut times, mut heaps): (Vec<_>, Vec<_>) = spent.take(9).unzip();
        if !times.is_empty() {
            let (time, heap) = (quantile(&mut times, 0.5), quantile(&mut heaps, 1.0));
            println!("{width}x{height} {shift}, {stones} stones: {time:.0} ms, {heap:.1} MB");
        }
    }
}

/// The most heap that a search with no budget takes before it gives up.
pub fn memory() {
    for ([width, height], stones) in [([16, 16], 36), ([30, 30], 300)] {
        let heap = (0..1000).find_map(|seed| {
            let recipe = Recipe { shift: Shift::In, stones, ..Recipe::new(width, height) };
            let board = recipe.deal(seed).unwrap().board;
            let (verdict, heap) = heap::peak(|| solve(&board, Shift::In, u64::MAX));
            (verdict == Verdict::Unknown).then_some(heap)
        });
        let heap = heap.expect("some board is too hard");
        println!("{width}x{height} in, {stones} stones: {heap:.0} MB");
        assert!(heap < 256.0);
    }
}

/// The longest that a search works without asking whether it is still wanted.
pub fn cancel() {
    let mut longest = 0f64;
    for (shift, stones) in Shift::ALL.into_iter().flat_map(|shift| [(shift, 0), (shift, 300)]) {
        let deal = Recipe { shift, stones, ..Recipe::new(30, 30) }.deal(0).unwrap();
        let request = Game::new(deal.board, shift, 0).unwrap().search_needed().unwrap();
        let (last, gap) = (Cell::new(ThreadTime::now()), Cell::new(0f64));
        let poll = || {
            gap.set(gap.get().max(last.replace(ThreadTime::now()).elapsed().as_secs_f64()));
            false
        };
        request.run_unless(&poll);
        poll();
        longest = longest.max(gap.get());
    }
    println!("30x30: {:.1} ms", longest * 1e3);
}
