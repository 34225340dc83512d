//! Lianliankan as a Bevy app. docs/dev/architecture.md follows a touch through it to the screen.

// The layers, lowest first. Each imports only from those before it: a test reads this list.

pub mod phase;

pub mod pacing;

pub mod jobs;

pub mod platform;

pub mod text;

pub mod state;

pub mod saving;

pub mod feedback;

pub mod ui;

pub mod board;

pub mod hud;

pub mod screens;

pub mod access;

pub mod input;

pub mod game;

pub mod shell;
