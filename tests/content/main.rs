//! The plant and zombie data as a whole: its soundness, its art, its wording and the pages made from it.

mod art;
mod data;
mod pages;
mod wording;

use std::collections::BTreeMap;
use std::fmt::Debug;

/// Fails if two of the items have the same key.
fn assert_distinct<K: Ord, T: Debug + PartialEq>(keyed: impl IntoIterator<Item = (K, T)>) {
    let mut seen = BTreeMap::new();
    for (key, item) in keyed {
        match seen.get(&key) {
            Some(other) => assert_eq!(other, &item, "these two cannot be told apart"),
            None => drop(seen.insert(key, item)),
        }
    }
}
