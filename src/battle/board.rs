//! The ground: tiles, what covers them, and what may root where. It knows nothing of units.

use serde::{Deserialize, Serialize};

use super::tile_set::TileSet;
use super::{Refusal, is_default};
use crate::content::{House, Level, PlantId, Pos, Quirk, Slide, Surface, Terrain, Time, Trait, Traits};

const BOLLARD_HEALTH: i32 = 700;
const ICE_HEALTH: i32 = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cover {
    #[default]
    Green,
    /// Wet: it still takes any plant, which saves it.
    Tar {
        sets: Time,
    },
    Tarmac,
    /// It turns green soon after it is beside green.
    Cracked {
        since: Time,
    },
    /// Tarmac that gives no speed.
    Mossy,
}

impl Cover {
    pub fn is_paved(self) -> bool {
        !matches!(self, Self::Green | Self::Tar { .. })
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Green => "green",
            Self::Tar { .. } => "wet tar",
            Self::Tarmac => "tarmac",
            Self::Cracked { .. } => "cracked tarmac",
            Self::Mossy => "mossy tarmac",
        }
    }
}

/// What is built into a tile, and takes no plant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Feature {
    Gap,
    Roller(Slide),
}

/// What a manhole holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Find {
    Sun,
    Compost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ObstacleKind {
    Bollard,
    Manhole(Option<Find>),
    /// Around the tile's plant, or a machine.
    Ice,
}

impl ObstacleKind {
    /// Also that of its sprite.
    pub fn name(self) -> &'static str {
        match self {
            Self::Bollard => "bollard",
            Self::Manhole(_) => "manhole",
            Self::Ice => "ice",
        }
    }

    pub fn full_health(self) -> i32 {
        if self == Self::Ice { ICE_HEALTH } else { BOLLARD_HEALTH }
    }
}

/// Something on a tile that stops straight shots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Obstacle {
    pub kind: ObstacleKind,
    pub health: i32,
}

/// What a parcel shows of what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ParcelMark {
    Plain,
    Seeds,
    Large,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Tile {
    #[serde(skip_serializing_if = "is_default")]
    pub cover: Cover,
    /// It lies over the cover, which is there again when it goes.
    #[serde(skip_serializing_if = "is_default")]
    pub water: bool,
    /// Made land or water by a unit, so that the tide leaves it alone.
    #[serde(skip_serializing_if = "is_default")]
    pub banked: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub feature: Option<Feature>,
    #[serde(skip_serializing_if = "is_default")]
    pub obstacle: Option<Obstacle>,
    #[serde(skip_serializing_if = "is_default")]
    pub parcel: Option<ParcelMark>,
    /// Of the plant on it.
    #[serde(skip_serializing_if = "is_default")]
    pub frost: u8,
    /// How much longer it is barren.
    #[serde(skip_serializing_if = "is_default")]
    pub salt: Time,
}

impl Tile {
    /// Whether it counts for the share of green, and can change hands.
    pub fn is_land(&self) -> bool {
        !self.water && self.feature != Some(Feature::Gap)
    }

    pub fn is_green(&self) -> bool {
        self.is_land() && self.cover == Cover::Green
    }

    pub fn is(&self, surface: Surface) -> bool {
        match surface {
            Surface::Green => self.is_green(),
            Surface::Tarmac => self.is_land() && self.cover.is_paved(),
            Surface::Moss => self.is_land() && self.cover == Cover::Mossy,
            Surface::Water => self.water,
        }
    }

    pub fn is_iced(&self) -> bool {
        self.obstacle.is_some_and(|obstacle| obstacle.kind == ObstacleKind::Ice)
    }

    /// Whether nothing but its cover could keep a plant off it.
    pub fn is_clear(&self) -> bool {
        self.feature.is_none() && self.obstacle.is_none() && self.parcel.is_none()
    }

    /// Whether a plant with these traits could root here, if no other had.
    pub fn takes(&self, plant: PlantId, traits: Traits, at: Pos) -> Result<(), Refusal> {
        let obstacle = self.obstacle.filter(|_| !traits.has(Trait::GrowsOnObstacles));
        let blocker = match self.feature {
            Some(Feature::Gap) => Some("gap"),
            Some(Feature::Roller(_)) => Some("roller"),
            None if self.parcel.is_some() => Some("parcel"),
            None if self.salt.is_running() => Some("salted ground"),
            None => obstacle.map(|obstacle| obstacle.kind.name()),
        };
        match blocker {
            Some(what) => Err(Refusal::Blocked { at, what }),
            None if self.water && !traits.has(Trait::Aquatic) => {
                Err(Refusal::WrongGround { plant, at, what: "water" })
            }
            None if self.is(Surface::Tarmac) && !traits.has(Trait::RootsInTarmac) => {
                Err(Refusal::WrongGround { plant, at, what: "tarmac" })
            }
            None => Ok(()),
        }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Board {
    columns: i32,
    /// Row by row.
    tiles: Vec<Tile>,
    /// For each row, whether its goose or its socket is still there.
    pub guards: Vec<bool>,
    /// For each row, the plants destroyed in it.
    pub losses: Vec<i32>,
    /// The first column that the tide covers.
    pub shore: Option<i32>,
    /// By how many rows drifting shots are bent, downwards.
    pub wind: i32,
    /// The tiles that have changed since the ground was last looked over.
    #[serde(skip)]
    restless: TileSet,
    /// Those that will change, and a time before which none of them does.
    #[serde(skip)]
    pending: (TileSet, Time),
    /// Those that could change by themselves, given time or the right neighbour.
    #[serde(skip)]
    unsettled: TileSet,
    /// The tiles that have changed since the machines on them last looked.
    #[serde(skip)]
    pub changed: TileSet,
    /// Those that give a machine the speed and the footing of tarmac, if any can.
    #[serde(skip)]
    fast: TileSet,
    #[serde(skip)]
    can_be_fast: bool,
    #[serde(skip)]
    obstructed: TileSet,
}

impl Board {
    pub fn new(level: &Level) -> Self {
        let tile = |at| match level.terrain(at) {
            Terrain::Green => Tile::default(),
            Terrain::Tarmac => Tile { cover: Cover::Tarmac, ..Tile::default() },
            Terrain::Cracked => Tile { cover: Cover::Cracked { since: Time::ZERO }, ..Tile::default() },
            Terrain::Water => Tile { water: true, banked: true, ..Tile::default() },
            Terrain::Gap => Tile { feature: Some(Feature::Gap), ..Tile::default() },
        };
        let mut board = Self {
            columns: level.columns,
            tiles: level.tiles().map(tile).collect(),
            guards: vec![level.house != House::Open; level.rows as usize],
            losses: vec![0; level.rows as usize],
            shore: None,
            wind: 0,
            ..Self::default()
        };
        board.survey(level);
        level.hazards.tide.iter().for_each(|tide| board.move_tide(tide.line + 1));
        level.board.bollards.iter().for_each(|&at| board.raise(at, ObstacleKind::Bollard));
        level.board.frozen.iter().for_each(|&(_, at)| board.raise(at, ObstacleKind::Ice));
        for &(slide, at) in &level.board.rollers {
            board.change(at, |tile| tile.feature = Some(Feature::Roller(slide)));
        }
        board
    }

    /// Works out all that it keeps about its tiles.
    pub fn survey(&mut self, level: &Level) {
        self.can_be_fast = !level.has_quirk(Quirk::SlowTarmac);
        level.tiles().enumerate().for_each(|(index, at)| self.note(at, self.tiles[index]));
    }

    fn note(&mut self, at: Pos, tile: Tile) {
        let is_turning = matches!(tile.cover, Cover::Tar { .. } | Cover::Cracked { .. });
        self.unsettled.set(at, is_turning || tile.is_iced() || tile.salt.is_running());
        self.fast.set(at, self.can_be_fast && tile.is(Surface::Tarmac) && !tile.is(Surface::Moss));
        self.obstructed.set(at, tile.obstacle.is_some());
        self.restless.set(at, true);
        self.changed.set(at, true);
    }

    pub fn roller(&self, at: Pos) -> Option<Slide> {
        if let Feature::Roller(slide) = self.get(at)?.feature? { Some(slide) } else { None }
    }

    /// The tiles that need looking at now.
    pub fn take_restless(&mut self, now: Time) -> TileSet {
        if now >= self.pending.1 {
            self.restless |= std::mem::replace(&mut self.pending, (TileSet::default(), Time::NEVER)).0;
        }
        match std::mem::take(&mut self.restless) {
            none if none.is_empty() => none,
            some => some.widened() & self.unsettled.clone(),
        }
    }

    pub fn look_again(&mut self, at: Pos, by: Time) {
        self.pending.0.set(at, true);
        self.pending.1 = self.pending.1.min(by);
    }

    pub fn obstructed(&self) -> &TileSet {
        &self.obstructed
    }

    pub fn is_fast(&self, at: Pos) -> bool {
        self.fast.has(at)
    }

    fn index(&self, at: Pos) -> Option<usize> {
        let (column, row) = ((at.x as u32).wrapping_sub(1), (at.y as u32).wrapping_sub(1));
        let is_inside = column < self.columns as u32 && (row as usize) < self.guards.len();
        is_inside.then(|| row as usize * self.columns as usize + column as usize)
    }

    pub fn get(&self, at: Pos) -> Option<&Tile> {
        self.tiles.get(self.index(at)?)
    }

    /// Whether a place is on the board, and its tile is as wanted.
    pub fn is(&self, at: Pos, wanted: impl FnOnce(&Tile) -> bool) -> bool {
        self.get(at).is_some_and(wanted)
    }

    /// Changes a tile, if the place is on the board.
    pub fn change(&mut self, at: Pos, change: impl FnOnce(&mut Tile)) {
        if let Some(index) = self.index(at) {
            let before = self.tiles[index];
            change(&mut self.tiles[index]);
            if self.tiles[index] != before {
                self.note(at, self.tiles[index]);
            }
        }
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// For a row of the board.
    pub fn row(&self, y: i32) -> &[Tile] {
        &self.tiles[((y - 1) * self.columns) as usize..][..self.columns as usize]
    }

    pub fn places(&self) -> impl Iterator<Item = (Pos, &Tile)> {
        Pos::grid(self.columns, self.guards.len() as i32).zip(&self.tiles)
    }

    pub fn find(&self, wanted: impl Fn(Pos, &Tile) -> bool) -> Vec<Pos> {
        self.places().filter(|&(at, tile)| wanted(at, tile)).map(|(at, _)| at).collect()
    }

    pub fn raise(&mut self, at: Pos, kind: ObstacleKind) {
        self.change(at, |tile| tile.obstacle = Some(Obstacle { kind, health: kind.full_health() }));
    }

    pub fn move_tide(&mut self, shore: i32) {
        self.shore = Some(shore);
        for at in self.find(|_, tile| !tile.banked && tile.feature != Some(Feature::Gap)) {
            self.change(at, |tile| tile.water = at.x >= shore);
        }
    }

    /// The percent of the land that is green.
    pub fn green(&self) -> u8 {
        let count = |wanted: fn(&Tile) -> bool| self.tiles.iter().filter(|tile| wanted(tile)).count();
        (count(Tile::is_green) * 100 / count(Tile::is_land).max(1)) as u8
    }

    pub fn is_sound(&self, level: &Level) -> bool {
        self.columns == level.columns
            && self.tiles.len() == level.tiles().count()
            && [self.guards.len(), self.losses.len()] == [level.rows as usize; 2]
            && self.wind.abs() <= 1
    }
}
