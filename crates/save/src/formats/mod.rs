//! A schema for each format. Once released, none of them changes.

pub mod export_2;
pub mod salvage;
pub mod save_3;
pub mod save_4;
