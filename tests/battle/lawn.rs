//! A battle that is driven by names and seconds, and keeps its events.

use lastlawn::battle::{
    Battle, Cheat, Ending, Event, Notice, ObstacleKind, Order, Refusal, Setup, Side, SunKind, Tile, Zombie,
};
use lastlawn::content::{Dist, Level, LevelId, Named, PlantId, Pos, Seed, ZombieId, yaml};

/// A level that says nothing else has every plant, sun to spare and no end.
const BLANK: [(&str, &str); 4] = [("seeds", "all"), ("sun", "50000"), ("sky_sun", "false"), ("win", "never")];
const LONGEST_WAIT: usize = 6000;

pub type At = (i32, i32);

/// The events of a lawn that match a pattern, each turned into a value.
macro_rules! seen {
    ($lawn:expr, $pattern:pat $(if $guard:expr)? => $value:expr) => {
        $lawn.events.iter().filter_map(|event| match *event {
            $pattern $(if $guard)? => Some($value),
            _ => None,
        }).collect::<Vec<_>>()
    };
}
pub(crate) use seen;

pub fn plant(name: &str) -> PlantId {
    PlantId::parse(name).unwrap()
}

pub fn zombie(name: &str) -> ZombieId {
    ZombieId::parse(name).unwrap()
}

pub fn built_in(name: &str) -> Level {
    LevelId::parse(name).unwrap().level().clone()
}

/// A level from lines of YAML, joined by semicolons.
pub fn level(rules: &str) -> Level {
    let mut lines: Vec<String> = rules.split(';').map(|line| line.trim().into()).collect();
    for (key, value) in BLANK {
        if !lines.iter().any(|line| line.starts_with(&format!("{key}:"))) {
            lines.push(format!("{key}: {value}"));
        }
    }
    yaml::parse(&lines.join("\n")).unwrap()
}

pub fn planting(name: &str, at: At) -> Order {
    Order::Plant { seed: Seed::parse(name).unwrap(), at: at.into() }
}

/// Checks that `count` of `total` draws is within four standard deviations of a chance.
#[track_caller]
pub fn assert_share(count: usize, total: usize, percent: f64) {
    let (total, chance) = (total as f64, percent / 100.0);
    let (expected, slack) = (total * chance, 4.0 * (total * chance * (1.0 - chance)).sqrt());
    assert!(slack < expected, "{total} draws are too few to tell");
    assert!((count as f64 - expected).abs() <= slack, "{count} of {total} is not {percent}%");
}

#[derive(Clone)]
pub struct Lawn {
    pub battle: Battle,
    pub events: Vec<Event>,
}

impl std::ops::Deref for Lawn {
    type Target = Battle;

    fn deref(&self) -> &Battle {
        &self.battle
    }
}

impl From<Setup> for Lawn {
    fn from(setup: Setup) -> Self {
        let mut lawn = Self { battle: Battle::new(setup), events: Vec::new() };
        lawn.events.extend(lawn.battle.take_events());
        lawn
    }
}

impl Lawn {
    pub fn blank() -> Self {
        Self::new("")
    }

    pub fn new(rules: &str) -> Self {
        Self::seeded(rules, 1)
    }

    pub fn seeded(rules: &str, seed: u64) -> Self {
        Setup::new(level(rules), seed).into()
    }

    pub fn at_difficulty(rules: &str, difficulty: u8) -> Self {
        Setup { difficulty, ..Setup::new(level(rules), 1) }.into()
    }

    pub fn built_in(name: &str, seed: u64) -> Self {
        Setup::new(built_in(name), seed).into()
    }

    /// One plant in row 3, and one zombie coming at it.
    pub fn duel(plant: &str, column: i32, zombie: &str, x: f64) -> Self {
        let mut lawn = Self::blank();
        lawn.plant(plant, (column, 3)).spawn(zombie, x, 3);
        lawn
    }

    #[track_caller]
    pub fn order(&mut self, order: Order) -> &mut Self {
        self.battle.apply(self.solo_side(), order).unwrap();
        self.events.extend(self.battle.take_events());
        self
    }

    /// Why an order is refused, having checked that it changed nothing.
    #[track_caller]
    pub fn refusal(&mut self, order: Order) -> Refusal {
        let before = self.state();
        let refusal = self.battle.apply(self.solo_side(), order).unwrap_err();
        assert!(self.state() == before && self.battle.take_events().len() == 0, "{refusal}");
        refusal
    }

    pub fn state(&self) -> String {
        yaml::write(&self.battle).unwrap()
    }

    #[track_caller]
    pub fn cheat(&mut self, cheat: Cheat) -> &mut Self {
        self.order(Order::Cheat(cheat))
    }

    /// Plants without waiting for the packet.
    #[track_caller]
    pub fn plant(&mut self, name: &str, at: At) -> &mut Self {
        self.cheat(Cheat::RemoveCooldown).order(planting(name, at))
    }

    pub fn fill(&mut self, name: &str, tiles: impl IntoIterator<Item = At>) -> &mut Self {
        tiles.into_iter().fold(self, |lawn, at| lawn.plant(name, at))
    }

    #[track_caller]
    pub fn pluck(&mut self, at: At) -> &mut Self {
        self.order(Order::Pluck(at.into()))
    }

    #[track_caller]
    pub fn feed(&mut self, at: At) -> &mut Self {
        self.cheat(Cheat::AddPlantFood).order(Order::Feed(at.into()))
    }

    #[track_caller]
    pub fn spawn(&mut self, name: &str, x: f64, row: i32) -> &mut Self {
        self.cheat(Cheat::SpawnZombie { zombie: zombie(name), x: Dist::try_from(x).unwrap(), row })
    }

    /// A zombie that has eaten a Hypno-shroom at a tile, and is about to walk back from there.
    pub fn ally(&mut self, name: &str, at: At) -> &mut Self {
        self.plant("Hypno-shroom", at).spawn(name, at.0.into(), at.1).run(0.1)
    }

    /// Has a plant fire once, and takes it away.
    pub fn shoot(&mut self, name: &str, at: At) -> &mut Self {
        self.plant(name, at).until(|lawn| lawn.shots().len() + lawn.lobs().len() > 0);
        self.pluck(at).until(|lawn| lawn.shots().len() + lawn.lobs().len() == 0);
        self
    }

    pub fn drop_sun(&mut self, kind: SunKind, at: At) -> &mut Self {
        self.cheat(Cheat::DropSun { kind, at: at.into() })
    }

    pub fn nuke(&mut self) -> &mut Self {
        self.cheat(Cheat::Nuke)
    }

    /// Kills what is on the lawn, and has the next wave come.
    pub fn next_wave(&mut self) -> &mut Self {
        let wave = self.nuke().wave();
        self.until(|lawn| lawn.wave() > wave);
        self
    }

    pub fn run(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds * 10.0).round() as usize {
            self.battle.tick();
            self.events.extend(self.battle.take_events());
        }
        self
    }

    /// Runs until something holds, and gives the seconds that it took.
    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&Self) -> bool) -> f64 {
        for ticks in 0..LONGEST_WAIT {
            if holds(self) {
                return ticks as f64 / 10.0;
            }
            self.run(0.1);
        }
        panic!("it never happened");
    }

    pub fn all(&self, name: &str) -> Vec<&Zombie> {
        self.zombies().iter().filter(|found| found.kind == zombie(name)).collect()
    }

    pub fn count(&self, name: &str) -> usize {
        self.all(name).len()
    }

    /// The oldest zombie of a kind.
    #[track_caller]
    pub fn the(&self, name: &str) -> &Zombie {
        self.all(name).first().expect("no such zombie")
    }

    #[track_caller]
    pub fn x(&self, name: &str) -> f64 {
        self.the(name).x.into()
    }

    /// The tiles that a zombie covers in the next second; negative toward the house.
    pub fn speed(&mut self, name: &str) -> f64 {
        let from = self.the(name).x;
        (self.run(1.0).the(name).x - from).into()
    }

    pub fn ground(&self, at: At) -> &Tile {
        self.tile(at.into()).unwrap()
    }

    /// Outermost first.
    pub fn stack(&self, at: At) -> Vec<&'static str> {
        self.ground(at).plants().map(|plant| plant.kind.name()).collect()
    }

    /// Of the outermost plant, or 0 with none.
    pub fn health(&self, at: At) -> i32 {
        self.ground(at).plants().next().map_or(0, |plant| plant.health)
    }

    pub fn obstacle(&self, at: At) -> Option<(ObstacleKind, i32)> {
        self.ground(at).obstacle.map(|obstacle| (obstacle.kind, obstacle.health))
    }

    /// Row by row.
    pub fn places(&self, wanted: impl Fn(&Tile) -> bool) -> Vec<At> {
        self.tiles().filter(|(_, tile)| wanted(tile)).map(|(at, _)| at.into()).collect()
    }

    pub fn planted(&self) -> Vec<At> {
        self.places(Tile::is_planted)
    }

    pub fn purse(&self) -> i32 {
        self.sun(self.solo_side())
    }

    pub fn notices(&self) -> Vec<Notice> {
        seen!(self, Event::Notice(notice) => notice)
    }

    /// Each zombie of the waves so far, with its wave and its lane.
    pub fn arrivals(&self) -> Vec<(&'static str, u32, i32)> {
        seen!(self, Event::ZombieSpawned { zombie, wave, lane, .. } => (zombie.name(), wave, lane))
    }

    pub fn result(&self) -> Option<(Side, Ending)> {
        self.outcome().map(|outcome| (outcome.winner, outcome.ending))
    }
}

pub const WON: Option<(Side, Ending)> = Some((Side::Plants, Ending::Goal));

pub const fn lost(ending: Ending) -> Option<(Side, Ending)> {
    Some((Side::Zombies, ending))
}

/// Every tile of the first few columns, row by row.
pub fn columns(count: i32) -> Vec<At> {
    Pos::grid(count, 5).map(At::from).collect()
}
