//! A level: a set of small rules for where plants and machines come from, what wins and what loses.
//! `docs/levels.md` is the guide to writing one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::names::named_enum;
use super::{
    FamilyId, ForecastId, GameId, MachineId, PlaceId, PlantId, Pos, Scenery, SeasonId, Side, StatusId, Time,
    ToolId,
};

pub const LEVEL_FORMAT: u32 = 2;
pub const MAX_COLUMNS: i32 = 12;
pub const MAX_ROWS: i32 = 6;
pub const MAX_WAVE_BUDGET: i64 = 100_000;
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

    /// What wins, and what loses besides the usual, a sentence each.
    pub fn goals(&self) -> Vec<String> {
        let within = self.lose.time.map(|time| format!(" within {time} seconds")).unwrap_or_default();
        let mut goals = vec![match self.win {
            Goal::Waves => format!("Beat all {} waves{within}.", self.waves.as_ref().map_or(0, |w| w.count)),
            Goal::Boss => {
                format!("Destroy {}{within}.", self.boss.map_or("the boss", |boss| &boss.def().name))
            }
            Goal::Kills(count) => format!("Destroy {count} machines{within}."),
            Goal::Sun(sun) => format!("Produce {sun} sun{within}."),
            Goal::Parcels => format!("Open every parcel, and survive what comes out{within}."),
            Goal::Sockets => format!("Reach all {} sockets{within}.", self.rows),
            Goal::Lines(count) => format!("Make {count} lines of three or more{within}."),
            Goal::Survive(time) => format!("The plants must hold the shed for {time} seconds."),
            Goal::Never => "Try any plant against any machine.".into(),
        }];
        if !self.board.guarded.is_empty() {
            goals.push("Lose a marked plant, and you lose the level.".into());
        }
        goals.extend(self.lose.dead_line.map(|_| "No machine may cross the line.".into()));
        goals.extend(self.lose.plants.map(|count| format!("Lose {count} plants, and you lose the level.")));
        if self.waves.as_ref().is_some_and(|waves| waves.on_call) {
            goals.push("Plant at your leisure, then start the waves.".into());
        }
        goals
    }
}

named_enum!(
    /// What a tile is at the start.
    Terrain, "ground" {
    Green = "green" | "grass",
    Tarmac = "tarmac",
    Cracked = "cracked",
    Water = "water",
    Gap = "gap",
});

impl Terrain {
    pub const MARKS: [(char, Self); 5] =
        [('.', Self::Green), ('=', Self::Tarmac), ('/', Self::Cracked), ('~', Self::Water), ('O', Self::Gap)];

    pub fn mark(self) -> char {
        Self::MARKS.iter().find(|it| it.1 == self).map_or('.', |it| it.0)
    }

    pub fn of_mark(mark: char) -> Option<Self> {
        Self::MARKS.iter().find(|it| it.0 == mark).map(|it| it.1)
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

/// Where plants come from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Seeds {
    Choice(Choice),
    Belt(Belt),
    /// These packets, at level 1, with no choice.
    Given(Vec<PlantId>),
    All,
    None,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Choice {
    pub slots: usize,
    /// Slots filled for the player, which cannot be changed.
    pub fixed: Vec<PlantId>,
    pub barred: Vec<PlantId>,
    /// Families in which choosing one plant bars the rest.
    pub one_of: Vec<FamilyId>,
    pub no_producers: bool,
    /// If given, the choice is from these plants at level 1, and not from those owned.
    pub pool: Vec<PlantId>,
}

impl Default for Choice {
    fn default() -> Self {
        Self { slots: 8, fixed: vec![], barred: vec![], one_of: vec![], no_producers: false, pool: vec![] }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Belt {
    /// A plant named twice comes twice as often.
    pub pool: Vec<PlantId>,
    pub every: Time,
}

impl Default for Belt {
    fn default() -> Self {
        Self { pool: Vec::new(), every: Time::secs(12) }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Waves {
    /// If the goal is not to beat the waves, they go on past this one, at its budget.
    pub count: u32,
    pub budget: i32,
    /// Percent by which each budget passes the one before.
    pub growth: i32,
    /// The last wave's budget, in percent of the one before it.
    pub flag: i32,
    pub first: Time,
    /// The next wave comes after this long at the latest.
    pub patience: Option<Time>,
    /// The first wave waits for `start zombie waves`, and packets need no recharge until then.
    pub on_call: bool,
    pub roster: Vec<MachineId>,
    /// Machines that join the roster for the second half of the waves.
    pub late: Vec<MachineId>,
    /// The rows that they use, if not all.
    pub rows: Vec<i32>,
    /// Waves that are written out, by their numbers, in place of being drawn.
    pub set: BTreeMap<u32, Vec<Sent>>,
    /// What a written wave leaves of its budget is spent on the roster.
    pub top_up: bool,
}

/// A part of a wave that is written out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sent {
    pub send: MachineId,
    /// Without one, each takes a row at random.
    pub row: Option<i32>,
    /// From the start of the wave.
    #[serde(default)]
    pub after: Time,
    /// How many, if more than one.
    pub times: Option<u8>,
}

impl Default for Waves {
    fn default() -> Self {
        Self {
            count: 8,
            budget: 100,
            growth: 25,
            flag: 200,
            first: Time::secs(25),
            patience: None,
            on_call: false,
            roster: Vec::new(),
            late: Vec::new(),
            rows: Vec::new(),
            set: BTreeMap::new(),
            top_up: false,
        }
    }
}

impl Waves {
    /// The budget of wave `number`, from 1.
    pub fn budget_of(&self, number: u32) -> i64 {
        // Worked in thousandths, so that rounding does not add up over the waves.
        let grow = |budget: i64, wave| {
            let percent = if wave == self.count { self.flag } else { 100 + self.growth };
            budget.saturating_mul(percent.into()) / 100
        };
        (2..=number.min(self.count)).fold(i64::from(self.budget) * 1000, grow) / 1000
    }

    pub fn roster_of(&self, number: u32) -> Vec<MachineId> {
        let late = if number * 2 > self.count { &self.late[..] } else { &[] };
        self.roster.iter().chain(late).copied().collect()
    }
}

/// Parcels fill the right-hand columns, in a random order. Those left over are empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Parcels {
    pub columns: i32,
    pub plants: Vec<(PlantId, usize)>,
    pub machines: Vec<(MachineId, usize)>,
    /// How many of the plants are in parcels that show it.
    pub marked: usize,
    /// The machine whose parcels are marked.
    pub large: Option<MachineId>,
}

/// The machines' side, when a player has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Horde {
    pub sun: i32,
    /// What can be bought, and for how much sun.
    pub machines: Vec<(MachineId, i32)>,
    /// One stands in the last column of each row.
    pub producer: Option<MachineId>,
    /// Sun paid every five seconds, and what is added to that each minute.
    pub income: (i32, i32),
    /// No machine can be placed before this.
    pub first: Time,
    /// Before the same machine can be bought again.
    pub recharge: Time,
    /// How many left-hand columns the garden fills, if not all up to the red line.
    pub beds: Option<i32>,
    /// Plants drawn at random to fill the beds.
    pub garden: Vec<PlantId>,
}

/// A lawn full of plants, to be swapped into lines.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Swaps {
    pub kinds: Vec<PlantId>,
    /// What a plant is for as long as it stands on tarmac.
    pub on_tarmac: Option<StatusId>,
    /// From, to, and the price in sun.
    pub upgrades: Vec<(PlantId, PlantId, i32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slide {
    Up,
    Down,
}

/// What is on the lawn at the start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Board {
    pub bollards: Vec<Pos>,
    pub rollers: Vec<(Slide, Pos)>,
    /// Machines encased in ice.
    pub frozen: Vec<(MachineId, Pos)>,
    /// Machines and fixtures that are there from the start.
    pub machines: Vec<(MachineId, Pos)>,
    pub plants: Vec<(PlantId, Pos)>,
    /// Plants that must not be lost.
    pub guarded: Vec<(PlantId, Pos)>,
}

/// What comes with the waves. Chances are in percent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hazards {
    /// The chance that a machine of the final wave is tipped in off a lorry.
    pub lorry: i32,
    /// The chance that a wave sends a chiller blast down a row.
    pub chill: i32,
    /// The chance that a wave turns the wind, which bends drifting shots by a row.
    pub gusts: i32,
    pub tide: Option<Tide>,
    /// The most manholes that a wave heaves up.
    pub manholes: i32,
    /// Tiles where a manhole may let out a machine.
    pub marked: Vec<Pos>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tide {
    /// The leftmost column that the water can reach.
    pub line: i32,
    /// Tiles from which machines may rise while under water.
    pub drains: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Waves,
    Boss,
    Kills(u32),
    Sun(i32),
    Parcels,
    Sockets,
    Lines(u32),
    Survive(Time),
    Never,
}

/// What loses, besides a machine reaching the shed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    /// The line runs along the right-hand edge of this column.
    pub dead_line: Option<i32>,
    pub plants: Option<u32>,
    pub time: Option<Time>,
}

/// What a first win pays.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Reward {
    pub coins: u32,
    pub gems: u32,
    pub packets: u32,
    pub plants: Vec<PlantId>,
}

impl Choice {
    /// The same with at most so many slots, though one is always free.
    pub fn within(&self, slots: usize) -> Self {
        Self { slots: self.slots.min(slots.max(self.fixed.len() + 1)), ..self.clone() }
    }
}
