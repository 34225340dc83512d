//! Plays an APK in the stand-in for Android, and leaves screenshots in dist/scenarios. Launches and
//! pixels are slow there, so scenarios are long and screens small. See docs/dev/android.md.

mod backends;
mod crashes;
mod duel;
mod failures;
mod first_launch;
mod life_cycle;
mod links;
mod phone;
mod player;
mod saves;
mod settings;
mod talkback;
mod transfer;
