//! Keeps in step with the system's date, language, bars and screen, and passes requests on to it.

use bevy::prelude::*;
use bevy::window::AppLifecycle;
use chrono::NaiveTime;
use lianliankan_career::Nickname;

use crate::input::{KeepScreenOn, TapGuard};
use crate::pacing::{FramePacer, Tempo};
use crate::phase::Phase;
use crate::platform::{self, Inbox, Question, SystemEvent};
use crate::state::{GameState, Request, Screen};
use crate::text::{Phrase, SystemLocale, Today};
use crate::ui::UiContext;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            (read_language.run_if(run_once.or_else(on_message::<AppLifecycle>)), read_date)
                .before(Phase::Input),
            (
                colour_bars.run_if(resource_changed::<UiContext>),
                keep_screen_on.run_if(resource_changed::<KeepScreenOn>),
                pass_on_requests,
                allow_input_method,
                count_back_steps,
            )
                .in_set(Phase::Present),
            protect_progress.after(Phase::Present),
        ),
    );
}

fn read_language(mut language: ResMut<SystemLocale>) {
    language.set_if_neq(SystemLocale::read());
}

fn read_date(
    mut today: ResMut<Today>,
    mut pacer: ResMut<FramePacer>,
    mut heard: MessageReader<SystemEvent>,
    state: Res<GameState>,
) {
    // Only the screens round the board show the date, and only a link can ask for it in play.
    let links = heard.read().filter(|it| matches!(it, SystemEvent::Link(_))).count();
    if state.playing().is_none() || links > 0 {
        let now = platform::local_time();
        today.set_if_neq(Today(now.date().to_epoch_days()));
        let midnight = now.date().succ_opt().map(|day| day.and_time(NaiveTime::MIN));
        if let Some(Ok(wait)) = midnight.map(|midnight| (midnight - now).to_std()) {
            pacer.wake_after(wait);
        }
    }
}

fn colour_bars(ui: Res<UiContext>) {
    platform::set_dark_bars(ui.is_dark);
}

fn keep_screen_on(keep_on: Res<KeepScreenOn>) {
    platform::keep_awake(keep_on.0);
}

fn count_back_steps(state: Res<GameState>) {
    platform::set_back_steps(state.back_steps());
}

fn protect_progress(state: Res<GameState>, guard: Res<TapGuard>) {
    const WINS_WORTH_KEEPING: u32 = 3;
    let wins = state.career().progress.tallies.values().map(|tally| tally.wins);
    let is_worth_keeping = wins.fold(0, u32::saturating_add) >= WINS_WORTH_KEEPING;
    // Someone who always taps Next level never sees Home.
    let is_between_games = matches!(guard.seen(), Some(Screen::Home | Screen::Result));
    platform::protect_progress(is_worth_keeping && is_between_games);
}

fn pass_on_requests(
    mut requests: MessageReader<Request>,
    mut heard: MessageWriter<SystemEvent>,
    mut pacer: ResMut<FramePacer>,
    inbox: Res<Inbox>,
    state: Res<GameState>,
    ui: Res<UiContext>,
) {
    for request in requests.read() {
        match request {
            Request::Leave => platform::leave(),
            Request::Share(text) => {
                heard.write_batch(platform::share(text));
                pacer.need(Tempo::Moving);
            }
            Request::Paste => {
                let is_import = state.screens().contains(&Screen::Settings);
                let prompt = if is_import { Phrase::ImportPrompt } else { Phrase::Paste };
                platform::paste(&inbox, ui.words.say(prompt));
            }
            Request::ShareFile(file) => platform::share_file(&inbox, file.clone()),
            Request::PickFile => platform::pick_file(&inbox),
            Request::AskNickname => {
                let [title, okay, cancel] = [Phrase::NicknamePrompt, Phrase::Okay, Phrase::Cancel]
                    .map(|it| ui.words.say(it));
                let answer = state.career().nickname.iter().map(Nickname::as_str).collect();
                platform::ask(&inbox, Question { title, answer, okay, cancel });
            }
            Request::SharePostcard { .. } | Request::TakeLock | Request::ForgetCrashReport => {}
        }
    }
}

/// An input method would take the game's shortcuts at any other time.
fn allow_input_method(mut window: Single<&mut Window>, state: Res<GameState>) {
    if window.ime_enabled != state.is_typing() {
        window.ime_enabled = state.is_typing();
    }
}
