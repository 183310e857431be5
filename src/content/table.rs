//! The definitions of one folder of a pack, each under its file's name, and the ids that point to them.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::sync::OnceLock;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::names::NameVisitor;
use super::{Named, Pack};

/// Something that a pack defines.
pub trait Def: Sized + 'static {
    /// What one is called in an error.
    const WHAT: &'static str;

    fn table(pack: &'static Pack) -> &'static Table<Self>;

    /// What players type and plain mode prints, if that is not its key.
    fn name(&self) -> Option<&str> {
        None
    }

    fn aliases(&self) -> impl Iterator<Item = &str> {
        std::iter::empty()
    }

    /// For a kind that the built-in pack leaves until one is needed.
    fn read_late(_: Id<Self>) -> &'static Self {
        panic!("a pack is handed out only once this is read")
    }
}

/// Every key is known before any file is read, so that files can name each other in any order.
struct Entry<T> {
    key: &'static str,
    path: &'static str,
    number: usize,
    /// Which of the table's folders it is from.
    folder: usize,
    def: OnceLock<T>,
    /// Its place in lists.
    rank: OnceLock<usize>,
}

pub struct Table<T: 'static> {
    entries: Vec<Entry<T>>,
    listed: OnceLock<Vec<Id<T>>>,
}

impl<T> Table<T> {
    /// From each key and the path of its file.
    pub(super) fn new(files: impl Iterator<Item = (&'static str, &'static str)>) -> Self {
        Self::of_folders([files])
    }

    pub(super) fn of_folders<const N: usize>(
        folders: [impl Iterator<Item = (&'static str, &'static str)>; N],
    ) -> Self {
        let files = (0..).zip(folders).flat_map(|(folder, files)| files.map(move |file| (folder, file)));
        let entry = |(number, (folder, (key, path)))| Entry {
            key,
            path,
            number,
            folder,
            def: OnceLock::new(),
            rank: OnceLock::new(),
        };
        Self { entries: files.enumerate().map(entry).collect(), listed: OnceLock::new() }
    }

    pub fn ids(&'static self) -> impl Iterator<Item = Id<T>> + Clone {
        let listed = self.listed.get();
        (0..self.entries.len()).map(move |n| listed.map_or(Id(&self.entries[n]), |listed| listed[n]))
    }

    /// Fixes the order of lists, once every definition is read. Ties keep the order of the paths.
    pub(super) fn list_by<K: Ord>(&'static self, order: impl Fn(&'static T) -> K)
    where
        T: Def,
    {
        let mut ids: Vec<Id<T>> = self.ids().collect();
        ids.sort_by_key(|id| order(id.def()));
        for (rank, id) in ids.iter().enumerate() {
            id.0.rank.get_or_init(|| rank);
        }
        self.listed.get_or_init(|| ids);
    }
}

/// Points to a definition. Files and saves hold it as its key.
pub struct Id<T: 'static>(&'static Entry<T>);

impl<T: Def> Id<T> {
    pub fn def(self) -> &'static T {
        self.0.def.get().unwrap_or_else(|| T::read_late(self))
    }
}

impl<T> Id<T> {
    pub fn key(self) -> &'static str {
        self.0.key
    }

    /// Its own in its table, from 0, for indexing. It differs between packs, so it is never stored.
    pub fn number(self) -> usize {
        self.0.number
    }

    pub(super) fn path(self) -> &'static str {
        self.0.path
    }

    pub(super) fn folder(self) -> usize {
        self.0.folder
    }

    pub(super) fn define(self, def: T) -> &'static T {
        self.0.def.get_or_init(|| def)
    }
}

impl<T: Def> Named for Id<T> {
    const WHAT: &'static str = T::WHAT;

    fn all() -> impl Iterator<Item = Self> {
        T::table(Pack::current()).ids()
    }

    fn name(self) -> &'static str {
        self.0.def.get().and_then(T::name).unwrap_or(self.key())
    }

    fn aliases(self) -> impl Iterator<Item = &'static str> {
        let key = (self.name() != self.key()).then_some(self.key());
        self.0.def.get().into_iter().flat_map(T::aliases).chain(key)
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other {
            return Ordering::Equal;
        }
        self.0.rank.get().cmp(&other.0.rank.get()).then_with(|| self.key().cmp(other.key()))
    }
}

impl<T> Hash for Id<T> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.key())
    }
}

impl<T: Def> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.name())
    }
}

impl<T> Serialize for Id<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.key())
    }
}

impl<'de, T: Def> Deserialize<'de> for Id<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(NameVisitor(PhantomData))
    }
}
