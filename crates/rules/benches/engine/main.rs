//! `cargo bench -p lianliankan-rules [-- SECTION]` measures the engine in thread CPU time.

mod deals;
mod heap;
mod solver;
mod speed;

use cpu_time::ThreadTime;

const SECTIONS: [(&str, fn()); 13] = [
    ("dead", speed::dead_check),
    ("moves", speed::moves),
    ("deals", deals::speed),
    ("quick", deals::quick),
    ("fairness", deals::fairness),
    ("decided", solver::decided),
    ("budget", solver::budget),
    ("memory", solver::memory),
    ("cancel", solver::cancel),
    ("sweep", deals::sweep),
    ("detours", solver::detours),
    ("obstacles", deals::obstacles),
    ("obstacle-detours", solver::obstructed_detours),
];

fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let names = SECTIONS.map(|(name, _)| name);
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("`{unknown}` is not a section; use any of {}", names.join(", "));
        std::process::exit(2);
    }
    for (name, section) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n{name}");
            section();
        }
    }
}

/// The result of `work`, and the seconds of CPU that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = ThreadTime::now();
    let result = std::hint::black_box(work());
    (result, start.elapsed().as_secs_f64())
}

fn quantile(samples: &mut [f64], share: f64) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[((samples.len() - 1) as f64 * share) as usize]
}
