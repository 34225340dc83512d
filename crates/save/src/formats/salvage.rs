//! Reads JSON part by part, so that a fault costs only the part that it is in.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::file::SaveError;

/// A list or a map that has a fault is searched this far for good entries.
const MOST_ENTRIES: usize = 50_000;
/// No schema has fields that can stand alone deeper than this.
const DEEPEST: usize = 3;

#[derive(Default)]
pub struct Faults {
    pub first: Option<SaveError>,
}

impl Faults {
    pub fn check(&mut self, is_sound: bool) -> bool {
        if !is_sound {
            self.first.get_or_insert(SaveError::Unsound);
        }
        is_sound
    }

    /// Passes on a part that should be there.
    pub fn need<T>(&mut self, part: Option<T>) -> Option<T> {
        self.check(part.is_some());
        part
    }

    /// All of `json` that `T` can read. Each of its fields must have a default.
    pub fn read<T: DeserializeOwned + Default>(&mut self, mut json: Value) -> T {
        T::deserialize(&json).unwrap_or_else(|error| {
            self.first.get_or_insert(error.into());
            prune(&mut json, &|part| T::deserialize(part).is_ok(), DEEPEST);
            T::deserialize(json).unwrap_or_default()
        })
    }

    /// For a list whose entries are known by their places, so that none may drop out.
    pub fn mend_list<T: DeserializeOwned>(&mut self, list: Option<&mut Value>, mended: u8) {
        for entry in list.and_then(Value::as_array_mut).into_iter().flatten() {
            if !self.check(T::deserialize(&*entry).is_ok()) {
                *entry = mended.into();
            }
        }
    }
}

/// Removes from a part that does not fit each entry that does not fit by itself.
fn prune(json: &mut Value, fits: &dyn Fn(Value) -> bool, depth: usize) {
    match json {
        Value::Array(list) if list.len() <= MOST_ENTRIES => {
            list.retain(|entry| fits(vec![entry.clone()].into()));
        }
        Value::Object(map) if map.len() <= MOST_ENTRIES && depth > 0 => map.retain(|key, entry| {
            let fits = |entry| fits(Map::from_iter([(key.clone(), entry)]).into());
            fits(entry.clone()) || {
                prune(entry, &fits, depth - 1);
                fits(entry.clone())
            }
        }),
        _ => {}
    }
}
