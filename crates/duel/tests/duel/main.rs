//! The long sweeps are ignored. With `--ignored --nocapture` they print the figures in the docs.

mod dead_ends;
mod handicaps;
mod hints;
mod ice;
mod ladder;
mod moves;
mod records;
mod table;
