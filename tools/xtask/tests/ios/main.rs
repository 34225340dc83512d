//! `cargo xtask ios` and Xcode's scripts, against mocks of a Mac's tools. Nothing is compiled.
#![cfg(unix)]

mod bundle;
mod executable;
mod mac;
mod simulator;
mod store;
mod xcode;
