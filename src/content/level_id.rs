//! The built-in levels, and how they are named.

use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::names::{named_enum, stored_by_name};
use super::{Level, Named, yaml};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/levels");

named_enum!(Chapter, "chapter" {
    Egypt = "egypt" | "Ancient Egypt" | "1",
    Frostbite = "frostbite" | "Frostbite Caves" | "2",
    Beach = "beach" | "Big Wave Beach" | "3",
    DarkAges = "dark-ages" | "Dark Ages" | "4",
});

named_enum!(Minigame, "mini-game" {
    Vasebreaker = "vasebreaker" | "Vasebreaker",
    Bowling = "bowling" | "Wall-nut Bowling",
    IZombie = "i-zombie" | "I, Zombie",
    Beghouled = "beghouled" | "Beghouled",
    Zombotany = "zombotany" | "Zombotany",
});

impl Chapter {
    pub const LEVELS: u8 = 4;

    pub fn title(self) -> &'static str {
        self.aliases().next().unwrap_or(self.name())
    }

    pub fn levels(self) -> impl Iterator<Item = LevelId> {
        (1..=Self::LEVELS).map(move |number| LevelId::Story(self, number))
    }
}

impl Minigame {
    pub const LEVELS: u8 = 3;

    pub fn title(self) -> &'static str {
        self.aliases().next().unwrap_or(self.name())
    }

    pub fn levels(self) -> impl Iterator<Item = LevelId> {
        (1..=Self::LEVELS).map(move |number| LevelId::Minigame(self, number))
    }
}

/// A built-in level. Numbers start at 1; the order of `Story` ids is the order of the adventure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LevelId {
    Story(Chapter, u8),
    Challenge(u8),
    Minigame(Minigame, u8),
    Scored,
    Versus,
}

struct Slot {
    id: LevelId,
    name: String,
    level: OnceLock<Level>,
}

static SLOTS: LazyLock<Vec<Slot>> = LazyLock::new(|| {
    let slot = |id| {
        let name = match id {
            LevelId::Story(chapter, number) => format!("{chapter}-{number}"),
            LevelId::Challenge(number) => format!("challenge-{number}"),
            LevelId::Minigame(game, number) => format!("{game}-{number}"),
            LevelId::Scored => "scored".into(),
            LevelId::Versus => "versus".into(),
        };
        Slot { id, name, level: OnceLock::new() }
    };
    LevelId::all().map(slot).collect()
});

impl LevelId {
    pub const CHALLENGES: u8 = 2;

    /// The adventure, in order.
    pub fn story() -> impl Iterator<Item = Self> {
        Chapter::all().flat_map(Chapter::levels)
    }

    /// Callers check a number against its series before they make an id of it.
    fn slot(self) -> &'static Slot {
        SLOTS.iter().find(|slot| slot.id == self).unwrap_or(&SLOTS[0])
    }

    pub fn level(self) -> &'static Level {
        let slot = self.slot();
        slot.level.get_or_init(|| {
            let file = format!("{}.yaml", slot.name);
            yaml::built_in(&file, FILES.get_file(&file).and_then(|file| file.contents_utf8()).unwrap_or(""))
        })
    }

    /// The level that winning this one opens.
    pub fn next(self) -> Option<Self> {
        match self {
            Self::Story(..) => Self::story().find(|&later| later > self),
            Self::Minigame(game, _) => game.levels().find(|&later| later > self),
            _ => None,
        }
    }

    /// As a heading: "Ancient Egypt 2".
    pub fn title(self) -> String {
        match self {
            Self::Story(chapter, number) => format!("{} {number}", chapter.title()),
            Self::Minigame(game, number) => format!("{} {number}", game.title()),
            Self::Challenge(number) => format!("Challenge {number}"),
            Self::Scored => "Scored game".into(),
            Self::Versus => "Versus".into(),
        }
    }
}

impl Named for LevelId {
    const WHAT: &'static str = "level";

    fn all() -> impl Iterator<Item = Self> {
        Self::story()
            .chain((1..=Self::CHALLENGES).map(Self::Challenge))
            .chain(Minigame::all().flat_map(Minigame::levels))
            .chain([Self::Scored, Self::Versus])
    }

    fn name(self) -> &'static str {
        &self.slot().name
    }

    fn aliases(self) -> impl Iterator<Item = &'static str> {
        std::iter::empty()
    }
}

stored_by_name!(LevelId, Named::name);
