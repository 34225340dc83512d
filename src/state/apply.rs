//! Takes the intents in turn, and runs one [`ApplyOne`] for each.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;
use lianliankan_career::Nickname;
use lianliankan_rules::Game;

use super::search::LastChance;
use super::{GameEvent, GameState, Intent, IntentQueue, Presence, Request, Screen, Trace};
use crate::text::Today;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(ApplyOne, apply_intent);
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct ApplyOne;

/// The intent whose turn it is.
#[derive(Resource)]
pub(super) struct Current(Option<Intent>);

pub(super) fn apply_all(world: &mut World) {
    // Losing the focus may pause the board before a suspend could save its waiting moves.
    let presence = world.resource::<Presence>();
    let is_leaving =
        presence.is_leaving() || world.resource::<IntentQueue>().contains(&Intent::Interrupt);
    // Before the first picture, no frame can be seen to be late.
    let last_chance = (is_leaving || presence.is_loading()).then(LastChance::default);
    while let Some(intent) = world.resource_scope(|world, mut queue: Mut<IntentQueue>| {
        next_intent(&mut queue, &mut world.resource_mut(), last_chance.as_ref())
    }) {
        world.insert_resource(Current(Some(intent)));
        world.run_schedule(ApplyOne);
    }
}

fn next_intent(
    queue: &mut IntentQueue,
    state: &mut GameState,
    last_chance: Option<&LastChance>,
) -> Option<Intent> {
    // Waiting for the game is free.
    if state.playing().is_some() && (!queue.moves.is_empty() || state.to_shuffle().is_some()) {
        queue.new.retain(|intent| !matches!(intent, Intent::Elapse(_)));
    }
    // Moves wait out a pause, but follow the player to no other board.
    if !matches!(state.screens.first(), Some(Screen::Play | Screen::Pause)) {
        queue.moves.clear();
    }
    loop {
        if let Some(first) = queue.moves.front().filter(|_| state.playing().is_some()) {
            match (state.to_shuffle(), last_chance) {
                (Some(game), Some(_)) => return game.arrange().map(Intent::Rearrange),
                (Some(_), None) => {}
                (None, chance) => {
                    let is_ready = state.search_for(first).is_none();
                    if is_ready || chance.is_some_and(|chance| chance.search_for(first, state)) {
                        return queue.moves.pop_front();
                    }
                }
            }
        }
        if let Some(order) = state.order_for(queue.new.front()?) {
            last_chance?;
            state.deals.keep(order.clone(), order.deal());
        }
        match queue.new.pop_front()? {
            intent if intent.is_move() && state.playing().is_some() => {
                queue.moves.push_back(intent)
            }
            intent => return Some(intent),
        }
    }
}

pub(super) fn apply_intent(
    mut intent: ResMut<Current>,
    mut queue: ResMut<IntentQueue>,
    mut state: ResMut<GameState>,
    mut events: MessageWriter<GameEvent>,
    mut requests: MessageWriter<Request>,
    mut trace: ResMut<Trace>,
    presence: Res<Presence>,
    today: Res<Today>,
) {
    if presence.is_loading() {
        trace.hold();
    }
    let screen = state.top_screen();
    let mut happened = Vec::from_iter(intent.0.take().and_then(|it| state.apply(it, today.0)));
    happened.append(&mut state.happened);
    // The coach's boards are not the one that the moves wait for.
    if matches!(happened[..], [GameEvent::Dealt]) && state.coaching.is_none() {
        queue.moves.clear();
    }
    let is_assisted = state.playing().is_some() && state.career.show_board();
    happened.extend(state.conclude());
    for event in &happened {
        trace.event(event, &state);
    }
    let moved_on = state.top_screen() != screen;
    if moved_on {
        (state.copied, state.waited) = default();
        trace.screen(state.top_screen());
    }
    happened.extend((moved_on || is_assisted).then_some(GameEvent::Navigated));
    events.write_batch(happened);
    requests.write_batch(state.requests.drain(..));
    state.next.take().into_iter().for_each(|next| queue.new.push_front(next));
}

impl GameState {
    fn apply(&mut self, intent: Intent, today: i32) -> Option<GameEvent> {
        use Intent::*;
        if matches!(
            intent,
            ShareBoard(..)
                | SharePosition(_)
                | SharePostcard(..)
                | ShareReport
                | Export(_)
                | ExportFile(_)
        ) {
            (self.sharer, self.copied) = (Some(intent.clone()), None);
        }
        match intent {
            Load(career) => self.load(*career),
            StepAside(settings) => self.step_aside(settings),
            PlayHere => self.play_here(None),
            Follow(text) if self.is_elsewhere() => self.play_here(Some(text)),
            _ if self.is_elsewhere() => None,
            Elapse(time) if self.has_beat() => self.wait(time),
            Elapse(time) if self.duelling().is_some() => self.duel(|duel| duel.elapse(time)),
            Elapse(time) => self.elapse(time),
            Interrupt => self.interrupt(),
            Return => std::mem::take(&mut self.is_away).then_some(GameEvent::Returned),

            Tap(side, tile) => self.tap(side, tile),
            Deselect(side) => {
                self.selected[side as usize].take().map(|_| GameEvent::Released(side))
            }
            Hint(side) => self.hint(side),
            ShowPair if self.coaching.is_some() => self.show_winning_pair(),
            ShowPair => self.show_pair(),
            Undo => self.retrace(Game::undo),
            Redo => self.retrace(Game::redo),
            Rewind => self.offers_rewind().then(|| self.retrace(Game::rewind))?,
            Shuffle => self.ask_for_shuffle(),
            Rearrange(arrangement) => self.rearrange(arrangement),
            ExplainTry => self.playing().map(|_| GameEvent::TryExplained),
            AskCoach => self.open_coach(),
            Coach(step) => self.coach(step),
            Learn(finding) => self.take_finding(finding, today),

            Pause => self.toggle_pause(),
            Back => self.back(),
            Home => self.go_home(),
            Open(screen) => self.open(screen),
            Visit(screen) => self.go_home().or(self.open(screen)),
            Turn(screen) => self.turn(screen),
            Type(digit) => self.edit_digits(|digits| digits.typed(digit)),
            Write(text) => self.edit_nickname(|draft| draft.push_str(&text)),
            Erase if self.is_typing() => self.edit_nickname(|draft| _ = draft.pop()),
            Erase => self.edit_digits(|digits| digits.erased()),
            SetSettings(settings) => self.change(|state| state.career.settings = settings),
            SetChoices(choices) => self.choose(choices),
            AskNickname => self.ask_nickname(),
            SetNickname(text) => self.change(|state| state.career.nickname = Nickname::new(&text)),

            Resume(source) => self.resume(source),
            ResumeMatch => (!self.top_screen().is_board()).then(|| self.resume_match())?,
            Try(action) => self.try_action(action),
            Confirm(action) => self.confirm(action),
            Follow(text) => self.follow(&text, today),
            Invite(race) => self.invite(race),
            Pose(position) => self.pose(&position),
            Practise(tile) => self.practise(tile),
            Watch => self.start_watching(),

            ShareBoard(source, words) => self.share_board(source, words, today),
            SharePosition(words) => self.share_position(words),
            SharePostcard(chapter) => self.share_postcard(chapter),
            ShareReport => self.request(Request::Share(self.crash_report.clone()?.into())),
            Copied(copied) => self.change(|state| state.copied = Some(copied)),
            Export(words) => self.export(words),
            ExportFile(words) => self.export_file(words),
            ImportFile => self.request(Request::PickFile),
            Import => self.import(),
            Paste => self.request(Request::Paste),
            Pasted(text) => self.take_pasted(text, today),
        }
    }

    /// For what a screen shows.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Self)) -> Option<GameEvent> {
        change(self);
        Some(GameEvent::Navigated)
    }

    pub(super) fn then(&mut self, intent: Intent) -> Option<GameEvent> {
        self.next = Some(intent);
        None
    }

    pub(super) fn request(&mut self, request: Request) -> Option<GameEvent> {
        self.requests.push(request);
        None
    }
}
