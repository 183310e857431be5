//! The pack's levels, and how they are named.

use super::names::stored_by_name;
use super::{GameId, Level, Named, Pack, PlaceId};

/// A level of the pack. Numbers start at 1; the order of `Story` ids is the order of the adventure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum LevelId {
    Story(PlaceId, u8),
    Challenge(u8),
    Minigame(GameId, u8),
    Scored,
    Versus,
}

impl LevelId {
    /// The id that a level's file name spells.
    pub(super) fn of_key(key: &str) -> Option<Self> {
        let Some((series, digits)) = key.rsplit_once('-') else {
            return [("scored", Self::Scored), ("versus", Self::Versus)]
                .into_iter()
                .find(|it| it.0 == key)
                .map(|it| it.1);
        };
        let number: u8 = digits.parse().ok().filter(|_| !digits.starts_with('0'))?;
        let story =
            PlaceId::all().find(|place| place.key() == series).map(|place| Self::Story(place, number));
        let side = GameId::all().find(|game| game.key() == series).map(|game| Self::Minigame(game, number));
        story.or(side).or((series == "challenge").then_some(Self::Challenge(number)))
    }

    pub(super) fn each() -> impl Iterator<Item = Self> {
        Pack::current().levels().keys().copied()
    }

    /// The adventure, in order, without its optional levels.
    pub fn story() -> impl Iterator<Item = Self> {
        Pack::current()
            .levels()
            .iter()
            .filter(|(id, (_, level))| matches!(id, Self::Story(..)) && !level.is_optional())
            .map(|(id, _)| *id)
    }

    pub fn challenges() -> impl Iterator<Item = Self> {
        Self::each().filter(|id| matches!(id, Self::Challenge(_)))
    }

    pub fn is_optional(self) -> bool {
        self.level().is_optional()
    }

    pub fn number(self) -> Option<u8> {
        match self {
            Self::Story(_, number) | Self::Minigame(_, number) | Self::Challenge(number) => Some(number),
            Self::Scored | Self::Versus => None,
        }
    }

    fn entry(self) -> &'static (&'static str, Level) {
        Pack::current().level(self).expect("ids come from the pack's own lists")
    }

    pub fn level(self) -> &'static Level {
        &self.entry().1
    }

    /// The levels, this among them, that open one another in turn.
    fn series(self) -> Vec<Self> {
        match self {
            Self::Story(..) if !self.is_optional() => Self::story().collect(),
            Self::Minigame(game, _) => game.levels().collect(),
            _ => vec![self],
        }
    }

    /// The level that winning this one opens.
    pub fn next(self) -> Option<Self> {
        self.series().into_iter().find(|&later| later > self)
    }

    /// The level whose win opens this one.
    pub fn previous(self) -> Option<Self> {
        self.series().into_iter().rfind(|&earlier| earlier < self)
    }

    /// As a heading: "The Allotments 2".
    pub fn title(self) -> String {
        match self {
            Self::Story(place, number) => format!("{} {number}", place.title()),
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
        Self::each()
    }

    fn name(self) -> &'static str {
        self.entry().0
    }

    fn aliases(self) -> impl Iterator<Item = &'static str> {
        std::iter::empty()
    }
}

stored_by_name!(LevelId, Named::name);
