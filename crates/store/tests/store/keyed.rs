//! The same saves, in a browser's kind of store.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;
use std::sync::Mutex;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use lianliankan_career::{Career, NewGame, save};
use lianliankan_store::{Base, KeyValue, Store, Trouble};

use super::score;

struct Texts {
    texts: Mutex<BTreeMap<String, String>>,
    quota: AtomicUsize,
}

impl KeyValue for Texts {
    fn get(&self, key: &str) -> io::Result<Option<String>> {
        Ok(self.texts.lock().unwrap().get(key).cloned())
    }

    fn set(&self, key: &str, value: &str) -> io::Result<()> {
        let mut texts = self.texts.lock().unwrap();
        let others: usize = texts.iter().filter(|it| it.0 != key).map(|it| it.1.len()).sum();
        if others + value.len() > self.quota.load(Relaxed) {
            return Err(io::Error::other("it is full"));
        }
        texts.insert(key.into(), value.into());
        Ok(())
    }

    fn remove(&self, key: &str) -> io::Result<()> {
        self.texts.lock().unwrap().remove(key);
        Ok(())
    }
}

fn empty() -> (&'static Texts, Store) {
    let texts = &*Box::leak(Box::new(Texts { texts: Mutex::default(), quota: usize::MAX.into() }));
    (texts, Store::keyed(texts))
}

fn opened(store: Store) -> (Career, Base) {
    let opened = store.open(Path::new(""));
    (opened.career.unwrap_or_else(|| Career::new(1)), opened.base)
}

fn win(store: Store, (career, base): &mut (Career, Base)) -> Option<Trouble> {
    assert!(career.start(NewGame::Level(career.progress().next_level())));
    while career.hint().is_some() {}
    let written = store.write(Path::new(""), career, base);
    written.merged.inspect(|merged| career.absorb(merged));
    *base = written.base;
    written.trouble
}

#[test]
fn two_tabs_add_up_in_the_usual_format() {
    let (texts, store) = empty();
    let mut tabs = [opened(store), opened(store)];
    for turn in [0, 0, 1, 1, 0] {
        assert_eq!(win(store, &mut tabs[turn]), None);
    }
    let text = texts.get("save.llk").unwrap().unwrap();
    assert_eq!(score(&save::decode(text.as_bytes()).unwrap()), (3, 5));
    assert!(texts.texts.lock().unwrap().keys().eq(["save.llk", "save.old"]));
}

#[test]
fn however_full_it_is_a_write_is_kept_or_reported_and_none_is_lost() {
    let mut outcomes = Vec::new();
    for quota in (0..6000).step_by(200) {
        let (texts, store) = empty();
        let mut tab = opened(store);
        win(store, &mut tab);
        texts.quota.store(quota, Relaxed);
        let trouble = win(store, &mut tab);
        assert_eq!(score(&opened(store).0), if trouble.is_some() { (1, 1) } else { (2, 2) });
        texts.quota.store(usize::MAX, Relaxed);
        assert_eq!((win(store, &mut tab), score(&opened(store).0)), (None, (3, 3)));
        outcomes.push(trouble);
    }
    outcomes.dedup();
    assert_eq!(outcomes, [Some(Trouble::CannotWrite), None]);
}

#[test]
fn a_damaged_text_is_put_aside_for_the_one_before() {
    let (texts, store) = empty();
    let mut tab = opened(store);
    (0..2).for_each(|_| assert_eq!(win(store, &mut tab), None));
    texts.set("save.llk", "torn").unwrap();
    let opened = store.open(Path::new(""));
    assert_eq!((opened.trouble, score(&opened.career.unwrap())), (Some(Trouble::Damaged), (1, 1)));
    assert_eq!(texts.get("save.damaged-1").unwrap().unwrap(), "torn");
}
