//! The lawn. Orders and ticks go in, and events come out.
//!
//! It reads no clock, file or terminal, and uses only integers: a seed and a list of orders give the
//! same game everywhere.

mod board;
mod boss;
mod effects;
mod ending;
mod event;
mod harm;
mod hazards;
mod horde;
mod lanes;
mod lobs;
mod obey;
mod order;
mod packets;
mod plants;
mod routine;
mod shots;
mod specials;
mod strikes;
mod sun;
mod swaps;
mod vases;
mod walking;
mod waves;
mod zombies;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use board::{Ground, Obstacle, ObstacleKind, Tile, Treasure};
pub use boss::Boss;
pub use event::*;
pub use horde::Offer;
pub use lobs::Lob;
pub use order::*;
pub use packets::Packet;
pub use plants::Plant;
pub use shots::Shot;
pub use sun::{MAX_SUN, Sun};
pub use vases::{Dropped, Vase, VaseMark};
pub use zombies::{Doing, Zombie};

use crate::content::{Dice, House, Level, PlantId, Seed, Seeds, Time};

pub const MAX_FOOD: u8 = 3;
/// The difficulty at which the data's figures hold as written.
pub const NORMAL_DIFFICULTY: u8 = 3;

/// All that decides how a battle starts.
#[derive(Clone, Debug)]
pub struct Setup {
    pub level: Level,
    pub seed: u64,
    /// Seeds the waves alone, so that many players can meet the same zombies.
    pub wave_seed: Option<u64>,
    /// From 1 to 5.
    pub difficulty: u8,
    /// The packets chosen, where the level has a seed choice.
    pub chosen: Vec<Seed>,
    /// The player's plants and their upgrade levels.
    pub owned: BTreeMap<PlantId, u8>,
    /// Plants that get their plant-food effect at every planting.
    pub boosts: BTreeSet<PlantId>,
    pub food: u8,
    /// Whether kills drop coins, gems and pots.
    pub loot: bool,
}

impl Setup {
    pub fn new(level: Level, seed: u64) -> Self {
        Self {
            level,
            seed,
            wave_seed: None,
            difficulty: NORMAL_DIFFICULTY,
            chosen: Vec::new(),
            owned: BTreeMap::new(),
            boosts: BTreeSet::new(),
            food: 0,
            loot: false,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    level: Level,
    difficulty: u8,
    owned: BTreeMap<PlantId, u8>,
    boosts: BTreeSet<PlantId>,
    loot: bool,
    now: Time,
    last_uid: Uid,
    /// Every draw but those of the waves.
    dice: Dice,
    /// Row by row.
    tiles: Vec<Tile>,
    /// For each row, whether its mower or its brain is still there.
    guards: Vec<bool>,
    /// The first column under water.
    shore: Option<i32>,
    zombies: Vec<Zombie>,
    shots: Vec<Shot>,
    lobs: Vec<Lob>,
    suns: Vec<Sun>,
    next_sky_sun: Time,
    sun: i32,
    food: u8,
    packets: Vec<Packet>,
    next_on_belt: Time,
    dropped: Vec<Dropped>,
    waves: waves::WaveState,
    boss: Option<Boss>,
    horde: horde::HordeState,
    /// The kinds of plant on a lawn of swaps.
    kinds: Vec<PlantId>,
    tally: ending::Tally,
    no_cooldown: bool,
    cheated: bool,
    outcome: Option<Outcome>,
    #[serde(skip)]
    lanes: lanes::Lanes,
    #[serde(skip)]
    events: Vec<Event>,
}

impl Battle {
    pub fn new(setup: Setup) -> Self {
        let Setup { level, seed, mut owned, .. } = setup;
        let brings_own_plants = match &level.seeds {
            Seeds::Choice(choice) => choice.pool.is_empty(),
            Seeds::Belt(_) | Seeds::All => true,
            Seeds::Given(_) | Seeds::None => false,
        };
        if !brings_own_plants {
            owned.clear();
        }
        let mut battle = Self {
            difficulty: setup.difficulty.clamp(1, 5),
            owned,
            boosts: setup.boosts,
            loot: setup.loot,
            now: Time::ZERO,
            last_uid: Uid(0),
            dice: Dice::new(seed, 1),
            tiles: level.tiles().map(|_| Tile::default()).collect(),
            guards: vec![level.house != House::Open; level.rows as usize],
            shore: None,
            zombies: Vec::new(),
            shots: Vec::new(),
            lobs: Vec::new(),
            suns: Vec::new(),
            next_sky_sun: Time::ZERO,
            sun: level.sun,
            food: setup.food.min(MAX_FOOD),
            packets: Vec::new(),
            next_on_belt: Time::ZERO,
            dropped: Vec::new(),
            waves: waves::WaveState::new(&level, Dice::new(setup.wave_seed.unwrap_or(seed), 2)),
            boss: None,
            horde: horde::HordeState::default(),
            kinds: Vec::new(),
            tally: ending::Tally::default(),
            no_cooldown: false,
            cheated: false,
            outcome: None,
            lanes: lanes::Lanes::default(),
            events: Vec::new(),
            level,
        };
        battle.next_sky_sun = battle.sky_sun_wait();
        battle.lay_board();
        battle.deal_packets(&setup.chosen);
        battle.lay_vases();
        battle.lay_horde();
        battle.lay_swaps();
        battle.lay_boss();
        battle
    }

    /// Moves the game on by a tenth of a second. A finished battle stands still.
    pub fn tick(&mut self) {
        if self.outcome.is_some() {
            return;
        }
        self.now += Time::TICK;
        // First of all: even a wave can strike zombies, when its tide drowns a plant that explodes.
        self.index_lanes();
        self.tick_packets();
        self.tick_sun();
        self.tick_waves();
        self.tick_horde();
        self.tick_plants();
        self.tick_shots();
        self.tick_lobs();
        self.tick_zombies();
        self.tick_boss();
        self.tick_ground();
        self.settle();
    }

    /// Clears away what has just gone, and sees whether that ends the level.
    fn settle(&mut self) {
        self.sweep_zombies();
        self.keep_a_swap_open();
        self.judge();
    }

    /// The events since the last call, oldest first.
    pub fn take_events(&mut self) -> std::vec::Drain<'_, Event> {
        self.events.drain(..)
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn difficulty(&self) -> u8 {
        self.difficulty
    }

    pub fn now(&self) -> Time {
        self.now
    }

    pub fn sun(&self, side: Side) -> i32 {
        match side {
            Side::Plants => self.sun,
            Side::Zombies => self.horde.sun,
        }
    }

    pub fn food(&self) -> u8 {
        self.food
    }

    pub fn cheated(&self) -> bool {
        self.cheated
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn is_boosted(&self, plant: PlantId) -> bool {
        self.boosts.contains(&plant)
    }

    pub fn take_boost_back(&mut self, plant: PlantId) {
        self.boosts.remove(&plant);
    }

    /// The side that a lone player takes.
    pub fn solo_side(&self) -> Side {
        if self.level.house == House::Brains { Side::Zombies } else { Side::Plants }
    }

    /// Whether a battle read from a file has a shape that the rules can run.
    pub fn is_sound(&self) -> bool {
        let holds = |at| self.level.holds(at);
        let counts = [self.sun, self.horde.sun];
        self.level.is_sound()
            && (1..=5).contains(&self.difficulty)
            && self.tiles.len() == self.level.tiles().count()
            && self.guards.len() == self.level.rows as usize
            && self.food <= MAX_FOOD
            && counts.iter().all(|sun| (0..=sun::MAX_SUN).contains(sun))
            && self.tiles().all(|(at, tile)| tile.plants().all(|plant| plant.at == at))
            && self.zombies.iter().all(|zombie| zombie.row >= 1 && zombie.last_row() <= self.level.rows)
            && self.suns.iter().all(|sun| holds(sun.at))
            && self.boss.iter().flat_map(|boss| &boss.marks).all(|mark| holds(mark.at))
    }

    fn uid(&mut self) -> Uid {
        self.last_uid.0 = self.last_uid.0.wrapping_add(1);
        self.last_uid
    }

    fn emit(&mut self, event: Event) {
        self.events.push(event);
    }

    fn show(&mut self, sight: Sight) {
        self.emit(Event::Sight(sight));
    }

    fn announce(&mut self, notice: Notice) {
        self.emit(Event::Notice(notice));
    }

    /// A zombie's health or damage at this difficulty.
    fn toughened(&self, figure: i32) -> i32 {
        let normal = i32::from(NORMAL_DIFFICULTY);
        (figure * i32::from(self.difficulty) + normal / 2) / normal
    }
}

/// Keeps what was never set out of a saved battle.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
