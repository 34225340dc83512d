//! The real app with no window, played with touches.

mod classic;
mod clock;
mod command_line;
mod fingers;
mod fit;
mod help;
mod hint;
mod life_cycle;
mod modes;
mod monkey;
mod rest;
mod rig;
mod saves;
mod senses;
mod shuffle;
mod tiles;
mod words;
