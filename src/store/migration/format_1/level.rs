//! A suspended level as format 1 held it: as much of it as today's rules can take up.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::account::Seed;
use crate::battle::{self, Carried, CarriedMachine, CarriedPlant, Contents, Dropped, ParcelMark, Setup};
use crate::content::yaml::{self, Mapping, Mistake, Value};
use crate::content::{
    Choice, Dice, Dist, House, LevelId, MAX_COLUMNS, MAX_ROWS, MachineId, PlantId, Pos, Time,
};
use crate::matches::{Match, Mode};
use crate::player::{self, LevelRecord, Scoring};

#[derive(Deserialize)]
struct Suspended {
    id: LevelId,
    battle: Battle,
    record: LevelRecord,
    scoring: Option<Mapping>,
    #[serde(default)]
    lent_boosts: BTreeSet<PlantId>,
}

#[derive(Deserialize)]
struct Battle {
    level: Level,
    difficulty: u8,
    owned: BTreeMap<PlantId, u8>,
    boosts: BTreeSet<PlantId>,
    loot: bool,
    now: Time,
    dice: Dice,
    /// Row by row.
    tiles: Vec<Tile>,
    guards: Vec<bool>,
    zombies: Vec<Zombie>,
    suns: Vec<Sun>,
    sun: i32,
    food: u8,
    packets: Vec<Packet>,
    dropped: Vec<Dropped>,
    waves: Waves,
    horde: Horde,
    kinds: Vec<PlantId>,
    tally: Tally,
    cheated: bool,
}

#[derive(Deserialize)]
struct Level {
    columns: i32,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tile {
    ground: Option<Ground>,
    vase: Option<Vase>,
    /// What stood round the main plant, that plant, and what it stood on.
    stack: [Option<Plant>; 3],
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Ground {
    Crater,
    Slider(serde::de::IgnoredAny),
}

#[derive(Deserialize)]
struct Vase {
    mark: Mark,
    holds: Holds,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Mark {
    Plain,
    Plant,
    Giant,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Holds {
    Nothing,
    Packet(PlantId),
    Zombie(MachineId),
}

#[derive(Deserialize)]
struct Plant {
    kind: PlantId,
    level: u8,
    #[serde(flatten)]
    body: Health,
}

#[derive(Deserialize)]
struct Zombie {
    kind: MachineId,
    x: Dist,
    row: i32,
    #[serde(flatten)]
    body: Health,
    armor: Vec<Health>,
    #[serde(default)]
    hypnotised: bool,
    #[serde(default)]
    glowing: bool,
    #[serde(default)]
    encased: bool,
}

#[derive(Deserialize)]
struct Health {
    health: i32,
    max_health: i32,
}

#[derive(Deserialize)]
struct Sun {
    at: Pos,
    amount: i32,
}

#[derive(Deserialize)]
struct Packet {
    seed: Seed,
    ready_at: Time,
    one_use: bool,
}

#[derive(Deserialize)]
struct Waves {
    started: u16,
}

#[derive(Deserialize)]
struct Horde {
    sun: i32,
}

#[derive(Deserialize)]
struct Tally {
    kills: u32,
    plants_lost: u32,
    sun_made: i32,
    lines: u16,
}

/// The percent that is left of some things' health.
fn share<'a>(parts: impl Iterator<Item = &'a Health> + Clone) -> u8 {
    let sum = |of: fn(&Health) -> i32| parts.clone().map(|part| i64::from(of(part))).sum::<i64>();
    let whole = sum(|part| part.max_health);
    // A plant that went off as it was planted had none to lose.
    if whole <= 0 { 100 } else { (sum(|part| part.health) * 100 / whole).clamp(1, 100) as u8 }
}

impl Zombie {
    fn successor(&self) -> CarriedMachine {
        let &Self { kind: machine, x, row, hypnotised: turned, glowing, encased, .. } = self;
        // Armour was no longer listed once it had broken, and only then was the body hurt.
        let is_stripped = self.armor.is_empty() && self.body.health < self.body.max_health;
        let health = share(self.armor.iter().chain([&self.body]));
        CarriedMachine { machine, x, row, health, is_stripped, glowing, encased, turned }
    }
}

impl Vase {
    fn successor(&self, at: Pos) -> (Pos, ParcelMark, Contents) {
        let mark = match self.mark {
            Mark::Plain => ParcelMark::Plain,
            Mark::Plant => ParcelMark::Seeds,
            Mark::Giant => ParcelMark::Large,
        };
        let contents = match self.holds {
            Holds::Nothing => Contents::Nothing,
            Holds::Packet(plant) => Contents::Packet(plant),
            Holds::Zombie(machine) => Contents::Machine(machine),
        };
        (at, mark, contents)
    }
}

impl Battle {
    fn carried(&self) -> Carried {
        let tiles = || Pos::grid(self.level.columns.clamp(1, MAX_COLUMNS), MAX_ROWS).zip(&self.tiles);
        let main_plant = |(at, Tile { stack: [round, main, under], .. }): (Pos, &Tile)| {
            let plant = [main, round, under].into_iter().flatten().next()?;
            Some(CarriedPlant {
                plant: plant.kind,
                level: plant.level,
                at,
                health: share([&plant.body].into_iter()),
            })
        };
        let packets = |one_use| self.packets.iter().filter(move |packet| packet.one_use == one_use);
        let Tally { kills, plants_lost, sun_made, lines } = self.tally;
        Carried {
            now: self.now,
            sun: self.sun,
            machine_sun: self.horde.sun,
            wave: self.waves.started.into(),
            guards: self.guards.clone(),
            packets: packets(false).map(|packet| (packet.seed.card(), packet.ready_at - self.now)).collect(),
            hand: packets(true).map(|packet| packet.seed.plant).collect(),
            kills,
            plants_lost,
            sun_made,
            lines: lines.into(),
            plants: tiles().filter_map(main_plant).collect(),
            machines: self.zombies.iter().map(Zombie::successor).collect(),
            suns: self.suns.iter().map(|sun| (sun.at, sun.amount)).collect(),
            parcels: tiles().filter_map(|(at, tile)| Some(tile.vase.as_ref()?.successor(at))).collect(),
            dropped: self.dropped.clone(),
            kinds: self.kinds.clone(),
            holes: tiles()
                .filter(|(_, tile)| matches!(tile.ground, Some(Ground::Crater)))
                .map(|it| it.0)
                .collect(),
            cheated: self.cheated,
        }
    }

    /// For a player whose plants came on a belt, in a level that now has a seed choice.
    fn choose(&self, choice: &Choice) -> Vec<PlantId> {
        let mut free =
            if choice.pool.is_empty() { self.owned.keys().copied().collect() } else { choice.pool.clone() };
        free.retain(|plant| !choice.fixed.contains(plant) && !choice.barred.contains(plant));
        free.sort_by_key(|plant| !plant.def().starter);
        choice.fixed.iter().copied().chain(free).take(choice.slots).collect()
    }
}

pub(super) fn successor(old: Value) -> Result<Value, Mistake> {
    let Suspended { id, battle: mut old, record, scoring, lent_boosts } = yaml::from_tree(old)?;
    let scoring: Option<Scoring> = (scoring.map(|mut scoring| {
        // They are known by numbers that the new battle will give to other shots.
        scoring.remove("blows");
        yaml::from_tree(scoring.into())
    }))
    .transpose()?;
    let mut level = id.level().clone();
    // A game that was begun with a last guard keeps it.
    if level.house == House::Open && old.guards.contains(&true) {
        level.house = House::Geese;
    }
    let setup = Setup {
        wave_seed: scoring.as_ref().map(Scoring::wave_seed),
        difficulty: old.difficulty,
        chosen: id.level().choice().map(|choice| old.choose(choice)).unwrap_or_default(),
        owned: old.owned.clone(),
        boosts: old.boosts.clone(),
        compost: old.food,
        loot: old.loot,
        ..Setup::new(level, old.dice.seed())
    };
    let game = Match::of(Mode::Level(id), battle::Battle::carried(&setup, &old.carried()));
    yaml::to_tree(&player::Suspended { game, record, scoring, lent_boosts, as_partner: false })
}
