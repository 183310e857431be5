//! The built-in pack as a whole: its art, its wording, its names and the pages made from it.

mod art;
mod borrowed;
mod data;
mod folders;
mod pages;
mod reading;
mod wording;

use std::collections::BTreeMap;
use std::fmt::Debug;

/// Fails if two of the items have the same key.
#[track_caller]
fn assert_distinct<K: Ord, T: Debug + PartialEq>(keyed: impl IntoIterator<Item = (K, T)>) {
    let mut seen = BTreeMap::new();
    for (key, item) in keyed {
        match seen.get(&key) {
            Some(other) => assert_eq!(other, &item, "these two cannot be told apart"),
            None => drop(seen.insert(key, item)),
        }
    }
}
