//! A plant's scene: a very small level, and a few things done in it, that show what the plant is for.
//! What its file leaves out is staged from its traits and rules.

use serde::Deserialize;

use super::{Board, Goal, Level, MachineId, Pack, PlantId, Pos, Seeds, Terrain, Time, Trait};

const COLUMNS: i32 = 5;
const ROWS: i32 = 3;
const LONGEST: Time = Time::secs(120);
const MOST_STEPS: usize = 20;
/// Enough for whatever a scene plants.
const SUN: i32 = 5000;
/// The empty lawn is seen first, and then the planting.
const PLANTED_AT: Time = Time::secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Deed {
    Plant(PlantId, Pos),
    Send(MachineId, Pos),
    Dig(Pos),
}

#[derive(Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Scene {
    /// Where the plant goes.
    at: Pos,
    ground: Vec<String>,
    night: Option<bool>,
    /// What is there from the start.
    plants: Vec<(PlantId, Pos)>,
    machines: Option<Vec<(MachineId, Pos)>>,
    frozen: Vec<(MachineId, Pos)>,
    bollards: Vec<Pos>,
    then: Vec<(Time, Deed)>,
    /// How long sun is left lying.
    pub gather: Time,
    pub lasts: Time,
}

impl Default for Scene {
    fn default() -> Self {
        Self {
            at: Pos::new(2, 2),
            ground: Vec::new(),
            night: None,
            plants: Vec::new(),
            machines: None,
            frozen: Vec::new(),
            bollards: Vec::new(),
            then: Vec::new(),
            gather: Time::secs(3),
            lasts: Time::secs(26),
        }
    }
}

impl Scene {
    /// The ground that a plant is most at home on, from its own column to the right.
    fn ground_for(&self, plant: PlantId) -> Vec<String> {
        let def = plant.def();
        let terrain = match (def.has(Trait::Aquatic), def.has(Trait::RootsInTarmac)) {
            (true, _) => Terrain::Water,
            (_, true) => Terrain::Tarmac,
            _ => Terrain::Green,
        };
        let mark = |x| {
            let terrain = if x < self.at.x { Terrain::Green } else { terrain };
            Terrain::MARKS.iter().find(|mark| mark.1 == terrain).map_or('.', |mark| mark.0)
        };
        vec![(1..=COLUMNS).map(mark).collect(); ROWS as usize]
    }

    /// The title screen's first machine comes down the plant's row, unless the plant is there to make sun.
    fn machines_for(&self, plant: PlantId) -> Vec<(MachineId, Pos)> {
        let usual = Pack::current().title().waves.as_ref().and_then(|waves| waves.roster.first());
        let coming = usual.filter(|_| !plant.def().makes_sun());
        Vec::from_iter(coming.map(|&machine| (machine, Pos::new(COLUMNS, self.at.y))))
    }

    /// In order of time, with the planting of the plant itself.
    pub fn deeds(&self, plant: PlantId) -> Vec<(Time, Deed)> {
        let mut deeds = [&[(PLANTED_AT, Deed::Plant(plant, self.at))], &self.then[..]].concat();
        deeds.sort_by_key(|deed| deed.0);
        deeds
    }

    pub fn level(&self, plant: PlantId) -> Level {
        let machines = self.machines.clone().unwrap_or_else(|| self.machines_for(plant));
        self.level_with(plant, machines)
    }

    fn level_with(&self, plant: PlantId, machines: Vec<(MachineId, Pos)>) -> Level {
        let sown = |(_, deed)| if let Deed::Plant(plant, _) = deed { Some(plant) } else { None };
        let mut bollards = self.bollards.clone();
        if bollards.is_empty() && plant.def().has(Trait::GrowsOnObstacles) {
            bollards.push(self.at);
        }
        let (plants, frozen) = (self.plants.clone(), self.frozen.clone());
        Level {
            columns: COLUMNS,
            rows: ROWS,
            ground: if self.ground.is_empty() { self.ground_for(plant) } else { self.ground.clone() },
            sun: SUN,
            night: self.night.unwrap_or(plant.def().has(Trait::Night)),
            sky_sun: false,
            seeds: Seeds::Given(self.deeds(plant).into_iter().filter_map(sown).collect()),
            board: Board { bollards, frozen, machines, plants, ..Board::default() },
            // It is cut before it can be won.
            win: Goal::Survive(LONGEST + Time::TICK),
            ..Level::default()
        }
    }

    /// What is wrong with a scene that a plant's file gives.
    pub(super) fn check(&self, plant: PlantId) -> Result<(), String> {
        let level = self.level_with(plant, self.machines.clone().unwrap_or_default());
        level.check().map_err(|(key, problem)| format!("{}: {problem}", key.trim_start_matches("board.")))?;
        let places = self.deeds(plant).into_iter().map(|(_, deed)| match deed {
            Deed::Plant(_, at) | Deed::Send(_, at) | Deed::Dig(at) => at,
        });
        match places.into_iter().find(|&at| !level.holds(at)) {
            Some(at) => Err(format!("{at} is off the {COLUMNS} by {ROWS} lawn.")),
            None if self.then.len() > MOST_STEPS => Err(format!("then: takes at most {MOST_STEPS} steps.")),
            None if !(Time::secs(2)..=LONGEST).contains(&self.lasts) => {
                Err(format!("lasts: must be from 2 to {LONGEST}."))
            }
            None => Ok(()),
        }
    }
}
