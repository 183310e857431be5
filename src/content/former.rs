//! The names that earlier releases had for things. They are taken as input, and never shown.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{LevelId, Named, PlaceId};

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Former {
    /// By [`Named::WHAT`], and then by successor.
    names: BTreeMap<String, BTreeMap<String, Vec<String>>>,
    dealt: Vec<String>,
    /// A level file's keys and values. One that had two uses has a successor for each.
    keys: BTreeMap<String, Vec<String>>,
    /// The first words of commands.
    commands: BTreeMap<String, String>,
    /// Side-game plants that were planted by another plant's name.
    stand_ins: BTreeMap<String, String>,
}

impl Former {
    /// The key of what a former name now means.
    pub fn successor<T: Named>(&self, text: &str) -> Option<&str> {
        let wanted = T::compared(text);
        let mut successors = self.names.get(T::WHAT)?.iter();
        let found = successors.find(|(_, names)| names.iter().any(|name| T::compared(name) == wanted));
        found.map(|(key, _)| key.as_str())
    }

    /// Each former name, with what it named and its successor's key.
    #[cfg(feature = "internals")]
    pub fn names(&self) -> impl Iterator<Item = (&str, &str, &str)> {
        self.names.iter().flat_map(|(what, successors)| {
            successors
                .iter()
                .flat_map(move |(key, names)| names.iter().map(move |name| (&**what, &**name, &**key)))
        })
    }

    /// The successors of the earlier adventure's levels, in order.
    pub fn story(&self) -> impl Iterator<Item = LevelId> {
        LevelId::story()
            .filter(|id| self.names.get(LevelId::WHAT).is_some_and(|levels| levels.contains_key(id.name())))
    }

    pub fn levels_of(&self, place: PlaceId) -> impl Iterator<Item = LevelId> {
        self.story().filter(move |id| matches!(id, LevelId::Story(of, _) if *of == place))
    }

    /// Whether the level that this one succeeds had a seed choice.
    pub fn had_choice(&self, id: LevelId) -> bool {
        !self.dealt.iter().any(|key| key == id.name())
    }

    pub fn keys_for(&self, key: &str) -> &[String] {
        self.keys.get(key).map_or(&[], Vec::as_slice)
    }

    /// Each command's former first words, with today's.
    pub fn commands(&self) -> impl Iterator<Item = (&str, &str)> {
        self.commands.iter().map(|(former, now)| (former.as_str(), now.as_str()))
    }

    pub fn stands_in_for(&self, plant: &str) -> Option<&str> {
        self.stand_ins.get(plant).map(String::as_str)
    }
}
