//! Ways round other people's bugs. Each says where its bug is reported, and can go when that is fixed.

pub mod audio_track;
pub mod missed_resize;
pub mod old_vulkan;
pub mod one_activity;
pub mod powervr;
mod swallowed_input;
mod unwinder;
