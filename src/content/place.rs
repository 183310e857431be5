//! The series that levels come in: the places of the adventure, and the side games.

use serde::Deserialize;

use super::table::{Def, Table};
use super::{Art, Hazards, Id, LevelId, Pack, Rgb, Text};

pub type PlaceId = Id<Place>;
pub type GameId = Id<Game>;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Place {
    pub name: Text,
    /// Its turn in the adventure.
    pub order: u16,
    pub about: Text,
    /// The notices posted before its first level and after its last.
    pub opening: Text,
    pub closing: Text,
    #[serde(default)]
    pub night: bool,
    /// Its picture on the map, which needs the pose `green`.
    pub sprite: Art,
    pub scenery: Scenery,
    /// What the sandbox has here.
    #[serde(default)]
    pub sandbox: Hazards,
}

/// How a place looks at dusk. Only its two grounds are needed.
#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    /// What is behind a green bed, and behind a paved one. Both should be dark.
    pub green: Rgb,
    pub tarmac: Rgb,
    /// The grass along a green bed, if it is not the usual.
    pub turf: Option<Rgb>,
    /// At the top, and at the horizon.
    pub sky: Option<(Rgb, Rgb)>,
    /// These repeat: one along the foot of the paving, and one along the top of a row.
    pub kerb: Option<Art>,
    pub frieze: Option<Art>,
    /// They stand faintly at the back of the beds.
    #[serde(default)]
    pub props: Vec<Art>,
    /// They stand on the horizon, in a window with room for sky.
    #[serde(default)]
    pub skyline: Vec<Art>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub name: Text,
    pub order: u16,
    pub about: Text,
    pub sprite: Art,
    /// For the levels that ask for it.
    pub scenery: Option<Scenery>,
}

impl Def for Place {
    // The command language's word.
    const WHAT: &'static str = "chapter";

    fn table(pack: &'static Pack) -> &'static Table<Self> {
        &pack.places
    }

    fn aliases(&self) -> impl Iterator<Item = &str> {
        [&*self.name].into_iter()
    }
}

impl Def for Game {
    const WHAT: &'static str = "mini-game";

    fn table(pack: &'static Pack) -> &'static Table<Self> {
        &pack.games
    }

    fn aliases(&self) -> impl Iterator<Item = &str> {
        [&*self.name].into_iter()
    }
}

impl PlaceId {
    pub fn title(self) -> &'static str {
        &self.def().name
    }

    /// In order, the optional ones included.
    pub fn levels(self) -> impl Iterator<Item = LevelId> {
        LevelId::each().filter(move |id| matches!(id, LevelId::Story(place, _) if *place == self))
    }
}

impl GameId {
    pub fn title(self) -> &'static str {
        &self.def().name
    }

    pub fn levels(self) -> impl Iterator<Item = LevelId> {
        LevelId::each().filter(move |id| matches!(id, LevelId::Minigame(game, _) if *game == self))
    }
}
