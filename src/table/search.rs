//! The solver's thread. It looks at each position that the kept line does not cover while the
//! player thinks, so that a hint seldom waits. An answer is only remembered: it moves no tile.

use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::thread;

use bevy::prelude::*;
use lianliankan_rules::{Answer, Question};

use super::{Happening, Table};
use crate::pace::Waker;

/// The search under way, if any. There is one at a time, to spare the battery.
#[derive(Resource, Default)]
pub struct Search(Option<Mutex<Receiver<Answer>>>);

impl Search {
    pub fn is_running(&self) -> bool {
        self.0.is_some()
    }

    /// Answers the open question on this thread, unless the search under way does.
    pub(super) fn finish_now(&mut self, table: &mut Table) {
        let running = self.0.take().and_then(|inbox| inbox.into_inner().ok()?.recv().ok());
        learn(table, running);
        learn(table, question(table).map(|question| question.answer()));
    }
}

pub fn ask_question(mut search: ResMut<Search>, mut table: ResMut<Table>, waker: Res<Waker>) {
    if search.is_running() {
        return;
    }
    let Some(question) = question(&table) else { return };
    let (outbox, inbox) = mpsc::channel();
    let waker = waker.clone();
    let work = move || {
        if outbox.send(question.answer()).is_ok() {
            waker.wake();
        }
    };
    match thread::Builder::new().name("search".into()).spawn(work) {
        Ok(_) => search.0 = Some(Mutex::new(inbox)),
        Err(_) => search.finish_now(&mut table),
    }
}

pub fn collect_answer(
    mut search: ResMut<Search>,
    mut table: ResMut<Table>,
    mut happenings: MessageWriter<Happening>,
) {
    let Some(Ok(inbox)) = search.0.as_mut().map(Mutex::get_mut) else { return };
    match inbox.try_recv() {
        Err(TryRecvError::Empty) => return,
        answer => learn(&mut table, answer.ok()),
    }
    search.0 = None;
    happenings.write(Happening::Assessed);
}

fn question(table: &Table) -> Option<Question> {
    table.playing()?.game().question()
}

fn learn(table: &mut Table, answer: Option<Answer>) {
    if let (Some(round), Some(answer)) = (table.career.round_mut(), answer) {
        round.learn(answer);
    }
}
