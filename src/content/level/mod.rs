//! A level: a set of small rules for where plants and machines come from, what wins and what loses.
//! `docs/levels.md` is the guide to writing one. It uses no other folder.

mod board;
mod goal;
mod seeds;
mod side_games;
mod waves;

use serde::{Deserialize, Serialize};

pub use board::*;
pub use goal::*;
pub use seeds::*;
pub use side_games::*;
pub use waves::*;

use super::{ForecastId, GameId, MachineId, PlaceId, Pos, Scenery, SeasonId, Side, ToolId};

pub const LEVEL_FORMAT: u32 = 2;
pub const MAX_COLUMNS: i32 = 12;
pub const MAX_ROWS: i32 = 6;
pub const MAX_TOUGHER: i8 = 100;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    pub format: u32,
    pub name: String,
    /// What sets it apart, in a line.
    pub idea: String,
    /// Advice, shown under the goal before the level starts.
    pub about: String,
    /// Gives the scenery, and may make it night.
    pub place: Option<PlaceId>,
    /// The side game whose scenery it has, if it names no place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scenery: Option<GameId>,
    pub columns: i32,
    pub rows: i32,
    /// How many right-hand columns start paved.
    pub tarmac: i32,
    /// The ground drawn row by row, in place of `tarmac`, with the marks of [`Terrain`].
    pub ground: Vec<String>,
    /// The percent of green, as the last wave enters, that earns a leaf.
    pub green: u8,
    pub sun: i32,
    pub night: bool,
    /// No sun falls at night, whatever this says.
    pub sky_sun: bool,
    pub house: House,
    pub seeds: Seeds,
    /// The last column that takes plants. A machine player places to the right of it.
    pub red_line: Option<i32>,
    pub waves: Option<Waves>,
    pub boss: Option<MachineId>,
    pub parcels: Option<Parcels>,
    pub horde: Option<Horde>,
    pub swaps: Option<Swaps>,
    pub board: Board,
    pub hazards: Hazards,
    pub win: Goal,
    pub lose: Limits,
    pub reward: Reward,
    /// Shows prompts that teach the controls.
    pub tutorial: bool,
    /// Shows prompts that teach one rule.
    pub teaches: Option<Lesson>,
    /// Counts for its story quest alone, since a learner would meet other quests by accident.
    pub story_only: bool,
    /// Makes a level of the adventure optional, and opened by this many leaves of its place.
    pub needs_leaves: Option<u16>,
    /// These three bend the rules. A season also gives the scenery.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub season: Option<SeasonId>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forecast: Option<ForecastId>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub tools: Vec<ToolId>,
    /// Added to the difficulty that the machines' figures follow.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tougher: Option<i8>,
}

impl Default for Level {
    fn default() -> Self {
        Self {
            format: LEVEL_FORMAT,
            name: "Custom level".into(),
            idea: String::new(),
            about: String::new(),
            place: None,
            scenery: None,
            tarmac: 0,
            ground: Vec::new(),
            green: 80,
            teaches: None,
            story_only: false,
            needs_leaves: None,
            season: None,
            forecast: None,
            tools: Vec::new(),
            tougher: None,
            columns: 9,
            rows: 5,
            sun: 150,
            night: false,
            sky_sun: true,
            house: House::Geese,
            seeds: Seeds::Choice(Choice::default()),
            red_line: None,
            waves: None,
            boss: None,
            parcels: None,
            horde: None,
            swaps: None,
            board: Board::default(),
            hazards: Hazards::default(),
            win: Goal::Waves,
            lose: Limits::default(),
            reward: Reward::default(),
            tutorial: false,
        }
    }
}

impl Level {
    /// A lawn for trying things out, with a place's scenery.
    pub fn sandbox(place: Option<PlaceId>) -> Self {
        Self {
            name: "Sandbox".into(),
            place,
            sky_sun: false,
            seeds: Seeds::All,
            hazards: place.map(|place| place.def().sandbox.clone()).unwrap_or_default(),
            win: Goal::Never,
            ..Self::default()
        }
    }

    /// Its season's, its place's or its side game's, in that order.
    pub fn look(&self) -> Option<&'static Scenery> {
        let of_season = self.season.map(|season| &season.def().scenery);
        let of_place = self.place.map(|place| &place.def().scenery);
        of_season.or(of_place).or_else(|| self.scenery?.def().scenery.as_ref())
    }

    /// Whether leaves open it, and not the level before.
    pub fn is_optional(&self) -> bool {
        self.needs_leaves.is_some()
    }

    pub fn is_night(&self) -> bool {
        self.night || self.place.is_some_and(|place| place.def().night)
    }

    /// How many waves it has, if they end.
    pub fn wave_count(&self) -> Option<u32> {
        self.waves.as_ref().filter(|_| self.win == Goal::Waves).map(|waves| waves.count)
    }

    /// The side that a lone player takes.
    pub fn solo_side(&self) -> Side {
        if self.house == House::Sockets { Side::Machines } else { Side::Plants }
    }

    /// The difficulty that the machines' figures follow. A player who has them pays more for them instead.
    pub fn machine_strength(&self, difficulty: u8) -> u8 {
        let usual = if self.solo_side() == Side::Machines { super::NORMAL_DIFFICULTY } else { difficulty };
        usual.saturating_add_signed(self.tougher.unwrap_or(0)).max(1)
    }

    /// The sun that the plants start with. A purse that must buy the whole lawn grows with the machines' health.
    pub fn first_sun(&self, difficulty: u8) -> i32 {
        let is_purse = self.waves.as_ref().is_some_and(|waves| waves.on_call);
        if is_purse { super::when_harder(self.sun, difficulty) } else { self.sun }
    }

    pub fn has_sky_sun(&self) -> bool {
        self.sky_sun && !self.is_night() && self.bent(100, |bends| bends.sky) > 0
    }

    /// What a tile is at the start.
    pub fn terrain(&self, at: Pos) -> Terrain {
        let drawn = self.ground.get(at.y as usize - 1).and_then(|row| row.chars().nth(at.x as usize - 1));
        let plain = if at.x > self.columns - self.tarmac { Terrain::Tarmac } else { Terrain::Green };
        drawn.and_then(Terrain::of_mark).unwrap_or(plain)
    }

    pub fn holds(&self, at: Pos) -> bool {
        at.x >= 1 && at.x <= self.columns && at.y >= 1 && at.y <= self.rows
    }

    /// A tile's place among [`Self::tiles`], if it is on the board.
    pub fn index_of(&self, at: Pos) -> Option<usize> {
        self.holds(at).then(|| ((at.y - 1) * self.columns + at.x - 1) as usize)
    }

    pub fn tiles(&self) -> impl Iterator<Item = Pos> + Clone + use<> {
        Pos::grid(self.columns, self.rows)
    }

    pub fn choice(&self) -> Option<&Choice> {
        match &self.seeds {
            Seeds::Choice(choice) => Some(choice),
            _ => None,
        }
    }

    /// Every kind of machine that the level sends, for showing what is coming.
    pub fn machines(&self) -> Vec<MachineId> {
        let roster = self.waves.iter().flat_map(|waves| {
            waves.roster.iter().chain(&waves.late).chain(waves.set.values().flatten().map(|it| &it.send))
        });
        let posted = self.parcels.iter().flat_map(|parcels| parcels.machines.iter().map(|it| &it.0));
        let placed = self.board.frozen.iter().chain(&self.board.machines).map(|it| &it.0);
        let mut kinds: Vec<_> = roster.chain(posted).chain(placed).chain(&self.boss).copied().collect();
        kinds.retain(|kind| kind.def().class != super::Class::Fixture);
        kinds.sort();
        kinds.dedup();
        kinds
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Tarmac,
    Companions,
    Shade,
    Counts,
    Rolling,
    Roads,
    Lines,
    Captures,
}

/// What stands at the shed's end of each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum House {
    Geese,
    Sockets,
    Open,
}
