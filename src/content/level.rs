//! A level: a set of small rules for where plants and zombies come from, what wins and what loses.
//! `docs/levels.md` is the guide to writing one.

use serde::{Deserialize, Serialize};

use super::{Chapter, Family, PlantId, Pos, Time, ZombieId};

pub const LEVEL_FORMAT: u32 = 1;
pub const MAX_COLUMNS: i32 = 12;
pub const MAX_ROWS: i32 = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Level {
    pub format: u32,
    pub name: String,
    /// Advice, shown under the goal before the level starts.
    pub about: String,
    /// Gives the scenery and the standing rules. Without one the level is on the home lawn.
    pub chapter: Option<Chapter>,
    pub columns: i32,
    pub rows: i32,
    pub sun: i32,
    /// Dark Ages is always night.
    pub night: bool,
    /// No sun falls at night, whatever this says.
    pub sky_sun: bool,
    pub house: House,
    pub seeds: Seeds,
    /// The last column that takes plants. A zombie player places to the right of it.
    pub red_line: Option<i32>,
    pub waves: Option<Waves>,
    pub boss: Option<ZombieId>,
    pub vases: Option<Vases>,
    pub horde: Option<Horde>,
    pub swaps: Option<Swaps>,
    pub board: Board,
    pub hazards: Hazards,
    pub win: Goal,
    pub lose: Limits,
    pub reward: Reward,
    /// Shows prompts that teach the controls.
    pub tutorial: bool,
}

impl Default for Level {
    fn default() -> Self {
        Self {
            format: LEVEL_FORMAT,
            name: "Custom level".into(),
            about: String::new(),
            chapter: None,
            columns: 9,
            rows: 5,
            sun: 150,
            night: false,
            sky_sun: true,
            house: House::Mowers,
            seeds: Seeds::Choice(Choice::default()),
            red_line: None,
            waves: None,
            boss: None,
            vases: None,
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
    /// A lawn for trying things out, with a chapter's scenery and standing rules.
    pub fn sandbox(chapter: Option<Chapter>) -> Self {
        let tide = (chapter == Some(Chapter::Beach)).then(|| Tide { line: 6, low: Vec::new() });
        Self {
            name: "Sandbox".into(),
            chapter,
            sky_sun: false,
            seeds: Seeds::All,
            hazards: Hazards { tide, ..Hazards::default() },
            win: Goal::Never,
            ..Self::default()
        }
    }

    /// The lawn behind the title screen.
    pub fn title() -> Self {
        super::yaml::built_in("title.yaml", include_str!("../../assets/title.yaml"))
    }

    pub fn is_night(&self) -> bool {
        self.night || self.chapter == Some(Chapter::DarkAges)
    }

    pub fn has_sky_sun(&self) -> bool {
        self.sky_sun && !self.is_night()
    }

    /// Whether ice attacks can freeze zombies here.
    pub fn freezes(&self) -> bool {
        self.chapter != Some(Chapter::Frostbite)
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

    /// Every kind of zombie that the level names, for showing what is coming.
    pub fn zombies(&self) -> Vec<ZombieId> {
        let roster = self.waves.iter().flat_map(|waves| waves.roster.iter().chain(&waves.late));
        let vased = self.vases.iter().flat_map(|vases| vases.zombies.iter().map(|(zombie, _)| zombie));
        let frozen = self.board.frozen.iter().map(|(zombie, _)| zombie);
        let mut kinds: Vec<_> = roster.chain(vased).chain(frozen).chain(&self.boss).copied().collect();
        kinds.sort();
        kinds.dedup();
        kinds
    }

    /// What wins, and what loses besides the usual, a sentence each.
    pub fn goals(&self) -> Vec<String> {
        let within = self.lose.time.map(|time| format!(" within {time} seconds")).unwrap_or_default();
        let mut goals = vec![match self.win {
            Goal::Waves => format!("Beat all {} waves{within}.", self.waves.as_ref().map_or(0, |w| w.count)),
            Goal::Boss => format!("Destroy Zomboss's machine{within}."),
            Goal::Kills(count) => format!("Kill {count} zombies{within}."),
            Goal::Sun(sun) => format!("Produce {sun} sun{within}."),
            Goal::Vases => format!("Break every vase, and survive what comes out{within}."),
            Goal::Brains => format!("Eat all {} brains{within}.", self.rows),
            Goal::Lines(count) => format!("Make {count} lines of three or more{within}."),
            Goal::Survive(time) => format!("The plants must hold the house for {time} seconds."),
            Goal::Never => "Try any plant against any zombie.".into(),
        }];
        if !self.board.guarded.is_empty() {
            goals.push("Lose a marked plant, and you lose the level.".into());
        }
        goals.extend(self.lose.dead_line.map(|_| "No zombie may cross the line.".into()));
        goals.extend(self.lose.plants.map(|count| format!("Lose {count} plants, and you lose the level.")));
        if self.waves.as_ref().is_some_and(|waves| waves.on_call) {
            goals.push("Plant at your leisure, then start the waves.".into());
        }
        goals
    }
}

/// What stands at the house end of each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum House {
    Mowers,
    Brains,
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
    pub one_of: Vec<Family>,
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
    pub roster: Vec<ZombieId>,
    /// Zombies that join the roster for the second half of the waves.
    pub late: Vec<ZombieId>,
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

    pub fn roster_of(&self, number: u32) -> Vec<ZombieId> {
        let late = if number * 2 > self.count { &self.late[..] } else { &[] };
        self.roster.iter().chain(late).copied().collect()
    }
}

/// Vases fill the right-hand columns, in a random order. Those left over are empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Vases {
    pub columns: i32,
    pub plants: Vec<(PlantId, usize)>,
    pub zombies: Vec<(ZombieId, usize)>,
    /// How many of the plants are in plant vases.
    pub marked: usize,
    /// The zombie whose vases are marked.
    pub giant: Option<ZombieId>,
}

/// The zombies' side, when a player has it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Horde {
    pub sun: i32,
    /// What can be bought, and for how much sun.
    pub zombies: Vec<(ZombieId, i32)>,
    /// One stands in the last column of each row.
    pub producer: Option<ZombieId>,
    /// Sun paid every five seconds, and what is added to that each minute.
    pub income: (i32, i32),
    /// No zombie can be placed before this.
    pub first: Time,
    /// Before the same zombie can be bought again.
    pub recharge: Time,
    /// Plants drawn at random to fill the lawn up to the red line.
    pub garden: Vec<PlantId>,
}

/// A lawn full of plants, to be swapped into lines.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Swaps {
    pub kinds: Vec<PlantId>,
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
    pub graves: Vec<Pos>,
    pub sliders: Vec<(Slide, Pos)>,
    /// Zombies encased in ice.
    pub frozen: Vec<(ZombieId, Pos)>,
    pub plants: Vec<(PlantId, Pos)>,
    /// Plants that must not be lost.
    pub guarded: Vec<(PlantId, Pos)>,
}

/// What comes with the waves. Chances are in percent.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Hazards {
    /// The chance that a zombie of the final wave is carried in.
    pub sandstorm: i32,
    /// The chance that a wave blows icy wind down a row.
    pub wind: i32,
    pub tide: Option<Tide>,
    /// The most graves that a wave raises.
    pub graves: i32,
    /// Tiles where a grave may raise a zombie.
    pub necromancy: Vec<Pos>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Tide {
    /// The leftmost column that the sea can reach.
    pub line: i32,
    /// Tiles from which zombies may rise while under water.
    pub low: Vec<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    Waves,
    Boss,
    Kills(u32),
    Sun(i32),
    Vases,
    Brains,
    Lines(u32),
    Survive(Time),
    Never,
}

/// What loses, besides a zombie reaching the house.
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
